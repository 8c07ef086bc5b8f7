"""The ticks of the axis: round dates of the calendar, at every scale and with no year 0."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from math import ceil, floor

from metanow.base.words import count
from metanow.dates import Day, Span, spoken, spoken_year, to_civil, to_day
from metanow.dates.earth_only import MONTHS

_YEAR = 365.2425
_LENGTHS = {"day": 1, "month": _YEAR / 12, "year": _YEAR}
_STEPS = (
    *(Span(days, "day") for days in (1, 2, 7, 14)),
    *(Span(months, "month") for months in (1, 3, 6)),
    *(Span(digit * 10**power, "year") for power in range(12) for digit in (1, 2, 5)),
)
_LARGE = ((10**9, "billion"), (10**6, "million"))


@dataclass(frozen=True)
class Tick:
    """`label` says the whole date. `brief` leaves out the year, for after a tick that gave it."""

    day: Day
    label: str
    brief: str


def ticks(start: float, end: float, days_apart: float) -> list[Tick]:
    """Return the round dates in a range, about so many days apart or more."""
    step = next((it for it in _STEPS if it.amount * _LENGTHS[it.unit] >= days_apart), _STEPS[-1])
    first, last = ceil(start), floor(end)
    make = {"day": _days, "month": _months, "year": _years}[step.unit]
    return [tick for tick in make(first, last, step.amount) if first <= tick.day <= last]


def tick_on(day: Day) -> Tick:
    """Name any date, as shortly as is exact."""
    year, month, day_of_month = to_civil(day)
    label = _round_year(year) if (month, day_of_month) == (1, 1) else spoken(day)
    return Tick(day, label, label)


def rough_length(days: float) -> str:
    """Return "3 days", "5 months" or "66 million years"."""
    if days < 60:
        return count(round(days), "day")
    if (months := round(days / _LENGTHS["month"])) < 24 and months != 12:
        return count(months, "month")
    years = days / _YEAR
    for size, word in _LARGE:
        if years >= size * 0.9995:
            return f"{years / size:.3g} {word} years"
    return count(round(years), "year")


def _days(first: Day, last: Day, step: int) -> Iterator[Tick]:
    for day in range(first, last + 1):
        _, month, day_of_month = to_civil(day)
        # The count starts again each month, and leaves a whole step before the next month's first.
        if (day_of_month - 1) % step == 0 and to_civil(day + step - 1)[1] == month:
            yield Tick(day, spoken(day), f"{day_of_month} {MONTHS[month - 1][:3]}")


def _months(first: Day, last: Day, step: int) -> Iterator[Tick]:
    for year in range(to_civil(first)[0], to_civil(last)[0] + 1):
        for month in range(0, 12, step):
            name = MONTHS[month][:3]
            yield Tick(to_day(year, month + 1), f"{name} {spoken_year(year)}", name)


def _years(first: Day, last: Day, step: int) -> Iterator[Tick]:
    """Years are round as people count them, so 500 BCE and 500 CE, with 1 CE between."""
    lowest, highest = to_civil(first)[0], to_civil(last)[0]
    multiples = range(lowest // step - 1, highest // step + 1)
    for year in sorted({n * step if n > 0 else n * step + 1 for n in multiples}):
        yield tick_on(to_day(year))


def _round_year(year: int) -> str:
    number, era = (year, "CE") if year > 0 else (1 - year, "BCE")
    for size, word in _LARGE:
        if number >= size and number % (size // 100) == 0:
            return f"{Decimal(number) / size:f} {word} {era}"
    return spoken_year(year)
