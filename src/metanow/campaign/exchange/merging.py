"""Laying a file's events beside a campaign's: which are new, and which have changed."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from metanow.base.errors import MetanowError
from metanow.base.names import quote
from metanow.base.records import View
from metanow.campaign.exchange.corrections import Correction, correction
from metanow.campaign.exchange.edited import PEOPLE, EditedInPlay
from metanow.campaign.exchange.linking import Addition, Cause, Linker
from metanow.campaign.exchange.listing import BadRow, ListedEntity, Listing
from metanow.campaign.exchange.matching import Arrivals, details, match
from metanow.campaign.exchange.people import People, PersonCorrection, as_the_campaign_names_them
from metanow.campaign.exchange.records import IMPORTS, ReadAs
from metanow.rules.history.events import effects_of, events_between, in_order
from metanow.rules.history.records import Event


@dataclass(frozen=True)
class Incoming:
    """A file's events, and the `parts` of an event that it speaks of.

    With `update` its changed rows correct their events, and with `overwrite` even those that were
    changed or removed in play.
    """

    listings: Sequence[Listing]
    parts: Collection[str]
    read_as: ReadAs
    edited: EditedInPlay
    update: bool = False
    overwrite: bool = False
    people: Mapping[str, ListedEntity] = field(default_factory=dict)


@dataclass
class Merge:
    """`known` rows match an event, changed or not, and `repeated` ones are twice in the file."""

    new: list[Addition] = field(default_factory=list)
    known: int = 0
    repeated: int = 0
    bad: list[BadRow] = field(default_factory=list)
    changed: list[Correction] = field(default_factory=list)
    updates: list[Correction] = field(default_factory=list)
    """Those of the changed that the import will apply."""
    removed: list[Listing] = field(default_factory=list)
    """Rows whose events were removed in play."""
    needs: dict[int, tuple[Cause, ...]] = field(default_factory=dict)
    """What each of the `new` cannot do without, by its place among them."""
    people: list[ListedEntity] = field(default_factory=list)
    """The people and places that are new."""
    changed_people: list[PersonCorrection] = field(default_factory=list)
    updated_people: list[PersonCorrection] = field(default_factory=list)

    @property
    def does_anything(self) -> bool:
        return bool(self.new or self.updates or self.people or self.updated_people)


def merge(view: View, incoming: Incoming) -> Merge:
    listed, listings = as_the_campaign_names_them(
        view, incoming.people, incoming.listings, incoming.edited.people
    )
    distinct: dict[object, Listing] = {}
    for row in listings:
        distinct.setdefault(_everything(row), row)
    rows = sorted(distinct.values(), key=lambda row: row.date.day)
    del distinct
    events = list(events_between(view))
    arrivals, headers = Arrivals(view.scan(IMPORTS)), incoming.read_as.headers
    known = match(dict(enumerate(rows)), events, arrivals, headers)
    rest = {place: row for place, row in enumerate(rows) if place not in known}
    removed = match(rest, incoming.edited.removed, arrivals, headers)
    merged = Merge(known=len(known), repeated=len(incoming.listings) - len(rows))
    merged.removed = [rows[place] for place in sorted(removed)]
    ends_up = {
        place: _as_redated(view, incoming, rows[place], event) if incoming.update else event
        for place, event in known.items()
    }
    linker = Linker(rows, events, ends_up, () if incoming.overwrite else removed)
    linker.link_all()
    merged.new, merged.bad, merged.needs = linker.new, linker.bad, linker.needs
    for place in sorted(known):
        _compare(view, incoming, linker, rows[place], known[place], merged)
    if incoming.update:
        _settle_updates(view, merged, overwrite=incoming.overwrite)
    _merge_people(People(view, listed, incoming.edited.people), incoming, merged)
    return merged


def _merge_people(people: People, incoming: Incoming, merged: Merge) -> None:
    overwrite = incoming.overwrite
    recast = (it.listing for it in merged.updates if PEOPLE in it.applied(overwrite=overwrite))
    taken = (*(it.listing for it in merged.new), *recast)
    merged.people = people.unknown(taken, even_removed=overwrite)
    merged.changed_people = people.changed()
    if incoming.update:
        changed = merged.changed_people
        merged.updated_people = [it for it in changed if it.applied(overwrite=overwrite)]


def _everything(row: Listing) -> tuple[object, ...]:
    return row.id, row.title, row.causes, row.key, row.notes, row.given, *details(row)


def _as_redated(view: View, incoming: Incoming, row: Listing, event: Event) -> Event:
    before = incoming.edited.before.get(event.number, {})
    found = correction(view, row, (), event, ("date",), before)
    return (
        replace(event, date=row.date)
        if found and found.applied(overwrite=incoming.overwrite)
        else event
    )


def _compare(
    view: View, incoming: Incoming, linker: Linker, row: Listing, event: Event, merged: Merge
) -> None:
    parts = incoming.parts
    before = incoming.edited.before.get(event.number, {})
    try:
        causes = linker.causes_of(row)
    except MetanowError as refusal:
        # An event that play has moved may no longer fit the file's links, which is no fault.
        linked = (event, *in_order(view, event.causes))
        if incoming.update and not any(it.number in incoming.edited.before for it in linked):
            merged.bad.append(BadRow(row.line, refusal.message))
            return
        causes, parts = (), set(parts) - {"causes"}
    if found := correction(view, row, causes, event, parts, before):
        merged.changed.append(found)


def _settle_updates(view: View, merged: Merge, *, overwrite: bool) -> None:
    """Keep the corrections that leave each event after its causes and before its effects."""
    wanted = {it.event.id: it for it in merged.changed if it.applied(overwrite=overwrite)}

    def rank(event: Cause) -> tuple[int, float]:
        if isinstance(event, int):
            return merged.new[event].listing.date.day, math.inf
        it = wanted.get(event.id)
        return it.day(overwrite=overwrite) if it else event.day, event.number

    def causes(event: Event) -> Sequence[Cause]:
        it = wanted.get(event.id)
        relinked = it and "causes" in it.applied(overwrite=overwrite)
        return it.causes if it and relinked else in_order(view, event.causes)

    for it in wanted.values():
        event = it.event
        effects = (e for e in effects_of(view, event) if event.id in _ids_of(causes(e)))
        if any(rank(cause) >= rank(event) for cause in causes(event)):
            reason = "It would come before one of its causes."
        elif early := next((e for e in effects if rank(e) < rank(event)), None):
            reason = f"It would come after {quote(early.title)}, which it causes."
        else:
            merged.updates.append(it)
            continue
        merged.bad.append(BadRow(it.listing.line, f"{reason} Change a date, or drop the link."))


def _ids_of(causes: Iterable[Cause]) -> set[str]:
    return {cause.id for cause in causes if isinstance(cause, Event)}
