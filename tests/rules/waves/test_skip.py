"""Skipping ahead, and the reminders that stop it."""

import pytest

from metanow.dates import GREGORIAN
from metanow.views.report import morning


def due(table):
    return [reminder["due"] for reminder in table.timescape["reminders"]]


def test_a_skip_is_the_same_as_so_many_days_and_is_one_undo_step(new_table):
    skipped, played = (new_table(waves=[{"date": "1950", "strength": 4}]) for _ in range(2))
    before = skipped.timescape
    assert skipped.do("skip", days=12)["days"] == 12
    for _ in range(12):
        played.do("next_day")
    assert skipped.timescape == played.timescape
    assert [entry["meta_day"] for entry in skipped.ask("log")["entries"]] == [*range(12, -1, -1)]
    skipped.do("undo")
    assert skipped.timescape == before
    skipped.do("redo")
    assert skipped.timescape == played.timescape


@pytest.mark.parametrize(
    ("wave", "at", "days"),
    [("1950", "1952-06", 3), ("2020-06-20", None, 2)],
    ids=["ada", "present"],
)
def test_a_skip_stops_when_a_wave_arrives(new_table, wave, at, days):
    table = new_table(waves=[{"date": wave}], travellers=[{"name": "Ada", "at": at}])
    reply = table.do("skip", days=50)
    assert (reply["days"], reply["stopped"]) == (days, True)
    table.do("undo")
    assert table.do("skip", days=5, stop=False)["days"] == 5


@pytest.mark.parametrize("when", [{"days": 3}, {"date": "2020-08-16"}, {"date": "+3 weeks"}])
def test_a_reminder_falls_due_once_and_stays_until_dismissed(new_table, when):
    table = new_table()
    reminder = table.do("add_reminder", text="The spare machine is ready", **when)["id"]
    assert due(table) == [False]
    assert (table.do("skip", days=9)["days"], due(table)) == (3, [True])
    assert (table.do("skip", days=9)["days"], due(table)) == (9, [True])
    table.do("remove_reminder", id=reminder)
    assert due(table) == []


def test_a_reminder_needs_one_time_still_to_come(new_table):
    table = new_table()
    table.refuses("bad_field", "add_reminder", text="When?")
    table.refuses("bad_field", "add_reminder", text="Both", days=1, date="2030")
    table.refuses("bad_date", "add_reminder", text="Late", date="2020-08-01")


def test_a_skip_is_limited(new_table):
    table = new_table(waves=[{"date": year} for year in range(1920, 1940)])
    table.refuses("bad_field", "skip", days=10_001)
    assert "4,761 days" in table.refuses("limit", "skip", days=10_000)


def test_the_morning_after_a_skip_tells_of_all_its_days(new_table):
    table = new_table(waves=[{"date": "1945", "strength": 9}])
    table.do("add_reminder", text="The trial opens", days=2)
    reply = table.do("skip", days=60, stop=False)
    strength = table.timescape["waves"][0]["strength"]
    with table.campaign.snapshot() as snapshot:
        news = [it.text for it in morning(snapshot.log, 60, GREGORIAN)[0].news]
    assert strength < 9
    assert news[:2] == [
        "On day 2: Reminder: The trial opens",
        f"Over the 60 days skipped, the wave of 1945 weakened from 9 to {strength}.",
    ]
    assert [it["meta_day"] for it in reply["earlier"]] == [2]


def test_a_reminder_falls_due_when_the_present_is_moved_past_it(new_table):
    table = new_table()
    table.do("add_reminder", text="The trial opens", date="2020-09-01")
    table.do("edit_timescape", present="2020-10-01")
    assert table.timescape["reminders"][0]["due"]


def test_the_present_stops_at_the_last_year(new_table):
    last = {"past": "19999999990", "present": "31 Dec 20000000000"}
    assert "20,000,000,000" in new_table(timescape=last).refuses("limit", "next_day")
