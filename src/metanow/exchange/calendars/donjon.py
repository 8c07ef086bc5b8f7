"""donjon's fantasy calendar generator.

It describes one year, and has no leap years. A month with no name has its length under its place,
counted from 0, and a note is kept under "year-month-day", counted from 1.
"""

import re
from typing import Any

from pydantic import Field

from metanow.base.names import quote
from metanow.campaign.checking import checked
from metanow.dates import Month
from metanow.exchange.calendars.foreign import (
    DatedNote,
    ForeignCalendar,
    ForeignDate,
    Saved,
    Week,
    cannot_reproduce,
)

_NOTE_DATE = re.compile(r"(-?\d{1,11})-(\d{1,4})-(\d{1,6})")


class _File(Saved):
    year_len: int
    n_months: int = Field(0, le=1000)
    months: list[str | None] = Field(default=[])
    month_len: dict[str, int] | list[int]
    week_len: int = Field(0, le=1000)
    weekdays: list[str | None] = Field(default=[])
    n_moons: int = 0
    events: bool = False
    year: int = 1
    first_day: int = 0
    notes: dict[str, str] | list[Any] = Field(default={})
    # Fantasy-Calendar's first version added this to donjon's keys.
    year_leap: int | None = None


def is_donjon(document: dict[str, Any]) -> bool:
    return "year_len" in document and "month_len" in document


def read_donjon(document: dict[str, Any]) -> ForeignCalendar:
    file = checked(_File, document)
    if file.year_leap:
        raise cannot_reproduce("it has leap years, which donjon’s own files do not")
    months = _months(file)
    if (days := sum(month.days for month in months)) != file.year_len:
        raise cannot_reproduce(f"its months have {days:,} days, and its year {file.year_len:,}")
    calendar = ForeignCalendar("donjon", months, today=ForeignDate(file.year))
    if weekdays := _named(file.weekdays, file.week_len):
        calendar.week = Week(weekdays, file.year, file.first_day)
    calendar.leave(moons=file.n_moons, celestial_events=file.events)
    for key, note in file.notes.items() if isinstance(file.notes, dict) else ():
        if (found := _NOTE_DATE.fullmatch(key)) and note.strip():
            year, month, day = map(int, found.groups())
            calendar.notes.append(DatedNote(ForeignDate(year, month - 1, day), "", note))
        elif note.strip():
            calendar.left_behind.append(f"the note under {quote(key)}")
    return calendar


def _named(names: list[str | None], wanted: int) -> list[str]:
    """Pad or cut the names to the number that the file states."""
    return [name or "" for name in [*names, *[""] * wanted][: wanted or len(names)]]


def _months(file: _File) -> list[Month]:
    lengths = file.month_len
    if isinstance(lengths, list):
        lengths = {str(place): days for place, days in enumerate(lengths)}
    return [
        Month(name, lengths.get(name, lengths.get(str(place), 0)))
        for place, name in enumerate(_named(file.months, file.n_months))
    ]
