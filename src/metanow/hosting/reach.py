"""The addresses at which players can reach the host."""

import os
from dataclasses import dataclass


@dataclass
class Reach:
    """The port, and the addresses on the local network that are listened on just now."""

    port: int
    addresses: tuple[str, ...] = ()

    @property
    def urls(self) -> list[str]:
        if url := public_url():
            return [url]
        return [f"http://{address}:{self.port}" for address in self.addresses]


def public_url() -> str | None:
    """Return the address under which a proxy offers this server, if the host has set one."""
    return os.environ.get("METANOW_PUBLIC_URL", "").rstrip("/") or None
