"""Dates inside stored text, kept so that renaming a month or an era renames it there too.

Store a day wherever a field can hold one. But some stored fields are phrases with a date in them,
such as "Ada’s wave of 212 AF". Those are worded in the `storing_calendar`, which has places for
names: "Ada’s wave of 212 ⟦era 1⟧". Whatever shows such a phrase fills them in `with_names`.
Earth's calendars are never renamed, so their phrases are stored as they read.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from typing import Any, TypeVar, cast

from metanow.base.errors import MetanowError
from metanow.base.records import View
from metanow.dates.calendar import Calendar
from metanow.dates.presets import calendar_of

T = TypeVar("T")

_PLACE = re.compile(r"⟦(month|era) ([0-9]{1,3})⟧")


def storing_calendar(view: View) -> Calendar:
    calendar = calendar_of(view)
    return calendar if calendar.earthly else _without_names(calendar)


@lru_cache(32)
def _without_names(calendar: Calendar) -> Calendar:
    return replace(
        calendar,
        months=tuple(replace(it, name=f"⟦month {n}⟧") for n, it in enumerate(calendar.months, 1)),
        eras=tuple(replace(it, name=f"⟦era {n}⟧") for n, it in enumerate(calendar.eras, 1)),
        before=calendar.before and "⟦era 0⟧",
    )


def with_names(stored: T, calendar: Calendar) -> T:
    """Return a stored phrase, or a reply that holds some, with the calendar's names filled in."""
    return stored if calendar.earthly else cast(T, _filled(stored, calendar))


@contextmanager
def refusing_with_names(view: View) -> Iterator[None]:
    """Fill in the names of any stored phrase that a refusal quotes."""
    try:
        yield
    except MetanowError as refusal:
        if "⟦" not in refusal.message:
            raise
        message, details = with_names((refusal.message, refusal.details), calendar_of(view))
        raise MetanowError(refusal.code, message, **details) from None


def _filled(value: Any, calendar: Calendar) -> Any:
    if isinstance(value, str):
        return _PLACE.sub(lambda place: _name(place, calendar), value) if "⟦" in value else value
    if isinstance(value, dict):
        return {key: _filled(inner, calendar) for key, inner in value.items()}
    if type(value) in (list, tuple):
        return type(value)(_filled(inner, calendar) for inner in value)
    return value


def _name(place: re.Match[str], calendar: Calendar) -> str:
    if place[1] == "month":
        names = ["", *(month.name for month in calendar.months)]
    else:
        names = [calendar.before, *(era.name for era in calendar.eras)]
    number = int(place[2])
    return (number < len(names) and names[number]) or place[0]
