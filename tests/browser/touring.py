"""Going through screens, and looking at each with axe, by keyboard and on a small phone."""

import socket
import threading
from contextlib import contextmanager
from pathlib import Path

import uvicorn

from tests.browser.axe import faults_of
from tests.crawling import SCREENS, name_of

LAPTOP_SIZE = {"width": 1366, "height": 768}
PHONE_SIZE = {"width": 360, "height": 640}

_PROBE = Path(__file__).with_name("probe.js")
_MOST_STOPS_UNFORESEEN = 10
_MAKE_READY = """async () => {
  probe.unfold();
  await probe.rest();
  const ways = probe.waysOn();
  probe.thin();
  return [Boolean(document.querySelector("dialog[open]")), ways];
}"""


@contextmanager
def serving(app):
    """Serve an app from a thread of this process, and yield its address."""
    with socket.create_server(("127.0.0.1", 0)) as listening:
        server = uvicorn.Server(uvicorn.Config(app, log_config=None))
        thread = threading.Thread(target=server.run, args=([listening],))
        thread.start()
        try:
            yield f"http://127.0.0.1:{listening.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()


class Watched:
    """An app, and a note of each screen that it has shown and each template that it has read."""

    def __init__(self, app):
        self._app, self.screens, self.templates = app, set(), set()
        app.state.templates.cache.clear()
        loader = app.state.templates.loader
        read = loader.get_source
        loader.get_source = lambda *asked: self.templates.add(asked[-1]) or read(*asked)

    async def __call__(self, scope, receive, send):
        async def note(message):
            if message["type"] == "http.response.start" and message["status"] == 200:
                self.screens.add(scope["path"].rpartition("/")[2])
            await send(message)

        await self._app(scope, receive, note)


class Tour:
    """One browser tab. `faults` has what was wrong with each thing that it has looked at."""

    def __init__(self, page, url):
        self.page, self.url, self.faults = page, url, {}
        self._size, self._door, self._has_walked_bar = LAPTOP_SIZE, "", False
        page.add_init_script(path=_PROBE)

    def enter(self, door, slug):
        """Make addresses those of a campaign: on a laptop for the host, and else on a phone."""
        self._door, self._has_walked_bar = f"/{door}/{slug}/", False
        self._size = LAPTOP_SIZE if door in ("table", "as-table") else PHONE_SIZE
        self.page.set_viewport_size(self._size)

    def go(self, address):
        self.page.goto(self.url + (address if address.startswith("/") else self._door + address))
        if self.page.evaluate("'screen' in document.body.dataset"):
            self.page.wait_for_selector("body[data-connected=true]")
        self.rest()

    def open(self, address):
        assert self.page.evaluate("at => probe.openAlone(at)", address), f"{address} did not open"
        self.rest()

    def rest(self):
        self.page.evaluate("probe.rest()")

    def visit(self, *addresses):
        for address in addresses:
            self.go(address)
            self.look(address)

    def crawl(self, start="", only=None, but=()):
        """Look at every screen that links and buttons lead to, or at `only` some of them."""
        self.go(start)
        here = self.page.url.rpartition("/")[2]
        wanted = set(only or (screen.name for screen in SCREENS)) - set(but)
        unseen, pages = wanted - {name_of(here)}, []

        def take(addresses):
            for address in addresses:
                if name_of(address) in unseen:
                    unseen.remove(name_of(address))
                    yield address

        while True:
            ways = (
                self.look(here) if name_of(here) in wanted else self.page.evaluate(_MAKE_READY)[1]
            )
            pages += take(ways["pages"])
            dialogs = list(take(ways["dialogs"]))
            for address in dialogs:
                self.open(address)
                ways = self.look(address)
                pages += take(ways["pages"])
                dialogs += take(ways["dialogs"])
            if not pages:
                assert not (only and unseen), f"nothing leads to {unseen}"
                return
            self.go(here := pages.pop(0))

    def look(self, label):
        """Check the open dialog, or else the page, and return where it leads."""
        page = self.page
        in_dialog, ways = page.evaluate(_MAKE_READY)
        faults = faults_of(page, "dialog[open]" if in_dialog else "html")
        faults += self._walk() + page.evaluate("probe.covered()")
        if self._size == PHONE_SIZE:
            faults += page.evaluate("probe.cramped()")
        else:
            page.set_viewport_size(PHONE_SIZE)
            on_phone = page.evaluate("[...probe.cramped(), ...probe.covered()]")
            faults += [f"on a phone, {fault}" for fault in on_phone]
            page.set_viewport_size(self._size)
        if faults:
            self.faults[self._door + label] = list(dict.fromkeys(faults))
        return ways

    def _walk(self):
        """Press Tab until it has been everywhere. The bar is much the same on every page."""
        keyboard = self.page.keyboard
        self.page.evaluate("withBar => probe.beginWalk(withBar)", not self._has_walked_bar)
        self._has_walked_bar = True
        for _ in range(_MOST_STOPS_UNFORESEEN):
            if not (left := self.page.evaluate("probe.stopsLeft()")):
                break
            for _ in range(left):
                keyboard.down("Tab")
        keyboard.up("Tab")
        return self.page.evaluate("probe.endWalk()")
