"""Seasons & Stars, for Foundry VTT.

It has a year 0, keeps festivals in a list of their own, and takes `startDay` as the weekday of the
first day of the year `epoch`.
"""

from typing import Any

from pydantic import AliasChoices, Field

from metanow.base.names import quote
from metanow.base.words import count
from metanow.campaign.checking import checked
from metanow.dates import Month
from metanow.exchange.calendars.foreign import (
    DatedNote,
    ForeignCalendar,
    ForeignDate,
    SavedInCamelCase,
    Week,
    cannot_reproduce,
    named_leap_rule,
)


class _Named(SavedInCamelCase):
    name: str


class _SavedMonth(_Named):
    days: int = Field(validation_alias=AliasChoices("days", "length"))


class _Festival(_Named):
    after: str | None = None
    before: str | None = None
    days: int = 1
    leap_year_only: bool = False
    counts_for_weekdays: bool = True


class _Leap(SavedInCamelCase):
    rule: str
    interval: int = 0
    offset: int = 0
    month: str | None = None
    extra_days: int = 1


class _Year(SavedInCamelCase):
    epoch: int = 0
    current_year: int | None = None
    prefix: str = ""
    suffix: str = ""
    start_day: int = 6


class _Label(SavedInCamelCase):
    label: str = ""


class _Recurrence(SavedInCamelCase):
    type: str = ""
    month: int = 1
    day: int = 1


class _Event(_Named):
    description: str = ""
    recurrence: _Recurrence = _Recurrence()
    start_year: int | None = None
    end_year: int | None = None


class _File(_Label):
    translations: dict[str, _Label] = Field(default={})
    # Seasons & Stars fills in Earth's where one of these two is left out.
    year: _Year = _Year()
    leap_year: _Leap = _Leap(rule="gregorian", month="February")
    months: list[_SavedMonth]
    weekdays: list[_Named] = Field(default=[])
    intercalary: list[_Festival] = Field(default=[])
    events: list[_Event] = Field(default=[])
    moons: list[Any] = Field(default=[])
    seasons: list[Any] = Field(default=[])
    variants: dict[str, Any] = Field(default={})
    weeks: dict[str, Any] = Field(default={})


def is_seasons_and_stars(document: dict[str, Any]) -> bool:
    return "months" in document and any(
        key in document for key in ("translations", "leapYear", "intercalary")
    )


def read_seasons_and_stars(document: dict[str, Any]) -> ForeignCalendar:
    file = checked(_File, document)
    title = next((it.label for it in file.translations.values()), file.label)
    leap = named_leap_rule(file.leap_year.rule, file.leap_year.interval)
    calendar = ForeignCalendar("Seasons & Stars", _months(file), title, leap)
    if file.leap_year.rule == "custom":
        calendar.leap_offset = file.leap_year.offset
    calendar.name_years(file.year.suffix, file.year.prefix)
    if file.weekdays:
        names = [weekday.name for weekday in file.weekdays]
        calendar.week = Week(names, file.year.epoch, file.year.start_day)
    if file.year.current_year is not None:
        calendar.today = ForeignDate(file.year.current_year)
    calendar.leave(
        moons=file.moons, seasons=file.seasons, variants=file.variants, names_of_weeks=file.weeks
    )
    _add_notes(calendar, file.events)
    return calendar


def _months(file: _File) -> list[Month]:
    names = {month.name for month in file.months}
    for festival in file.intercalary:
        if (festival.after or festival.before) not in names:
            raise cannot_reproduce(f"{quote(festival.name)} stands beside no month that it has")
    months, leap = [], file.leap_year
    for month in file.months:
        # A leap year may shorten a month, but never to less than a day.
        extra = max(leap.extra_days, 1 - month.days) if month.name == leap.month else 0
        months += [_festival(it) for it in file.intercalary if it.before == month.name]
        months.append(Month(month.name, month.days, extra))
        months += [_festival(it) for it in file.intercalary if it.after == month.name]
    return months


def _festival(saved: _Festival) -> Month:
    days, leap_days = (0, saved.days) if saved.leap_year_only else (saved.days, 0)
    return Month(saved.name, days, leap_days, True, not saved.counts_for_weekdays)


def _add_notes(calendar: ForeignCalendar, events: list[_Event]) -> None:
    """All its events recur, so only one on a fixed day of a single year has a date."""
    numbered = [place for place, month in enumerate(calendar.months) if not month.festival]
    for event in events:
        year, rule = event.start_year, event.recurrence
        once = rule.type == "fixed" and year == event.end_year
        if year is not None and once and 1 <= rule.month <= len(numbered):
            date = ForeignDate(year, numbered[rule.month - 1], rule.day)
            calendar.notes.append(DatedNote(date, event.name, event.description))
    if repeating := len(events) - len(calendar.notes):
        calendar.left_behind.append(count(repeating, "repeating event"))
