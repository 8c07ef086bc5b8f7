"""Adding, changing, merging and removing people and places."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from metanow.base import limits
from metanow.base.draft import Draft
from metanow.base.edits import Edited, edit
from metanow.base.errors import MetanowError
from metanow.base.names import loosely, quote
from metanow.base.records import View
from metanow.base.words import count
from metanow.rules.history.drafts import DRAFTS
from metanow.rules.history.entities.changes import enter_entity, events_naming, label_of
from metanow.rules.history.entities.names import entity_called, free_names, take_names
from metanow.rules.history.entities.records import ENTITIES, ROLES, Entity, EntityKind
from metanow.rules.history.entities.roles import of_entity, recast
from metanow.rules.history.events import event_of
from metanow.rules.history.offering import review
from metanow.rules.history.records import EVENTS, VERSIONS, Changes, Event
from metanow.rules.history.versions import versions_of

LabelField = Literal["tag", "place"]


def add_entity(
    draft: Draft, name: str, kind: EntityKind, aliases: Sequence[str] = (), notes: str = ""
) -> Entity:
    entity = enter_entity(draft, name, kind, aliases=_distinct(name, aliases), notes=notes)
    review(draft, recast(draft, events_naming(draft, *entity.names)))
    return entity


def _distinct(name: str, aliases: Iterable[str]) -> tuple[str, ...]:
    distinct = tuple({loosely(it): it for it in aliases if loosely(it) != loosely(name)}.values())
    limits.check_room(len(distinct), limits.ALIASES, "other names for one person or place")
    return distinct


def edit_entity(draft: Draft, entity: Entity, **fields: Any) -> Entity:
    """Give an entity's fields these values. Facts whose value was its name take the new one."""
    name = fields.get("name", entity.name)
    fields["aliases"] = _distinct(name, fields.get("aliases", entity.aliases))
    edited = edit(draft, ENTITIES, entity, label_of(entity), **fields)
    free_names(draft, entity)
    take_names(draft, edited)
    naming = events_naming(draft, *{*entity.names} ^ {*edited.names})
    if name != entity.name:
        _restate(draft, events_naming(draft, entity.name), entity, edited)
        naming += events_naming(draft, entity.name, name)
    review(draft, recast(draft, dict.fromkeys(naming)))
    return edited


def merge_entities(draft: Draft, gone: Entity, kept: Entity) -> Entity:
    """Make two into one, which has the events and the names of both."""
    if gone.id == kept.id:
        raise MetanowError("bad_field", f"Both names are {quote(kept.name)}. Pick another.")
    draft.note(Edited("removed", f"{label_of(gone)}, by merging it into {quote(kept.name)}"))
    notes = limits.joined_notes(kept.notes, gone.notes)
    aliases = _distinct(kept.name, (*kept.aliases, *gone.names))
    kept = draft.put(ENTITIES, replace(kept, aliases=aliases, notes=notes))
    _take_out(draft, gone, kept)
    return kept


def remove_entity(draft: Draft, entity: Entity) -> None:
    """Take an entity out of every version. Events stay, and so do facts that give its name."""
    draft.note(Edited("removed", label_of(entity)))
    _take_out(draft, entity, None)


def _take_out(draft: Draft, gone: Entity, heir: Entity | None) -> None:
    events = [role.event for role in of_entity(draft, ROLES, gone.id)]
    free_names(draft, gone)
    if heir:
        take_names(draft, heir)
    _restate(draft, events, gone, heir)
    relinked = recast(draft, events)
    draft.remove(ENTITIES, gone.id)
    review(draft, relinked)


def _restate(draft: Draft, event_ids: Iterable[str], old: Entity, new: Entity | None) -> None:
    """Put one entity in the place of another, or nobody, in these events and in every draft."""

    def ids(given: tuple[str, ...]) -> tuple[str, ...]:
        swapped = (it if it != old.id else new.id if new else None for it in given)
        return tuple(dict.fromkeys(filter(None, swapped)))

    def value(given: str | None) -> str | None:
        return new.name if new and given and loosely(given) == loosely(old.name) else given

    def restated(changes: Changes) -> Changes:
        facts = (
            replace(it, of=of, value=value(it.value))
            for it in changes.facts
            for of in ids((it.of,))
        )
        return Changes(ids(changes.begins), ids(changes.ends), tuple(facts))

    for event in (event_of(draft, event_id) for event_id in event_ids):
        listed: dict[str, Any] = {field: ids(getattr(event, field)) for field in _LISTS}
        draft.put(EVENTS, replace(event, changes=restated(event.changes), **listed))
        for version in versions_of(draft, event)[1:]:
            draft.put(VERSIONS, replace(version, changes=restated(version.changes)))
    for it in draft.all(DRAFTS):
        draft.put(DRAFTS, replace(it, features=ids(it.features), changes=restated(it.changes)))


_LISTS = ("features", "first_features", "needs_entities")
_LABELS: dict[LabelField, Callable[[Event], Iterable[str]]] = {
    "tag": lambda event: event.tags,
    "place": lambda event: [event.place] if event.place else [],
}


def feature_by_label(draft: Draft, entity: Entity, field: LabelField, label: str) -> int:
    """List an entity for every event with a tag or a place, as if it had been from the first."""
    wanted = loosely(label)
    candidates = draft.search(EVENTS, wanted.split())
    events = [it for it in candidates if wanted in map(loosely, _LABELS[field](it))]
    if not events:
        raise MetanowError(
            "unknown_event", f"No event has the {field} {quote(label)}. Check its spelling."
        )
    for event in events:
        features = tuple(dict.fromkeys((*event.features, entity.id)))
        first = () if event.brought_about else tuple({*event.first_features, entity.id})
        draft.put(EVENTS, replace(event, features=features, first_features=tuple(sorted(first))))
    subject = f"{count(len(events), 'event')} with the {field} {quote(label)}"
    draft.note(Edited("changed", f"{subject} to feature {entity.name}"))
    review(draft, recast(draft, [event.id for event in events]))
    return len(events)


@dataclass(frozen=True)
class LabelInUse:
    field: LabelField
    label: str
    events: int


def labels_to_offer(view: View) -> list[LabelInUse]:
    """Read every event for the tags and places that are nobody's name yet, commonest first."""
    counts: Counter[tuple[LabelField, str]] = Counter()
    spelt: dict[str, str] = {}
    for event in view.scan(EVENTS):
        for field, labels in _LABELS.items():
            counts.update((field, spelt.setdefault(loosely(it), it)) for it in labels(event))
    return [
        LabelInUse(field, label, events)
        for (field, label), events in counts.most_common()
        if not entity_called(view, label)
    ]
