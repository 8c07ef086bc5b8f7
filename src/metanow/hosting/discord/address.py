"""A webhook's address. Whoever has it can post, so no message or `repr` ever quotes it."""

import re
from dataclasses import dataclass, field

from metanow.base.errors import MetanowError

_ADDRESS = re.compile(
    r"https://(?:(?:ptb|canary)\.)?discord(?:app)?\.com/api(?:/v[0-9]{1,2})?/webhooks"
    r"/([1-9][0-9]{0,24})/([A-Za-z0-9_-]{1,300})/?(?:\?thread_id=([1-9][0-9]{0,24}))?"
)


@dataclass(frozen=True)
class Address:
    """No host is kept, so nothing that is pasted or stored can send a post anywhere else."""

    webhook: str
    token: str = field(repr=False)
    thread: str | None = None


def read_address(pasted: str) -> Address:
    if found := _ADDRESS.fullmatch(pasted.strip()):
        return Address(*found.groups())
    raise MetanowError(
        "bad_webhook",
        "That is not a Discord webhook’s address, which begins https://discord.com/api/webhooks/. "
        "In Discord, open Edit Channel, Integrations, Webhooks, and press Copy Webhook URL.",
    )
