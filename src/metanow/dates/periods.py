"""The days that a given date covers: a month, a century, or a part of one such as "late 1920s"."""

from functools import lru_cache
from itertools import product
from typing import Any, get_args

from metanow.dates.calendar import Calendar, Day
from metanow.dates.eras import Reckoning, reckoning_of
from metanow.dates.given import GivenDate, Precision, Qualifier

YEARS_IN: dict[Precision, int] = {"decade": 10, "hundreds": 100, "century": 100, "millennium": 1000}
ORDINAL: tuple[Precision, ...] = ("century", "millennium")
"""The periods that are counted 1st, 2nd, 3rd, and so begin with a year that ends in 1."""

SEASONS: tuple[Qualifier, ...] = ("spring", "summer", "autumn", "winter")

# Where each part begins and ends, in twelfths of its period. Winter runs on into the next year.
TWELFTHS: dict[Qualifier, tuple[int, int]] = {
    "early": (0, 4),
    "mid": (4, 8),
    "late": (8, 12),
    "first half": (0, 6),
    "second half": (6, 12),
    "spring": (2, 5),
    "summer": (5, 8),
    "autumn": (8, 11),
    "winter": (11, 14),
}

COUNTED_BACK_FROM: dict[Qualifier, int] = {"years ago": 2001, "ka": 2001, "BP": 1950}
"""The year that each way of counting back takes as now. It is fixed, so no date drifts."""


def period_number(year: int, precision: Precision, reckoning: Reckoning) -> int:
    """Return what the period around a year is called: 1920 for a decade, 20 for a century."""
    number, size = reckoning.number(year), YEARS_IN[precision]
    return (number - 1) // size + 1 if precision in ORDINAL else number - number % size


def period_years(number: int, precision: Precision, reckoning: Reckoning) -> tuple[int, int]:
    """Return the first and the last year of the period that has this number."""
    size = YEARS_IN.get(precision, 1)
    least = (number - 1) * size + 1 if precision in ORDINAL else number
    ends = reckoning.year(max(least, reckoning.least)), reckoning.year(least + size - 1)
    return min(ends), max(ends)


def years_around(year: int, precision: Precision, calendar: Calendar) -> tuple[int, int]:
    """Return the first and the last year of the decade, century or the like that holds a year."""
    if precision not in YEARS_IN:
        return year, year
    reckoning = reckoning_of(year, calendar)
    return period_years(period_number(year, precision, reckoning), precision, reckoning)


def part_of_period(
    day: Day, precision: Precision, qualifier: Qualifier, calendar: Calendar
) -> tuple[Day, Day]:
    """Return the first and the last day of a part of the period that holds `day`."""
    if precision == "day":
        return day, day
    first, stop = (
        _cut(day, precision, twelfths, calendar) for twelfths in TWELFTHS.get(qualifier, (0, 12))
    )
    return first, max(first, stop - 1)


def _cut(day: Day, precision: Precision, twelfths: int, calendar: Calendar) -> Day:
    """Return the day on which that much of the period is over, in whole days, months or years."""
    year, month, _ = calendar.to_civil(day)
    if precision == "month":
        return calendar.to_day(year, month) + twelfths * calendar.month_length(year, month) // 12
    if precision == "year":
        whole, rest = divmod(twelfths, 12)
        months = calendar.months_counted(year + whole)
        return calendar.to_day(year + whole, months[rest * len(months) // 12] if rest else 1)
    first, last = years_around(year, precision, calendar)
    years = last + 1 - first
    return calendar.to_day(
        first + (years if twelfths == 12 else min(round(twelfths * years / 12), years - 1))
    )


def last_day(date: GivenDate, calendar: Calendar) -> Day:
    return part_of_period(date.day, date.precision, date.qualifier, calendar)[1]


def includes(date: GivenDate, day: Day, calendar: Calendar) -> bool:
    return date.day <= day <= last_day(date, calendar)


@lru_cache(256)
def starts_including(day: Day, calendar: Calendar) -> tuple[Day, ...]:
    """Return, latest first, the first day of every date that could be given and includes a day."""
    thirds_and_halves = [qualifier for qualifier in TWELFTHS if qualifier not in SEASONS]
    kinds: list[Any] = [
        *product(get_args(Precision), ("", *thirds_and_halves)),
        *product(["year"], SEASONS),
    ]
    parts = [part_of_period(day, precision, qualifier, calendar) for precision, qualifier in kinds]
    last_year = calendar.to_day(calendar.year_of(day) - 1)
    parts.append(part_of_period(last_year, "year", "winter", calendar))
    return tuple(sorted({first for first, last in parts if first <= day <= last}, reverse=True))


def means_hundreds(number: int, *, backwards: bool, qualifier: Qualifier) -> bool:
    """Say whether "the 500s" are a hundred years. Alone, "1900s" is a decade.

    It matters where the two would begin on different days: "500s BCE" and "late 1800s".
    """
    if number % 100 or not number:
        return False
    return backwards or (qualifier in TWELFTHS and number != 2000)
