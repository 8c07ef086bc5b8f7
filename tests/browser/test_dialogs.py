"""Dialogs keep what is typed in them, and lead back to where they were opened."""

import pytest
from playwright.sync_api import expect

from tests.browser.acting import button, submit
from tests.support import CENTURY

FLOOD = {"id": "flood", "date": "1931", "title": "The flood", "text": "The wall fails."}


def open_notes(page):
    page.get_by_text("More", exact=True).click()
    button(page, "Title and notes…").click()
    return page.locator("#dialog")


def test_an_edit_is_shown_what_another_tab_saved_before_it_replaces_it(server, host):
    slug = server.create({"timescape": CENTURY, "notes": "Old"})
    page = host(slug)
    dialog = open_notes(page)
    dialog.locator("[name=notes]").fill("Mine")
    server.do(slug, "edit_campaign", notes="<b>Theirs</b>", opening="A storm")
    button(dialog, "Save").dblclick()
    expect(dialog.locator(".changed-elsewhere")).to_contain_text(["<b>Theirs</b>"])
    expect(dialog.locator("[name=notes]")).to_have_value("Mine")
    assert server.ask(slug, "state")["notes"] == "<b>Theirs</b>"
    submit(page, "Save")
    state = server.ask(slug, "state")
    assert (state["notes"], state["opening"]) == ("Mine", "A storm")


def test_edits_of_different_fields_are_both_kept(server, host):
    slug = server.create({"timescape": CENTURY, "events": [FLOOD]})
    page = host(slug, "event?id=flood")
    button(page, "Edit…").click()
    page.locator("#dialog [name=text]").fill("The wall holds.")
    server.do(slug, "edit_event", event="flood", place="Sallow")
    submit(page, "Save")
    event = server.ask(slug, "event", event="flood")
    assert (event["versions"][0]["text"], event["place"]) == ("The wall holds.", "Sallow")


def test_typed_words_outlast_escape_until_they_are_saved_or_discarded(server, host):
    slug = server.create({"timescape": CENTURY, "events": [FLOOD]})
    page = host(slug, "event?id=flood")
    text, restored = page.locator("#dialog [name=text]"), page.locator("#dialog .restored")
    button(page, "Edit…").click()
    text.fill("A long account")
    page.keyboard.press("Escape")
    server.do(slug, "edit_event", event="flood", text="Another account")
    page.reload()
    button(page, "Edit…").click()
    expect(text).to_have_value("A long account")
    expect(page.locator(".changed-elsewhere")).to_contain_text("Another account")
    button(restored, "Discard it").click()
    expect(text).to_have_value("Another account")
    submit(page, "Save", text="The last word")
    button(page, "Edit…").click()
    expect(text).to_have_value("The last word")
    expect(restored).to_have_count(0)


def test_words_go_along_when_a_reveal_changes_kind(server, host):
    page = host(server.create({"timescape": CENTURY, "events": [FLOOD]}), "event?id=flood")
    dialog = page.locator("#dialog")
    button(page, "Reveal…").click()
    dialog.locator("[name=text]").fill("You smell salt.")
    for kind in ("A wave", "Your words"):
        button(dialog, kind).click()
        expect(button(dialog, kind)).to_have_attribute("aria-pressed", "true")
        expect(dialog.locator("[name=text]")).to_have_value("You smell salt.")
    submit(page, "Everybody")
    button(page, "Reveal…").click()
    expect(dialog.locator("[name=text]")).to_have_value("")


def test_waves_and_cells_comes_back_after_each_edit(server, host):
    page = host(server.create({"timescape": CENTURY}))
    dialog = page.locator("#dialog")
    page.keyboard.press("o")
    for inertia in ("7", "1"):
        dialog.locator("[data-dialog^='edit-cell?']").first.click()
        dialog.locator("[name=inertia]").fill(inertia)
        page.keyboard.press("Enter")
        row = dialog.locator("tr:has(:focus)")
        expect(row.get_by_role("cell").nth(1)).to_have_text(inertia)


@pytest.mark.own_server
def test_a_double_click_on_play_makes_one_campaign(server, host):
    page = host()
    before = len(list(server.data.glob("**/ferry*.metanow")))
    # The first click has been answered, and its campaign's page is slow to come.
    page.route("**/table/*/", lambda route: route.fulfill(status=204))
    play = page.locator("[data-post=new-example][data-fields*=ferry]").first
    with page.expect_response("**/table/*/"):
        play.click()
    play.click()
    server.create({"timescape": CENTURY})
    assert len(list(server.data.glob("**/ferry*.metanow"))) == before + 1


def test_words_typed_ahead_of_a_slow_dialog_press_no_keys(server, host):
    slug = server.create({"timescape": CENTURY, "travellers": [{"name": "Ada"}]})
    page, held = host(slug), []
    page.route("**/jump?*", lambda route: held.append(route))
    with page.expect_request("**/jump?*"):
        button(page, "Jump…").click()
    page.keyboard.type("Jan")
    page.unroute_all()
    expect(page.locator("#dialog")).to_be_visible()
    assert server.ask(slug, "state")["timescape"]["meta_day"] == 0
