import re

import pytest

from metanow.campaign.scenario_file import read_scenario
from tests.support import load_case

NASTY = "<script>alert(1)</script> \"'><img src=x onerror=y>"
SCREENS = [
    "timescape",
    "history",
    "history?search=wall&only=changed&day=0",
    "event?id=wall",
    "event?id=flood",
    "event?id=flood&day=0",
    "world?date=1932",
    "decide",
    "briefing?who=Reyl",
    "briefing?who=Voss",
    "journal?who=Reyl",
    "deed?who=Voss",
    "answer?id=v3&answer=bends",
    "answer?id=v3&answer=breaks",
    "answer?id=v3&answer=reverts",
    "rewrite?id=wall",
    "correct?id=wall&version=v1",
    "edit-event",
    "edit-event?id=flood",
    "remove-event?id=wall",
    "pick-events?name=causes&date=1940",
]


@pytest.fixture
def port(web):
    """A campaign on the eve of a wave's breaking, and a way to read its screens."""
    slug = web.create(**read_scenario(load_case("history-sea-wall")["scenario"]))

    def do(verb, **fields):
        assert web.do(slug, verb, **fields)["ok"]

    def get(screen):
        response = web.host.get(f"/table/{slug}/{screen}")
        assert response.status_code == 200, (screen, response.text)
        return response.text

    do("deed", who="Reyl", rewrites="wall", text=NASTY, attempts=0)
    do("deed", who="Voss", text=NASTY, attempts=0)
    for event in ("wall", "flood"):
        fields = dict.fromkeys(("title", "text", "place", "notes"), f"{event} {NASTY}")
        do("edit_event", event=event, tags=[NASTY], **fields)
    do("jump", who="Reyl", to="present")
    do("next_day")
    return do, get


def test_every_screen_keeps_text_as_text_and_speaks_no_jargon(port):
    do, get = port
    pages = [get(screen) for screen in SCREENS]
    do("next_day")
    for html in (*pages, get("timescape"), get("log")):
        assert "<script>alert" not in html
        assert "<img src=x" not in html
        assert not re.search(r"\b(book|premise|revision)s?\b", re.sub("<[^>]*>", " ", html), re.I)


def test_markdown_is_shown_but_fetches_and_runs_nothing(port):
    do, get = port
    text = "**Wet** ![a](http://example.org/a.png) [b](javascript:alert(1))"
    do("edit_event", event="strike", text=text)
    told = re.search(r'<div class="told story">.*?</div>', get("event?id=strike"), re.S)[0]
    assert "<strong>Wet</strong>" in told
    assert "<img" not in told
    assert 'href="javascript' not in told


def test_pages_explain_a_bad_date_or_a_missing_event(port):
    _, get = port
    assert "is not a date" in get("history?since=soon")
    assert "has not happened yet" in get("world?date=2100")
    assert "There is no such event" in get("event?id=gone")
    assert "You are looking" not in get("history?day=99")
    assert get("timescape?day=99") == get("timescape")
    assert get("picture?day=99") == get("picture")
