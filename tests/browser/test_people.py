"""People and places, typed and ticked as a GM would."""

from playwright.sync_api import expect

from metanow.campaign.scenario_file import load_example, read_scenario
from metanow.campaign.ways import played_in
from tests.browser.acting import button, submit
from tests.browser.axe import assert_accessible
from tests.browser.dreaming import make_dreamer
from tests.rules.joined.support import sheet
from tests.support import load_case


def carrow(server):
    return server.create(read_scenario(load_case("entities-carrow")["scenario"]))


def statuses(server, slug, date="present"):
    return {it["name"]: it["status"] for it in server.ask(slug, "entities", date=date)["entities"]}


def test_a_birth_is_shown_before_it_is_applied(server, host):
    slug = carrow(server)
    page = host(slug, "timescape")
    box = page.locator(".jot [name=line]")
    box.fill("1950, @Tom")
    expect(page.get_by_label("What Tom is")).to_be_visible()
    box.evaluate("it => { it.value = '1950, @Tomas is born'; it.form.requestSubmit(); }")
    expect(page.locator(".jot [data-error]")).to_contain_text("look at the ticks")
    expect(page.get_by_label("Tomas is born")).to_be_checked()
    box.press("Enter")
    expect(box).to_have_value("")
    expect(page.locator(".jot .cast")).to_be_hidden()
    before = statuses(server, slug, "1949")
    assert (before["Tomas"], "Tom" in before) == ("not_yet", False)


def test_a_death_and_a_lost_dance_take_with_them_what_is_ticked(server, host):
    slug = carrow(server)
    page = host(slug, "timescape")
    button(page.get_by_role("region", name="Wardens", exact=True), "Deed…").click()
    page.get_by_label("What do they do?").fill("The van kills Mira")
    page.get_by_label("Mira dies").check()
    page.get_by_label("And what cannot do without it").check()
    expect(page.locator("#dependents")).to_contain_text("Machine")
    assert_accessible(page, "#dialog")
    submit(page, "Do it")
    assert statuses(server, slug, "1970-01-01")["Mira"] == "ended"

    page.goto(page.url.replace("timescape", "event?id=machine"))
    expect(page.locator("#event")).to_contain_text("It cannot do without: Mira")
    page.goto(page.url.replace("machine", "dance"))
    button(page, "Rewrite…").click()
    page.get_by_label("In the history of").select_option("present")
    button(page, "…and what cannot do without it").click()
    page.locator("#dependents").get_by_label("Rising").uncheck()
    submit(page, "None of these happened")
    assert statuses(server, slug)["Rosa"] == "never"
    assert [it["event"] for it in server.ask(slug, "state")["questions"]] == ["rising"]


def test_a_dream_tells_the_table_whom_it_ends(server, phone):
    slug = server.create(
        played_in(load_example("sallow"), "written") | {"dreamers": [sheet("Ana"), sheet("Bo")]}
    )
    page = phone(slug, "Cy")
    make_dreamer(page)
    page.get_by_label("Dream a new dream").fill("@Zelda dies")
    expect(page.get_by_label("Zelda dies")).to_be_checked()
    page.locator("[name=attribute]").first.check()
    button(page, "Put it to the table").click()
    expect(page.get_by_text("If it comes true: Zelda dies.")).to_be_visible()
