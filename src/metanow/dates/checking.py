"""Refusing a calendar that cannot be played in, with the cause."""

from collections.abc import Iterator
from itertools import pairwise

from metanow.base import limits
from metanow.base.errors import MetanowError
from metanow.base.names import quote
from metanow.dates.calendar import Calendar
from metanow.dates.eras import named_reckonings
from metanow.dates.grammar.names import tidy
from metanow.dates.leaps import LeapCycle, cycle_length, leap_pattern
from metanow.dates.presets import GREGORIAN, JULIAN
from metanow.dates.reading import read_date
from metanow.dates.writing import written


def check_calendar(calendar: Calendar) -> Calendar:
    """Return the calendar, or refuse it with the code `bad_calendar`."""
    # Each check counts on those before it.
    for check in (_sizes, _leap_rule, _years, _eras, _names, _reading_back):
        for fault in check(calendar):
            raise MetanowError("bad_calendar", fault)
    return calendar


def _sizes(calendar: Calendar) -> Iterator[str]:
    if calendar.preset and calendar not in (GREGORIAN, JULIAN):
        yield "A preset stands for a whole calendar. Give the preset alone, or leave it out."
    if not calendar.months:
        yield "The calendar has no months. Give it at least one."
    for things, noun, most in (
        (calendar.months, "months", limits.MONTHS),
        (calendar.eras, "eras", limits.ERAS),
        (calendar.weekdays, "weekdays", limits.WEEKDAYS),
    ):
        if len(things) > most:
            yield f"A calendar has at most {most:,} {noun}, and this has {len(things):,}."
    for month in calendar.months:
        name = quote(month.name)
        if month.days < 0 or month.leap_days < 0:
            yield f"{name} has fewer than no days. Give 0 or more, for its leap days too."
        if month.days + month.leap_days > limits.DAYS_IN_MONTH:
            yield f"{name} is too long. A month has at most {limits.DAYS_IN_MONTH:,} days."
        if month.outside_week and not month.festival:
            yield f"{name} is outside the week, as only a festival can be. Make it a festival."
    if not 1 <= calendar.first_weekday <= calendar.week_length:
        yield f"The first weekday must be one of the week’s {calendar.week_length}."


def _leap_rule(calendar: Calendar) -> Iterator[str]:
    rule = calendar.leap
    if isinstance(rule, LeapCycle):
        if rule.cycle < 1:
            yield "A leap cycle lasts at least one year."
        for year in rule.years:
            if not 1 <= year <= rule.cycle:
                yield f"A cycle of {rule.cycle:,} has no year {year:,}. Count its years from 1."
        if calendar.leap_offset:
            yield "A leap cycle takes no offset. Shift its leap years instead."
    elif 0 in rule:
        yield "A leap rule cannot divide by 0. Give divisors such as 4, -100, 400."
    if cycle_length(rule) > limits.LEAP_CYCLE:
        yield (
            f"The leap years must repeat within {limits.LEAP_CYCLE:,} years, and these take "
            "longer. Use a simpler rule."
        )


def _years(calendar: Calendar) -> Iterator[str]:
    pattern = leap_pattern(calendar.leap, calendar.leap_offset)
    for leap in sorted(set(pattern)):
        year = pattern.index(leap) + 1
        which = "A leap year" if leap else "A common year" if 1 in pattern else "The year"
        if not any(calendar.month_length(year, n) for n in range(1, len(calendar.months) + 1)):
            yield f"{which} is empty: it has no days. Give a month some."
        if not calendar.months_counted(year):
            yield f"{which} has only festivals. Give it a month that is no festival."


def _eras(calendar: Calendar) -> Iterator[str]:
    if calendar.eras and calendar.eras[0].start != 1:
        yield f"The first era, {quote(calendar.eras[0].name)}, must start in year 1."
    for earlier, later in pairwise(calendar.eras):
        if later.start <= earlier.start:
            yield f"{quote(later.name)} must start after {quote(earlier.name)}. List eras in order."
        if later.start > limits.YEARS:
            yield f"{quote(later.name)} starts out of reach: years go to 20 billion."


def _names(calendar: Calendar) -> Iterator[str]:
    months = [("month", month.name) for month in calendar.months]
    eras = [("era", era.name) for era in named_reckonings(calendar)]
    weekdays = [("weekday", name) for name in calendar.weekdays]
    for noun, name in (*months, *eras, *weekdays):
        if not any(map(str.isalpha, name)):
            yield f"Every {noun} needs a name with a letter in it, and {quote(name)} has none."
        if len(name) > limits.CALENDAR_NAME_LENGTH:
            yield f"{quote(name)} is too long. Keep to {limits.CALENDAR_NAME_LENGTH} characters."
    # A weekday may share its name with a month, since it is never needed to read a date.
    for named in ((*months, *eras), weekdays):
        seen: dict[str, str] = {}
        for noun, name in named:
            if (other := seen.get(tidy(name))) == noun:
                yield f"Two {noun}s are called {quote(name)}. Rename one."
            elif other:
                yield f"The era {quote(name)} is named like a month. Rename one of them."
            seen[tidy(name)] = noun


def _reading_back(calendar: Calendar) -> Iterator[str]:
    """Find names that run together, as do the month "Frost 2" and the month "Frost" in year 2."""
    pattern = leap_pattern(calendar.leap, calendar.leap_offset)
    year = max(pattern.find(1), 0) + 1
    days = [calendar.to_day(year, month) for month in range(1, len(calendar.months) + 1)]
    days += [calendar.to_day(era.year(1)) for era in named_reckonings(calendar)]
    for day in days:
        text = written(day, calendar)
        try:
            same = read_date(text, calendar).day == day
        except MetanowError:
            same = False
        if not same:
            yield f"The date {quote(text)} could not be told from another. Change a name in it."
    names = [tidy(month.name) for month in calendar.months]
    for month, name in zip(calendar.months, names, strict=True):
        words = name.split()
        for shorter, number in ((words[:-1], words[-1]), (words[1:], words[0])):
            if number.isdecimal() and " ".join(shorter) in names:
                yield f"{quote(month.name)} would pass for a date in another month. Rename it."
