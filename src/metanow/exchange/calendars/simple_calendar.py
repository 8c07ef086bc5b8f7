"""Simple Calendar, for Foundry VTT: one of its ready-made calendars, or a whole export.

It counts months and days from 0, has a year 0, and takes `firstWeekday` as that of the first day
of the year `yearZero`.
"""

from typing import Any

from pydantic import Field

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

_MODULE = "foundryvtt-simple-calendar"


class _SavedMonth(SavedInCamelCase):
    name: str
    number_of_days: int
    number_of_leap_year_days: int | None = None
    numeric_representation_offset: int | None = 0
    intercalary: bool = False
    intercalary_include: bool = False
    starting_weekday: int | None = None


class _Named(SavedInCamelCase):
    name: str


class _Leap(SavedInCamelCase):
    rule: str = "none"
    custom_mod: int | None = 0


class _Year(SavedInCamelCase):
    prefix: str = ""
    postfix: str = ""
    first_weekday: int = 0
    year_zero: int = 0
    year_names: list[Any] = Field(default=[])


class _Date(SavedInCamelCase):
    year: int
    month: int = 0
    day: int = 0

    def foreign(self) -> ForeignDate:
        return ForeignDate(self.year, self.month, self.day + 1)


class _Calendar(SavedInCamelCase):
    id: str = "default"
    name: str = ""
    months: list[_SavedMonth]
    weekdays: list[_Named] = Field(default=[])
    leap_year: _Leap = _Leap()
    year: _Year = _Year()
    current_date: _Date | None = None
    moons: list[Any] = Field(default=[])
    seasons: list[Any] = Field(default=[])


class _NoteData(SavedInCamelCase):
    start_date: _Date
    end_date: _Date | None = None
    repeats: int = 0
    categories: list[str] = Field(default=[])


class _Words(SavedInCamelCase):
    content: str | None = ""


class _Page(SavedInCamelCase):
    text: _Words = _Words()


class _Note(_Words):
    """A journal entry. Since Foundry 10 its words are in pages."""

    name: str = ""
    pages: list[_Page] = Field(default=[])
    flags: dict[str, dict[str, Any]] = Field(default={})


class _File(SavedInCamelCase):
    calendar: _Calendar | None = None
    calendars: list[_Calendar] = Field(default=[])
    notes: list[_Note] | dict[str, list[_Note]] = Field(default=[])


def is_simple_calendar(document: dict[str, Any]) -> bool:
    calendars = document.get("calendars")
    first = calendars[0] if isinstance(calendars, list) and calendars else document.get("calendar")
    return isinstance(first, dict) and "months" in first and "leapYear" in first


def read_simple_calendar(document: dict[str, Any]) -> ForeignCalendar:
    file = checked(_File, document)
    saved, *others = [file.calendar] if file.calendar else file.calendars
    leap = named_leap_rule(saved.leap_year.rule, saved.leap_year.custom_mod)
    months = [_month(month, leaps=bool(leap)) for month in saved.months]
    calendar = ForeignCalendar("Simple Calendar", months, saved.name, leap)
    calendar.name_years(saved.year.postfix, saved.year.prefix)
    calendar.today = saved.current_date.foreign() if saved.current_date else None
    calendar.leave(moons=saved.moons, seasons=saved.seasons, names_of_years=saved.year.year_names)
    calendar.left_behind += [f"the calendar {quote(other.name)}" for other in others]
    if saved.weekdays:
        _set_week(calendar, saved)
    notes = file.notes.get(saved.id, []) if isinstance(file.notes, dict) else file.notes
    _add_notes(calendar, notes)
    return calendar


def _month(saved: _SavedMonth, *, leaps: bool) -> Month:
    if saved.numeric_representation_offset:
        raise cannot_reproduce(f"the days of {quote(saved.name)} are not numbered from 1")
    days, in_leap_year = saved.number_of_days, saved.number_of_leap_year_days
    return Month(
        saved.name,
        days,
        in_leap_year - days if leaps and in_leap_year is not None else 0,
        festival=saved.intercalary,
        outside_week=saved.intercalary and not saved.intercalary_include,
    )


def _set_week(calendar: ForeignCalendar, saved: _Calendar) -> None:
    names = [weekday.name for weekday in saved.weekdays]
    pairs = zip(saved.months, calendar.months, strict=True)
    starts = {month.starting_weekday for month, ours in pairs if not ours.outside_week}
    if len(starts) > 1:
        calendar.leave_weekdays("some months start on a weekday of their own")
    elif start := next(iter(starts), None):
        calendar.restart_week_monthly(names, start - 1)
    else:
        calendar.week = Week(names, saved.year.year_zero, saved.year.first_weekday)


def _add_notes(calendar: ForeignCalendar, notes: list[_Note]) -> None:
    for note in notes:
        given = note.flags.get(_MODULE, {}).get("noteData")
        data = checked(_NoteData, given, "notes") if given else None
        if data and not data.repeats:
            text = "\n\n".join(filter(None, (p.text.content for p in note.pages))) or note.content
            end = data.end_date.foreign() if data.end_date else None
            start, tags = data.start_date.foreign(), tuple(data.categories)
            calendar.notes.append(DatedNote(start, note.name, text or "", end, tags))
    if repeating := len(notes) - len(calendar.notes):
        calendar.left_behind.append(count(repeating, "repeating note"))
