"""Turning the running count of years into the numbers and eras that people use, and back."""

from typing import NamedTuple

from metanow.dates.calendar import Calendar


class Reckoning(NamedTuple):
    """One way of numbering years: an era, the years before the first, or the running count."""

    name: str
    zero: int
    """The year of the running count that it would call 0."""
    backwards: bool = False
    least: int = 1
    """Its lowest number."""

    def year(self, number: int) -> int:
        return self.zero - number if self.backwards else self.zero + number

    def number(self, year: int) -> int:
        return self.zero - year if self.backwards else year - self.zero


RUNNING = Reckoning("", 0, least=0)
NEGATIVE = Reckoning("", 0, backwards=True)


def reckoning_of(year: int, calendar: Calendar) -> Reckoning:
    """Return the reckoning in which a year is written."""
    for era in reversed(calendar.eras):
        if year >= era.start:
            return _from_era(era.name, era.start, calendar)
    if year == 0 and calendar.year_zero and calendar.eras:
        return _from_era(calendar.eras[0].name, 1, calendar)
    if calendar.before and year < (0 if calendar.year_zero else 1):
        return _before(calendar)
    return NEGATIVE if year < 0 else RUNNING


def named_reckonings(calendar: Calendar) -> list[Reckoning]:
    """Return the eras in order, and then the years before them if those have a name."""
    eras = [_from_era(era.name, era.start, calendar) for era in calendar.eras]
    return [*eras, _before(calendar)] if calendar.before else eras


def round_years(first: int, last: int, step: int, calendar: Calendar) -> list[int]:
    """Return the years in a range whose numbers are multiples of the step, or begin an era.

    They are round as people count them: 500 BCE and 500 CE, with 1 CE between.
    """
    years: set[int] = set()
    for reckoning in (RUNNING, NEGATIVE, *named_reckonings(calendar)):
        least, most = sorted(map(reckoning.number, (first, last)))
        numbers = [*range(least + -least % step, most + 1, step)]
        if not reckoning.backwards and least <= reckoning.least <= most:
            numbers.append(reckoning.least)
        found = map(reckoning.year, numbers)
        years.update(year for year in found if reckoning_of(year, calendar) == reckoning)
    return sorted(years)


def _from_era(name: str, start: int, calendar: Calendar) -> Reckoning:
    return Reckoning(name, start - 1, False, 0 if start == 1 and calendar.year_zero else 1)


def _before(calendar: Calendar) -> Reckoning:
    return Reckoning(calendar.before, 0 if calendar.year_zero else 1, True)
