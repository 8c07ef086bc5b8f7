"""Lengths of time, and dates given as a distance from another."""

from dataclasses import dataclass
from typing import Literal, get_args

from metanow.base.errors import MetanowError
from metanow.base.names import quote
from metanow.base.words import count
from metanow.dates.calendar import Calendar, Day
from metanow.dates.grammar.names import tidy
from metanow.dates.grammar.parts import DateHints
from metanow.dates.grammar.patterns import pattern
from metanow.dates.grammar.placing import OUT_OF_REACH, within_reach
from metanow.dates.reading import read_date

Unit = Literal["day", "week", "month", "year"]

_SPAN = pattern(r"([+-]?) ?(\d[\d,]{0,18}) ?(d|days?|w|weeks?|mo|months?|y|yrs?|years?)")
_BACK = pattern(r"(\d.*) (?:ago|back|earlier|before)|back (\d.*)")
_ONWARD = pattern(r"(\d.*) (?:later|on|ahead|forward|from now)|(?:in|forward) (\d.*)")
_UNITS: dict[str, Unit] = {unit[0]: unit for unit in get_args(Unit)}


@dataclass(frozen=True)
class Span:
    """A length of time in calendar terms, such as "1 month"."""

    amount: int
    unit: Unit

    def after(self, day: Day, calendar: Calendar) -> Day:
        match self.unit:
            case "day":
                return day + self.amount
            case "week":
                return day + calendar.week_length * self.amount
            case "month":
                return calendar.add_months(day, self.amount)
            case "year":
                return calendar.add_years(day, self.amount)

    def __str__(self) -> str:
        return count(self.amount, self.unit)


def read_span(typed: str) -> Span:
    """Read "5 years", "+1 month" or "-2 weeks"."""
    found = _SPAN.fullmatch(_tidy(typed))
    if not found:
        raise MetanowError(
            "bad_date",
            f"{quote(typed)} is not a length of time. Type it like 2 days, 1 week or 5 years.",
        )
    sign, digits, unit = found.groups()
    return Span(int(sign + digits.replace(",", "")), _UNITS[unit[0]])


def read_target(typed: object, start: Day, calendar: Calendar) -> Day:
    """Read a date, or a distance from `start` such as "+30 years" or "2 weeks ago"."""
    found = _SPAN.fullmatch(_signed(_tidy(typed))) if isinstance(typed, str) else None
    if not found or _names_an_era(found[3], calendar):
        return read_date(typed, calendar, DateHints(present=start)).day
    if not found[1]:
        raise MetanowError(
            "ambiguous_date",
            f"{quote(typed)} could go either way. Type +{found[0]} or -{found[0]}.",
        )
    day = read_span(found[0]).after(start, calendar)
    if not within_reach(calendar.year_of(day), calendar):
        raise MetanowError("bad_date", f"{quote(typed)} {OUT_OF_REACH}")
    return day


def read_distance(typed: str, calendar: Calendar) -> Span | None:
    """Return the distance that `read_target` would go, or None if it would read a date."""
    found = _SPAN.fullmatch(_signed(_tidy(typed)))
    return read_span(found[0]) if found and not _names_an_era(found[3], calendar) else None


def _tidy(typed: str) -> str:
    return tidy(typed).replace("–", "-")


def _names_an_era(unit: str, calendar: Calendar) -> bool:
    return any(unit == tidy(era.name) for era in calendar.eras) or unit == tidy(calendar.before)


def _signed(text: str) -> str:
    """Turn a direction that is given in words into a sign."""
    for sign, worded in (("-", _BACK), ("+", _ONWARD)):
        if found := worded.fullmatch(text):
            return sign + (found[1] or found[2])
    return text
