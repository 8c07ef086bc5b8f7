"""Gregorian shortcuts, for code that is not yet passed a calendar. Write no new use of them."""

from metanow.dates.calendar import Day
from metanow.dates.presets import GREGORIAN
from metanow.dates.writing import written

MONTHS = tuple(month.name for month in GREGORIAN.months)

to_day, to_civil = GREGORIAN.to_day, GREGORIAN.to_civil
add_months, add_years = GREGORIAN.add_months, GREGORIAN.add_years


def iso(day: Day) -> str:
    return written(day, GREGORIAN)


def from_iso(text: str) -> Day:
    year, month, day_of_month = map(int, text.removesuffix(" BCE").split("-"))
    return to_day(1 - year if text.endswith(" BCE") else year, month, day_of_month)
