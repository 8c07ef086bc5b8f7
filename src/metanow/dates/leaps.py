"""Leap years, and counting things of which a leap year has more.

Every leap rule repeats, so one cycle is tabulated and any year is found by division.
"""

import math
from array import array
from bisect import bisect_right
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate


@dataclass(frozen=True)
class LeapCycle:
    """Which `years` of each `cycle` are leap years. Year 1 is the first of a cycle."""

    cycle: int
    years: tuple[int, ...]


LeapRule = tuple[int, ...] | LeapCycle
"""As divisors, the last that divides the year decides: a negative one makes a common year."""


def cycle_length(rule: LeapRule) -> int:
    return rule.cycle if isinstance(rule, LeapCycle) else math.lcm(*rule)


@lru_cache(32)
def leap_pattern(rule: LeapRule, offset: int) -> bytes:
    """Return a byte for each year of a cycle, from year 1: it is 1 for a leap year."""
    pattern = bytearray(cycle_length(rule))
    if isinstance(rule, LeapCycle):
        for year in rule.years:
            pattern[year - 1] = 1
        return bytes(pattern)
    for divisor in rule:
        step = abs(divisor)
        pattern[(offset - 1) % step :: step] = bytes([divisor > 0]) * (len(pattern) // step)
    return bytes(pattern)


class YearlyCount:
    """A running count of days, months or the like, which is 0 at the start of year 1."""

    def __init__(self, pattern: bytes, in_common_year: int, in_leap_year: int) -> None:
        sizes = (in_leap_year if leap else in_common_year for leap in pattern)
        self._starts = array("q", accumulate(sizes, initial=0))
        self._years = len(pattern)
        self.in_cycle = self._starts[-1]

    def before(self, year: int) -> int:
        cycles, within = divmod(year - 1, self._years)
        return cycles * self.in_cycle + self._starts[within]

    def locate(self, number: int) -> tuple[int, int]:
        """Return the year that holds this number, and how far into the year it lies."""
        cycles, within = divmod(number, self.in_cycle)
        year = bisect_right(self._starts, within)
        return cycles * self._years + year, within - self._starts[year - 1]


@lru_cache(32)
def yearly_count(pattern: bytes, in_common_year: int, in_leap_year: int) -> YearlyCount:
    return YearlyCount(pattern, in_common_year, in_leap_year)
