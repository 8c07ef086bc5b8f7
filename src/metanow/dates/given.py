"""A date as somebody gave it: to the day, or to a longer period, or more vaguely still."""

from dataclasses import dataclass
from typing import Literal

from metanow.dates.calendar import Day

Precision = Literal["day", "month", "year", "decade", "hundreds", "century", "millennium"]
"""The `hundreds` are 1800 to 1899, and the `century` is 1801 to 1900."""

Qualifier = Literal[
    "",
    "early", "mid", "late", "first half", "second half",
    "spring", "summer", "autumn", "winter",
    "before", "after",
    "years ago", "ka", "BP",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class GivenDate:
    """It counts as its first `day`, and is shown as it was given: "late 1920s" is in 1927.

    What `spoken` writes, `read_date` reads back as the same value.
    """

    day: Day
    precision: Precision = "day"
    circa: bool = False
    qualifier: Qualifier = ""

    def __str__(self) -> str:
        # The default would print a day number where a person expects a date.
        raise TypeError("a date has no words without its calendar: use spoken(date, calendar)")
