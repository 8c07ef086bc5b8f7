"""Starting the server, or finding the one that already runs on the same data folder."""

import contextlib
import socket
import sys
import threading
import time
import webbrowser
from collections.abc import Callable
from pathlib import Path
from urllib.parse import urlencode

import uvicorn
from filelock import FileLock, Timeout

from metanow.base.errors import MetanowError
from metanow.campaign.folder import DataFolder
from metanow.campaign.opened import OpenCampaign
from metanow.hosting.internet import Internet
from metanow.hosting.reach import public_url
from metanow.hosting.site import Site
from metanow.server import event_loop
from metanow.server.listening import LOOPBACK, bind_loopback, configured
from metanow.server.stopping import stopping_with_the_window

_SECONDS_TO_WAIT_FOR_A_PORT = 5
_OPEN_FILES = 10_000


def launch(
    folder: DataFolder,
    *,
    campaign: Path | None,
    port: int,
    lan: bool,
    browser: bool,
    say: Callable[[str], None],
    internet: bool = False,
) -> None:
    """Run until interrupted. A lock tells of a running server, so no port is ever probed."""
    if campaign:
        OpenCampaign(campaign, folder=folder).close()
    site = Site(folder, port)
    query = {"token": site.keys.mint_host_token()}
    if campaign:
        query["campaign"] = site.registry.register(campaign)

    def announce(words: str, port: int) -> None:
        link = f"http://{LOOPBACK}:{port}/?{urlencode(query)}"
        say(f"{words} This link is the host’s key, so keep it to yourself:\n{link}")
        if url := public_url():
            say(f"From elsewhere: {url}/?{urlencode(query)}")
        if browser:
            threading.Thread(target=webbrowser.open, args=(link,)).start()

    port_file = folder.path / "server.port"
    try:
        lock = FileLock(folder.path / "server.lock").acquire(blocking=False)
    except Timeout:
        site.close()
        announce("Metanow is already running.", _running_port(port_file))
        if lan:
            say("To let phones in, press Invite in a campaign.")
        if internet:
            say("To let distant players in, press Invite in a campaign.")
        return
    with stopping_with_the_window(), lock, contextlib.suppress(KeyboardInterrupt):
        port_file.unlink(missing_ok=True)
        listener = bind_loopback(port)
        site.reach.port = listener.getsockname()[1]
        port_file.write_text(str(site.reach.port))
        allow_many_files()
        event_loop.run(_serve(site, listener, lan, internet, say, announce))


def allow_many_files() -> None:
    """Each phone and each campaign holds files open, and some systems start with room for 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with contextlib.suppress(ValueError, OSError):
            wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


async def _serve(
    site: Site,
    listener: socket.socket,
    lan: bool,
    internet: bool,
    say: Callable[[str], None],
    announce: Callable[[str, int], None],
) -> None:
    from metanow.server.app import make_app  # A second launch has no need to load the site.

    app = make_app(site)
    if lan:
        try:
            await app.state.network.share(app)
            addresses = ", ".join(address.ip for address in site.reach.addresses)
            say(f"Phones can reach it at {addresses}. Press Invite.")
        except MetanowError as refusal:
            say(refusal.message)
    if internet:
        app.state.gateway.on_change = lambda now: say(_news_of(now))
        try:
            await app.state.gateway.open_tunnel(app)
        except MetanowError as refusal:
            say(refusal.message)
    announce("Metanow is running; Ctrl-C stops it.", site.reach.port)
    app.state.server = uvicorn.Server(configured(app, lifespan=True))
    await app.state.server.serve([listener])


def _news_of(internet: Internet) -> str:
    return {
        "starting": "Asking for a tunnel. Distant players’ traffic will pass through Cloudflare.",
        "open": f"Metanow is on the internet at {internet.url}. Press Invite for the link.",
        "reconnecting": "The tunnel has dropped, and is trying to connect again.",
        "failed": internet.fault,
        "off": "Metanow has left the internet.",
    }[internet.state]


def _running_port(port_file: Path) -> int:
    deadline = time.monotonic() + _SECONDS_TO_WAIT_FOR_A_PORT
    while time.monotonic() < deadline:
        with contextlib.suppress(OSError, ValueError):
            return int(port_file.read_text())
        time.sleep(0.1)
    raise MetanowError(
        "busy", "Another Metanow is starting on this data folder. Try again shortly."
    )
