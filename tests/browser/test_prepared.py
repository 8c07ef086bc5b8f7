from playwright.sync_api import expect

from metanow.campaign.scenario_file import read_scenario
from tests.browser.acting import button, submit
from tests.exchange.test_scenario_in_flight import OPENING


def test_a_draft_is_written_used_and_read_aloud_without_its_causes(server, host):
    slug = server.create(read_scenario(OPENING) | {"plans": []})
    page = host(slug, "event?id=rising")
    dialog = page.locator("#dialog")
    button(page, "Draft an outcome…").click()
    dialog.locator("[name=text]").fill("@Rosa dies on the barricade.")
    expect(dialog.get_by_role("checkbox", name="Rosa dies")).to_be_checked()
    submit(page, "Save the draft", name="A martyr", notice="Her face is on every wall.")
    button(page, "Edit the draft A martyr").click()
    submit(page, "Save the draft", name="She is a martyr")

    server.do(slug, "skip", days=2)
    server.do(slug, "next_day")
    page.goto(f"{server.url}/table/{slug}/")
    button(page, "Bends…").click()
    button(dialog, "Stuck? Give me a prompt").click()
    expect(dialog.locator("[data-prompted]")).to_contain_text("?")
    page.keyboard.press("Escape")
    button(page, "She is a martyr", exact=False).click()
    aloud = page.get_by_role("region", name="To read aloud")
    expect(aloud).to_contain_text("Her face is on every wall.")
    expect(aloud).to_contain_text("dead since 1933")
    button(aloud, "Reveal to Ada…").click()
    expect(dialog.locator(".preview")).to_contain_text("Nobody knows the song.")
    expect(dialog.locator(".preview")).not_to_contain_text("leaflets")
