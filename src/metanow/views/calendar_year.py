"""A calendar in a sentence, and one of its years laid out as on a wall."""

from typing import NamedTuple

from metanow.base.words import count, listed
from metanow.dates import Calendar, Day, LeapCycle, spoken_year

_MOST_DAYS_DRAWN = 100
_LONGEST_WEEK_DRAWN = 12
_DAYS_IN_A_ROW = 10


class DayBox(NamedTuple):
    number: int
    day: Day
    is_leap_day: bool


class MonthPage(NamedTuple):
    """`rows` are weeks under the `weekdays`, or plain rows if there are none. None is a gap."""

    name: str
    about: str
    weekdays: tuple[str, ...]
    rows: list[list[DayBox | None]]
    days_not_drawn: int


def summary(calendar: Calendar) -> str:
    """Return "10 months and 1 festival make 365 days, or 366 every 4 years. A week has 6 days."."""
    festivals = len(calendar.months) - len(calendar.numbered_months)
    parts = [count(len(calendar.numbered_months), "month")] + [count(festivals, "festival")] * (
        festivals > 0
    )
    days = sum(month.days for month in calendar.months)
    extra = sum(month.leap_days for month in calendar.months)
    leaps = f", or {days + extra:,} {_how_often(calendar)}" if extra and calendar.leap else ""
    week = count(calendar.week_length, "day")
    return f"{listed(parts)}: {count(days, 'day')}{leaps}. A week has {week}."


def _how_often(calendar: Calendar) -> str:
    leap = calendar.leap
    if isinstance(leap, LeapCycle):
        return f"in {len(leap.years):,} of every {count(leap.cycle, 'year')}"
    return f"every {count(leap[0], 'year')}" if len(leap) == 1 and leap[0] > 0 else "in a leap year"


def year_to_show(calendar: Calendar, near: Day) -> int:
    """Return a leap year from the day's on, if one comes soon: it has every day that can be."""
    year = calendar.year_of(near)
    return next((it for it in range(year, year + 100) if calendar.is_leap(it)), year)


def year_title(calendar: Calendar, year: int) -> str:
    leaps = calendar.is_leap(year) and any(month.leap_days for month in calendar.months)
    return f"The year {spoken_year(year, calendar)}{', a leap year' if leaps else ''}"


def month_pages(calendar: Calendar, year: int) -> list[MonthPage]:
    return [_page(calendar, year, place) for place in range(1, len(calendar.months) + 1)]


def _page(calendar: Calendar, year: int, place: int) -> MonthPage:
    month, length = calendar.months[place - 1], calendar.month_length(year, place)
    first = calendar.to_day(year, place)
    in_weeks = length and not month.outside_week and calendar.week_length <= _LONGEST_WEEK_DRAWN
    width = calendar.week_length if in_weeks else _DAYS_IN_A_ROW
    boxes: list[DayBox | None] = [None] * ((calendar.weekday(first) or 0) if in_weeks else 0)
    drawn = min(length, _MOST_DAYS_DRAWN)
    boxes += [DayBox(n, first + n - 1, n > month.days) for n in range(1, drawn + 1)]
    boxes += [None] * (-len(boxes) % width)
    about = [
        count(length, "day") if length else "only in leap years" if month.leap_days else "no days",
        *["festival"] * month.festival,
        *["outside the week"] * month.outside_week,
    ]
    rows = [boxes[start : start + width] for start in range(0, len(boxes), width)]
    weekdays = calendar.weekdays if in_weeks else ()
    return MonthPage(month.name, ", ".join(about), weekdays, rows, length - drawn)
