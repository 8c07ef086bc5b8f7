"""A calendar, and its arithmetic.

A year here is the running count, in which 0 comes before 1: on Earth, -43 is 44 BCE. A month is its
position in the calendar's list, from 1, festivals included. People see neither that way.
"""

from bisect import bisect_right
from dataclasses import astuple, dataclass
from functools import cached_property
from itertools import accumulate
from typing import Literal, NamedTuple

from metanow.dates.leaps import LeapRule, YearlyCount, leap_pattern, yearly_count

Day = int
"""Day 1 is the first day of year 1."""

_DAYS_IN_UNNAMED_WEEK = 7


@dataclass(frozen=True)
class Month:
    """A festival is a month without a number. A month with no days in a year is absent from it."""

    name: str
    days: int
    leap_days: int = 0
    festival: bool = False
    outside_week: bool = False


@dataclass(frozen=True)
class Era:
    """Its year 1 is the year `start` of the running count."""

    name: str
    start: int


class _YearLayout(NamedTuple):
    """How a common year, or a leap year, is divided."""

    lengths: tuple[int, ...]
    starts: tuple[int, ...]
    """The days before each month, and last those of the whole year."""
    week_starts: tuple[int, ...]
    """The same, counting only days that have a weekday."""
    numbered: tuple[int, ...]
    """The months that are present and are no festival."""


@dataclass(frozen=True)
class Calendar:
    """How a world names its days. `check_calendar` says whether one is fit to use."""

    months: tuple[Month, ...]
    leap: LeapRule = ()
    leap_offset: int = 0
    eras: tuple[Era, ...] = ()
    before: str = ""
    """What the years before the first era are called."""
    year_zero: bool = False
    weekdays: tuple[str, ...] = ()
    first_weekday: int = 1
    """Which of the weekdays day 1 is, from 1."""
    preset: Literal["", "gregorian", "julian"] = ""

    @property
    def earthly(self) -> bool:
        """Whether its dates are typed and shown in Earth's many ways."""
        return bool(self.preset)

    @property
    def week_length(self) -> int:
        return len(self.weekdays) or _DAYS_IN_UNNAMED_WEEK

    @cached_property
    def mean_year(self) -> float:
        """The days in an average year."""
        return self._days.in_cycle / len(self._leaps)

    @cached_property
    def mean_month(self) -> float:
        """The days by which adding a month moves a date, on average."""
        return self._days.in_cycle / self._months.in_cycle

    @cached_property
    def numbered_months(self) -> tuple[int, ...]:
        """The months that a typed 1, 2, 3… stands for. One that is absent keeps its number."""
        return tuple(n for n, month in enumerate(self.months, 1) if not month.festival)

    def is_leap(self, year: int) -> bool:
        return bool(self._leaps[(year - 1) % len(self._leaps)])

    def month_length(self, year: int, month: int) -> int:
        return self._layout(year).lengths[month - 1]

    def months_counted(self, year: int) -> tuple[int, ...]:
        """Return the months that are present in that year and are no festival."""
        return self._layout(year).numbered

    def to_day(self, year: int, month: int = 1, day: int = 1) -> Day:
        """Return a date's number. An absent month starts where it would stand."""
        return self._days.before(year) + self._layout(year).starts[month - 1] + day

    def to_civil(self, day: Day) -> tuple[int, int, int]:
        """Return the year, the month and the day of the month."""
        year, within = self._days.locate(day - 1)
        starts = self._layout(year).starts
        month = bisect_right(starts, within)
        return year, month, within - starts[month - 1] + 1

    def year_of(self, day: Day) -> int:
        return self._days.locate(day - 1)[0]

    def weekday(self, day: Day) -> int | None:
        """Return the day's place in the week, from 0, or None if it stands outside the week."""
        year, month, day_of_month = self.to_civil(day)
        if self.months[month - 1].outside_week:
            return None
        passed = self._week_days.before(year) + self._layout(year).week_starts[month - 1]
        return (passed + day_of_month + self.first_weekday - 2) % self.week_length

    def add_months(self, day: Day, months: int) -> Day:
        """Keep the day of the month, or take the month's last day where that does not exist."""
        year, month, day_of_month = self.to_civil(day)
        # From a festival, this is the numbered month before it.
        number = self._months.before(year) + bisect_right(self.months_counted(year), month) - 1
        if self.months[month - 1].festival:
            day_of_month = self.month_length(*self._counted_month(number))
        return self._at_most(*self._counted_month(number + months), day_of_month)

    def add_years(self, day: Day, years: int) -> Day:
        """Keep the month and the day. For an absent month, take the day before its place."""
        year, month, day_of_month = self.to_civil(day)
        return self._at_most(year + years, month, day_of_month)

    def _at_most(self, year: int, month: int, day: int) -> Day:
        return self.to_day(year, month, min(day, self.month_length(year, month)))

    def _counted_month(self, number: int) -> tuple[int, int]:
        year, within = self._months.locate(number)
        return year, self.months_counted(year)[within]

    def _layout(self, year: int) -> _YearLayout:
        return self._layouts[self._leaps[(year - 1) % len(self._leaps)]]

    @cached_property
    def _leaps(self) -> bytes:
        return leap_pattern(self.leap, self.leap_offset)

    @cached_property
    def _layouts(self) -> tuple[_YearLayout, _YearLayout]:
        return _lay_out(self.months, leap=False), _lay_out(self.months, leap=True)

    @cached_property
    def _days(self) -> YearlyCount:
        return yearly_count(self._leaps, *(year.starts[-1] for year in self._layouts))

    @cached_property
    def _week_days(self) -> YearlyCount:
        return yearly_count(self._leaps, *(year.week_starts[-1] for year in self._layouts))

    @cached_property
    def _months(self) -> YearlyCount:
        return yearly_count(self._leaps, *(len(year.numbered) for year in self._layouts))

    @cached_property
    def _hash(self) -> int:
        return hash(astuple(self))

    def __hash__(self) -> int:
        # Calendars key caches that are consulted for every date read.
        return self._hash


def _lay_out(months: tuple[Month, ...], *, leap: bool) -> _YearLayout:
    lengths = tuple(month.days + leap * month.leap_days for month in months)
    sized = list(zip(months, lengths, strict=True))
    return _YearLayout(
        lengths,
        tuple(accumulate(lengths, initial=0)),
        tuple(accumulate((0 if month.outside_week else days for month, days in sized), initial=0)),
        tuple(n for n, (month, days) in enumerate(sized, 1) if days and not month.festival),
    )
