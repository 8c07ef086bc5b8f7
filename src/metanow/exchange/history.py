"""The history as it stands on a date, listed for another tool or a scenario."""

from collections.abc import Iterable
from dataclasses import replace

from metanow.base.records import View
from metanow.campaign.exchange.listing import Listing
from metanow.dates import Day
from metanow.rules.history.entities.changes import GivenChanges, NewEntity
from metanow.rules.history.entities.names import entities_of
from metanow.rules.history.entities.roles import named_by
from metanow.rules.history.events import events_between
from metanow.rules.history.records import Event, Version
from metanow.rules.history.versions import changes_of
from metanow.rules.history.world import world
from metanow.rules.waves.timescape import present


def history_on(view: View, day: Day | None) -> list[Listing]:
    """List what people on that day remember. With no day: the present's, and what is to come."""
    now = present(view).date
    told = [
        (fact.event, fact.text, fact.version) for fact in world(view, now if day is None else day)
    ]
    if day is None:
        told += [
            (event, event.original, Version(event.id)) for event in events_between(view, now + 1)
        ]
    return _linked(
        listing_of(view, event, version, text) for event, text, version in told if text is not None
    )


def listing_of(view: View, event: Event, version: Version, text: str) -> Listing:
    return _with_people(view, _listing(event, text), event, version)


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
        needs=event.needs,
    )


def _with_people(view: View, listing: Listing, event: Event, version: Version) -> Listing:
    if not event.cast:
        return listing
    changes = changes_of(view, event, version)
    cast = {it.id: it for it in entities_of(view, event.cast)}
    # Whoever is only a fact's value is listed too, or the next import would not make them.
    valued = (it for it in named_by(view, changes) if it not in changes.entities)

    def names(ids: Iterable[str]) -> tuple[str, ...]:
        return tuple(cast[it].name for it in dict.fromkeys(ids))

    given = GivenChanges(
        names((*event.features, *valued)),
        names(changes.begins),
        names(changes.ends),
        tuple(replace(it, of=cast[it.of].name) for it in changes.facts),
        tuple(NewEntity(it.name, it.kind) for it in cast.values()),
    )
    return replace(listing, given=given, needs_entities=names(event.needs_entities))


def _linked(events: Iterable[Listing]) -> list[Listing]:
    """Drop the links to causes that did not happen in this history."""
    kept: dict[str, Listing] = {}
    for event in events:
        causes, needs = (tuple(c for c in it if c in kept) for it in (event.causes, event.needs))
        kept[event.id] = replace(event, causes=causes, needs=needs)
    return list(kept.values())
