"""The history as it stands on a date, listed for another tool or a scenario."""

from collections.abc import Iterable
from dataclasses import replace

from metanow.base.records import View
from metanow.campaign.exchange.listing import Listing
from metanow.dates import Day
from metanow.rules.history.events import events_between
from metanow.rules.history.records import Event
from metanow.rules.history.world import world
from metanow.rules.waves.timescape import present


def history_on(view: View, day: Day | None) -> list[Listing]:
    """List what people on that day remember. With no day: the present's, and what is to come."""
    now = present(view).date
    told = [(fact.event, fact.text) for fact in world(view, now if day is None else day)]
    if day is None:
        told += [(event, event.original) for event in events_between(view, now + 1)]
    return _linked([_listing(event, text) for event, text in told if text is not None])


def _listing(event: Event, text: str) -> Listing:
    return Listing(
        event.date,
        event.title,
        "" if text == event.title else text,
        event.end,
        event.id,
        event.causes,
        event.key,
        event.tags,
        event.place,
        event.notes,
    )


def _linked(events: Iterable[Listing]) -> list[Listing]:
    """Drop the links to causes that did not happen in this history."""
    kept: dict[str, Listing] = {}
    for event in events:
        kept[event.id] = replace(event, causes=tuple(c for c in event.causes if c in kept))
    return list(kept.values())
