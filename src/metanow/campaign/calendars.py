"""A scenario's `[calendar]`, and the lines that show a calendar and change its names."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BeforeValidator, Field, TypeAdapter
from typing_extensions import TypedDict

from metanow.base import limits
from metanow.base.edits import Altered, Edited
from metanow.base.errors import MetanowError
from metanow.base.names import fold, quote, suggest
from metanow.base.words import count
from metanow.campaign.checking import checked
from metanow.campaign.command import Ask, Command, Fields, OpenToAll, Vocabulary
from metanow.campaign.context import CommandContext, Snapshot
from metanow.campaign.fields import Id, Label, Name, whole
from metanow.dates import (
    CALENDAR,
    GREGORIAN,
    JULIAN,
    Calendar,
    Era,
    LeapCycle,
    Month,
    calendar_of,
    check_calendar,
)

Named = TypeVar("Named", Month, Era)

_PRESETS = {"gregorian": GREGORIAN, "julian": JULIAN}

Number = Annotated[int, *whole(-limits.YEARS, limits.YEARS)]


class MonthSetup(Fields):
    name: Name = Field(description="What the month is called.")
    days: Number = Field(description="Its days in a common year. With none, it is absent then.")
    leap_days: Number = Field(0, description="How many more it has in a leap year.")
    festival: bool = Field(False, description="It has no number, and is not counted as a month.")
    outside_week: bool = Field(False, description="A festival whose days have no weekday.")


class EraSetup(Fields):
    name: Name = Field(description="What follows a year of the era, such as AF.")
    start: Number = Field(description="The year of the running count that is its year 1.")


class LeapCycleSetup(Fields):
    cycle: Number = Field(description="The years in a cycle. Year 1 is the first of one.")
    years: list[Number] = Field(description="Which years of a cycle are leap years, from 1.")


def _leap_rule(rule: object) -> object:
    """Check it as the one shape that it is meant for, so that a refusal speaks of that alone."""
    if isinstance(rule, dict):
        return LeapCycleSetup.model_validate(rule)
    return TypeAdapter(list[Number]).validate_python(rule)


Leap = Annotated[list[Number] | LeapCycleSetup, BeforeValidator(_leap_rule)]


class CalendarSetup(Fields):
    preset: Literal["gregorian", "julian"] | None = Field(
        None, description="One of Earth’s calendars, in place of all the other keys."
    )
    months: list[MonthSetup] | None = Field(None, description="Its months and festivals, in order.")
    leap: Leap = Field(
        [], description="Divisors such as [4, -100, 400], or a `cycle` and its leap `years`."
    )
    leap_offset: Number = Field(0, description="What is taken off a year before it is divided.")
    eras: list[EraSetup] = Field([], description="Its eras, in order. The first starts in year 1.")
    before: Label = Field("", description="What the years before the first era are called.")
    year_zero: bool = Field(False, description="Whether the first era has a year 0.")
    weekdays: list[Name] = Field([], description="The days of the week. Left out, there are seven.")
    first_weekday: Id | None = Field(
        None, description="The weekday of day 1, by its name or its number from 1."
    )

    def calendar(self) -> Calendar:
        """Return the calendar that these keys describe, or refuse it with the cause."""
        if self.preset:
            if others := sorted(self.model_fields_set - {"preset"}):
                raise MetanowError(
                    "bad_calendar",
                    f"A preset stands for a whole calendar. Leave out `{others[0]}`.",
                )
            return _PRESETS[self.preset]
        leap = self.leap
        calendar = Calendar(
            months=tuple(Month(**dict(month)) for month in self.months or ()),
            leap=tuple(leap)
            if isinstance(leap, list)
            else LeapCycle(leap.cycle, tuple(leap.years)),
            leap_offset=self.leap_offset,
            eras=tuple(Era(era.name, era.start) for era in self.eras),
            before=self.before,
            year_zero=self.year_zero,
            weekdays=tuple(self.weekdays),
            first_weekday=self._first_weekday(),
        )
        return check_calendar(calendar)

    def _first_weekday(self) -> int:
        typed, names = self.first_weekday or "1", [fold(name) for name in self.weekdays]
        if fold(typed) in names:
            return names.index(fold(typed)) + 1
        if typed.isdecimal():
            return int(typed)
        raise MetanowError(
            "bad_calendar",
            f"The first weekday, {quote(typed)}, is not one of the weekdays. "
            + suggest(typed, self.weekdays),
        )


def calendar_from_keys(keys: object) -> Calendar:
    """Return the calendar that a scenario's `[calendar]` describes. With none, it is Gregorian."""
    return GREGORIAN if keys is None else checked(CalendarSetup, keys, "calendar").calendar()


def calendar_keys(calendar: Calendar) -> dict[str, Any] | None:
    """Return a scenario's `[calendar]`, less what goes without saying. The Gregorian needs none."""
    if calendar.earthly:
        return None if calendar == GREGORIAN else {"preset": calendar.preset}
    leap, first = calendar.leap, calendar.first_weekday
    keys = {
        "months": [
            {"name": month.name, "days": month.days} | _filled(asdict(month))
            for month in calendar.months
        ],
        "leap": (
            {"cycle": leap.cycle, "years": list(leap.years)}
            if isinstance(leap, LeapCycle)
            else list(leap)
        ),
        "leap_offset": calendar.leap_offset,
        "eras": [asdict(era) for era in calendar.eras],
        "before": calendar.before,
        "year_zero": calendar.year_zero,
        "weekdays": list(calendar.weekdays),
        "first_weekday": first > 1
        and (calendar.weekdays[first - 1] if calendar.weekdays else first),
    }
    return _filled(keys)


def _filled(keys: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if value}


class CalendarReply(TypedDict):
    calendar: dict[str, Any]


class AskCalendar(OpenToAll, Ask):
    """The campaign's calendar, in the keys of a scenario's `[calendar]`."""

    ask: Literal["calendar"] = "calendar"

    def answer(self, snapshot: Snapshot) -> CalendarReply:
        return {"calendar": calendar_keys(calendar_of(snapshot.view)) or {"preset": "gregorian"}}


class RenameCalendar(Command):
    """Change the names in a calendar of your own. Every date takes them up, and no day moves."""

    do: Literal["rename_calendar"] = "rename_calendar"
    months: list[Name] | None = Field(None, description="A name for each month, in order.")
    eras: list[Name] | None = Field(None, description="A name for each era, in order.")
    before: Name | None = Field(None, description="A name for the years before the first era.")
    weekdays: list[Name] | None = Field(None, description="A name for each weekday, in order.")

    def decide(self, context: CommandContext) -> None:
        old = calendar_of(context.draft)
        if old.earthly:
            raise MetanowError(
                "bad_calendar",
                "Earth’s calendars keep their names. For others, start a campaign with a calendar "
                "of your own.",
            )
        if self.before and not old.before:
            raise MetanowError(
                "bad_calendar", "This calendar has no name for years before year 1. Leave it out."
            )
        new = replace(
            old,
            months=_renamed(old.months, self.months, "month"),
            eras=_renamed(old.eras, self.eras, "era"),
            before=self.before or old.before,
            weekdays=_as_many(old.weekdays, self.weekdays, "weekday"),
        )
        context.draft.put(CALENDAR, check_calendar(new))
        pairs = zip(calendar_names(old), calendar_names(new), strict=True)
        if altered := [Altered(noun, was, now) for (noun, was), (_, now) in pairs if was != now]:
            context.draft.note(Edited("changed", "the calendar", tuple(altered)))


def calendar_names(calendar: Calendar) -> list[tuple[str, str]]:
    """Return each name in a calendar, after the word for what it names."""
    eras = [era.name for era in calendar.eras] + [calendar.before] * bool(calendar.before)
    return [
        *(("month", month.name) for month in calendar.months),
        *(("era", name) for name in eras),
        *(("weekday", name) for name in calendar.weekdays),
    ]


def _renamed(things: Sequence[Named], names: list[str] | None, noun: str) -> tuple[Named, ...]:
    given = _as_many([thing.name for thing in things], names, noun)
    return tuple(replace(thing, name=name) for thing, name in zip(things, given, strict=True))


def _as_many(old: Sequence[str], new: list[str] | None, noun: str) -> tuple[str, ...]:
    if new is not None and len(new) != len(old):
        raise MetanowError(
            "bad_calendar",
            f"The calendar has {count(len(old), noun)}, and only their names can change. "
            f"Give {count(len(old), 'name')}, in order.",
        )
    return tuple(old if new is None else new)


VOCABULARY = Vocabulary([RenameCalendar], [AskCalendar])
