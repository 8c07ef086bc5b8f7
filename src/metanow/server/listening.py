"""Where the server listens: on loopback always, and on the local network once the host says so."""

import asyncio
import contextlib
import socket
from collections.abc import Iterator

import uvicorn
from starlette.types import ASGIApp

from metanow.base.errors import MetanowError
from metanow.hosting.reach import Reach
from metanow.server.addresses import network_addresses
from metanow.server.event_loop import fit_for_the_loop

LOOPBACK = "127.0.0.1"

_PORTS_TRIED = 100


def bind(address: str, port: int) -> socket.socket:
    listener = socket.create_server((address, port))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return fit_for_the_loop(listener)


def bind_loopback(port: int) -> socket.socket:
    """Take the port or, if something else has it, the next that is free."""
    last = min(port + _PORTS_TRIED, 2**16) - 1
    for candidate in range(port, last + 1):
        with contextlib.suppress(OSError):
            return bind(LOOPBACK, candidate)
    raise MetanowError("no_port", f"No port from {port} to {last} is free. Pick another --port.")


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


class Annex(uvicorn.Server):
    """A further listener for the same app. The main one answers to Ctrl-C for both."""

    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield


class Network:
    """The listeners on the local network, which start and stop while the server runs."""

    def __init__(self, reach: Reach) -> None:
        self._reach = reach
        self._annexes: dict[str, tuple[Annex, asyncio.Task[None]]] = {}

    async def share(self, app: ASGIApp) -> None:
        """Listen on each address that the computer has now."""
        found = network_addresses()
        wanted = [address.ip for address in found]
        await self._stop([address for address in self._annexes if address not in wanted])
        for address in wanted:
            if address not in self._annexes:
                with contextlib.suppress(OSError):
                    listener = bind(address, self._reach.port)
                    annex = Annex(configured(app, lifespan=False))
                    self._annexes[address] = annex, asyncio.create_task(annex.serve([listener]))
        self._reach.listen_on(it for it in found if it.ip in self._annexes)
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
        self._reach.listen_on(it for it in self._reach.addresses if it.ip in self._annexes)
        for annex, _ in stopping:
            annex.should_exit = True
        await asyncio.gather(*(task for _, task in stopping))
