"""A short whole story in each browser. It goes by what controls do, and not by their wording."""

from tests.serving import PHONE_HOST
from tests.support import CENTURY

SCORES = {"foresight": 4, "selfhood": 3, "empathy": 3}


def test_a_gm_plays_a_day_and_then_a_phone_joins_votes_and_rolls(server, page):
    play_as_the_gm(server, page)
    play_on_a_phone(server, page)
    assert page.faults() == []


def play_as_the_gm(server, page):
    ada = {"name": "Ada", "at": "1946-03-01"}
    slug = server.create({"title": "Port", "timescape": CENTURY, "travellers": [ada]})
    page.open(server.link)
    page.click(f"a[href*='table/{slug}/']")
    page.connected()
    assert not page.find("#old-browser").is_displayed()

    page.click("[data-do=next_day]")
    page.until(lambda: server.ask(slug, "state")["timescape"]["meta_day"] == 1, "the next day")
    page.shows("1", within="#meta-day")

    def days_drawn():
        drawing = page.find(".picture-stage:not([aria-busy]) .drawing")
        return float(drawing.get_attribute("data-end")) - float(drawing.get_attribute("data-start"))

    page.until(lambda: page.width(".drawing [data-who=Ada]") > 10, "Ada in the picture")

    page.click(".menu:has([data-dialog^=import]) > summary")
    page.click(".menu [data-dialog^=import]")
    page.type("#import-text", "1931, The flood")
    page.shows("The flood", within="#import-preview")
    page.click("#import button.primary")
    page.find(".drawing [data-event]")
    assert [event["title"] for event in server.ask(slug, "events")["events"]] == ["The flood"]

    whole = page.until(days_drawn, "the picture")
    page.click("[data-tool=in]")
    page.until(lambda: days_drawn() < whole, "a closer picture")


def play_on_a_phone(server, page):
    slug = server.create({"title": "Fog", "game": "dream", "dreamers": [{"name": "Bo", **SCORES}]})
    server.do(slug, "set_rules", backers=1)
    page.open(server.invite(slug).replace(PHONE_HOST, page.phone_host))
    page.driver.set_window_size(480, 900)
    page.type("input[name=name]", "Ana")
    page.click("form:has(input[name=name]) button.primary")
    page.connected()
    page.click("form[data-do=add_dreamer] button.primary")
    page.shows("Ana", within="#my-sheet")

    # Bo's dream arrives unasked, and he can roll only if Ana's vote has counted.
    server.do(slug, "dream", who="Bo", text="The fog never lifted.", attribute="foresight")
    page.shows("The fog never lifted.")
    page.click("button.primary[data-do=vote]")
    page.until(lambda: not page.text("button.primary[data-do=vote]"), "the vote to count")
    server.do(slug, "roll", who="Bo", dice=[1])

    page.type("#dream-form [name=text]", "I kept a spare key.")
    page.click("#dream-form label:has([name=attribute])")
    page.click("#dream-form button.primary")
    page.shows("I kept a spare key.", within="#scene")
    server.do(slug, "vote", who="Bo", agree=True)
    backed = server.ask(slug, "state")["revision"]
    page.click("button[data-do=roll]")
    page.until(lambda: server.ask(slug, "state")["revision"] > backed, "the roll")
    page.find("#scene .die")
