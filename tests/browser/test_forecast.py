import json
import time

import psutil
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.support import CENTURY

CHASE = {
    "title": "The chase",
    "timescape": CENTURY,
    "waves": [{"date": "1965-01-01", "strength": 4}],
    "travellers": [{"name": "<i>Ada</i>", "at": "1965-06-01"}],
    "events": [{"date": "1965-03-01", "title": "The vote"}],
}


def test_the_gm_sees_odds_beside_the_buttons_and_what_comes_next(server, host):
    page = host(server.create(CHASE), "timescape")
    outlook = page.locator("#gm-outlook")
    expect(outlook).to_contain_text("Tomorrow the wave of 1965 reaches <i>Ada</i> on 2 Jun 1965")
    expect(outlook.get_by_role("img")).to_have_accessible_name(
        "The chance of each strength. 3: 40%, 4: 60%."
    )
    expect(page.locator("#card-t1")).to_contain_text("Chance of an accident: 17%")
    page.get_by_role("button", name="+ Attempt").click()
    expect(page.locator("#card-t1")).to_contain_text("Chance that strength rises: 72%")

    page.get_by_text("More", exact=True).click()
    page.get_by_role("button", name="Exact odds…").click()
    page.get_by_label("Strength", exact=True).fill("5")
    page.get_by_label("Inertia", exact=True).fill("6")
    expect(page.get_by_role("dialog")).to_contain_text("Strength is most likely 0 (79%)")


def test_a_plan_is_forecast_beside_nobody_moving_and_kept_up_with_play(server, host):
    page = host(server.create(CHASE), "forecast")
    answers = page.locator("#forecast-answers")
    expect(answers).to_contain_text("passes “The vote” (1 Mar 1965). The chance that it diverges")

    page.get_by_role("button", name="+ Wait").click()
    page.get_by_label("Meta days to wait").fill("3")
    page.get_by_role("button", name="+ Jump").click()
    page.get_by_label("Jump to").fill("1850")
    page.get_by_role("button", name="Forecast", exact=True).click()
    expect(answers).to_contain_text("1 Jan 1850 is before the past boundary")
    page.get_by_label("Jump to").fill("1931")
    page.get_by_role("button", name="+ Attempts").click()
    page.reload()
    expect(answers).to_contain_text("In 3 days: make 3 attempts")
    expect(answers).to_contain_text("<i>Ada</i>’s wave of 1931")
    assert_accessible(page)

    page.get_by_role("button", name="Next day").click()
    expect(answers).to_contain_text("on meta day 31")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save as JSON").click()
    assert "nobody_moves" in json.loads(download.value.path().read_text())

    page.get_by_role("button", name="Adopt as their plan").click()
    expect(answers).to_contain_text("As now planned")
    expect(answers).not_to_contain_text("With your changes")
    expect(page.get_by_label("Jump to")).to_have_value("1931-01-01")


def test_a_long_forecast_shows_progress_lets_play_go_on_and_stops_when_cancelled(server, host):
    slug = server.create(CHASE)
    page = host(slug, "forecast")
    expect(page.locator("#forecast-news")).to_have_text("The forecast is ready.")
    page.get_by_label("Meta days").fill("5000")
    page.get_by_label("Futures to play").fill("1000000")
    page.get_by_role("button", name="Forecast", exact=True).click()
    expect(page.get_by_role("progressbar")).not_to_have_attribute("value", "0")
    server.do(slug, "next_day")
    expect(page.locator("#forecast-stale")).to_be_visible()

    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#forecast-news")).to_have_text("The forecast was cancelled.")
    process = psutil.Process(server.pid)
    deadline = time.monotonic() + 10
    while process.cpu_percent(0.5) > 5:
        assert time.monotonic() < deadline, "the server is still playing futures"


def test_one_tap_makes_a_what_if_of_the_day_that_is_shown(server, host):
    slug = server.create(CHASE)
    server.do(slug, "skip", days=3, stop=False)
    page = host(slug, "timescape?day=1")
    page.get_by_text("More", exact=True).click()
    page.get_by_role("button", name="What if: play on in a copy of meta day 1").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("The chase (what if, day 1)")
    expect(page.locator("#meta-day")).to_have_text("Meta day 1")
    assert server.ask(slug, "state")["timescape"]["meta_day"] == 3


def test_a_plan_follows_a_traveller_who_is_renamed_or_removed(server, host):
    slug = server.create(CHASE | {"travellers": [{"name": "Ada", "at": "1965-06-01"}]})
    page = host(slug, "forecast")
    answers, address = page.locator("#forecast-answers"), page.url
    page.get_by_role("button", name="+ Attempts").click()
    page.goto(address.replace("forecast", "log"))
    server.do(slug, "edit_traveller", who="Ada", name="Bea")
    page.goto(address)
    expect(answers).to_contain_text("Bea. Today: make 3 attempts")

    server.do(slug, "edit_traveller", who="Bea", name="Cy")
    expect(answers).to_contain_text("Cy. Today: make 3 attempts")
    expect(page.get_by_role("combobox", name="Who")).to_have_text("Cy")

    server.do(slug, "remove_traveller", who="Cy")
    expect(answers).not_to_contain_text("make 3 attempts")
    expect(page.locator(".plan li")).to_have_count(0)
    expect(page.locator("#forecast-error")).to_be_empty()
