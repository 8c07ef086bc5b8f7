"""The form for a dream keeps what was put in it, and only for as long as it should."""

import pytest
from playwright.sync_api import expect

from tests.browser.acting import STILL
from tests.browser.dreaming import button, make_dreamer, propose
from tests.rules.joined.support import sheet
from tests.support import CENTURY

EVENTS = [
    *({"date": str(year), "title": f"The harvest of {year}"} for year in range(1951, 1990)),
    {"id": "tunnel", "date": "1999", "title": "The tunnel falls"},
]


@pytest.fixture
def slug(server):
    keys = {"timescape": CENTURY, "events": EVENTS, "dreamers": [sheet("Bo")]}
    slug = server.create({"game": "joined", **keys})
    server.do(slug, "dream", who="Bo", attribute="empathy", text="It is spring.")
    server.do(slug, "roll", who="Bo", dice=[2])
    return slug


@pytest.fixture
def ana(server, slug, phone):
    page = phone(slug, "Ana", viewport={"width": 390, "height": 640}, **STILL)
    make_dreamer(page)
    expect(page.locator("#my-sheet")).to_contain_text("Foresight 4")
    server.do(slug, "jump", who="Ana", to="1950")
    return page


def visit(page, *tabs):
    for tab in tabs:
        page.get_by_role("link", name=tab, exact=True).click()
        page.wait_for_selector("body[data-connected=true]")


def assert_whole(page):
    expect(page.get_by_label("Dream a new dream")).to_have_value("Bo forgot.")
    expect(page.get_by_role("radio", name="Empathy")).to_be_checked()
    for name, value in (("against", "Bo"), ("menace", "wakening"), ("supersedes", "p1")):
        expect(page.locator(f"[name={name}]")).to_have_value(value)
    expect(page.get_by_label("The tunnel falls")).to_be_checked()


def test_every_part_of_a_dream_outlasts_another_tab_and_a_refusal(server, slug, ana):
    ana.get_by_label("Dream a new dream").fill("Bo forgot.")
    ana.get_by_role("radio", name="Empathy").check()
    ana.get_by_text("Against someone…").click()
    ana.wait_for_function("""() => {
        const { x, y, height } = document.querySelector("[name=menace]").getBoundingClientRect();
        return document.elementFromPoint(x + 9, y + height - 3)?.name === "menace";
    }""")
    ana.locator("[name=against]").select_option("Bo")
    ana.locator("[name=menace]").select_option("wakening")
    ana.get_by_text("Replace a dream…").click()
    ana.locator("[name=supersedes]").select_option("p1")
    ana.get_by_text("Aim it at an event…").click()
    ana.get_by_label("Find another event").fill("tunnel")
    ana.get_by_label("The tunnel falls").check()
    ana.get_by_label("Find another event").fill("1988")
    expect(ana.get_by_label("The harvest of 1988")).to_be_visible()
    visit(ana, "Dreams", "Now")
    assert_whole(ana)

    button(ana, "Put it to the table").click()
    expect(ana.locator("#scene")).to_contain_text("It bears on “The tunnel falls”")
    server.do(slug, "withdraw", who="Ana")
    expect(ana.get_by_label("Dream a new dream")).to_have_value("")
    expect(ana.locator("[data-aim]:checked")).to_have_count(0)
    button(ana, "Put that dream another way").click()
    assert_whole(ana)


def test_a_dream_that_arrived_unanswered_does_not_come_back_as_a_draft(server, slug, ana):
    held = []
    ana.route("**/send", lambda route: held.append(route.request.post_data_json))
    with ana.expect_request("**/send"):
        propose(ana, "Empathy", "Bo forgot.")
    visit(ana, "Dreams", "Now")
    expect(ana.get_by_label("Dream a new dream")).to_have_value("Bo forgot.")

    with ana.expect_request("**/send"):
        propose(ana, "Empathy")
    visit(ana, "Dreams")
    server.do(slug, held[0].pop("do"), **held[0])
    server.do(slug, "withdraw", who="Ana")
    visit(ana, "Now")
    ana.wait_for_load_state("networkidle")
    expect(ana.get_by_label("Dream a new dream")).to_have_value("")


def test_losing_the_race_for_the_table_leaves_no_refusal_behind(server, slug, ana):
    def be_beaten(route):
        server.do(slug, "dream", who="Bo", attribute="empathy", text="First.")
        route.continue_()

    ana.route("**/send", be_beaten)
    propose(ana, "Empathy", "Second.")
    expect(ana.locator("#toast")).to_contain_text("Bo’s proposal is on the table")
    server.do(slug, "withdraw", who="Bo")
    expect(ana.get_by_label("Dream a new dream")).to_have_value("Second.")
    expect(ana.locator("#dream-form [data-error]")).to_be_empty()
