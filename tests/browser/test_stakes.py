"""One evening of Joined on a phone: reaching back, the price of holding, and the countdown."""

from playwright.sync_api import expect

from metanow.campaign.scenario_file import load_example
from tests.browser.dreaming import button, make_dreamer, propose, write

SMALL = {"viewport": {"width": 360, "height": 640}, "reduced_motion": "reduce"}


def test_a_dream_reaches_back_and_keeping_what_it_undid_has_a_price(server, phone):
    countdown = {"name": "Midnight", "steps": 24}
    slug = server.create(load_example("haddock") | {"beginning": None, "countdown": countdown})
    page = phone(slug, "Ana", **SMALL)
    make_dreamer(page)
    page.get_by_label("Dream a new dream").fill("I take the reels myself.")
    page.get_by_text("Aim it at an event…").click()
    page.get_by_label("Find another event").fill("number 9")
    page.get_by_label("Gus takes the number 9 bus").check()
    propose(page, "Foresight")
    expect(page.locator("#scene")).to_contain_text("It reaches back to change")
    server.do(slug, "roll", who="Ana", dice=[2])
    expect(page.locator("#countdown")).to_contain_text("Midnight: 23 dreams to go")
    server.do(slug, "next_day")
    question = page.locator("#own-question")
    expect(question).to_contain_text("Ana dreamed: I take the reels myself.")
    expect(button(question, "It holds")).to_have_count(0)
    server.do(slug, "answer", event="contract", answer="breaks")
    expect(button(question, "It holds…")).to_contain_text("Entanglement 0 → 1")
    write(page, "It holds…", "A disc jockey finds it.", "Put it to the table")
    expect(page.locator("#scene")).to_contain_text("Entanglement rose to 1")


def test_the_host_goes_back_to_the_rules_as_written_in_one_tap(server, host):
    slug = server.create(load_example("sallow"))
    page = host(slug)
    page.get_by_text("More", exact=True).click()
    button(page, "House rules…").click()
    button(page, "Exactly as written").click()
    expect(page.locator("#dialog")).to_be_hidden()
    assert server.ask(slug, "state")["rules"]["menace_limit"] == 6
