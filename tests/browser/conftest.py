from contextlib import ExitStack
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import keeping_static
from tests.browser.profiles import Profiles
from tests.serving import PHONE_HOST, Server, launch_chromium

LAPTOP = {"viewport": {"width": 1440, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "is_mobile": True}

expect.set_options(timeout=15_000)


@pytest.fixture(scope="package")
def profiles():
    with sync_playwright() as playwright:
        # Where there is no graphics card, imitating one costs more than drawing without it.
        chromium = launch_chromium(playwright, "--disable-gpu", "--disable-software-rasterizer")
        yield Profiles(chromium)
        chromium.close()


@pytest.fixture(scope="package")
def shared_server(tmp_path_factory):
    with Server(
        tmp_path_factory.mktemp("data"), program=("-P", keeping_static.__file__)
    ) as running:
        yield running


@pytest.fixture
def server(request, tmp_path):
    """Tests share one, since it is slow to start, and each makes its own campaigns in it.

    One that is marked `own_server` has an empty one to itself.
    """
    if request.node.get_closest_marker("own_server"):
        with Server(tmp_path / "data") as own:
            yield own
    else:
        shared = request.getfixturevalue("shared_server")
        if not shared.is_running:
            shared.start()
        yield shared


@pytest.fixture
def new_page(profiles):
    """Open pages, each in a browser of its own. A script error or a breach of the CSP fails."""
    faults = []

    def note_policy(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    with ExitStack() as stack:

        def make(address, cookie=None, **options):
            page = stack.enter_context(profiles.page(address, **options))
            if cookie:
                name, _, value = cookie.partition("=")
                site = urljoin(address, "/")
                page.context.add_cookies([{"name": name, "value": value, "url": site}])
            page.on("pageerror", faults.append)
            page.on("console", note_policy)
            page.goto(address)
            return page

        yield make
    assert faults == []


@pytest.fixture
def host(server, new_page):
    """Open the host's laptop, on the home page or at a campaign."""

    def make(slug=None, screen="", **options):
        if not slug:
            return new_page(server.link, **(LAPTOP | options))
        address = f"{server.url}/table/{slug}/{screen}"
        page = new_page(address, server.cookie(), **(LAPTOP | options))
        page.wait_for_selector("body[data-connected=true]")
        return page

    return make


@pytest.fixture
def phone(server, new_page):
    """Open a phone that has taken a seat at a campaign."""

    def make(slug, name, **options):
        address = f"http://{PHONE_HOST}:{server.port}/play/{slug}/"
        page = new_page(address, server.join(slug, name), **(PHONE | options))
        assert not page.evaluate("isSecureContext")
        page.wait_for_selector("body[data-connected=true]")
        return page

    return make
