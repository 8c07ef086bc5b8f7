"""Reading as much of history as a picture can show, at a cost that does not grow with history."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from metanow.base.records import View
from metanow.dates import Calendar, Day, calendar_of, spoken
from metanow.rules.history.events import bounds, events_between
from metanow.rules.history.records import EVENTS, Event
from metanow.rules.history.world import unoriginal_facts
from metanow.views.picture.diamonds import EVENT_WIDTH, prominence
from metanow.views.picture.scale import Scale
from metanow.views.picture.scene import EventMark, EventState

_CROWD = 3
_FEW = 16
_VOID_DEPTH = 3


def unoriginal_events(view: View) -> Iterator[EventMark]:
    calendar = calendar_of(view)
    for fact in unoriginal_facts(view):
        yield _mark(
            fact.event, "changed" if fact.status == "changed" else "in question", calendar=calendar
        )


def events_in_view(
    view: View, scale: Scale, unoriginal: Sequence[EventMark]
) -> Iterator[EventMark]:
    """Yield the events in view. Of a crowd within a few pixels, yield the most prominent.

    Each few pixels take one seek in the index, and a crowd is counted there but never read.
    """
    calendar = calendar_of(view)
    for start, stop in scale.buckets(EVENT_WIDTH + 2):
        first = [
            _mark(it, calendar=calendar)
            for it in islice(events_between(view, start, stop - 1), _CROWD)
        ]
        ends = (bisect_left(unoriginal, day, key=lambda it: it.date) for day in (start, stop))
        marks = {mark.id: mark for mark in (*first, *unoriginal[slice(*ends)])}.values()
        if len(first) < _CROWD:
            yield from marks
        else:
            total = view.count(EVENTS, *bounds(start, stop - 1))
            yield replace(max(marks, key=prominence), more=total - 1)


def landmarks(view: View) -> list[Day]:
    """Return the date of every event or, of many, the first, the last and the edges of voids."""
    first = [event.day for event in islice(events_between(view), _FEW + 1)]
    if len(first) <= _FEW:
        return first
    last = next(events_between(view, backwards=True)).day
    return [first[0], *_void_edges(view, first[0], last, _VOID_DEPTH), last]


def _void_edges(view: View, first: Day, last: Day, depth: int) -> Iterator[Day]:
    """A void that takes over half the time between two events must lie across its middle."""
    if depth and first < last:
        middle = (first + last) // 2
        before = next(events_between(view, first, middle, backwards=True)).day
        after = next(events_between(view, middle + 1, last)).day
        if 2 * (after - before) > last - first:
            yield from _void_edges(view, first, before, depth - 1)
            yield from (before, after)
            yield from _void_edges(view, after, last, depth - 1)


def _mark(event: Event, state: EventState = "original", *, calendar: Calendar) -> EventMark:
    return EventMark(
        event.id, event.title, event.day, spoken(event.date, calendar), state, event.key
    )
