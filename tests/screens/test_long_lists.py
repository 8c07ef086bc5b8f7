"""A list that stops short says so, and leads on to the rest."""

from metanow.base.words import listed_in_part


def _events(number, date, **fields):
    return [{"id": f"e{n}", "date": date, "title": f"Event {n}.", **fields} for n in range(number)]


def _page(web, slug, address, door="table"):
    response = web.host.get(f"/{door}/{slug}/{address}")
    assert response.status_code == 200
    return response.text


def test_every_dependent_can_be_reached(web):
    flood = {"id": "flood", "date": "1931", "title": "The flood"}
    slug = web.create(events=[flood, *_events(250, "1950", causes=["flood"])])
    first = _page(web, slug, "event?id=flood")
    assert '<a href="event?id=flood&amp;most=800">And 50 more</a>' in first
    whole = _page(web, slug, "event?id=flood&most=800")
    assert "Event 249." in whole
    assert " more</a>" not in whole
    assert "and 230 more" in _page(web, slug, "remove-event?id=flood")


def test_a_briefing_counts_the_changes_on_their_way_that_it_leaves_out(web):
    travellers = [{"name": "Ada", "at": "1940"}, {"name": "Bo", "at": "1990"}]
    slug = web.create(events=_events(53, "1930"), travellers=travellers)
    ada = web.state(slug)["timescape"]["waves"][0]["id"]
    for number in range(53):
        assert web.do(slug, "rewrite", event=f"e{number}", text="Otherwise", wave=ada)["ok"]
    assert "More than these 50 are on their way" in _page(web, slug, "briefing?who=Bo")
    assert "Event 52." in _page(web, slug, "world?date=1990&most=200").split("latest first")[0]


def test_joined_leads_on_to_earlier_events(web):
    ana = {"name": "Ana", "foresight": 4, "selfhood": 3, "empathy": 3}
    slug = web.create(game="joined", dreamers=[ana], events=_events(10, "1930"))
    first = _page(web, slug, "history", door="as-d1")
    assert "Event 0." not in first.split("latest first")[1]
    assert 'href="history?most=32#world"' in first
    assert "Event 0." in _page(web, slug, "history?most=32", door="as-d1").split("latest first")[1]


def test_the_gm_can_take_back_the_earliest_of_many_reveals(web):
    slug = web.create(travellers=[{"name": "Ada"}])
    for number in range(101):
        web.do(slug, "reveal", text=f"Word {number}.", to=["Ada"])
    assert "most=400" in _page(web, slug, "secrets?who=Ada")
    assert "Word 0." in _page(web, slug, "secrets?who=Ada&most=400")


def test_a_deed_can_rewrite_any_event_of_its_day(web):
    slug = web.create(events=_events(14, "1930"), travellers=[{"name": "Ada", "at": "1930"}])
    assert _page(web, slug, "deed?who=Ada").count("” goes now") == 14
    assert "There are more" in _page(web, slug, "pick-events?name=causes&date=1940")
    assert "There are more" not in _page(web, slug, "pick-events?name=causes&date=1940&words=13")


def test_a_phone_says_when_it_was_told_more_than_it_shows(web):
    slug = web.create(travellers=[{"name": "Ada"}])
    for number in range(4):
        assert "told more" not in _page(web, slug, "now", door="as-t1")
        web.do(slug, "reveal", text=f"Word {number}.", to=["Ada"])
    assert "told more" in _page(web, slug, "now", door="as-t1")


def test_a_skip_counts_the_reminders_that_it_does_not_name(web):
    slug = web.create(reminders=[{"text": "Soon", "days": days} for days in range(1, 6)])
    assert "And 2 later reminders." in _page(web, slug, "skip")


def test_a_sentence_counts_what_it_leaves_out():
    assert listed_in_part("abcde", 2) == "a, b and 3 more"
    assert listed_in_part("ab", 2) == "a and b"
