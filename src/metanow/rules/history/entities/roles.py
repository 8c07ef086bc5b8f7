"""Who features in which event, and the causes that follow from it.

An event that begins or ends an entity, in any version, is a cause of each later event that
features it. Those causes are stored on the event, so books need know nothing of entities.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TypeVar

from metanow.base import limits
from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.names import loosely, quote
from metanow.base.records import END, Kind, View, compound
from metanow.rules.history.entities.records import (
    ENTITIES,
    NAMES,
    ROLES,
    STATEMENTS,
    TURNS,
    VALUES,
    Role,
    Statement,
)
from metanow.rules.history.entries import watch_needs
from metanow.rules.history.events import event_of
from metanow.rules.history.linking import store_causes
from metanow.rules.history.records import EVENTS, Changes, Event
from metanow.rules.history.versions import versions_of

T = TypeVar("T")


def of_entity(
    view: View, kind: Kind[T], entity_id: str, start: str = "", stop: str = END
) -> Iterator[T]:
    """Yield an entity's ROLES or TURNS in the events from one rank up to another."""
    return view.scan(kind, compound(entity_id) + start, compound(entity_id) + stop)


def in_original_history(view: View, entity_id: str) -> bool:
    return any(role.original for role in of_entity(view, ROLES, entity_id))


def named_by(view: View, changes: Changes) -> list[str]:
    """Return the entities that are changed, and those whose name is a fact's whole value."""
    values = (view.get(NAMES, loosely(fact.value)) for fact in changes.facts if fact.value)
    return [*changes.entities, *(name.entity for name in values if name)]


def recast(draft: Draft, event_ids: Iterable[str]) -> set[str]:
    """Work out afresh whom these events feature, and mend the causes that follow from it.

    Return the ids of the events whose causes have changed. The books are left to the caller.
    """
    relinking: dict[str, None] = {}
    changed_from: dict[str, str] = {}
    for event_id in event_ids:
        event = event_of(draft, event_id)
        roles = _roles_in(draft, event)
        for entity_id in dict.fromkeys((*event.cast, *roles)):
            relinking[event.id] = None
            old = draft.get(ROLES, compound(entity_id, event.id))
            if (rank := _replace_role(draft, entity_id, old, roles.get(entity_id))) is not None:
                changed_from[entity_id] = min(rank, changed_from.get(entity_id, END))
        if event.cast != tuple(roles):
            draft.put(EVENTS, replace(event, cast=tuple(roles)))
    for entity_id, rank in changed_from.items():
        relinking.update((it.event, None) for it in of_entity(draft, ROLES, entity_id, rank))
    return {event_id for event_id in relinking if _relink(draft, event_of(draft, event_id))}


def _roles_in(view: View, event: Event) -> dict[str, Role]:
    versions = [event.changes, *(it.changes for it in versions_of(view, event)[1:])]
    original = {*named_by(view, event.changes), *event.first_features}
    named = (entity_id for changes in versions for entity_id in named_by(view, changes))
    facts = defaultdict(set)
    for fact in (fact for changes in versions for fact in changes.facts):
        facts[fact.of].add((loosely(fact.aspect), loosely(fact.value or "")))
    return {
        entity_id: Role(
            entity_id,
            event.id,
            event.rank,
            original=entity_id in original,
            begins=any(entity_id in changes.begins for changes in versions),
            ends=any(entity_id in changes.ends for changes in versions),
            facts=tuple(sorted(facts[entity_id])),
        )
        for entity_id in dict.fromkeys((*event.features, *event.needs_entities, *named))
    }


def _replace_role(draft: Draft, entity_id: str, old: Role | None, new: Role | None) -> str | None:
    """Return the rank from which the entity's status may now be different, if there is one."""
    if old != new:
        was_original = in_original_history(draft, entity_id)
        if old:
            _unindex(draft, old)
        if new:
            _index(draft, new)
        if was_original != in_original_history(draft, entity_id):
            return ""
    return min((role.rank for role in (old, new) if role and role.turns), default=None)


def _statements(role: Role) -> list[Statement]:
    return [Statement(role.entity, role.event, role.rank, *fact) for fact in role.facts]


def _unindex(draft: Draft, role: Role) -> None:
    draft.remove(ROLES, ROLES.key(role))
    draft.remove(TURNS, TURNS.key(role))
    for statement in _statements(role):
        draft.remove(STATEMENTS, STATEMENTS.key(statement))
        draft.remove(VALUES, VALUES.key(statement))


def _index(draft: Draft, role: Role) -> None:
    draft.put(ROLES, role)
    for statement in _statements(role):
        draft.put(STATEMENTS, statement)
        draft.put(VALUES, statement)
    if role.turns:
        draft.put(TURNS, role)
        if len(draft.all(TURNS, compound(role.entity))) > limits.TURNS:
            raise MetanowError(
                "limit",
                f"At most {limits.TURNS} events can begin or end "
                f"{quote(draft.one(ENTITIES, role.entity).name)}. For something that comes and "
                "goes, state a fact instead.",
            )


def _relink(draft: Draft, event: Event) -> bool:
    turns = (it for who in event.cast for it in of_entity(draft, TURNS, who, stop=event.rank))
    causes = tuple(dict.fromkeys(turn.event for turn in turns))
    watch_needs(draft, event)
    if causes == event.life_causes:
        return False
    relinked = store_causes(draft, replace(event, life_causes=causes))
    return set(relinked.all_causes) != set(event.all_causes)
