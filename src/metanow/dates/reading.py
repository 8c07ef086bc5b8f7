"""Reading dates and ranges as people type them, in any calendar."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime

from metanow.base.errors import MetanowError
from metanow.base.names import quote
from metanow.dates.calendar import Calendar
from metanow.dates.given import GivenDate
from metanow.dates.grammar.forms import take_apart
from metanow.dates.grammar.names import ERA_MARK, CalendarNames, names_of, tidy
from metanow.dates.grammar.parts import DateHints, DateReading, NoFormError, UnreadableError
from metanow.dates.grammar.patterns import pattern
from metanow.dates.grammar.ranges import read_two_ends, reading_of
from metanow.dates.grammar.vocabulary import AGE_SCALE, AGE_UNIT
from metanow.dates.presets import GREGORIAN
from metanow.dates.writing import example_date, spoken, spoken_range, spoken_year

NO_HINTS = DateHints()

_LONGEST = 100
_LONGEST_WITH_NAMES = 500
_EARTH_MONTHS = {
    name: number
    for number, month in enumerate(GREGORIAN.months, 1)
    for name in (month.name, month.name[:3])
}
_IN_WORDS = pattern(r"([0-9]{1,2}) ([A-Za-z]+) ([1-9][0-9]{3})")
_IN_NUMBERS = pattern(r"([1-9][0-9]{3})(?:-(0[1-9]|1[0-2])-(0[1-9]|[1-3][0-9]))?")
_TWO_NUMBERS = pattern(rf"(?:\D*[^\d-])?(\d+)([-–/])(\d+) ?({ERA_MARK})?\D*")
_CAPITAL_C = pattern(r"^C(\d|1\d|2[01])(?= ?[A-Z])")
_SAME_UNIT = {"before present": "bp", "yrs ago": "years ago"}
_REST_AFTER_YEAR = pattern(r"(\d{3,4}) \(([^()]*[^()\d\s?][^()]*)\)")
_BRACKETED = pattern(r"\[([^][]+)\]|\(([^()]+)\)")


def read_date(typed: object, calendar: Calendar, hints: DateHints = NO_HINTS) -> GivenDate:
    """Read one date, where a range would make no sense."""
    reading = read_range(typed, calendar, hints)
    if reading.end or reading.ongoing:
        start = spoken(reading.start, calendar)
        raise MetanowError(
            "bad_date", f"{quote(typed)} is a range, and one date is needed here, such as {start}."
        )
    return reading.start


def read_range(typed: object, calendar: Calendar, hints: DateHints = NO_HINTS) -> DateReading:
    """Read a date or a range from text, a year as a number, or a date object."""
    try:
        return read_text(_as_text(typed), calendar, hints)
    except UnreadableError as fault:
        raise refusal(typed, fault, calendar, hints) from None


def refusal(
    typed: object, fault: UnreadableError, calendar: Calendar, hints: DateHints
) -> MetanowError:
    example = f" {_how_to_type(calendar, hints)}" if fault.example else ""
    return MetanowError(fault.code, f"{quote(typed)} {fault.reason}{example}")


def spoken_reading(reading: DateReading, calendar: Calendar) -> str:
    """Say how some text was read, and how else it might have been meant."""
    said = spoken_range(reading.start, reading.end, calendar) + " onwards" * reading.ongoing
    return f"{said} (not {spoken_reading(reading.other, calendar)})" if reading.other else said


def find_era(header: str, calendar: Calendar) -> str:
    """Return the one era or unit that a header names, as `DateHints` takes it, or nothing."""
    names, text = names_of(calendar), tidy(header[:_LONGEST_WITH_NAMES])
    found = {names.era(mark).name for mark in re.findall(ERA_MARK, names.marked(text))}
    units = {_SAME_UNIT.get(unit, unit) for unit in AGE_UNIT.findall(text)}
    if scaled := units - {"years ago", "bp"}:
        # In "Millions of years ago (Mya)", the abbreviation says it all.
        return scaled.pop() + " bp" * ("bp" in units) if len(scaled) == 1 else ""
    found |= units
    scale = AGE_SCALE.search(text)
    if scale and not found and (scale[2] or scale[3]):
        found.add("years ago")
    if len(found) != 1:
        return ""
    return f"{scale[1] or scale[3]} {found.pop()}" if scale else found.pop()


def _how_to_type(calendar: Calendar, hints: DateHints) -> str:
    if calendar.earthly:
        return "Type it like 1977-08-01, 1 Aug 1977, May 1931, 1931 or 44 BCE."
    day = example_date(calendar, hints.present).day
    return (
        f"Type it like {spoken(day, calendar)} or {spoken_year(calendar.year_of(day), calendar)}."
    )


def _as_text(typed: object) -> str:
    if isinstance(typed, str):
        return typed
    if isinstance(typed, date):
        return typed.isoformat(timespec="seconds") if isinstance(typed, datetime) else str(typed)
    if isinstance(typed, float) and typed.is_integer():
        typed = int(typed)
    if isinstance(typed, bool) or not isinstance(typed, int):
        raise NoFormError
    return str(typed)


def read_text(typed: str, calendar: Calendar, hints: DateHints) -> DateReading:
    """Read as `read_range` does, but raise the grammar's own errors."""
    if calendar.earthly and not hints.era and (plain := _plain_date(typed, calendar)):
        return DateReading(plain)
    names = names_of(calendar)
    text = _marked(typed, names)
    try:
        single = reading_of(take_apart(text, names, hints), names, hints)
    except UnreadableError as fault:
        try:
            return read_two_ends(text, names, hints)
        except NoFormError:
            raise fault from None
        except UnreadableError:
            if isinstance(fault, NoFormError):
                raise
            raise fault from None
    if single.start.precision == "month" and (numbers := _TWO_NUMBERS.fullmatch(text)):
        with suppress(UnreadableError):
            return _month_or_years(single, read_two_ends(text, names, hints), numbers, hints)
    return single


def _plain_date(typed: str, calendar: Calendar) -> GivenDate | None:
    """Read 1977, 1977-08-01 or 1 Aug 1977 quickly, since most rows of most files are like them."""
    if numbers := _IN_NUMBERS.fullmatch(typed):
        if not numbers[2]:
            return GivenDate(calendar.to_day(int(numbers[1])), "year")
        year, month, day = map(int, numbers.groups())
    elif (words := _IN_WORDS.fullmatch(typed)) and words[2] in _EARTH_MONTHS:
        year, month, day = int(words[3]), _EARTH_MONTHS[words[2]], int(words[1])
    else:
        return None
    exists = 1 <= day <= calendar.month_length(year, month)
    return GivenDate(calendar.to_day(year, month, day)) if exists else None


def _marked(typed: str, names: CalendarNames) -> str:
    if names.calendar.earthly:
        # "C5 BC" is a century, and "c5 BC" is a year.
        typed = _CAPITAL_C.sub(r"\1th century ", typed)
    text = tidy(typed)
    text = names.marked(text) if len(text) <= _LONGEST_WITH_NAMES else text
    if len(text) > _LONGEST:
        raise NoFormError("is too long to be a date.")
    if rest := _REST_AFTER_YEAR.fullmatch(text):  # 1969 (July 20)
        return f"{rest[2]} {rest[1]}"
    bracketed = _BRACKETED.fullmatch(text)
    return (bracketed[1] or bracketed[2]).strip() if bracketed else text


def _month_or_years(
    month: DateReading, years: DateReading, numbers: re.Match[str], hints: DateHints
) -> DateReading:
    """Choose how to read 1910-11, and keep the other reading at hand."""
    first, mark, second, era = numbers.groups()
    if years.end is None or years.end.day <= years.start.day:
        return month
    if len(first) < len(second) and (mark == "/" or len(second) == 4):
        return month
    padded = first.startswith("0") or (second.startswith("0") and len(first) <= 2)
    # Nobody gives a month of antiquity as "9-12 AD".
    ancient = era and len(first) < 4 and not second.startswith("0")
    if not padded and (mark == "–" or hints.ranges or ancient):
        return years if mark == "–" else replace(years, other=month)
    return month if padded else replace(month, other=years)
