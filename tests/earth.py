"""Shortcuts for tests that play on Earth. The product has none: it is always passed a calendar."""

from metanow import dates
from metanow.dates import GREGORIAN

to_day, to_civil = GREGORIAN.to_day, GREGORIAN.to_civil
add_months, add_years = GREGORIAN.add_months, GREGORIAN.add_years


def iso(day):
    return dates.written(day, GREGORIAN)


def from_iso(text):
    return dates.from_written(text, GREGORIAN)


def read_date(typed):
    return dates.read_date(typed, GREGORIAN)


def read_target(typed, start):
    return dates.read_target(typed, start, GREGORIAN)


def spoken(date):
    return dates.spoken(date, GREGORIAN)


def spoken_stretch(start, end):
    return dates.spoken_stretch(start, end, GREGORIAN)
