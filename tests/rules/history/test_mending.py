"""Edits and deletions lose nothing unseen, and nobody is told what is not so."""

import pytest

from tests.rules.history.support import found, world
from tests.support import refusal_of


@pytest.fixture
def town(new_table):
    events = [{"id": "flood", "date": "12 May 1931", "title": "The flood", "key": False}]
    return new_table(travellers=[{"name": "Ada"}], events=events)


def test_a_new_date_that_would_cancel_a_deed_must_be_confirmed(town):
    town.do("jump", who="Ada", to="12 May 1931")
    town.do("deed", who="Ada", rewrites="flood", text="The wall holds.")
    refusal = refusal_of(town, "edit_event", event="flood", date="14 May 1931")
    assert refusal.code == "would_lose"
    assert "the deed by Ada (“The wall holds.”)" in refusal.message
    town.do("edit_event", event="flood", date="May 1931")
    assert world(town, "12 May 1931") == {"flood": "The wall holds."}
    town.do("edit_event", event="flood", date="14 May 1931", **refusal.details["retry"]["fields"])
    assert world(town, "1932") == {"flood": "The flood"}


def test_a_new_date_asks_nothing_if_a_wave_ahead_carries_the_same_version(town):
    town.do("jump", who="Ada", to="12 May 1931")
    town.do("rewrite", wave="present", event="flood", text="The wall holds.")
    town.do("edit_event", event="flood", date="14 May 1931")
    assert world(town, "1932") == {"flood": "The wall holds."}


def test_a_cause_entered_second_can_be_put_first(town):
    for name, causes in (("strike", []), ("rumour", []), ("cut", []), ("lockout", ["cut"])):
        town.do("add_event", id=name, date="1940", title=name, causes=causes)
    town.do("rewrite", wave="present", event="strike", text="A riot")
    refusal = refusal_of(town, "edit_event", event="strike", causes=["lockout"])
    assert refusal.details["retry"]["fields"] == {"reorder": True}
    town.do("edit_event", event="strike", causes=["lockout"], reorder=True)
    assert found(town) == ["flood", "cut", "lockout", "strike", "rumour"]
    assert world(town, "1950")["strike"] == "A riot"
    town.refuses("bad_cause", "edit_event", event="cut", causes=["strike"], reorder=True)
    town.do("add_event", id="slump", date="1940", title="A slump", affects=["cut"], reorder=True)
    assert found(town) == ["flood", "slump", "cut", "lockout", "strike", "rumour"]


def test_a_deleted_event_stays_in_the_history_that_they_left_with(town):
    town.do("add_event", id="fair", date="1925", title="The fair")
    town.do("jump", who="Ada", to="12 May 1931")
    town.do("deed", who="Ada", rewrites="flood", text="The wall holds.")
    assert town.do("remove_event", event="flood")["deeds"] == 1
    town.do("add_event", id="flood", date="1922", title="Another flood")
    left_with = town.ask("journal", who="Ada")["left_with"]
    assert [(it["text"], it["deleted"]) for it in left_with] == [
        ("The fair", False),
        ("The flood", True),
    ]
    assert left_with[1]["here"] is None
    town.do("reveal", what="memory", of="Ada", to=["Ada"])


def test_nobody_recalls_an_event_that_came_after_they_left(town):
    town.do("add_event", id="vote", date="2020-08-05", title="The vote")
    town.do("jump", who="Ada", to="1950")
    town.do("edit_timescape", present="2020-08-10")
    town.do("rewrite", wave="present", event="vote", text="It is rigged")
    town.do("jump", who="Ada", to="present")
    assert town.ask("briefing", who="Ada")["differs"] == []


def test_one_who_settled_recalls_the_days_since(town):
    town.do("add_event", id="vote", date="2020-08-05", title="The vote")
    town.do("jump", who="Ada", to="present")
    town.do("settle", who="Ada")
    town.do("edit_timescape", present="2020-08-10")
    town.do("jump", who="Ada", to="present")
    town.do("rewrite", wave="present", event="vote", text="It is rigged")
    assert [it["remembered"] for it in town.ask("briefing", who="Ada")["differs"]] == ["The vote"]


def test_a_revealed_break_has_the_answers_given_since(town):
    town.do("add_event", id="ship", date="1 Jun 1931", title="She goes down.", causes=["flood"])
    town.do("jump", who="Ada", to="5 Jun 1931")
    town.do("add_wave", date="20 May 1931")
    town.do("rewrite", wave="20 May 1931", event="flood", text=None)
    town.do("next_day")

    def revealed():
        town.do("reveal", what="break", of="Ada", to=["Ada"])
        items = town.ask("known", who="Ada")["revealed"][0]["items"]
        return [(it["was"], it["text"]) for it in items]

    flood = ("The flood", "“The flood” did not happen.")
    assert revealed() == [flood]
    town.do("answer", event="ship", answer="breaks", text="She stays afloat.")
    assert revealed() == [flood, ("She goes down.", "She stays afloat.")]
