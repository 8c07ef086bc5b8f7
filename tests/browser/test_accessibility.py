"""Axe on every screen that can be reached by a link or a button, in both themes."""

import httpx
import pytest

from metanow.campaign.opened import OpenCampaign
from tests.browser.axe import faults_of
from tests.browser.conftest import PHONE
from tests.crawling import crawl, name_of
from tests.midplay import GAMES
from tests.rules.players import stories
from tests.support import Table

DOORS = [
    ("waves", "table"),
    ("waves", "as-t1"),
    ("waves", "as-table"),
    ("dream", "table"),
    ("dream", "as-d3"),
    ("joined", "table"),
    ("joined", "as-d2"),
]
# What these show in Joined is what they show in Waves or Dream.
OWN_TO_JOINED = {"play", "now", "history", "event", "propose-answer", "buy", "set-home"}
OPEN_DIALOG = "async at => (await import('../../static/dialogs.js')).openDialog(at)"


@pytest.mark.parametrize(("game", "door"), DOORS)
def test_no_screen_has_a_serious_fault(server, host, game, door):
    scenario, play = GAMES[game]
    slug = server.create(scenario)
    with OpenCampaign(server.data / "campaigns" / f"{slug}.metanow") as campaign:
        play(Table(campaign))
    server.invite(slug)
    cookie = {"Cookie": server.cookie()}
    options = {"headers": cookie, "follow_redirects": True, "trust_env": False, "timeout": 60}
    with httpx.Client(base_url=server.url, **options) as client:
        found = crawl(client, f"/{door}/{slug}/")
    wanted = [it for it in found if game != "joined" or name_of(it) in OWN_TO_JOINED]
    pages = [address for address in wanted if found[address].text.lstrip().startswith("<!doctype")]

    page = host(reduced_motion="reduce", **({} if door == "table" else PHONE))
    faults = {}
    for address in reversed(pages):
        page.goto(f"{server.url}/{door}/{slug}/{address}")
        faults[address] = faults_of(page)
    for address in set(wanted) - set(pages):
        page.evaluate(OPEN_DIALOG, address)
        faults[address] = faults_of(page, "#dialog")
    assert pages
    assert {address: found for address, found in faults.items() if found} == {}


def test_joined_with_a_gm_has_no_serious_fault(server, host):
    slug = server.create(stories.scenario("joined", secrets=True))
    story = stories.shared_steps("joined", secrets=True)
    for hidden, shared in zip(stories.secret_steps(), story, strict=False):
        for step in (*hidden, *shared):
            server.post(f"/api/campaigns/{slug}/do", step[1] if isinstance(step, tuple) else step)
    laptop, phone = host(reduced_motion="reduce"), host(reduced_motion="reduce", **PHONE)
    for page, door, screens in (
        (laptop, "table", ("timescape", "play")),
        (phone, "as-d1", ("now", "revealed", "journal")),
    ):
        for screen in screens:
            assert page.goto(f"{server.url}/{door}/{slug}/{screen}").ok
            assert faults_of(page) == [], screen


def test_the_pages_outside_a_campaign_have_no_serious_fault(server, host):
    slug = server.create({"game": "dream"})
    page = host()
    for address in (server.url, server.invite(slug), f"{server.url}/table/nowhere/"):
        page.goto(address)
        assert faults_of(page) == [], address
