import pytest

from metanow.base import limits
from metanow.base.errors import MetanowError
from metanow.base.records import Blank
from metanow.dates import GREGORIAN, spoken
from metanow.rules.history.jotting import read_jotting
from tests.rules.history.support import found, questions, world


@pytest.mark.parametrize(
    ("line", "date", "title"),
    [
        ("1931, the flood", "1931", "The flood"),
        ("1931 the flood", "1931", "The flood"),
        ("1931 the flood, at last", "1931", "The flood, at last"),
        ("1931, 300 ships sink, or so", "1931", "300 ships sink, or so"),
        ("44 BC Caesar dies", "44 BCE", "Caesar dies"),
        ("August 1, 1977, a birth", "1 Aug 1977", "A birth"),
        ("August 1, 1977 a birth", "1 Aug 1977", "A birth"),
        ("66,000,000 BCE, the asteroid", "66,000,000 BCE", "The asteroid"),
        ("-44: Caesar dies", "44 BCE", "Caesar dies"),
        ("c. 1931 – the flood", "c. 1931", "The flood"),
        ("1969-07-20 Apollo 11, at last", "20 Jul 1969", "Apollo 11, at last"),
        ("1930s, hard times", "1930s", "Hard times"),
    ],
)
def test_one_line_is_a_whole_event(line, date, title):
    read = read_jotting(Blank(), line)
    assert (spoken(read.reading.start, GREGORIAN), read.title) == (date, title)


@pytest.mark.parametrize(
    "line",
    [
        "1931",
        "1931,",
        "the flood",
        "31 April 1977, rain",
        "31 April 1977 rain",
        "3/4/1977, x",
        "1 Aug 1977",
    ],
)
def test_a_line_with_no_date_or_no_title_is_refused(line):
    with pytest.raises(MetanowError):
        read_jotting(Blank(), line)


def test_ids_come_from_titles_and_never_clash(new_table):
    table = new_table()
    lines = ["1931, Zoë’s café", "1932, Zoë’s café", "1933, ???", "1934, 洪水"]
    assert [table.do("jot", line=line)["id"] for line in lines] == [
        "zoes-cafe",
        "zoes-cafe-2",
        "event",
        "洪水",
    ]
    table.refuses("name_taken", "add_event", id="EVENT", date="1940", title="Again")
    assert "zoes-cafe-2 (1932)" in table.refuses(
        "unknown_event", "remove_event", event="zoë’s café"
    )


def test_an_event_is_named_by_id_or_title_in_any_case(port):
    assert port.ask("event", event=" FLOOD ")["id"] == "flood"
    assert port.ask("event", event="tomas DROWNS")["id"] == "tomas"
    assert "“The flood”" in port.refuses("unknown_event", "remove_event", event="flod")


def test_details_are_kept_and_dates_shown_as_given(new_table):
    table = new_table()
    details = {"end": "May 1932", "place": "Quay", "tags": ["sea"], "notes": "Arson."}
    table.do("add_event", id="flood", date="c. 1931", title="The flood", **details)
    event = table.ask("event", event="flood")
    assert details | {"when": "c. 1931", "date": "1931-01-01", "key": True} == {
        field: event[field] for field in (*details, "when", "date", "key")
    }
    table.refuses("bad_date", "edit_event", event="flood", end="1930")


def test_events_may_lie_outside_the_timescape(new_table):
    table = new_table()
    table.do("jot", line="66 Mya, the asteroid")
    table.do("add_event", id="soon", date="2020-08-02", title="Tomorrow")
    assert list(world(table, "present")) == ["the-asteroid"]
    table.do("next_day")
    assert list(world(table, "present")) == ["the-asteroid", "soon"]
    assert table.reply({"ask": "world", "date": "2021"})["error"]["code"] == "outside_timescape"


def test_a_scenario_may_link_to_events_further_down(new_table):
    table = new_table(
        events=[
            {"id": "b", "date": 1932, "title": "B", "causes": ["a"], "affects": ["The end"]},
            {"id": "a", "date": 1931, "title": "A"},
            {"id": "c", "date": 1933, "title": "The end"},
        ]
    )
    assert [it["causes"] for it in table.ask("events")["events"]] == [[], ["a"], ["b"]]


def test_a_scenario_says_which_event_has_the_bad_link(new_table):
    events = [{"date": 1931, "title": "A", "causes": ["b"]}, {"date": 1932, "title": "B"}]
    with pytest.raises(MetanowError, match=r"events\[1\].*“B” \(1932\) cannot be a cause"):
        new_table(events=events)


def test_no_edit_puts_a_cause_after_its_effect(port):
    port.refuses("bad_cause", "edit_event", event="flood", causes=["flood"])
    port.refuses("bad_cause", "edit_event", event="flood", affects=["wall"])
    port.refuses("bad_cause", "edit_event", event="flood", date="1926")
    assert "Tomas" in port.refuses("bad_cause", "edit_event", event="flood", date="1932")
    port.do("edit_event", event="flood", date="1932", affects=["docks"])
    assert port.ask("event", event="tomas")["causes"] == []


def test_a_new_cause_that_has_changed_raises_a_question_and_losing_it_drops_it(walled):
    walled.do("edit_event", event="strike", causes=["wall"])
    assert ("strike", "open") in questions(walled)
    walled.do("edit_event", event="strike", causes=[])
    assert questions(walled) == [("flood", "open"), ("tomas", "waiting")]


def test_deleting_an_event_frees_what_depended_on_it(walled):
    assert walled.do("remove_event", event="wall")["effects"] == ["flood"]
    assert questions(walled) == []
    assert "The wall is built" in str(walled.ask("journal", who="Reyl")["lines"])
    walled.do("add_event", id="wall", date="1950", title="Another wall")
    assert walled.ask("briefing", who="Reyl")["differs"] == []
    walled.do("undo")
    walled.do("undo")
    assert questions(walled) == [("flood", "open"), ("tomas", "waiting")]


def test_a_deed_can_be_redated_but_not_out_of_every_history(walled):
    walled.refuses("not_reached", "edit_event", event="bribe", date="1936")
    walled.do("edit_event", event="bribe", date="1930")
    assert "bribe" in world(walled, "1930")


def test_a_typo_is_mended_with_no_change_in_the_fiction(walled):
    version = walled.ask("event", event="wall")["versions"][1]["id"]
    walled.do("answer", event="flood", answer="holds")
    walled.do("correct", event="wall", version=version, text="The wall goes up")
    walled.do("correct", event="flood", text="The great flood")
    assert world(walled, "1932")["wall"] == "The wall goes up"
    assert world(walled, "1932")["flood"] == "The great flood"
    assert questions(walled) == []
    assert walled.ask("briefing", who="Reyl", date="1932")["differs"] == []
    walled.refuses("no_text", "correct", event="bribe", text="It did")


def test_the_limit_on_events(port, monkeypatch):
    monkeypatch.setattr(limits, "EVENTS", 5)
    port.refuses("limit", "jot", line="1940, one more")
    port.do("remove_event", event="strike")
    assert port.do("jot", line="1940, one more")["id"] == "one-more"


def test_searching_and_filtering(walled):
    walled.do("edit_event", event="strike", tags=["Labour"], place="Zoë’s quay", key=False)
    assert found(walled, search="SOLD docks") == ["docks"]
    assert found(walled, search="built") == ["wall"]
    assert found(walled, search="ZOË") == found(walled, tag="labour") == ["strike"]
    assert found(walled, search="%") == found(walled, search="title") == []
    assert found(walled, place="quay", only="key") == []
    assert found(walled, only="changed") == ["wall", "bribe"]
    assert found(walled, only="in_question", search="tomas") == ["tomas"]
    assert found(walled, only="brought_about") == ["bribe"]
    assert found(walled, since="1931", until="1932") == ["flood", "tomas", "strike"]
    assert found(walled, after="flood", limit=2) == ["tomas", "strike"]
    assert walled.ask("events", limit=5)["more"]
    assert not walled.ask("events", limit=6)["more"]


def test_an_earlier_meta_day_can_be_looked_at(walled):
    assert world(walled, "1932", meta_day=0)["wall"] == "The sea wall is voted down"
    assert world(walled, "1932")["wall"] == "The wall is built"
    assert found(walled, only="in_question", meta_day=0) == []
