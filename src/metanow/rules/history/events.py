"""Looking events up."""

import heapq
from collections.abc import Iterable, Iterator
from itertools import islice

from metanow.base.errors import MetanowError
from metanow.base.names import choose_from, closest, fold, loosely, matching, quote
from metanow.base.records import END, View, compound, sortable
from metanow.base.words import listed_in_part
from metanow.dates import Day, calendar_of, includes, spoken, starts_including
from metanow.rules.history.records import EVENTS, LINKS, TALLY, Event, EventTally

_NAMESAKES_LISTED = 5
_SUGGESTED_FROM = 2_000


def event_of(view: View, event_id: str) -> Event:
    return view.one(EVENTS, fold(event_id))


def tally(view: View) -> EventTally:
    return view.get(TALLY) or EventTally()


def bounds(first: Day | None, last: Day | None) -> tuple[str, str]:
    """Return the ranks that enclose the days from `first` to `last`. None leaves an end open."""
    return "" if first is None else sortable(first), END if last is None else sortable(last + 1)


def events_between(
    view: View, first: Day | None = None, last: Day | None = None, *, backwards: bool = False
) -> Iterator[Event]:
    return view.scan(EVENTS, *bounds(first, last), backwards=backwards)


def events_including(view: View, day: Day) -> Iterator[Event]:
    """Yield, latest first, the events dated on the day or to a longer period around it."""
    calendar = calendar_of(view)
    for start in starts_including(day, calendar):
        dated = events_between(view, start, start, backwards=True)
        yield from (event for event in dated if includes(event.date, day, calendar))


def in_order(view: View, event_ids: Iterable[str]) -> list[Event]:
    return sorted((event_of(view, event_id) for event_id in event_ids), key=EVENTS.order)


def effects_of(view: View, event: Event) -> list[Event]:
    return in_order(view, (link.effect for link in view.all(LINKS, compound(event.id))))


def find_event(view: View, named: str) -> Event:
    """Find an event by its id or, failing that, by its title."""
    if event := view.get(EVENTS, fold(named)):
        return event
    candidates = view.search(EVENTS, loosely(named).split())
    found = matching(named, candidates, lambda it: it.title)
    if len(found) == 1:
        return found[0]
    if found:
        dated = [f"{it.id} ({spoken(it.date, calendar_of(view))})" for it in found]
        ids = listed_in_part(dated, _NAMESAKES_LISTED, "or")
        raise MetanowError(
            "unknown_event", f"Several events are called {quote(named)}. Name one by its id: {ids}."
        )
    raise MetanowError("unknown_event", f"There is no event {quote(named)}. {_hint(view, named)}")


def _hint(view: View, typed: str) -> str:
    """Name by their titles the events that may have been meant."""
    events = list(islice(view.scan(EVENTS), _SUGGESTED_FROM))
    titles = {name: it.title for it in events for name in (it.id, it.title)}
    if alike := closest(typed, titles):
        return f"Did you mean {quote(titles[alike])}?"
    words = loosely(typed).split()
    worded = [it for it in events if all(word in loosely(it.title) for word in words)]
    return choose_from([quote(it.title) for it in worded or events])


class Worklist:
    """Events to visit, each once and in order. Later ones may be added on the way."""

    def __init__(self, events: Iterable[Event]) -> None:
        self._ranks: list[str] = []
        self._events: dict[str, Event] = {}
        self.add(events)

    def add(self, events: Iterable[Event]) -> None:
        for event in events:
            if event.rank not in self._events:
                self._events[event.rank] = event
                heapq.heappush(self._ranks, event.rank)

    def __iter__(self) -> Iterator[Event]:
        while self._ranks:
            yield self._events[heapq.heappop(self._ranks)]
