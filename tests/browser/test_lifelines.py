from playwright.sync_api import expect

from tests.support import CENTURY

TOWN = {
    "timescape": CENTURY,
    "travellers": [{"name": "Ada", "at": "1960"}],
    "entities": [{"name": "Rosa"}, {"name": "Kord"}],
    "events": [{"id": "birth", "date": "1925", "title": "A birth", "begins": ["Rosa"]}],
}


def look_up(page, words):
    """Nothing waits here, as nobody does who knows the keys."""
    page.keyboard.press("/")
    page.keyboard.type(words)
    page.keyboard.press("Enter")


def test_lifelines_are_chosen_through_the_search_box_and_stay_chosen(server, host):
    page = host(server.create(TOWN), "history")
    look_up(page, "lifelines")
    page.get_by_role("checkbox", name="Kord").uncheck()
    page.get_by_label("As seen from").fill("Nobody")
    page.get_by_role("button", name="Draw them").click()
    expect(page.locator("#lifelines [data-error]")).to_contain_text("neither a traveller")
    page.locator("#lifelines").get_by_role("button", name="Ada").click()
    page.get_by_role("button", name="Draw them").click()
    expect(page.locator(".lifeline .person")).to_have_text(["Rosa"])
    page.reload()
    expect(page.locator("[data-lifelines] text")).to_contain_text("as seen from Ada")
    page.locator(".lifeline").click()
    expect(page.get_by_role("heading", name="Rosa", exact=True)).to_be_visible()


def test_words_typed_at_once_are_not_taken_for_keys(server, host):
    page = host(server.create(TOWN), "timescape")
    look_up(page, "next day")
    expect(page.locator("#meta-day")).to_have_text("Meta day 1")
    look_up(page, "jump ada")
    expect(page.locator("#dialog-title")).to_contain_text("Ada")
    expect(page.locator("#meta-day")).to_have_text("Meta day 1")
