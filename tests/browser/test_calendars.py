import json
import re

from playwright.sync_api import expect

from tests.exchange.test_calendar_files import simple_calendar

MONTHS = ["Thaw", "Seed", "Bloom", "Blaze", "Reap", "Lantern Day", "Cider", "Mist", "Rime", "Dark"]


def _begun(page):
    page.get_by_role("button", name="Begin").click()
    page.wait_for_url(re.compile(r"/table/[^/]+/\w+"))
    return page.url.split("/")[-2]


def test_a_calendar_is_made_and_tried_in_the_form(server, host):
    page = host()
    page.get_by_text("Calendar, cells and inertia").click()
    page.locator("#calendar-kind").select_option(label="My own…")
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("Name a month")
    for name in MONTHS:
        page.keyboard.type(name)
        page.keyboard.press("Enter")
    dialog.get_by_label("Kind").nth(5).select_option("festival")
    dialog.get_by_label("Days", exact=True).nth(5).fill("1")
    dialog.get_by_label("Leap days").nth(5).fill("1")
    expect(dialog.get_by_role("alert")).to_contain_text("Say how often")
    dialog.get_by_label("A leap year every").fill("4")
    dialog.get_by_label("Era, after").fill("AF")
    dialog.get_by_label("Weekdays").fill("Salt, Tar, Rope")
    dialog.get_by_label("Try a date").fill("2 lantern 4")
    expect(page.locator("#calendar-trial")).to_have_text("Tar, 2 Lantern Day 4 AF")
    page.keyboard.press("Escape")
    page.locator("#calendar-kind").select_option(label="My own…")
    dialog.get_by_role("button", name="Use this calendar").click()
    expect(page.locator("#calendar-summary")).to_contain_text("9 months and 1 festival: 271 days")
    page.locator('[name="present"]').fill("3 mist 480")
    expect(page.locator(".new-campaign")).to_contain_text("Read as 3 Mist 480 AF")
    timescape = server.ask(_begun(page), "state")["timescape"]
    assert (timescape["past"], timescape["present"]) == ("1 Thaw 400 AF", "3 Mist 480 AF")


def test_a_calendar_is_brought_with_its_notes(server, host):
    page = host()
    page.get_by_text("Calendar, cells and inertia").click()
    page.locator("#calendar-kind").select_option(label="From a file…")
    content = json.dumps(simple_calendar()).encode()
    file = {"name": "world.json", "mimeType": "application/json", "buffer": content}
    page.get_by_label("The calendar’s file").set_input_files(file)
    expect(page.locator("#calendar-remarks")).to_contain_text("Left behind: moons")
    (flood,) = server.ask(_begun(page), "events")["events"]
    assert (flood["date"], flood["title"]) == ("5 Ember 212 AF", "Flood")
