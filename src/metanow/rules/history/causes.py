"""Linking an event to its causes, which must come before it."""

from collections.abc import Iterable
from dataclasses import replace

from metanow.base.draft import Draft
from metanow.base.edits import Edited
from metanow.base.errors import MetanowError
from metanow.base.names import quote
from metanow.dates import Calendar, calendar_of, spoken, storing_calendar
from metanow.rules.history.events import event_of
from metanow.rules.history.linking import store_causes
from metanow.rules.history.records import (
    Event,
)
from metanow.rules.history.redating import put_before


def link(draft: Draft, event: Event, causes: Iterable[Event], *, reorder: bool = False) -> Event:
    """Add causes. Events are read afresh, since a reordering moves those around it too."""
    ids = dict.fromkeys(event_of(draft, event.id).causes)
    storing = storing_calendar(draft)
    calendar = calendar_of(draft)
    for named in causes:
        cause, event = event_of(draft, named.id), event_of(draft, event.id)
        if reorder and cause.day == event.day and cause.rank > event.rank:
            put_before(draft, cause, event)
            draft.note(
                Edited("changed", f"the order of the events of {spoken(event.date, storing)}")
            )
        else:
            _check_order(cause, event, calendar)
        ids[cause.id] = None
    return store_causes(draft, replace(event_of(draft, event.id), causes=tuple(ids)))


def unlink(draft: Draft, event_id: str, gone: set[str]) -> None:
    event = event_of(draft, event_id)
    store_causes(draft, replace(event, causes=tuple(c for c in event.causes if c not in gone)))


def _check_order(cause: Event, effect: Event, calendar: Calendar) -> None:
    if cause.id == effect.id:
        raise MetanowError("bad_cause", f"{quote(cause.title)} cannot cause itself. Leave it out.")
    if cause.day > effect.day:
        raise MetanowError(
            "bad_cause",
            f"{quote(cause.title)} ({spoken(cause.date, calendar)}) cannot be a cause of "
            f"{quote(effect.title)} "
            f"({spoken(effect.date, calendar)}): it comes later. Change a date, "
            f"or leave that link out.",
        )
    if cause.rank > effect.rank:
        raise MetanowError(
            "bad_cause",
            f"{quote(cause.title)} was entered later on the same date "
            f"({spoken(cause.date, calendar)}), so it comes "
            f"after {quote(effect.title)}. To make it a cause, `reorder` them.",
            retry={"label": f"Put {quote(cause.title)} first", "fields": {"reorder": True}},
        )
