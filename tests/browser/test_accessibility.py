"""Every screen passes axe in both themes, can be worked by keyboard, and fits a small phone.

A new screen that a link or a button leads to is found by itself. If the last test names yours, add
the step that shows it to one of the others.
"""

import json
import random

import pytest

from metanow.campaign.folder import DataFolder
from metanow.campaign.scenario_file import load_example
from metanow.dice import RandomDice
from metanow.hosting.site import Site
from metanow.server.static_files import TypedStaticFiles
from tests import midplay, rareplay
from tests.browser import keeping_static
from tests.browser.touring import LAPTOP_SIZE, Tour, Watched, serving
from tests.crawling import SCREENS
from tests.discord_mock import ADDRESS
from tests.exchange.support import note, zipped
from tests.rules.players import stories
from tests.support import Table
from tests.visiting import Visitors

DOORS = [
    ("waves", "table"),
    ("waves", "as-t1"),
    ("waves", "as-table"),
    ("dream", "table"),
    ("dream", "as-d3"),
    ("joined", "table"),
    ("joined", "as-d2"),
]
# What the others show in Joined is what they show in Waves or Dream.
OWN_TO_JOINED = {"play", "now", "history", "event", "propose-answer", "buy", "set-home", "journey"}
# These are the same in every game.
ALIKE = {"discord", "go-public", "gm-link", "own-notes", "add-note", "end-evening"}
ONLY = {
    ("joined", "table"): OWN_TO_JOINED - {"now"},
    ("joined", "as-d2"): OWN_TO_JOINED - {"play"} | {"people", "person"},
}
# Two are saved as files, of the same parts as `gm-sheet` and `story`. Only a script reads the last.
NEVER_SHOWN = {"picture/sheet_file.html", "story/file.html", "dream/proposed.html"}
KINGS = "name,birth,crowned\nOde,1/2/1850,3/4/1880\nUla,1/2/1911,never\nEve,5/6/1920,5/6/1950\n"


@pytest.fixture(scope="module")
def web(tmp_path_factory):
    site = Site(DataFolder(tmp_path_factory.mktemp("data")), 8642, RandomDice(random.Random(1)))
    return Visitors(site)


@pytest.fixture(scope="module")
def watched(web):
    watched = Watched(web.app)
    watched.tests = set()
    with pytest.MonkeyPatch.context() as patch, serving(watched) as watched.url:
        patch.setattr(TypedStaticFiles, "get_response", keeping_static.get_response)
        yield watched


@pytest.fixture
def tour(web, watched, new_page, request):
    watched.tests.add(request.node.nodeid)
    ((name, token),) = web.host.cookies.items()
    options = {"viewport": LAPTOP_SIZE, "reduced_motion": "reduce"}
    page = new_page(f"{watched.url}/static/icon.svg", f"{name}={token}", **options)
    tour = Tour(page, watched.url)
    yield tour
    assert not tour.faults, json.dumps(tour.faults, indent=2, ensure_ascii=False)


def played(web, game):
    scenario, play = (midplay.GAMES | rareplay.GAMES)[game]
    slug = web.create(**scenario)
    play(table_of(web, slug))
    return slug


def table_of(web, slug):
    return Table(web.site.registry.hosted(slug).campaign)


def press(tour, selector):
    tour.page.locator(selector).first.press("Enter")
    tour.rest()


def fill(tour, selector, text):
    tour.page.locator(selector).first.fill(text)
    tour.rest()


@pytest.mark.parametrize(("game", "door"), DOORS)
def test_all_that_links_and_buttons_lead_to(web, tour, game, door):
    slug = played(web, game)
    web.invitation(slug)
    tour.enter(door, slug)
    tour.crawl(only=ONLY.get((game, door)), but=ALIKE if game == "dream" else ())


def test_joined_with_a_gm(web, tour):
    slug = web.create(**stories.scenario("joined", secrets=True))
    story = stories.shared_steps("joined", secrets=True)
    for hidden, shared in zip(stories.secret_steps(), story, strict=False):
        for step in (*hidden, *shared):
            line = dict(step[1] if isinstance(step, tuple) else step)
            table_of(web, slug).do(line.pop("do"), **line)
    tour.enter("table", slug)
    tour.visit("timescape", "play")
    tour.enter("as-d1", slug)
    tour.visit("now", "revealed", "journal")


def test_a_prepared_adventure_and_what_typing_brings_up(web, tour):
    slug = web.create(**load_example("orrel"))
    table = table_of(web, slug)
    table.do("split", who="Gleaners", name="Scouts")
    table.do("add_note", text="Dob owes them a pie.")
    table.do("attempt", who="Gleaners")
    tour.enter("table", slug)
    tour.go("timescape")
    press(tour, "#picture summary")
    press(tour, "[data-tool=tables]")
    tour.look("the picture as tables")
    press(tour, "#open-search")
    fill(tour, "#search-box input", "the")
    tour.look("search")
    tour.page.keyboard.press("Escape")
    tour.page.get_by_label("My dice").press("Space")
    press(tour, "[data-do=next_day]")
    tour.look("real dice")
    tour.page.keyboard.press("Escape")

    for address, field, typed in (
        ("prepared", None, None),
        ("reveal?what=event", None, None),
        ("calendar-names", None, None),
        ("rejoin?who=Scouts", None, None),
        ("edit-note?number=1", None, None),
        ("lifelines", "[name=seen_from]", "Gleaners"),
        ("jump?who=Gleaners", "[name=to]", "-30 years"),
        ("deed?who=Gleaners", "[name=text]", "@Zelda dies"),
    ):
        tour.open(address)
        if field:
            fill(tour, f"#dialog {field}", typed)
        tour.look(address)
    tour.open("plan?who=Gleaners")
    for kind in ("jump", "deed", "prevent", "attempt", "wait", "settle"):
        press(tour, f"[data-add={kind}]")
    tour.look("a plan with each kind of step")


def test_what_a_wave_leads_to(web, tour):
    slug = played(web, "waves")
    tour.enter("table", slug)
    tour.go("timescape")
    tour.open("key-events?wave=w1&first=1920")
    tour.look("key-events")
    tour.open("answer?id=v4&answer=bends")
    press(tour, "[data-prompt]")
    tour.look("an answer, with a prompt")
    line = {"do": "rewrite", "wave": "present", "event": "mould", "text": None}
    tour.open(f"fall?line={json.dumps(line)}")
    tour.look("fall")
    tour.open("import")
    file = {"name": "kings.csv", "mimeType": "text/csv", "buffer": KINGS.encode()}
    tour.page.locator("#import-file").set_input_files(file)
    for answer in ("crowned", "the day first"):
        tour.page.get_by_role("radio", name=answer).press("Space")
        tour.rest()
    tour.look("an import's preview")
    notes = {"A.md": note(date=1931), "B.md": note(fc_date="1931-2-30"), "People/C.md": ""}
    file = {"name": "vault.zip", "mimeType": "application/zip", "buffer": zipped(notes)}
    tour.page.locator("#import-file").set_input_files(file)
    tour.page.get_by_label("A note is an event if it has").wait_for()
    tour.look("a vault's preview")
    tour.enter("as-t1", slug)
    tour.visit("television")
    tour.open("ask-jump")
    fill(tour, "#dialog [name=to]", "1930")
    tour.look("ask-jump")


def test_a_story_from_a_dream_to_its_ending(web, tour):
    slug = played(web, "joined")
    table = table_of(web, slug)
    table.do("dream", who="Ana", attribute="empathy", text="It is spring.")
    table.do("withdraw", who="Ana")
    tour.enter("as-d1", slug)
    tour.go("now")
    press(tour, "#reword")
    tour.page.evaluate("probe.unfold()")
    fill(tour, "#aim-search input", "tunnel")
    tour.look("a dream, aimed")
    tour.open("fray")
    tour.look("fray")
    slug = played(web, "rare-joined")
    tour.enter("table", slug)
    tour.crawl("play", only={"play", "story", "story-answer", "epilogue"})
    tour.enter("as-d2", slug)
    tour.visit("now")


def test_inviting_from_afar(web, tour, discord):
    slug = web.create(game="dream", title="Far Apart")
    invitation = web.invitation(slug)
    web.join(slug, "Ana")
    web.gm_link(slug)
    web.go_public(admitted="gms")
    tour.visit(invitation)
    tour.page.locator("[data-fields*=returning]").press("Enter")
    tour.page.wait_for_url("**/play/**")
    tour.look("waiting for the host")
    tour.enter("table", slug)
    tour.visit("invite")
    tour.open("gm-link")
    tour.look("gm-link")
    tour.go("discord")
    fill(tour, "[name=address]", ADDRESS)
    with tour.page.expect_navigation():
        tour.page.locator("[name=address]").press("Enter")
    tour.page.get_by_text("It is working.").wait_for()
    tour.look("discord")
    web.host.post(f"/table/{slug}/change-discord", json={"action": "disconnect"})
    tour.enter("as-t1", web.create(title="Far Away", travellers=[{"name": "Ada"}]))
    tour.visit("table-screen")


def test_the_pages_outside_a_campaign(web, tour):
    binned = web.create(title="Binned")
    assert web.host.post("/bin", json={"name": binned}).json()["ok"]
    (web.site.registry.folder.campaigns / "garbled.metanow").write_bytes(b"garbled" * 1000)
    tour.visit("/table/nowhere/", "/table/garbled/", "/")
    tour.page.locator("#calendar-kind").select_option("own")
    tour.rest()
    tour.page.keyboard.type("Thaw\nSeed\n")
    fill(tour, "[name=trial]", "2 seed 4")
    tour.look("the calendar's editor")


def test_those_tests_reach_every_screen(web, watched, request):
    others = {it.nodeid for it in request.node.parent.collect() if "tour" in it.fixturenames}
    if others - watched.tests:
        pytest.skip("It needs the whole of this file to have run.")
    assert {it.name for it in SCREENS if it.template not in NEVER_SHOWN} - watched.screens == set()
    assert set(web.app.state.templates.list_templates()) - watched.templates == NEVER_SHOWN
