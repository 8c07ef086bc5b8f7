"""Checking a date's parts against the calendar, and finding the day that they name."""

from decimal import Decimal

from metanow.base import limits
from metanow.dates.calendar import Calendar
from metanow.dates.eras import NEGATIVE, RUNNING, Reckoning, named_reckonings, reckoning_of
from metanow.dates.given import GivenDate, Precision
from metanow.dates.grammar.parts import DateHints, NoFormError, Parts, UnreadableError
from metanow.dates.periods import (
    COUNTED_BACK_FROM,
    ORDINAL,
    SEASONS,
    TWELFTHS,
    YEARS_IN,
    means_hundreds,
    part_of_period,
    period_years,
    years_around,
)
from metanow.dates.writing import spoken_year

OUT_OF_REACH = "is out of reach: years go to 20 billion either way."

# Beyond this many years ago, it makes no difference what is taken as now.
_DEEP_TIME = 1_000_000
# Within this many, it makes all the difference.
_RECENT = 1_000


def within_reach(year: int, calendar: Calendar) -> bool:
    return -limits.YEARS + calendar.earthly <= year <= limits.YEARS


def has_short_year(parts: Parts, calendar: Calendar) -> bool:
    marked = parts.era or parts.minus or parts.sure_year or parts.precision in ORDINAL
    return calendar.earthly and 0 < len(parts.year) <= 2 and not marked


def place(parts: Parts, calendar: Calendar, hints: DateHints) -> GivenDate:
    _check_whole(parts, calendar)
    number = _whole_years(parts)
    if parts.qualifier in COUNTED_BACK_FROM:
        return _counted_back(number, parts, calendar, hints)
    if hints.century is not None and has_short_year(parts, calendar):
        number += hints.century
    reckoning = _reckoning(parts, calendar, hints)
    precision = _precision(parts, number, reckoning)
    year = _first_year(number, precision, reckoning, calendar)
    day = calendar.to_day(year) if parts.month is None else _day(year, parts.month, parts, calendar)
    if parts.qualifier in TWELFTHS:
        if precision == "day" or (parts.qualifier in SEASONS and precision != "year"):
            raise NoFormError(f"is not a date: “{parts.qualifier}” does not go with a {precision}.")
        day = part_of_period(day, precision, parts.qualifier, calendar)[0]
    if precision in YEARS_IN:
        _check_one_era(day, number, precision, reckoning, calendar)
    return GivenDate(day, precision, parts.circa, parts.qualifier)


def _check_whole(parts: Parts, calendar: Calendar) -> None:
    if parts.year and (parts.day is None or parts.month is not None):
        return
    if parts.year or parts.month is None:
        raise NoFormError("is not a whole date.")
    if parts.day is None:
        raise NoFormError("has no year.")
    way = "add CE" if calendar.earthly else f"type “year {parts.day}”"
    raise UnreadableError(
        f"has no year. Add one or, if you mean the year {parts.day}, {way}.", "ambiguous_date"
    )


def _whole_years(parts: Parts) -> int:
    if not parts.scale and parts.year.isdecimal():
        return int(parts.year)
    years = Decimal(parts.year).scaleb(parts.scale)
    if years != int(years):
        raise UnreadableError("is not a whole number of years. Round it to one.")
    return int(years)


def _reckoning(parts: Parts, calendar: Calendar, hints: DateHints) -> Reckoning:
    if parts.era and parts.minus:
        eras = "the minus, BCE and CE" if calendar.earthly else "the minus and the era"
        raise UnreadableError(f"gives its era twice. Keep one of {eras}.")
    if parts.era:
        return parts.era
    if calendar.earthly and not hints.year_zero:
        return named_reckonings(calendar)[parts.minus]
    return NEGATIVE if parts.minus else RUNNING


def _precision(parts: Parts, number: int, reckoning: Reckoning) -> Precision:
    if parts.precision != "hundreds" or parts.sure_year:
        return parts.precision
    hundreds = means_hundreds(number, backwards=reckoning.backwards, qualifier=parts.qualifier)
    return "hundreds" if hundreds else "decade"


def _first_year(number: int, precision: Precision, reckoning: Reckoning, calendar: Calendar) -> int:
    counted_from_0 = precision in YEARS_IN and precision not in ORDINAL
    if (
        number < reckoning.least
        and calendar.earthly
        and not (counted_from_0 and reckoning.backwards)
    ):
        raise UnreadableError("is not a date: there is no year 0. After 1 BCE comes 1 CE.")
    if number < (1 if precision in ORDINAL else 0 if counted_from_0 else reckoning.least):
        raise UnreadableError(f"is not a date: there is no {precision} 0 there. Count from 1.")
    year = period_years(number, precision, reckoning)[0]
    if not within_reach(year, calendar):
        raise UnreadableError(OUT_OF_REACH)
    return year


def _day(year: int, month: int, parts: Parts, calendar: Calendar) -> int:
    length = calendar.month_length(year, month)
    day = 1 if parts.day is None else parts.day
    if 1 <= day <= length:
        return calendar.to_day(year, month, day)
    name, said = calendar.months[month - 1].name, spoken_year(year, calendar)
    if not length:
        raise UnreadableError(f"is not a date: {said} is no leap year, and so has no {name}.")
    days = f"days 1 to {length}" if length > 1 else "one day"
    leap_day = calendar.earthly and year <= 0 and (month, day) == (2, 29)
    leap = " The leap years BCE are 1, 5, 9…" if leap_day else ""
    raise UnreadableError(f"is not a date: {name} {said} has {days}.{leap}")


def _check_one_era(
    day: int, number: int, precision: Precision, reckoning: Reckoning, calendar: Calendar
) -> None:
    """Refuse a decade or a century that would be shown as another, since it is in a later era."""
    year = calendar.year_of(day)
    if years_around(year, precision, calendar) != period_years(number, precision, reckoning):
        era = reckoning_of(year, calendar).name or "another era"
        raise UnreadableError(f"falls in {era}. Count it in that era, or give a year.")


def _counted_back(years: int, parts: Parts, calendar: Calendar, hints: DateHints) -> GivenDate:
    if parts.era and not parts.era.backwards:
        raise UnreadableError("counts back from now, and gives an era too. Keep one of them.")
    in_millions = parts.scale >= 6 and years >= _DEEP_TIME / 10
    if years >= _DEEP_TIME or in_millions or parts.era:
        before = reckoning_of(-1, calendar)
        return GivenDate(
            calendar.to_day(_first_year(years, "year", before, calendar)), "year", parts.circa
        )
    if calendar.earthly and (years >= _RECENT or parts.qualifier != "years ago"):
        year = COUNTED_BACK_FROM[parts.qualifier] - years
        return GivenDate(calendar.to_day(year), "year", parts.circa, parts.qualifier)
    if hints.present is None:
        raise UnreadableError("does not say from when it counts. Give the year.", "ambiguous_date")
    return GivenDate(calendar.to_day(calendar.year_of(hints.present) - years), "year", circa=True)
