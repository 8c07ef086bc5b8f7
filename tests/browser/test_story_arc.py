"""A story set up, ended and saved from a small phone."""

from playwright.sync_api import expect

from metanow.campaign.scenario_file import load_example
from tests.browser.axe import assert_accessible
from tests.browser.dreaming import button, make_dreamer


def assert_fits(page, main_button):
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    tabs = page.locator(".phone > .tabs").bounding_box()
    box = main_button.bounding_box()
    assert tabs["height"] < 60
    assert 0 <= box["y"] <= tabs["y"] - box["height"]


def test_a_story_is_set_up_ended_and_saved_from_a_phone(server, host, phone):
    slug = server.create({"game": "dream", "beginning": {}})
    ana = phone(slug, "Ana", viewport={"width": 360, "height": 640})
    make_dreamer(ana)
    ana.get_by_role("link", name="Set the story up").click()
    button(ana, "Pick or write an opening…").click()
    button(ana, "The Thursday Job").click()
    button(ana, "Ana’s bond").click()
    ana.get_by_label("drop the loot").fill("Little Marzo")
    button(ana, "Put it on the sheet").click()
    button(ana, "+ Does Little Marzo see Friday?").click()
    expect(button(ana, "Remove")).to_be_visible()
    assert_accessible(ana)
    assert_fits(ana, button(ana, "We are ready"))
    button(ana, "We are ready").click()
    expect(ana.locator("#my-sheet")).to_contain_text("Little Marzo")

    laptop = host(slug, "play")
    button(laptop, "End the story").click()
    expect(button(laptop, "Close the story")).to_be_disabled()
    button(ana, "Answer: Does Little Marzo").click()
    ana.get_by_role("textbox", name="see Friday").fill("He does, and complains of it.")
    asked = "Does Little Marzo see Friday?"
    server.do(slug, "settle_story_question", question=asked, answer="Only just.")
    button(ana, "That is how it ends").click()
    expect(ana.locator(".changed-elsewhere")).to_contain_text("Only just.")
    button(ana, "That is how it ends").click()
    button(ana, "The epilogue of Ana").click()
    expect(ana.locator("#dialog")).to_contain_text("“Little Marzo”")
    ana.get_by_role("textbox", name="Epilogue").fill("I keep the *empty* bottle.")
    button(ana, "Write it in").click()
    expect(laptop.locator("#epilogues")).to_contain_text("bottle")
    button(laptop, "Close the story").click()

    ana.get_by_role("link", name="Read it").click()
    assert "\nI keep the *empty* bottle." in button(ana, "Copy as text").get_attribute("data-copy")
    with ana.expect_download() as download:
        ana.get_by_role("link", name="Save as a page").click()
    assert "complains of it" in download.value.path().read_text(encoding="utf-8")


def test_a_gms_players_have_one_row_of_tabs_above_their_main_button(server, phone):
    slug = server.create(load_example("sallow") | {"gm": True})
    ana = phone(slug, "Ana", viewport={"width": 360, "height": 640})
    make_dreamer(ana)
    ana.locator("#dream-form").get_by_role("radio", name="Empathy").check()
    assert_fits(ana, button(ana, "Put it to the table"))
