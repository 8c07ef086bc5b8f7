"""A date as somebody gave it: to the day, the month, the year or the decade."""

from dataclasses import dataclass
from typing import Literal

from metanow.dates.calendar import Day, add_months, to_civil, to_day
from metanow.dates.writing import MONTHS, spoken, spoken_year

Precision = Literal["day", "month", "year", "decade"]

_MONTHS_IN = {"month": 1, "year": 12, "decade": 120}


@dataclass(frozen=True)
class GivenDate:
    """It counts as its period's first day, and is shown as it was given.

    What `str` writes, `read_date` reads back as the same value.
    """

    day: Day
    precision: Precision = "day"
    circa: bool = False

    @property
    def last_day(self) -> Day:
        if self.precision == "day":
            return self.day
        end = add_months(self.day, _MONTHS_IN[self.precision])
        # With no year 0, the decade that ends the era is a year short.
        return min(end, to_day(1)) - 1 if self.day < to_day(1) else end - 1

    def includes(self, day: Day) -> bool:
        return self.day <= day <= self.last_day

    def __str__(self) -> str:
        return f"c. {self._period()}" if self.circa else self._period()

    def _period(self) -> str:
        year, month, _ = to_civil(self.day)
        match self.precision:
            case "day":
                return spoken(self.day)
            case "month":
                return f"{MONTHS[month - 1]} {spoken_year(year)}"
            case "year":
                return spoken_year(year)
            case "decade":
                return f"{year}s" if year > 0 else f"{1 - year - 9}s BCE"
