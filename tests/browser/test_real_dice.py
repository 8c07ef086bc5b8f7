"""Entering the faces of real dice, by keyboard and by pointer."""

import pytest
from playwright.sync_api import expect

from tests.browser.acting import button, on_day
from tests.support import CENTURY


@pytest.fixture
def slug(server):
    return server.create({"timescape": CENTURY, "travellers": [{"name": "Ada", "at": "1930"}]})


@pytest.fixture
def page(host, slug):
    """The night's dice are being asked for, and “+ Attempt” had the focus before."""
    page = host(slug)
    page.get_by_label("My dice").check()
    button(page, "+ Attempt").click()
    expect(page.locator("#card-t1")).to_contain_text("1 attempt today")
    page.keyboard.press("n")
    expect(page.locator("#die-name")).to_have_text("Roll a d10")
    return page


def typed_faces(server, slug):
    (entry,) = server.ask(slug, "log", limit=1)["entries"]
    assert entry["command"]["do"] == "next_day"
    return [die["face"] for die in entry["dice"] if die["typed"]]


def test_no_pause_splits_a_ten_and_enter_presses_nothing_behind(server, slug, page):
    page.keyboard.type("1")
    expect(page.locator("#die-typed")).to_have_text("So far: 1.")
    page.keyboard.type("0")
    expect(page.locator("#die-typed")).to_have_text("So far: 10.")
    page.keyboard.type("11")
    expect(page.locator("#die-name")).to_have_text("That is every die")
    page.keyboard.press("Enter")
    on_day(page, 1)
    page.keyboard.press("Enter")
    server.do(slug, "undo")
    on_day(page, 0)
    server.do(slug, "redo")
    assert typed_faces(server, slug) == [10, 1, 1]


def test_a_clicked_face_counts_once_and_the_last_can_be_taken_back(server, slug, page):
    page.locator("#die-faces [data-die='9']").click()
    expect(page.locator("#die-typed")).to_have_text("So far: 9.")
    page.keyboard.press("Enter")
    page.keyboard.type("12")
    expect(page.locator("#die-name")).to_have_text("That is every die")
    on_day(page, 0)
    page.keyboard.press("Backspace")
    expect(page.locator("#die-typed")).to_have_text("So far: 9 1.")
    page.keyboard.type("17")
    expect(page.locator("#die-error")).to_have_text("No more dice are needed.")
    page.keyboard.press("Enter")
    expect(page.locator("#die-error")).to_contain_text("A face was left out.")
    button(page, "Done").click()
    on_day(page, 1)
    assert typed_faces(server, slug) == [9, 1, 1]
