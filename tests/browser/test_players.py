"""Two rival parties on their phones, a television, and the GM between them."""

from playwright.sync_api import expect

from tests.browser.acting import button
from tests.browser.axe import assert_accessible
from tests.support import CENTURY

SCENARIO = {
    "title": "Rivals",
    "timescape": CENTURY,
    "travellers": [{"name": "Ada", "at": "1950", "range_years": 30}, {"name": "Bo", "at": "1990"}],
    "waves": [{"date": "1935", "strength": 4}],
    "events": [
        {"id": "flood", "date": "1931", "title": "The flood", "text": "<b>Mud</b> everywhere."},
        {"id": "dam", "date": "1960", "title": "The dam is built"},
    ],
}


def tap(page, name):
    button(page, name).first.click()


def test_an_evening_on_both_sides_of_the_screen(server, host, phone):
    slug = server.create(SCENARIO)
    ada, bo, television = (phone(slug, name) for name in ("Pat", "Sam", "Telly"))
    expect(ada.get_by_text("Waiting for the GM to give you a traveller")).to_be_visible()
    gm = host(slug, "invite")
    for name, plays in (("Pat", "Ada"), ("Sam", "Bo"), ("Telly", "The table screen")):
        gm.get_by_label(f"Whom {name} plays").select_option(label=plays)
    expect(television.locator(".television")).to_be_visible()
    gm.get_by_role("link", name="Timescape").click()

    tap(ada, "Ask to jump…")
    ada.get_by_role("textbox", name="To").fill("-10 years")
    expect(ada.get_by_text("Read as 1 Jan 1940")).to_be_visible()
    tap(ada, "Ask the GM")
    tap(gm, "Accept")
    expect(ada.locator(".own-date")).to_have_text("1 Jan 1940")

    tap(ada, "Report a deed…")
    ada.get_by_label("What do you do").fill("I burn the survey.")
    tap(ada, "Tell the GM")
    tap(gm, "Reword, or tie to an event…")
    gm.get_by_role("checkbox", name="The dam is built").check()
    gm.locator("#dialog").get_by_role("button", name="Accept").click()
    expect(gm.locator("#requests")).to_be_empty()
    assert server.ask(slug, "events")["events"][-1]["causes"] == ["i-burn-the-survey"]

    tap(bo, "Ask to jump…")
    bo.get_by_role("textbox", name="To").fill("1066")
    tap(bo, "Ask the GM")
    expect(gm.locator("#requests")).to_contain_text("before the past boundary")
    tap(gm, "Refuse")
    expect(bo.get_by_text("Refused")).to_be_visible()

    gm.get_by_text("Details", exact=True).first.click()
    tap(gm, "Secrets…")
    gm.get_by_role("combobox", name="Detector").select_option("full")
    tap(gm, "Save detector")
    expect(ada.locator("#detector")).to_contain_text("strength 4")
    assert_accessible(ada, "#detector")

    for audience in ("Ada", "Everybody"):
        expect(television.get_by_text("everywhere")).to_have_count(0)
        tap(gm, "Reveal something…")
        tap(gm, "An event")
        expect(gm.get_by_label("What they will see")).to_contain_text("<b>Mud</b> everywhere.")
        gm.get_by_label("As it is told on").press("Enter")
        gm.get_by_role("group", name="Reveal to").get_by_role("button", name=audience).click()
        expect(ada.get_by_text("<b>Mud</b> everywhere.").first).to_be_visible()
    expect(television.get_by_text("<b>Mud</b> everywhere.")).to_be_visible()
    assert [it["to"] for it in server.ask(slug, "players")["reveals"]] == ["Ada", None]
    assert "Ada" not in bo.content() + television.content()

    tap(bo, "Pause")
    expect(television.get_by_text("Play is paused.")).to_be_visible()
    gm.goto(f"{server.url}/as-t1/{slug}/journal")
    expect(gm.get_by_text("I burn the survey.")).to_be_visible()


def test_a_scrolled_phone_is_shown_a_new_day_and_a_reveal(server, phone):
    slug = server.create(SCENARIO | {"opening": "It was a long time ago. " * 60})
    page = phone(slug, "Pat", viewport={"width": 360, "height": 640})
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    expect(page.locator(".own-day")).not_to_be_in_viewport()
    server.do(slug, "reveal", what="event", of="flood", everybody=True)
    expect(page.get_by_text("everywhere")).to_be_in_viewport(ratio=1)
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    server.do(slug, "next_day")
    expect(page.locator(".own-day")).to_be_in_viewport()
