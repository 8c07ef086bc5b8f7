"""Other tools' calendars. The files are made up here, in the shapes that those tools save."""

import json
from datetime import date

import pytest

from metanow.campaign.calendars import calendar_keys
from metanow.dates import GREGORIAN, LeapCycle, check_calendar, read_date, spoken
from metanow.exchange.calendars.reading import find_calendar, read_calendar_file
from metanow.exchange.calendars.ready_made import READY_MADE
from tests.exchange.support import bring, events, refusal

WEEK = ["Salt", "Tar", "Rope", "Oar", "Net"]
NAMED_WEEK = [{"name": name} for name in WEEK]


def read(document):
    return read_calendar_file(json.dumps(document).encode())


def months(chosen):
    return [tuple(vars(month).values()) for month in chosen.calendar.months]


def weekday(chosen, typed):
    calendar = chosen.calendar
    return calendar.weekdays[calendar.weekday(read_date(typed, calendar).day)]


def notes(chosen):
    return [(spoken(note.day, chosen.calendar), note.title or note.text) for note in chosen.notes]


def leap_years(chosen, years):
    return [year for year in years if chosen.calendar.is_leap(year)]


def simple_month(name, days, in_leap_year, **more):
    return {"name": name, "numberOfDays": days, "numberOfLeapYearDays": in_leap_year, **more}


def simple_note(name, repeats=0):
    data = {"startDate": {"year": 212, "month": 2, "day": 4}, "repeats": repeats}
    flags = {"foundryvtt-simple-calendar": {"noteData": data}}
    return {"name": name, "pages": [{"text": {"content": "<p>It rose</p>"}}], "flags": flags}


def simple_calendar(**changes):
    calendar = {
        "id": "a",
        "currentDate": {"year": 300, "month": 0, "day": 9},
        "leapYear": {"rule": "custom", "customMod": 3},
        "months": [
            simple_month("Thaw", 31, 31),
            simple_month("Wake", 0, 1, intercalary=True),
            simple_month("Ember", 28, 29),
        ],
        "weekdays": NAMED_WEEK,
        "year": {"postfix": " AF", "firstWeekday": 2, "yearZero": 100},
        "moons": [{"name": "Pale"}],
    }
    kept = {"a": [simple_note("Flood"), simple_note("Fair", repeats=3)]}
    return {"exportVersion": 2, "calendars": [calendar | changes], "notes": kept}


def test_simple_calendar():
    chosen = read(simple_calendar())
    assert months(chosen) == [
        ("Thaw", 31, 0, False, False),
        ("Wake", 0, 1, True, True),
        ("Ember", 28, 1, False, False),
    ]
    assert leap_years(chosen, range(-3, 7)) == [-3, 0, 3, 6]
    assert weekday(chosen, "1 Thaw 100 AF") == "Rope"
    assert spoken(chosen.present, chosen.calendar) == "10 Thaw 300 AF"
    assert notes(chosen) == [("5 Ember 212 AF", "Flood")]
    assert chosen.remarks == ["Left behind: moons and 1 repeating note."]


def seasons_and_stars(**changes):
    once = {"name": "Flood", "recurrence": {"type": "fixed", "month": 2, "day": 5}}
    return {
        "translations": {"en": {"label": "The Quay"}},
        "year": {"epoch": 10, "currentYear": 300, "suffix": " AF", "startDay": 3},
        "leapYear": {"rule": "custom", "interval": 4, "offset": 1, "month": "Thaw", "extraDays": 2},
        "months": [{"name": "Thaw", "days": 30}, {"name": "Ember", "length": 20}],
        "weekdays": NAMED_WEEK,
        "intercalary": [
            {"name": "Dawn", "before": "Thaw", "countsForWeekdays": False},
            {"name": "Wake", "after": "Thaw", "days": 3, "leapYearOnly": True},
        ],
        "events": [once | {"startYear": 212, "endYear": 212}, once],
        "seasons": [{"name": "Wet"}],
    } | changes


def test_seasons_and_stars():
    chosen = read(seasons_and_stars())
    assert months(chosen) == [
        ("Dawn", 1, 0, True, True),
        ("Thaw", 30, 2, False, False),
        ("Wake", 0, 3, True, False),
        ("Ember", 20, 0, False, False),
    ]
    assert leap_years(chosen, range(10)) == [1, 5, 9]
    assert weekday(chosen, "1 Thaw 10") == "Oar"
    assert notes(chosen) == [("5 Ember 212 AF", "Flood")]
    assert chosen.remarks == ["Left behind: seasons and 1 repeating event."]


def test_a_leap_year_that_is_shorter_keeps_its_days():
    shorter = {"rule": "custom", "interval": 4, "month": "Thaw", "extraDays": -1}
    calendar = read(seasons_and_stars(leapYear=shorter, intercalary=[])).calendar
    assert [calendar.month_length(year, 1) for year in range(3, 9)] == [30, 29, 30, 30, 30, 29]


def timespan(name, length, **more):
    return {"name": name, "type": "month", "length": length, "interval": 1, "offset": 0, **more}


def leap_day(interval, **more):
    return {"name": "Wake", "timespan": 0, "interval": interval, "offset": 0, **more}


def era(name, year, **settings):
    return {"name": name, "date": {"year": year, "timespan": 0, "day": 1}, "settings": settings}


def fantasy_calendar(eras=(), **changes):
    year = {
        "first_day": 2,
        "overflow": True,
        "global_week": WEEK,
        "timespans": [timespan("Thaw", 31), timespan("Ember", 28)],
        "leap_days": [leap_day("400,!100,4", intercalary=True, day=31)],
    }
    return {
        "static_data": {"year_data": year | changes, "eras": eras},
        "dynamic_data": {"year": 300, "timespan": 1, "day": 2},
        "events": [
            {"name": "Flood", "data": {"date": [-5, 0, 32]}},
            {"name": "Fair", "data": {"date": []}},
        ],
    }


def test_fantasy_calendar():
    eras = [era("BF", -900, starting_era=True), era("AF", 1), era("Salt Age", 50)]
    chosen = read(fantasy_calendar([*eras, era("NE", 200, restart=True)]))
    assert months(chosen)[1] == ("Wake", 0, 1, True, True)
    assert leap_years(chosen, (4, 5, 100, 400)) == [4, 400]
    assert weekday(chosen, "1 Thaw 1 AF") == "Tar"
    assert spoken(chosen.present, chosen.calendar) == "2 Ember 101 NE"
    assert notes(chosen) == [("1 Wake 5 BF", "Flood")]
    assert chosen.remarks == ["Left behind: the era “Salt Age” and 1 repeating event."]


def test_rules_that_make_two_kinds_of_year_become_a_cycle():
    days = [leap_day("30", offset=offset) for offset in (2, 5, 7)]
    assert read(fantasy_calendar(leap_days=days)).calendar.leap == LeapCycle(30, (2, 5, 7))
    spans = [timespan("Thaw", 31), timespan("Ghost", 9, interval=4)]
    chosen = read(fantasy_calendar(timespans=spans, leap_days=[leap_day("4")]))
    assert months(chosen) == [("Thaw", 31, 1, False, False), ("Ghost", 0, 9, False, False)]


def test_a_week_that_restarts_is_kept_only_where_it_comes_to_the_same():
    chosen = read(fantasy_calendar(overflow=False))
    assert chosen.calendar.weekdays == ()
    assert "the week starts afresh" in chosen.remarks[-1]
    whole_weeks = fantasy_calendar(overflow=False, timespans=[timespan("Thaw", 30)], leap_days=[])
    assert weekday(read(whole_weeks), "1 Thaw 77") == "Salt"


DONJON = {
    "year_len": 61,
    "n_months": 3,
    "months": ["Thaw", None],
    "month_len": {"Thaw": 31, "1": 20, "2": 10},
    "week_len": 5,
    "weekdays": WEEK,
    "n_moons": 2,
    "year": 300,
    "first_day": 4,
    "notes": {"212-2-5": "Flood", "212-1-1": ""},
}


def test_donjon():
    chosen = read(DONJON)
    assert [month[:2] for month in months(chosen)] == [
        ("Thaw", 31),
        ("Month 2", 20),
        ("Month 3", 10),
    ]
    assert [weekday(chosen, f"1 Thaw {year}") for year in (300, 301)] == ["Net", "Salt"]
    assert notes(chosen) == [("5 Month 2 212", "Flood")]
    assert chosen.remarks == ["Left behind: moons."]


@pytest.mark.parametrize(
    ("document", "reason"),
    [
        (
            simple_calendar(months=[simple_month("A", 9, 9, numericRepresentationOffset=1)]),
            "from 1",
        ),
        (simple_calendar(months=[simple_month("A", 9, 8), simple_month("B", 9, 10)]), "shorten"),
        (simple_calendar(months=[]), "no months"),
        (seasons_and_stars(intercalary=[{"name": "Wake", "after": "Mist"}]), "beside no month"),
        (fantasy_calendar(leap_days=[leap_day("4"), leap_day("6")]), "over two kinds of year"),
        (fantasy_calendar([era("NE", 9, ends_year=True)]), "cuts a year short"),
        (
            fantasy_calendar(leap_days=[leap_day("4", intercalary=True, day=9, not_numbered=True)]),
            "in two",
        ),
        (fantasy_calendar(leap_days=[leap_day("soon")]), "cannot be read"),
        (DONJON | {"year_len": 62}, "61 days"),
    ],
)
def test_what_cannot_be_reproduced_is_refused_with_the_reason(document, reason):
    assert reason in refusal("bad_calendar", read, document).message


def test_names_that_clash_are_told_apart():
    twice = [simple_month("Rest", 9, 9), simple_month("Rest", 9, 9)]
    chosen = read(simple_calendar(months=twice, year={"postfix": "Rest"}))
    assert [month[0] for month in months(chosen)] == ["Rest", "Rest (b)"]
    assert "The eras are left behind. The era “Rest” is named like a month." in chosen.remarks


def test_earths_calendar_is_known_for_what_it_is():
    earths = [simple_month(it.name, it.days, it.days + it.leap_days) for it in GREGORIAN.months]
    chosen = read(simple_calendar(months=earths, leapYear={"rule": "gregorian"}, year={}))
    assert (chosen.calendar, chosen.present) == (GREGORIAN, date(300, 1, 10).toordinal())


def test_dated_notes_become_events_even_after_a_renaming(new_table):
    keys = calendar_keys(read(simple_calendar()).calendar)
    table = new_table(calendar=keys, timescape={"past": "200", "present": "300"})
    table.do("rename_calendar", months=["Melt", "Vigil", "Ash"])
    bring(table, json.dumps(simple_calendar()))
    assert table.ask("events")["events"][0]["date"] == "5 Ash 212 AF"
    assert [(it.title, it.text) for it in events(table)] == [("Flood", "It rose")]


@pytest.mark.parametrize("name", READY_MADE)
def test_a_ready_made_calendar_is_fit_to_use(name):
    calendar = find_calendar(name.upper()).calendar
    assert check_calendar(calendar) == READY_MADE[name].calendar


def test_what_is_no_calendar_is_refused():
    refusal("unknown_calendar", find_calendar, "harvest")
    for content in (b"1931, Flood", b'{"name": "x"}', b"[]"):
        refusal("bad_file", read_calendar_file, content)
    assert (
        "months[1].days"
        in refusal("bad_field", read, seasons_and_stars(months=[{"name": "A"}])).message
    )
