"""The way in from the internet: a listener of its own, and the tunnel that leads to it.

Whatever arrives at that listener is distant, so no header can make a visitor seem near.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from ipaddress import IPv6Address, IPv6Network, ip_address

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from metanow.base.errors import MetanowError
from metanow.hosting.internet import Admitted, Internet
from metanow.hosting.site import Site
from metanow.server.access import DISTANT
from metanow.server.listening import LOOPBACK, Annex, bind_loopback, configured
from metanow.server.tunnel import Tunnel, TunnelNews, find_cloudflared

# The port is the same each week, for the sake of the host's own proxy, and beyond those that a
# second Metanow would take.
_PORTS_ABOVE = 100
_HIGHEST_FIRST_PORT = 65_400


def from_the_internet(app: ASGIApp, *, tunnelled: bool) -> ASGIApp:
    """Mark each request as distant and as made over TLS, and name its real visitor."""

    async def marked(scope: Scope, receive: Receive, send: Send) -> None:
        scheme = "wss" if scope["type"] == "websocket" else "https"
        visitor = _visitor(Headers(scope=scope), tunnelled)
        await app({**scope, DISTANT: True, "scheme": scheme, "client": (visitor, 0)}, receive, send)

    return marked


def _visitor(headers: Headers, tunnelled: bool) -> str:
    """Cloudflare writes its header itself. Of a proxy's list, only the last entry is its own."""
    lines = headers.getlist("cf-connecting-ip" if tunnelled else "x-forwarded-for")
    try:
        address = ip_address(",".join(lines).rpartition(",")[2].strip())
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address):  # One home has a whole /64 to choose from.
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return str(address)


class Gateway:
    def __init__(self, site: Site) -> None:
        self.on_change: Callable[[Internet], object] = lambda _: None
        self._site = site
        self._listening: tuple[Annex, asyncio.Task[None]] | None = None
        self._tunnel: Tunnel | None = None
        self._following: asyncio.Task[None] | None = None
        self._one_at_a_time = asyncio.Lock()

    async def open_tunnel(self, app: ASGIApp) -> None:
        """Start a tunnel, unless one is running: a second press must not change the address."""
        program, loop = find_cloudflared(), asyncio.get_running_loop()
        heard: asyncio.Queue[TunnelNews] = asyncio.Queue()

        def tell(news: TunnelNews) -> None:
            with suppress(RuntimeError):  # The server has stopped.
                loop.call_soon_threadsafe(heard.put_nowait, news)

        async with self._one_at_a_time:
            if self._tunnel:
                return
            await self._shut(Internet())
            port = self._listen(from_the_internet(app, tunnelled=True))
            config = self._site.registry.folder.path / "cloudflared.yml"
            try:
                self._tunnel = Tunnel(program, f"http://{LOOPBACK}:{port}", config, tell)
            except MetanowError:
                await self._shut(Internet())
                raise
            self._show(Internet("starting", port=port, tunnelled=True))
            self._following = asyncio.create_task(self._follow(heard))

    async def open_at(self, app: ASGIApp, url: str) -> None:
        """Listen for the host's own proxy, which offers Metanow at this address."""
        async with self._one_at_a_time:
            await self._shut(Internet())
            self._show(Internet("open", url, self._listen(from_the_internet(app, tunnelled=False))))

    def admit(self, admitted: Admitted) -> None:
        internet = self._site.reach.internet
        if internet.url is None:
            raise MetanowError("no_network", "Metanow is not open to the internet just now.")
        token = self._site.keys.mint_host_token() if admitted == "host" else None
        self._show(replace(internet, admitted=admitted, host_token=token))

    async def close(self) -> None:
        async with self._one_at_a_time:
            await self._shut(Internet())

    async def _follow(self, heard: asyncio.Queue[TunnelNews]) -> None:
        while (news := await heard.get()).state != "failed":
            self._show(replace(self._site.reach.internet, state=news.state, url=news.url))
        async with self._one_at_a_time:
            self._following = None
            await self._shut(Internet("failed", tunnelled=True, fault=news.fault))

    def _listen(self, app: ASGIApp) -> int:
        listener = bind_loopback(min(self._site.reach.port + _PORTS_ABOVE, _HIGHEST_FIRST_PORT))
        annex = Annex(configured(app, lifespan=False))
        self._listening = annex, asyncio.create_task(annex.serve([listener]))
        return int(listener.getsockname()[1])

    async def _shut(self, then: Internet) -> None:
        following, tunnel, listening = self._following, self._tunnel, self._listening
        self._following = self._tunnel = self._listening = None
        if following:
            following.cancel()
        self._show(then)
        # The port is given up last, so that the tunnel never leads to another program's.
        if tunnel:
            await asyncio.to_thread(tunnel.stop)
        if listening:
            annex, serving = listening
            annex.should_exit = True
            await serving

    def _show(self, internet: Internet) -> None:
        if internet != self._site.reach.internet:
            self._site.reach.internet = internet
            self._site.publish()
            self.on_change(internet)
