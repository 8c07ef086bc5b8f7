from calendar import monthrange

import pytest
from hypothesis import given
from hypothesis import strategies as st

from metanow.base import limits
from metanow.dates import GREGORIAN, GivenDate, includes, last_day
from tests.earth import (
    add_months,
    add_years,
    from_iso,
    iso,
    read_date,
    spoken,
    spoken_stretch,
    to_civil,
    to_day,
)

DAYS = st.integers(to_day(1 - limits.YEARS), to_day(limits.YEARS, 12, 31)) | st.integers(
    -5000, 5000
)


@given(st.dates())
def test_days_agree_with_the_standard_library(date):
    assert to_day(date.year, date.month, date.day) == date.toordinal()
    assert to_civil(date.toordinal()) == (date.year, date.month, date.day)
    assert iso(date.toordinal()) == date.isoformat()


@given(DAYS)
def test_what_is_written_is_read_back(day):
    assert read_date(iso(day)) == read_date(spoken(day)) == GivenDate(day)
    assert from_iso(iso(day)) == day == to_day(*to_civil(day))


@given(DAYS, st.booleans())
def test_a_period_is_read_back_as_given(day, circa):
    year, month, _ = to_civil(day)
    for period in (
        GivenDate(to_day(year), "year", circa),
        GivenDate(to_day(year, month), "month", circa),
    ):
        assert read_date(spoken(period)) == period
        assert includes(period, day, GREGORIAN)


@given(st.dates().filter(lambda date: 100 < date.year < 9900), st.integers(-1000, 1000))
def test_adding_months_keeps_the_day_or_takes_the_last(date, months):
    year, month, day = to_civil(add_months(date.toordinal(), months))
    assert (year - date.year) * 12 + month - date.month == months
    assert day == min(date.day, monthrange(year, month)[1])


def test_there_is_no_year_zero():
    assert iso(read_date("31 Dec 1 BCE").day + 1) == "0001-01-01"
    assert iso(add_years(read_date("15 March 1 BCE").day, 1)) == "0001-03-15"


@pytest.mark.parametrize(("year", "days"), [(1, 366), (4, 365), (5, 366), (101, 365), (401, 366)])
def test_leap_years_before_the_era(year, days):
    read = read_date(f"{year} BCE")
    assert last_day(read, GREGORIAN) - read.day + 1 == days


def test_a_stretch_is_named_in_years_only_where_that_is_exact():
    assert spoken_stretch(to_day(1920), to_day(1940)) == "1920–1939"
    assert spoken_stretch(to_day(1920), to_day(1921)) == "1920"
    assert spoken_stretch(to_day(1920, 6), to_day(1940)) == "1 Jun 1920 – 31 Dec 1939"
