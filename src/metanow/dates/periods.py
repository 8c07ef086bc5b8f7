"""The days that a given date covers: a month, a century, or a part of one such as "late 1920s"."""

from fractions import Fraction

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
        _cut(day, precision, Fraction(twelfths, 12), calendar)
        for twelfths in TWELFTHS.get(qualifier, (0, 12))
    )
    return first, max(first, stop - 1)


def _cut(day: Day, precision: Precision, share: Fraction, calendar: Calendar) -> Day:
    """Return the day on which that share of the period is over, in whole days, months or years."""
    year, month, _ = calendar.to_civil(day)
    if precision == "month":
        return calendar.to_day(year, month) + int(share * calendar.month_length(year, month))
    if precision == "year":
        whole, rest = divmod(share, 1)
        months = calendar.months_counted(year + whole)
        return calendar.to_day(year + whole, months[int(rest * len(months))] if rest else 1)
    first, last = years_around(year, precision, calendar)
    years = last + 1 - first
    return calendar.to_day(first + (years if share == 1 else min(round(share * years), years - 1)))


def last_day(date: GivenDate, calendar: Calendar) -> Day:
    return part_of_period(date.day, date.precision, date.qualifier, calendar)[1]


def includes(date: GivenDate, day: Day, calendar: Calendar) -> bool:
    return date.day <= day <= last_day(date, calendar)


def means_hundreds(number: int, *, backwards: bool, qualifier: Qualifier) -> bool:
    """Say whether "the 500s" are a hundred years. Alone, "1900s" is a decade.

    It matters where the two would begin on different days: "500s BCE" and "late 1800s".
    """
    if number % 100 or not number:
        return False
    return backwards or (qualifier in TWELFTHS and number != 2000)
