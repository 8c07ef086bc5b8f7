"""Where the server listens: on loopback always, and on the local network once the host says so."""

import asyncio
import contextlib
import ipaddress
import os
import socket
from collections.abc import Iterator

import ifaddr
import uvicorn
from starlette.types import ASGIApp

from metanow.base.errors import MetanowError
from metanow.hosting.reach import Reach

LOOPBACK = "127.0.0.1"

_PORTS_TRIED = 100
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtual", "tun", "utun")


def bind(address: str, port: int) -> socket.socket:
    listener = socket.create_server((address, port))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def bind_loopback(port: int) -> socket.socket:
    """Take the port or, if something else has it, the next that is free."""
    last = min(port + _PORTS_TRIED, 2**16) - 1
    for candidate in range(port, last + 1):
        with contextlib.suppress(OSError):
            return bind(LOOPBACK, candidate)
    raise MetanowError("no_port", f"No port from {port} to {last} is free. Pick another --port.")


def network_addresses() -> list[str]:
    """Return this computer's addresses on private networks, the likeliest Wi-Fi first."""
    if chosen := os.environ.get("METANOW_ADDRESS"):
        return [chosen]
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS)
        for address in (
            ipaddress.ip_address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)
        ):
            if not (address.is_global or address.is_loopback or address.is_link_local):
                found.append((virtual, not str(address).startswith("192.168."), str(address)))
    return [address for *_, address in sorted(found)]


def configured(app: ASGIApp, *, lifespan: bool) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        lifespan="on" if lifespan else "off",
        log_level="warning",
        server_header=False,
        ws_max_size=1024,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=2,
    )


class _Annex(uvicorn.Server):
    """A further listener for the same app. The main one answers to Ctrl-C for both."""

    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield


class Network:
    """The listeners on the local network, which start and stop while the server runs."""

    def __init__(self, reach: Reach) -> None:
        self._reach = reach
        self._annexes: dict[str, tuple[_Annex, asyncio.Task[None]]] = {}

    async def share(self, app: ASGIApp) -> None:
        """Listen on each address that the computer has now."""
        wanted = network_addresses()
        await self._stop([address for address in self._annexes if address not in wanted])
        for address in wanted:
            if address not in self._annexes:
                with contextlib.suppress(OSError):
                    listener = bind(address, self._reach.port)
                    annex = _Annex(configured(app, lifespan=False))
                    self._annexes[address] = annex, asyncio.create_task(annex.serve([listener]))
        self._reach.addresses = tuple(self._annexes)
        if not self._annexes:
            raise MetanowError(
                "no_network",
                "This computer is on no local network that Metanow can listen on. "
                "Join the players’ Wi-Fi or a phone’s hotspot, then try again.",
            )

    async def stop(self) -> None:
        await self._stop(list(self._annexes))

    async def _stop(self, addresses: list[str]) -> None:
        stopping = [self._annexes.pop(address) for address in addresses]
        self._reach.addresses = tuple(self._annexes)
        for annex, _ in stopping:
            annex.should_exit = True
        await asyncio.gather(*(task for _, task in stopping))
