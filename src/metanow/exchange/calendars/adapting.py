"""Making one of our calendars out of another tool's."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from metanow.base import limits
from metanow.base.errors import MetanowError
from metanow.base.names import quote, searchable
from metanow.base.words import listed
from metanow.campaign.fields import clean_line
from metanow.dates import GREGORIAN, Calendar, Day, Era, LeapCycle, check_calendar
from metanow.exchange.calendars.chosen import ChosenCalendar, Note
from metanow.exchange.calendars.foreign import ForeignCalendar, ForeignDate, cannot_reproduce

_ROOM_FOR_A_NUMBER = 8
_EARTH_ERAS = {"ad", "ce", "anno domini", "common era"}


def adapted(foreign: ForeignCalendar) -> ChosenCalendar:
    calendar = _with_week(_with_eras(check_calendar(_year(foreign)), foreign), foreign)
    if _is_earths(calendar):
        calendar = GREGORIAN
        foreign.remarks.append("This is Earth’s own calendar, so that is used.")
    notes = [
        Note(_day(calendar, it.date), it.title, it.text, it.end and _day(calendar, it.end), it.tags)
        for it in foreign.notes
    ]
    left = [f"Left behind: {listed(foreign.left_behind)}."] if foreign.left_behind else []
    today = foreign.today and _day(calendar, foreign.today)
    title = clean_line(foreign.title)[: limits.NAME_LENGTH]
    return ChosenCalendar(calendar, title, foreign.tool, today, notes, [*left, *foreign.remarks])


def _year(foreign: ForeignCalendar) -> Calendar:
    names = _usable((month.name for month in foreign.months), "Month", foreign)
    months = [replace(it, name=name) for it, name in zip(foreign.months, names, strict=True)]
    leap = foreign.leap
    if not leap:
        months = [replace(month, leap_days=0) for month in months]
    if any(month.leap_days < 0 for month in months):
        if isinstance(leap, LeapCycle) or any(month.leap_days > 0 for month in months):
            raise cannot_reproduce("its leap years lengthen one month and shorten another")
        # Our leap years are the longer ones, which are its common years.
        months = [
            replace(it, days=it.days + it.leap_days, leap_days=-it.leap_days) for it in months
        ]
        leap = (1, *(-divisor for divisor in leap))
    if not any(month.leap_days for month in months):
        return Calendar(tuple(months))
    return Calendar(tuple(months), leap, foreign.leap_offset)


def _usable(names: Iterable[str], noun: str, foreign: ForeignCalendar) -> Iterator[str]:
    """Yield the names, mending any that is missing, is only a number, is too long or is taken."""
    taken: set[str] = set()
    for place, given in enumerate(map(clean_line, names), 1):
        name = given if any(map(str.isalpha, given)) else f"{noun} {given or place}"
        if len(name) > limits.CALENDAR_NAME_LENGTH or searchable(name) in taken:
            name = f"{name[: limits.CALENDAR_NAME_LENGTH - _ROOM_FOR_A_NUMBER]} ({_letters(place)})"
            foreign.remarks.append(f"{quote(given)} is called {quote(name)}, to tell it apart.")
        taken.add(searchable(name))
        yield name


def _letters(place: int) -> str:
    """Return a, b… z, aa, ab…, since a number beside a month would be taken for a day."""
    rest, letter = divmod(place - 1, 26)
    return (_letters(rest) if rest else "") + chr(ord("a") + letter)


def _with_eras(calendar: Calendar, foreign: ForeignCalendar) -> Calendar:
    eras = tuple(Era(clean_line(name), start) for name, start in foreign.eras)
    before = clean_line(foreign.before)
    named = replace(calendar, eras=eras, before=before, year_zero=foreign.year_zero and bool(eras))
    try:
        return check_calendar(named)
    except MetanowError as refusal:
        foreign.remarks.append(f"The eras are left behind. {refusal.message.partition('. ')[0]}.")
        return calendar


def _with_week(calendar: Calendar, foreign: ForeignCalendar) -> Calendar:
    if (week := foreign.week) is None:
        return calendar
    calendar = check_calendar(
        replace(calendar, weekdays=tuple(_usable(week.names, "Day", foreign)))
    )
    first_counted = calendar.to_day(
        week.year,
        next(
            place
            for place, month in enumerate(calendar.months, 1)
            if calendar.month_length(week.year, place) and not month.outside_week
        ),
    )
    shift = week.first - (calendar.weekday(first_counted) or 0)
    return replace(calendar, first_weekday=shift % calendar.week_length + 1)


def _is_earths(calendar: Calendar) -> bool:
    eras = {era.name.lower().replace(".", "") for era in calendar.eras}
    same_names = [it.name for it in calendar.months] == [it.name for it in GREGORIAN.months]
    return same_names and has_same_days(calendar, GREGORIAN) and eras <= _EARTH_ERAS


def has_same_days(one: Calendar, other: Calendar) -> bool:
    """Say whether two calendars differ only in their names and their weeks."""

    def shape(calendar: Calendar) -> object:
        lengths = [(month.days, month.leap_days) for month in calendar.months]
        return lengths, calendar.leap, calendar.leap_offset

    return shape(one) == shape(other)


def _day(calendar: Calendar, date: ForeignDate) -> Day | None:
    year, place, day = date
    if abs(year) >= limits.YEARS or not 0 <= place < len(calendar.months):
        return None
    fits = 1 <= day <= calendar.month_length(year, place + 1)
    return calendar.to_day(year, place + 1, day) if fits else None
