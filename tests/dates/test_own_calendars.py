"""The arithmetic of any calendar, against counting day by day and against another library."""

from dataclasses import replace

import pytest
from convertdate import coptic, julian
from hypothesis import given
from hypothesis import strategies as st

from metanow import MetanowError
from metanow.base import limits
from metanow.campaign.calendars import calendar_from_keys, calendar_keys
from metanow.dates import (
    GREGORIAN,
    JULIAN,
    Calendar,
    GivenDate,
    LeapCycle,
    Month,
    Span,
    check_calendar,
    from_written,
    includes,
    last_day,
    read_date,
    spoken,
    starts_including,
    written,
)
from tests.dates.calendars import VALE, VALE_KEYS, calendars

YEARS = st.integers(1 - limits.YEARS, limits.YEARS) | st.integers(-120, 1000) | st.integers(-2, 3)
COPTIC = Calendar((*(Month(f"M{n}", 30) for n in range(12)), Month("Nasi", 5, 1)), (4,), 3)


def is_leap(calendar, year):
    rule = calendar.leap
    if isinstance(rule, LeapCycle):
        return (year - 1) % rule.cycle + 1 in rule.years
    dividing = [divisor for divisor in rule if (year - calendar.leap_offset) % divisor == 0]
    return bool(dividing) and dividing[-1] > 0


def every_date(calendar, years):
    return [
        (year, position, day)
        for year in years
        for position, month in enumerate(calendar.months, 1)
        for day in range(1, month.days + month.leap_days * is_leap(calendar, year) + 1)
    ]


@given(calendars())
def test_days_and_weekdays_run_on_through_year_one(calendar):
    dates = every_date(calendar, range(-3, 6))
    first = 1 - sum(year < 1 for year, _, _ in dates)
    assert [calendar.to_civil(first + n) for n in range(len(dates))] == dates
    in_week = [it for it in dates if not calendar.months[it[1] - 1].outside_week]
    start = calendar.first_weekday - 1 - sum(year < 1 for year, _, _ in in_week)
    weekdays = {date: (start + n) % calendar.week_length for n, date in enumerate(in_week)}
    assert [calendar.weekday(calendar.to_day(*it)) for it in dates] == list(
        map(weekdays.get, dates)
    )


@given(calendars(), YEARS, st.randoms())
def test_a_date_is_read_back_out_to_twenty_billion_years(calendar, year, chance):
    assert check_calendar(calendar) == calendar_from_keys(calendar_keys(calendar))
    dates = every_date(calendar, [year])
    date = chance.choice(dates)
    day = calendar.to_day(*date)
    assert calendar.to_civil(day) == date
    assert calendar.to_day(year + 1) - calendar.to_day(year) == len(dates)
    assert from_written(written(day, calendar), calendar) == day
    assert read_date(written(day, calendar), calendar) == GivenDate(day)
    month, whole_year = calendar.to_day(year, date[1]), calendar.to_day(year)
    for it in (GivenDate(day), GivenDate(month, "month"), GivenDate(whole_year, "year")):
        assert read_date(spoken(it, calendar), calendar) == it
        assert includes(it, day, calendar)
        assert it.day in starts_including(day, calendar)


@given(calendars(), YEARS, st.randoms(), st.integers(-4, 4))
def test_adding_months_and_years_follows_the_rules(calendar, year, chance, amount):
    dates = every_date(calendar, range(year - 6, year + 6))
    start = chance.choice([date for date in dates if date[0] == year])
    last_days = {date[:2]: date for date in dates if not calendar.months[date[1] - 1].festival}
    counted = list(last_days)
    own = max(month for month in counted if month <= start[:2])
    keep = start[2] if own == start[:2] else last_days[own][2]
    target = counted[counted.index(own) + amount]
    day = calendar.to_day(*start)
    assert calendar.to_civil(calendar.add_months(day, amount)) == min(
        (*target, keep), last_days[target]
    )
    same_day = (year + amount, *start[1:])
    assert calendar.to_civil(calendar.add_years(day, amount)) == max(
        date for date in dates if date <= same_day
    )


@given(st.dates(), st.integers(-2000, 2000))
def test_the_gregorian_written_as_a_calendar_of_ones_own_agrees(date, amount):
    own = calendar_from_keys(calendar_keys(replace(GREGORIAN, preset="")))
    day = date.toordinal()
    assert own.to_civil(day) == (date.year, date.month, date.day)
    assert own.weekday(day) == GREGORIAN.weekday(day) == date.weekday()
    assert own.add_months(day, amount) == GREGORIAN.add_months(day, amount)
    assert read_date(written(day - 800_000, own), GREGORIAN).day == day - 800_000


@given(st.integers(-1_000_000, 2_000_000))
def test_the_julian_agrees_with_convertdate(day):
    julian_day = julian.to_jd(1, 1, 1) + day - 1
    assert JULIAN.to_civil(day) == julian.from_jd(julian_day)
    assert JULIAN.weekday(day) == int(julian_day + 0.5) % 7


@given(st.integers(1, 2_000_000))
def test_the_coptic_agrees_with_convertdate(day):
    assert COPTIC.to_civil(day) == coptic.from_jd(coptic.to_jd(1, 1, 1) + day - 1)


def test_the_julian_is_typed_as_the_gregorian_is_and_written_in_full():
    assert written(read_date("-0044-03-15", JULIAN).day, JULIAN) == "15 March 44 BCE"
    assert written(read_date("1900-02-29", JULIAN).day, JULIAN) == "29 February 1900 CE"
    assert spoken(read_date("14 juillet 1789", JULIAN), JULIAN) == "14 Jul 1789"


def test_a_week_has_as_many_days_as_there_are_weekdays():
    assert Span(2, "week").after(10, VALE) == 16
    assert Span(2, "week").after(10, replace(VALE, weekdays=())) == 24


@pytest.mark.parametrize(
    ("keys", "years"),
    [
        ({}, ["2 BF", "1 BF", "1 AF"]),
        ({"year_zero": True}, ["1 BF", "0 AF", "1 AF"]),
        ({"before": ""}, ["-1", "0", "1 AF"]),
        ({"before": "", "year_zero": True}, ["-1", "0 AF", "1 AF"]),
        ({"eras": []}, ["2 BF", "1 BF", "1"]),
    ],
)
def test_the_years_around_year_one(keys, years):
    calendar = calendar_from_keys(VALE_KEYS | keys)
    days = [calendar.to_day(year) for year in (-1, 0, 1)]
    assert [written(day, calendar) for day in days] == [f"1 Thaw {year}" for year in years]


def test_a_decade_that_ends_at_year_one_is_a_year_short():
    decade = read_date("0s BF", VALE)
    assert (decade.day, last_day(decade, VALE)) == (VALE.to_day(-8), 0)


def month(name, days=30, **keys):
    return {"name": name, "days": days, **keys}


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"months": []}, "no months"),
        ({"months": [month("Thaw", 0)]}, "is empty"),
        ({"months": [month("Thaw", 0, leap_days=3)]}, "A common year is empty"),
        ({"months": [month("Yule", festival=True)]}, "only festivals"),
        ({"months": [month("Thaw"), month("THAW")]}, "Two months are called"),
        ({"months": [month("Thaw"), month("af")]}, "named like a month"),
        ({"months": [month("Thaw"), month("Thaw 2")]}, "would pass for a date"),
        ({"months": [month("12")]}, "a letter"),
        ({"months": [month("Thaw", -1)]}, "fewer than no days"),
        ({"months": [month("Thaw", 10**6)]}, "too long"),
        ({"months": [month("Thaw", outside_week=True)]}, "only a festival"),
        ({"months": [month(f"M{n}") for n in range(201)]}, "at most 200 months"),
        ({"leap": [997, 991]}, "within 100,000 years"),
        ({"leap": {"cycle": 10**9, "years": [1]}}, "within 100,000 years"),
        ({"leap": [4, 0]}, "divide by 0"),
        ({"leap": {"cycle": 19, "years": [20]}}, "has no year 20"),
        ({"leap": {"cycle": 19, "years": [3]}, "leap_offset": 1}, "no offset"),
        ({"leap": {"cycle": 19, "yaers": [3]}}, "calendar.leap.yaers: .* Did you mean “years”"),
        ({"leap": 4}, "calendar.leap: It must be a list"),
        ({"eras": [{"name": "AF", "start": 5}]}, "must start in year 1"),
        ({"eras": [{"name": "AF", "start": 1}, {"name": "NE", "start": 1}]}, "must start after"),
        ({"before": "AF"}, "Two eras are called"),
        ({"weekdays": ["Rest", "Rest"]}, "Two weekdays"),
        ({"first_weekday": "Twoday "} | {"weekdays": ["Today"]}, "Did you mean “Today”"),
        ({"first_weekday": 4}, "one of the week’s 3"),
        ({"preset": "julian"}, "whole calendar"),
    ],
)
def test_a_bad_calendar_is_refused_with_the_cause(keys, cause):
    with pytest.raises(MetanowError, match=cause):
        calendar_from_keys(VALE_KEYS | keys)
