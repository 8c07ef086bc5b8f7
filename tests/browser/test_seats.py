"""Finding the way back to one's own seat."""

from playwright.sync_api import expect

from tests.browser.acting import button
from tests.browser.conftest import PHONE
from tests.browser.dreaming import make_dreamer


def test_a_player_in_the_wrong_seat_gets_back_to_their_dreamer(server, phone, host, new_page):
    slug = server.create({"game": "dream"})
    old = phone(slug, "Pat")
    old.get_by_label("Dreamer’s name").fill("Ana")
    make_dreamer(old)
    expect(old.locator("#my-sheet")).to_contain_text("Foresight 4")
    phone(slug, "Sam")

    new = new_page(server.invite(slug), **PHONE)
    new.get_by_role("textbox", name="Your name").fill("Patricia")
    button(new, "Join").click()
    button(new, "Been here before? Find your seat").click()
    button(new, "Sam").click()
    button(new, "That is not me").click()
    button(new, "Pat (Ana)").click()
    laptop = host(slug, "invite")
    button(laptop, "Yes, let them in").click()
    expect(new.locator("#my-sheet h1")).to_have_text("Ana")
    expect(laptop.locator(".seat > b")).to_have_text(["Sam", "Pat"])
