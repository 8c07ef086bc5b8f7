from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.support import CENTURY

HEIRS = {
    "timescape": CENTURY,
    "travellers": [{"name": "Heirs", "at": "1930"}, {"name": "Ada", "at": "1990"}],
}


def test_a_plan_is_written_checked_played_and_its_wave_hurried(server, host):
    page = host(server.create(HEIRS), "timescape")
    card, dialog = page.locator("#card-t1"), page.get_by_role("dialog")
    card.get_by_text("Details").click()
    card.get_by_role("button", name="Plan…").click()
    page.get_by_label("Goal").fill("Crown Kord")
    dialog.get_by_role("button", name="+ Jump").click()
    page.get_by_label("Jump to").fill("1850")
    expect(dialog).to_contain_text("1 Jan 1850 is before the past boundary")
    page.get_by_label("Jump to").fill("1945")
    dialog.get_by_role("button", name="+ Deed").click()
    page.get_by_label("What they do").fill("They burn the leaflets.")
    dialog.get_by_role("button", name="Move this step earlier").last.click()
    expect(dialog).to_contain_text("2. Today: jump to 1 Jan 1945.")
    assert_accessible(page)
    page.keyboard.press("Escape")
    card.get_by_text("Details").click()
    card.get_by_role("button", name="Plan…").click()
    expect(page.get_by_label("Jump to")).to_have_value("1945")
    dialog.get_by_role("button", name="Save the plan").click()

    expect(card).to_contain_text("Crown Kord")
    card.get_by_role("button", name="Do it now").click()
    expect(card).to_contain_text("No steps are left.")
    page.get_by_role("button", name="Make it arrive…").click()
    expect(dialog).to_contain_text("In 3 meta days Heirs’ wave of 1930 reaches Heirs")
    dialog.get_by_role("button", name="Make it arrive").click()
    expect(card).to_contain_text("arrives in 3 meta days")
