"""A rival's plan can stop a birth, with nothing but the dialog."""

from playwright.sync_api import expect

from tests.browser.acting import button
from tests.support import CENTURY

FAMILY = {
    "timescape": CENTURY,
    "travellers": [{"name": "Heirs"}],
    "entities": [{"name": "Bram"}, {"name": "Cora"}],
    "events": [
        {"date": "1926", "title": "A son", "begins": ["Bram"]},
        {"date": "1926", "title": "A daughter", "begins": ["Cora"]},
    ],
    "plans": [{"who": "Heirs", "steps": [{"do": "jump", "to": "1926"}]}],
}


def test_a_plan_prevents_one_birth_and_rewords_another_away(server, host):
    slug = server.create(FAMILY)
    page = host(slug, "timescape")
    dialog = page.get_by_role("dialog")
    page.get_by_label("Change the plan of Heirs").click()
    page.get_by_label("The place where they land").fill("Carrow")
    button(dialog, "+ Deed").click()
    page.get_by_label("What they do").fill("They lure her mother away.")
    dialog.get_by_text("What it changes").click()
    page.get_by_label("The event of that day").fill("A daughter")
    expect(dialog).to_contain_text("Still: Cora is born.")
    page.get_by_label("Nobody is born in it").check()
    button(dialog, "+ Prevent").click()
    page.get_by_label("The event that does not happen").fill("A son")
    button(dialog, "Save the plan").click()
    expect(dialog).to_be_hidden()

    page.get_by_label("Change the plan of Heirs").click()
    expect(page.get_by_label("The event that does not happen")).to_have_value("A son")
    expect(page.get_by_label("Nobody is born in it")).to_be_checked()
    expect(dialog).to_contain_text("jump to 1 Jan 1926 in Carrow")
    server.do(slug, "play_plan", who="Heirs")
    people = server.ask(slug, "entities", date="1926")["entities"]
    assert [it["status"] for it in people] == ["never", "never"]
