"""Adding the people of a row to an event that lacks them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from metanow.base.draft import Draft
from metanow.base.names import loosely
from metanow.base.records import View
from metanow.campaign.exchange.listing import Listing
from metanow.rules.history.editing import edit_event
from metanow.rules.history.entities.changes import GivenChanges
from metanow.rules.history.entities.names import entities_of, entity_called
from metanow.rules.history.records import Changes, Event
from metanow.rules.history.versions import versions_of


class Cast(NamedTuple):
    """What an event itself says of people and places."""

    features: tuple[str, ...]
    needed: tuple[str, ...]
    changes: Changes


def cast_of(event: Event) -> Cast:
    return Cast(event.features, event.needs_entities, event.changes)


def says_more(view: View, row: Listing, event: Event, cast: Cast) -> bool:
    """Say whether a row has people or changes that the event, with this cast, has not."""
    if event.brought_about or not row.names:
        return False

    def lacks(names: Sequence[str] | None, ids: Sequence[str]) -> bool:
        """An unknown name may be that of somebody who has been renamed, so numbers decide."""
        known = {it.id for name in names or () if (it := entity_called(view, name))}
        unknown = sum(not entity_called(view, name) for name in names or ())
        return not known <= set(ids) or unknown > len(set(ids) - known)

    def tells_less(changes: Changes) -> bool:
        stated = {(loosely(it.aspect), loosely(it.value or "")) for it in changes.facts}
        facts = row.given.facts or ()
        return (
            lacks(row.given.begins, changes.begins)
            or lacks(row.given.ends, changes.ends)
            or lacks(list({it.of for it in facts}), [it.of for it in changes.facts])
            or any((loosely(it.aspect), loosely(it.value or "")) not in stated for it in facts)
        )

    return (
        lacks(row.given.features, (*cast.features, *event.cast))
        or lacks(row.needs_entities, cast.needed)
        or all(
            map(tells_less, (cast.changes, *(it.changes for it in versions_of(view, event)[1:])))
        )
    )


def add_people_to(draft: Draft, event: Event, row: Listing) -> None:
    """Give an event the people and the changes of its row, and take none away."""

    def both(ids: Iterable[str], names: Iterable[str] | None) -> tuple[str, ...]:
        return (*(it.name for it in entities_of(draft, ids)), *(names or ()))

    had, given = event.changes, row.given
    stated = (replace(it, of=both([it.of], ())[0]) for it in had.facts)
    restated = {(loosely(it.of), loosely(it.aspect)) for it in given.facts or ()}
    kept = (it for it in stated if (loosely(it.of), loosely(it.aspect)) not in restated)
    edit_event(
        draft,
        event,
        given=GivenChanges(
            both(event.features, given.features),
            both(had.begins, given.begins),
            both(had.ends, given.ends),
            (*kept, *(given.facts or ())),
        ),
        needs_entities=both(event.needs_entities, row.needs_entities),
    )
