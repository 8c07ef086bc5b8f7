"""Setting up Discord. The server is in this process, so that it can reach only the mock."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import LAPTOP
from tests.browser.touring import serving
from tests.discord_mock import ADDRESS


@pytest.fixture
def link(web, discord):
    with serving(web.app) as address:
        yield address


def test_the_host_sets_it_up_and_is_told_when_it_stops_working(web, discord, link, new_page):
    slug = web.create(title="Port Sorrel")
    page = new_page(f"{link}/?token={web.site.keys.mint_host_token()}", **LAPTOP)
    page.goto(f"{link}/table/{slug}/invite")
    page.get_by_role("link", name="Post to Discord…").click()
    page.get_by_label("Paste the address").fill("https://discord.com/channels/1/2")
    page.get_by_role("button", name="Start posting").click()
    expect(page.get_by_text("That is not a Discord webhook")).to_be_visible()
    page.get_by_label("Paste the address").fill(ADDRESS)
    page.get_by_label("A wave’s break").uncheck()
    page.get_by_role("button", name="Start posting").click()
    expect(page.get_by_text("It is working.")).to_be_visible()
    expect(page.get_by_label("A wave’s break")).not_to_be_checked()

    page.goto(f"{link}/table/{slug}/log")
    discord.script = [(404, {"code": 10015}, {})]
    line = {"do": "reveal", "text": "Bells ring.", "everybody": True}
    assert page.request.post(f"{link}/table/{slug}/send", data=line).ok
    page.get_by_role("link", name="Discord settings").click()
    expect(page.get_by_text("no longer knows this webhook")).to_be_visible()
    expect(page.get_by_label("Paste the address")).to_be_empty()
