"""Another tool's calendar, as far as all those tools agree on what a calendar is."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict, model_validator
from pydantic.alias_generators import to_camel

from metanow.base.errors import MetanowError
from metanow.base.names import quote
from metanow.dates import LeapCycle, Month


class Saved(BaseModel):
    """A part of another tool's file. Keys that say nothing about days are ignored."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _null_is_left_out(cls, given: object) -> object:
        if not isinstance(given, dict):
            return given
        return {key: value for key, value in given.items() if value is not None}


class SavedInCamelCase(Saved):
    model_config = ConfigDict(alias_generator=to_camel)


class ForeignDate(NamedTuple):
    """A year of the running count, a place among the months from 0, and a day from 1."""

    year: int
    month: int = 0
    day: int = 1


class DatedNote(NamedTuple):
    date: ForeignDate
    title: str
    text: str = ""
    end: ForeignDate | None = None
    tags: tuple[str, ...] = ()


class Week(NamedTuple):
    """The weekdays, and which of them, counted from 0, begins the given year."""

    names: Sequence[str]
    year: int = 1
    first: int = 0


@dataclass
class ForeignCalendar:
    """`left_behind` finishes the sentence "Left behind: …", and `remarks` are whole sentences."""

    tool: str
    months: list[Month]
    """Unlike ours, these may be shorter in a leap year: `leap_days` may be negative."""
    title: str = ""
    leap: tuple[int, ...] | LeapCycle = ()
    leap_offset: int = 0
    eras: list[tuple[str, int]] = field(default_factory=list)
    before: str = ""
    year_zero: bool = True
    week: Week | None = None
    today: ForeignDate | None = None
    notes: list[DatedNote] = field(default_factory=list)
    left_behind: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)

    def leave(self, **things: object) -> None:
        """Name as left behind those of the things that the file has."""
        self.left_behind += [name.replace("_", " ") for name, has in things.items() if has]

    def leave_weekdays(self, because: str) -> None:
        self.week = None
        self.remarks.append(
            f"The weekdays are left behind, since {because}. Every date is still exact, and a "
            "week is seven days."
        )

    def restart_week_monthly(self, names: Sequence[str], first: int = 0) -> None:
        """Ours runs on from month to month, which is the same only if months are whole weeks."""
        lengths = (
            length
            for month in self.months
            if not month.outside_week
            for length in (month.days, month.leap_days)
        )
        if any(length % len(names) for length in lengths):
            self.leave_weekdays("the week starts afresh with each month")
        else:
            self.week = Week(names, 1, first)

    def name_years(self, *labels: str) -> None:
        """Take the first of what is written beside a year, such as " AR", as the one era."""
        names: Iterable[str] = (label.strip(" ,-–:") for label in labels)
        self.eras = [(name, 1) for name in names if name.lower() not in ("", "year")][:1]


def named_leap_rule(rule: str, interval: int | None) -> tuple[int, ...]:
    """Return the divisors for a rule as both of Foundry's calendars name it."""
    if rule == "gregorian":
        return 4, -100, 400
    if rule not in ("none", "custom"):
        raise cannot_reproduce(f"its rule for leap years, {quote(rule)}, is unknown")
    return (abs(interval),) if rule == "custom" and interval else ()


def cannot_reproduce(reason: str) -> MetanowError:
    return MetanowError(
        "bad_calendar",
        f"Metanow cannot reproduce this calendar to the day: {reason}. Change that in the tool "
        "that made it, or make a calendar of your own.",
    )
