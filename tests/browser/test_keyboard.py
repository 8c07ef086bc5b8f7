"""Where the focus goes when something closes, and what is said inside a dialog."""

from playwright.sync_api import expect

from tests.browser.acting import STILL, button
from tests.support import CENTURY

FLOOD = {"id": "flood", "date": "1931", "title": "The flood"}


def test_menus_and_dialogs_give_the_focus_back(server, host):
    page = host(server.create({"timescape": CENTURY, "events": [FLOOD]}), "event?id=flood", **STILL)
    keys, dialog, menu = page.keyboard, page.locator("#dialog"), page.locator(".bar .menu")
    more = menu.locator("summary")

    more.press("Enter")
    keys.press("Tab")
    keys.press("Escape")
    expect(more).to_be_focused()
    keys.press("Enter")
    keys.press("Shift+Tab")
    expect(menu).not_to_have_attribute("open", "")
    more.press("Space")
    menu.locator("[data-dialog=notes]").press("Enter")
    expect(dialog.locator(":focus")).to_have_count(1)
    keys.press("Escape")
    expect(more).to_be_focused()

    button(page, "Reveal…").press("Enter")
    button(dialog, "A wave").press("Enter")
    expect(button(dialog, "A wave")).to_have_attribute("aria-pressed", "true")
    expect(button(dialog, "A wave")).to_be_focused()
    keys.press("Escape")
    expect(button(page, "Reveal…")).to_be_focused()

    keys.press("o")
    dialog.locator("[data-dialog^='edit-cell?']").first.press("Enter")
    dialog.locator("[name=inertia]").fill("7")
    keys.press("Enter")
    expect(page.locator("#dialog-title")).to_have_text("Waves and cells")
    expect(dialog.get_by_role("status")).to_have_text(page.locator("#toast").inner_text())
    expect(dialog.get_by_role("status")).to_be_visible()
