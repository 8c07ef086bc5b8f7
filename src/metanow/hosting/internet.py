"""Whether the host has opened Metanow to the internet, at what address, and to whom."""

import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from metanow.base.errors import MetanowError
from metanow.base.whole_files import write_file

State = Literal["off", "starting", "open", "reconnecting", "failed"]
Admitted = Literal["players", "gms", "host"]
"""Each admits those before it too."""

_ADDRESS = re.compile(
    r"(?:https://)?(?P<name>[a-z0-9-]+(?:\.[a-z0-9-]+)+)"
    r"(?P<port>:[0-9]{1,5})?(?P<path>/[\w./~-]*)?",
    re.ASCII | re.IGNORECASE,
)


@dataclass(frozen=True)
class Internet:
    state: State = "off"
    url: str | None = None
    port: int | None = None
    """The port on loopback that the tunnel or the host's own proxy is pointed at."""
    tunnelled: bool = False
    """Whether Metanow runs the tunnel. Otherwise the address is the host's own."""
    admitted: Admitted = "players"
    host_token: str | None = None
    """A key for the host to take elsewhere, while the host is admitted."""
    fault: str = ""

    @property
    def url_for_gms(self) -> str | None:
        return None if self.admitted == "players" else self.url


def read_own_address(typed: str) -> str:
    """Return a pasted address as a browser would write it."""
    found = _ADDRESS.fullmatch(typed.strip())
    if not found or int((found["port"] or ":1")[1:]) not in range(1, 2**16):
        raise MetanowError(
            "bad_address",
            "Give an address that begins with https://, such as https://laptop.example.ts.net. "
            "Plain http:// would show every player’s key to the internet.",
        )
    port = "" if found["port"] in (None, ":443") else found["port"]
    return f"https://{found['name'].lower()}{port}{(found['path'] or '').rstrip('/')}"


class LastOwnAddress:
    """The address that the host last pasted, to be offered again. Losing it does no harm."""

    def __init__(self, file: Path) -> None:
        self._file = file

    def read(self) -> str:
        with suppress(OSError, ValueError):
            return self._file.read_text(encoding="utf-8")
        return ""

    def write(self, url: str) -> None:
        with suppress(MetanowError):
            write_file(self._file, url.encode(), replace=True)
