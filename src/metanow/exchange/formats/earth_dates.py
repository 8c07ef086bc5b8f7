"""Dates for TimelineJS and Chronos, which both hand them to JavaScript's `Date`.

People write 44 BCE there as -44, which `Date` takes for the year before. So its leap years BCE are
not ours, and it knows no other calendar.
"""

from calendar import isleap
from typing import NamedTuple

from metanow.campaign.exchange.listing import Listing
from metanow.dates import GREGORIAN, Calendar, GivenDate, last_day

REACH = range(-271_820, 275_760)
"""The years that `Date` can hold."""

_SECONDS_IN_A_DAY = 86_400
_COMMON_YEAR = 2001

Parts = tuple[int, ...]
"""A year and, as far as they are given, a month, a day, an hour, a minute and a second."""


class EarthDates(NamedTuple):
    start: Parts
    end: Parts | None
    leap_day_moved: bool


def earth_dates(event: Listing, calendar: Calendar) -> EarthDates:
    end = event.end
    # Both tools take "1914" for its first day, which may be before the event begins.
    if end and end.day < event.date.day:
        end = GivenDate(last_day(end, calendar))
    both = [_parts(date, calendar) for date in (event.date, end) if date]
    fitted = [(it[0], 2, 28) if it[1:] == (2, 29) and not isleap(it[0]) else it for it in both]
    return EarthDates(fitted[0], fitted[1] if end else None, fitted != both)


def _parts(date: GivenDate, calendar: Calendar) -> Parts:
    if calendar != GREGORIAN:
        return _stand_in(date, calendar)
    year, month, day = calendar.to_civil(date.day)
    length = {"day": 3, "month": 2}.get(date.precision, 1 if (month, day) == (1, 1) else 2)
    return (year if year > 0 else year - 1, month, day)[:length]


def _stand_in(date: GivenDate, calendar: Calendar) -> Parts:
    """Go as far into the Earth year of the same number, so that every two days keep their order."""
    year = calendar.to_civil(date.day)[0]
    lengths = [calendar.month_length(year, place + 1) for place in range(len(calendar.months))]
    first = calendar.to_day(year, next(n for n, days in enumerate(lengths, 1) if days), 1)
    days, seconds = divmod(
        (date.day - first) * 365 * _SECONDS_IN_A_DAY // sum(lengths), _SECONDS_IN_A_DAY
    )
    _, month, day = GREGORIAN.to_civil(GREGORIAN.to_day(_COMMON_YEAR, 1, 1) + days)
    time = (seconds // 3600, seconds // 60 % 60, seconds % 60) if sum(lengths) > 365 else ()
    return (year, month, day, *time) if date.day > first else (year,)


def notes_on_dates(tool: str, dates: list[EarthDates], calendar: Calendar) -> list[str]:
    notes = []
    if calendar != GREGORIAN:
        notes.append(
            f"{tool} knows only the Gregorian calendar. Each event stands at the same point of "
            "the year with the same number, so the order is right, and its label has the true date."
        )
    if any(it.leap_day_moved for it in dates):
        notes.append(
            f"{tool} has other leap years BCE, so 29 February is placed on the 28th there."
        )
    return notes
