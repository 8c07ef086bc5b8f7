"""A party splits, its halves part and meet, and a player's phone follows."""

from playwright.sync_api import expect

from tests.browser.acting import button
from tests.support import CENTURY

SCENARIO = {
    "title": "Halves",
    "timescape": CENTURY,
    "travellers": [{"name": "Heirs", "at": "1950", "place": "Carrow"}],
    "entities": [{"name": "Rosa"}],
    "events": [{"date": "1925", "title": "Rosa is born", "begins": ["Rosa"]}],
}


def test_a_party_splits_and_rejoins(server, host, phone):
    slug = server.create(SCENARIO)
    sam, gm = phone(slug, "Sam"), host(slug)
    heirs, scouts = (gm.get_by_role("region", name=it, exact=True) for it in ("Heirs", "Scouts"))

    def visit(screen):
        gm.goto(f"{server.url}/table/{slug}/{screen}")
        gm.wait_for_selector("body[data-connected=true]")

    heirs.get_by_text("Details").click()
    button(heirs, "Edit…").click()
    button(gm, "Split…").click()
    gm.get_by_label("The new half is called").fill("Scouts")
    gm.get_by_label("They go to").fill("The docks")
    button(gm, "Split").click()
    expect(scouts).to_contain_text("The docks · 1 Jan 1950")

    visit("invite")
    gm.get_by_label("Whom Sam plays").select_option(label="Scouts")
    expect(sam.get_by_text("In The docks. Arrived today.")).to_be_visible()
    visit("timescape")
    button(heirs, "Brief them").click()
    expect(gm.get_by_text("Scouts: in The docks, on the first day of their stay.")).to_be_visible()
    gm.keyboard.press("Escape")

    scouts.get_by_text("Details").click()
    button(scouts, "Edit…").click()
    button(gm, "Rejoin…").click()
    button(gm, "Rejoin").click()
    expect(sam.get_by_role("heading", name="Heirs")).to_be_visible()

    visit("person?name=Rosa")
    button(gm, "Reveal…").click()
    gm.get_by_label("As things stand on").fill("1950")
    expect(gm.get_by_text("Rosa is alive, aged 25.")).to_be_visible()
    button(gm, "Heirs").click()
    expect(sam.get_by_text("Rosa is alive, aged 25.")).to_be_visible()
