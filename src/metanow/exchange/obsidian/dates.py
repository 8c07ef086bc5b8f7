"""The properties in which Obsidian's timeline and calendar plugins keep dates, and their forms."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from metanow.dates import Calendar
from metanow.exchange.dating import joined_date, says_not_known
from metanow.exchange.obsidian.body import without_links
from metanow.exchange.obsidian.properties import Value, property_key, texts_of

# A plugin's own come first, since beside one of them `date` is often the day the note was made.
DATED_BY = (
    "fc-date",  # Calendarium
    "fc-start",
    "aat-event-start-date",  # April's Automatic Timelines
    "start-date",  # Timelines
    "event-date",
    "date",  # Full Calendar, and most others
    "start",  # Timeline views of Bases
    "year",  # File Based Timeline, with `month` and `day`
)
_ENDED_BY = ("fcend", "aateventenddate", "enddate", "dateend", "end")
_KEYS = {name: property_key(name) for name in DATED_BY}
_IN_SEGMENTS = ("fcdate", "fcstart", "fcend", "aateventstartdate", "aateventenddate")
# A year, a month by number or name, a day, and an hour or a place in that day's order.
_SEGMENTS = re.compile(r"(-?\d+)-(\d\d?|[^\d-][^-]*)(?:-(\d\d?)(?:-([\d:-]*|\w+))?)?")
_COMPACT = re.compile(r"([12]\d{3})([01]\d)([0-3]\d)")
_NO_DATE = re.compile(r"true|false|.*(?:\{\{|<%).*", re.I)


class NoteDate(NamedTuple):
    date: str
    end: str
    order: str
    """Sorts the notes of one day."""


def date_properties(properties: Mapping[str, Value]) -> list[str]:
    """Return those of `DATED_BY` that a note has filled in."""
    return [name for name, key in _KEYS.items() if has_date(properties, key)]


def has_date(properties: Mapping[str, Value], key: str) -> bool:
    """A template's blank is no date, and nor is one that comes round every year."""
    value = properties.get(key)
    typed = _text(value.get("year") if isinstance(value, dict) else value)
    return bool(typed) and not (
        typed.startswith("*") or says_not_known(typed) or _NO_DATE.fullmatch(typed)
    )


def note_date(properties: Mapping[str, Value], key: str, calendar: Calendar) -> NoteDate:
    ends = (it for it in _ENDED_BY if it != key and has_date(properties, it))
    end = next((typed_date(properties, it, calendar) for it in ends), "")
    segments = _SEGMENTS.fullmatch(_text(properties.get(key)))
    order = _text(properties.get("order")) or (segments and segments[4]) or ""
    return NoteDate(typed_date(properties, key, calendar), end, order.zfill(12))


def typed_date(properties: Mapping[str, Value], key: str, calendar: Calendar) -> str:
    """Return a property's date as somebody might type it."""
    value = properties if key == "year" else properties.get(key)
    if isinstance(value, Mapping):
        year, month, day = (_text(value.get(part)) for part in ("year", "month", "day"))
        return _joined(key, calendar, year, month, day)
    typed = _text(value)
    if calendar.earthly and _COMPACT.fullmatch(typed):
        return _COMPACT.sub(r"\1-\2-\3", typed)
    if typed.isdecimal():
        return joined_date(calendar, typed)
    found = _SEGMENTS.fullmatch(typed)
    if found and (key in _IN_SEGMENTS or _is_timelines_form(found)):
        return _joined(key, calendar, found[1], found[2], found[3] or "")
    return typed


def _is_timelines_form(found: re.Match[str]) -> bool:
    """It may add an hour, and writes 00 for a month or a day that it does not know."""
    return bool(found[3] and found[2].isdecimal() and (found[4] or not int(found[3])))


def _joined(key: str, calendar: Calendar, year: str, month: str, day: str) -> str:
    month, day = (part.strip("*") for part in (month, day))
    # Calendarium gives a festival a number among the months.
    if key.startswith("fc") and not calendar.earthly and month.isdecimal():
        numbered = dict(enumerate(calendar.months, 1)).get(int(month[:9]))
        month = numbered.name if numbered else month
    return joined_date(calendar, year, month, day if month else "")


def _text(value: Value | None) -> str:
    """A date may be a link to its daily note."""
    return without_links(next(iter(texts_of(value)), ""))
