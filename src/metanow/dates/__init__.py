"""Dates. A date is a day number; only this package turns it into years and words."""

from metanow.dates.calendar import Day, Span, add_months, add_years, to_civil, to_day
from metanow.dates.given import GivenDate, Precision
from metanow.dates.reading import Order, read_date
from metanow.dates.spans import read_span, read_target
from metanow.dates.writing import from_iso, iso, spoken, spoken_stretch, spoken_year

__all__ = [
    "Day",
    "GivenDate",
    "Order",
    "Precision",
    "Span",
    "add_months",
    "add_years",
    "from_iso",
    "iso",
    "read_date",
    "read_span",
    "read_target",
    "spoken",
    "spoken_stretch",
    "spoken_year",
    "to_civil",
    "to_day",
]
