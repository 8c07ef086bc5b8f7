"""The addresses at which players can reach the host."""

import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from metanow.base.errors import MetanowError
from metanow.base.whole_files import write_file
from metanow.hosting.internet import Internet, LastOwnAddress


@dataclass(frozen=True)
class NetworkAddress:
    ip: str
    adapter: str
    """What the system's settings call the connection, such as "Wi-Fi"."""


class Reach:
    """The port, the local addresses that are listened on just now, and the way in from afar."""

    def __init__(self, port: int, choice_file: Path) -> None:
        self.port = port
        self.addresses: tuple[NetworkAddress, ...] = ()
        """Invitations show the first."""
        self.internet = Internet()
        self.last_own_address = LastOwnAddress(choice_file.with_name("server.address"))
        self._choice_file = choice_file

    @property
    def is_public(self) -> bool:
        """Whether players may be far away."""
        return bool(self.internet.url or public_url())

    @property
    def urls(self) -> list[str]:
        if url := public_url():
            return [url]
        return [f"http://{address.ip}:{self.port}" for address in self.addresses]

    def listen_on(self, addresses: Iterable[NetworkAddress]) -> None:
        """Take these in their order, but put first the adapter that the host last chose."""
        chosen = None
        with suppress(OSError, ValueError):
            chosen = self._choice_file.read_text(encoding="utf-8")
        self.addresses = tuple(sorted(addresses, key=lambda it: it.adapter != chosen))

    def choose(self, ip: str) -> None:
        """Show this address in invitations. Its adapter is remembered, since addresses change."""
        chosen = next((it for it in self.addresses if it.ip == ip), None)
        if chosen is None:
            raise MetanowError(
                "no_network", f"Metanow is not listening on {ip} now. Press Look again."
            )
        self.addresses = tuple(sorted(self.addresses, key=lambda it: it != chosen))
        write_file(self._choice_file, chosen.adapter.encode(errors="replace"), replace=True)


def public_url() -> str | None:
    """Return the address under which a proxy offers this server, if the host has set one."""
    return os.environ.get("METANOW_PUBLIC_URL", "").rstrip("/") or None
