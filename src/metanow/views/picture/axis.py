"""The ticks of the axis: round dates of the campaign's calendar, at every scale."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from math import ceil, floor

from metanow.base.words import count
from metanow.dates import (
    LARGE_NUMBERS,
    Calendar,
    Day,
    Span,
    round_years,
    rounded_year,
    short_month,
    spoken,
    spoken_year,
)


@dataclass(frozen=True)
class Tick:
    """`label` says the whole date. `brief` leaves out the year, for after a tick that gave it."""

    day: Day
    label: str
    brief: str


def ticks(start: float, end: float, days_apart: float, calendar: Calendar) -> list[Tick]:
    """Return the round dates in a range, about so many days apart or more."""
    steps = _steps(calendar)
    step = next((step for step, days in steps if days >= days_apart), steps[-1][0])
    first, last = ceil(start), floor(end)
    make = {"day": _days, "month": _months, "year": _years}[step.unit]
    return [tick for tick in make(first, last, step.amount, calendar) if first <= tick.day <= last]


def tick_on(day: Day, calendar: Calendar) -> Tick:
    """Name any date, as shortly as is exact."""
    year = calendar.year_of(day)
    label = rounded_year(year, calendar) if day == calendar.to_day(year) else spoken(day, calendar)
    return Tick(day, label, label)


def rough_length(days: float, calendar: Calendar) -> str:
    """Return "3 days", "5 months" or "66 million years"."""
    if days < 2 * floor(calendar.mean_month):
        return count(round(days), "day")
    months, in_year = round(days / calendar.mean_month), _months_in_year(calendar)
    if months < 2 * in_year and months != in_year:
        return count(months, "month")
    years = days / calendar.mean_year
    for size, word in LARGE_NUMBERS:
        if years >= size * 0.9995:
            return f"{years / size:.3g} {word} years"
    return count(round(years), "year")


def _months_in_year(calendar: Calendar) -> int:
    return round(calendar.mean_year / calendar.mean_month)


@lru_cache(32)
def _steps(calendar: Calendar) -> tuple[tuple[Span, float], ...]:
    """Return each distance that ticks may lie apart, shortest first, with its length in days."""
    weeks = (calendar.week_length * 2**power for power in range(14))
    days = sorted({1, *(it for it in (2, *weeks) if it <= calendar.mean_month / 2)})
    in_year = _months_in_year(calendar)
    months = sorted({1, in_year // 4, in_year // 2} - {0, in_year})
    years = (digit * 10**power for power in range(12) for digit in (1, 2, 5))
    return (
        *((Span(it, "day"), it) for it in days),
        *((Span(it, "month"), it * calendar.mean_month) for it in months),
        *((Span(it, "year"), it * calendar.mean_year) for it in years),
    )


def _days(first: Day, last: Day, step: int, calendar: Calendar) -> Iterator[Tick]:
    for day in range(first, last + 1):
        year, month, day_of_month = calendar.to_civil(day)
        # The count starts again each month, and leaves a whole step before the next month's first.
        fits = day_of_month + step - 1 <= calendar.month_length(year, month)
        if (day_of_month - 1) % step == 0 and fits:
            yield Tick(day, spoken(day, calendar), f"{day_of_month} {short_month(month, calendar)}")


def _months(first: Day, last: Day, step: int, calendar: Calendar) -> Iterator[Tick]:
    for year in range(calendar.year_of(first), calendar.year_of(last) + 1):
        months = calendar.months_counted(year)
        for month in months[: len(months) - step + 1 : step]:
            name = short_month(month, calendar)
            yield Tick(calendar.to_day(year, month), f"{name} {spoken_year(year, calendar)}", name)


def _years(first: Day, last: Day, step: int, calendar: Calendar) -> Iterator[Tick]:
    for year in round_years(calendar.year_of(first), calendar.year_of(last), step, calendar):
        yield tick_on(calendar.to_day(year), calendar)
