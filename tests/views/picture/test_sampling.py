import pytest

from metanow.rules.history.records import EVENTS
from metanow.views.picture.framing import Frame, framed
from metanow.views.picture.surveying import survey
from tests.earth import iso, to_day


def seen(table, **frame):
    with table.campaign.snapshot() as snapshot:
        return framed(snapshot.view, survey(snapshot.view, snapshot.log), Frame(**frame))[0]


def events(dates):
    return [{"id": f"e{i}", "date": iso(day), "title": f"No. {i}"} for i, day in enumerate(dates)]


@pytest.fixture
def crowded(new_table):
    return new_table(events=events(range(to_day(1930), to_day(1930) + 30_000, 15)))


def test_every_event_in_view_is_counted_and_few_are_read(crowded, monkeypatch):
    records = crowded.campaign.file.records
    read, load = [], records._load
    monkeypatch.setattr(records, "_load", lambda kind, text: read.append(kind) or load(kind, text))
    assert sum(1 + mark.more for mark in seen(crowded).events) == 2000
    assert 0 < read.count(EVENTS) < 400


def test_a_changed_event_stands_for_its_crowd(crowded):
    crowded.do("rewrite", event="e1007", wave="present", text="Otherwise")
    (changed,) = [mark for mark in seen(crowded).events if mark.state == "changed"]
    assert changed.id == "e1007"
    assert changed.more > 10


def test_events_show_how_they_stand_where_they_lie(new_table):
    chain = events([to_day(1930), to_day(1935), to_day(1990)])
    chain[1]["causes"] = chain[2]["causes"] = ["e0"]
    table = new_table(events=chain, travellers=[{"name": "Ada", "at": "1940"}])
    table.do("rewrite", event="e0", wave="w1", text="Otherwise")
    scene = seen(table)
    assert [mark.state for mark in scene.events] == ["changed", "in question", "original"]
    assert [(crest.strength, crest.changing) for crest in scene.crests] == [(0, True)]


def test_even_spacing_finds_the_void_between_two_crowds_of_events(new_table):
    early, late = to_day(-65_999_999), to_day(1969)
    table = new_table(events=events([*range(early, early + 40), *range(late, late + 40)]))
    assert seen(table).landmarks == (early, early + 39, late, late + 39)
