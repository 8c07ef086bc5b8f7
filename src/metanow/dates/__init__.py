"""Dates. A date is a day number; only its campaign's calendar turns it into years and words."""

from metanow.dates.calendar import Calendar, Day, Era, Month
from metanow.dates.checking import check_calendar
from metanow.dates.eras import round_years
from metanow.dates.given import GivenDate, Precision
from metanow.dates.grammar.parts import DateHints, DateReading, Order
from metanow.dates.leaps import LeapCycle
from metanow.dates.lines import DatedLine, split_line
from metanow.dates.periods import includes, last_day, starts_including
from metanow.dates.presets import CALENDAR, GREGORIAN, JULIAN, calendar_of
from metanow.dates.reading import find_era, read_date, read_range, spoken_reading
from metanow.dates.spans import Span, read_distance, read_span, read_target
from metanow.dates.storing import refusing_with_names, storing_calendar, with_names
from metanow.dates.strays import strays
from metanow.dates.writing import (
    LARGE_NUMBERS,
    example_date,
    example_year,
    from_written,
    rounded_year,
    short_month,
    spoken,
    spoken_range,
    spoken_stretch,
    spoken_year,
    written,
)

__all__ = [
    "CALENDAR",
    "GREGORIAN",
    "JULIAN",
    "LARGE_NUMBERS",
    "Calendar",
    "DateHints",
    "DateReading",
    "DatedLine",
    "Day",
    "Era",
    "GivenDate",
    "LeapCycle",
    "Month",
    "Order",
    "Precision",
    "Span",
    "calendar_of",
    "check_calendar",
    "example_date",
    "example_year",
    "find_era",
    "from_written",
    "includes",
    "last_day",
    "read_date",
    "read_distance",
    "read_range",
    "read_span",
    "read_target",
    "refusing_with_names",
    "round_years",
    "rounded_year",
    "short_month",
    "split_line",
    "spoken",
    "spoken_range",
    "spoken_reading",
    "spoken_stretch",
    "spoken_year",
    "starts_including",
    "storing_calendar",
    "strays",
    "with_names",
    "written",
]
