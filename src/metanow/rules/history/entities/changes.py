"""Giving a new version its changes, and saying what that does to those of the old one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from metanow.base import limits
from metanow.base.draft import Draft
from metanow.base.edits import Altered, Edited, edit
from metanow.base.errors import MetanowError
from metanow.base.names import loosely, quote
from metanow.base.records import View, compound
from metanow.rules.history.entities.happenings import ChangesReplaced, NamedChange
from metanow.rules.history.entities.names import (
    entities_of,
    entity_called,
    find_entity,
    ids_of,
    take_names,
)
from metanow.rules.history.entities.records import ENTITIES, VALUES, Entity, EntityKind
from metanow.rules.history.entities.roles import recast
from metanow.rules.history.events import event_of
from metanow.rules.history.records import (
    EVENTS,
    ORIGINAL,
    VERSIONS,
    Changes,
    Event,
    StatedFact,
    Version,
)
from metanow.rules.history.versions import changes_of, settled, version_of, versions_of


@dataclass(frozen=True)
class NewEntity:
    name: str
    kind: EntityKind = "person"


@dataclass(frozen=True)
class GivenChanges:
    """What a line says of people and places, by name. What it leaves out is None."""

    features: tuple[str, ...] | None = None
    begins: tuple[str, ...] | None = None
    ends: tuple[str, ...] | None = None
    facts: tuple[StatedFact, ...] | None = None
    new: tuple[NewEntity, ...] = ()
    """These are made first, unless the name is known."""
    notice: str | None = None
    """What people notice of the version."""

    @property
    def names(self) -> tuple[str, ...]:
        stated = (fact.of for fact in self.facts or ())
        return (*(self.features or ()), *(self.begins or ()), *(self.ends or ()), *stated)

    def making_all(self) -> "GivenChanges":
        """Return it with every unknown name to be made a person, so that none is refused."""
        return replace(self, new=(*self.new, *map(NewEntity, self.names)))

    def check_names(self, view: View) -> None:
        scratch = Draft(view)
        make_new(scratch, self)
        ids_of(scratch, self.names)

    def over(self, view: View, changes: Changes) -> Changes:
        """Return these changes by id, with those of `changes` where nothing is given."""
        facts = (replace(it, of=find_entity(view, it.of).id) for it in self.facts or ())
        return Changes(
            changes.begins if self.begins is None else ids_of(view, self.begins),
            changes.ends if self.ends is None else ids_of(view, self.ends),
            changes.facts if self.facts is None else tuple(dict.fromkeys(facts)),
        )


NONE_GIVEN = GivenChanges()


def enter_entity(
    draft: Draft, name: str, kind: EntityKind, aliases: tuple[str, ...] = (), notes: str = ""
) -> Entity:
    """Enter an entity and its names. Facts that already name it are left to the caller."""
    number = draft.next_number("entity")
    # Until so many have been made there is room, and no need to count.
    if number > limits.ENTITIES:
        limits.check_room(draft.count(ENTITIES) + 1, limits.ENTITIES, "people and places")
    entity = draft.put(ENTITIES, Entity(number, name, kind, aliases, notes))
    take_names(draft, entity)
    draft.note(Edited("added", label_of(entity)))
    return entity


def label_of(entity: Entity) -> str:
    return f"the {entity.kind} {quote(entity.name)}"


def events_naming(view: View, *names: str) -> list[str]:
    """Return the ids of the events in which one of these names is a fact's whole value."""
    stated = (it for name in names for it in view.all(VALUES, compound(loosely(name))))
    return list(dict.fromkeys(it.event for it in stated))


def make_new(draft: Draft, given: GivenChanges) -> set[str]:
    """Make the new entities, and return the ids of the events that gain a cause by it."""
    made = [
        enter_entity(draft, it.name, it.kind).name
        for it in given.new
        if not entity_called(draft, it.name)
    ]
    return recast(draft, events_naming(draft, *made))


def take_in(draft: Draft, event: Event, given: GivenChanges) -> tuple[Event, set[str]]:
    """Take in a new version of an event, and list whom it features.

    Return the event as it now is, and the ids of the events whose causes have changed.
    """
    event = event_of(draft, event.id)
    if listed := ids_of(draft, given.features or ()):
        features = tuple(dict.fromkeys((*event.features, *listed)))
        draft.put(EVENTS, replace(event, features=features))
    relinked = recast(draft, [event.id])
    return event_of(draft, event.id), relinked


def edit_cast(
    draft: Draft,
    event: Event,
    subject: str,
    given: GivenChanges,
    needs_entities: Sequence[str] | None,
    version: Version | None,
) -> None:
    """Correct whom an event features and needs, and what one of its versions does to them."""
    names = {"features": given.features, "needs_entities": needs_entities}
    lists = {field: ids_of(draft, it) for field, it in names.items() if it is not None}
    event = edit(draft, EVENTS, event, subject, **lists)
    listed = (*event.features, *event.needs_entities)
    event = replace(event, first_features=tuple(it for it in event.first_features if it in listed))
    if (given.begins, given.ends, given.facts) != (None, None, None):
        version = _own_changes(draft, event, version)
        before = changes_of(draft, event, version)
        after = given.over(draft, before)
        if after != before:
            draft.note(Edited("changed", subject, (Altered("what it does to people and places"),)))
            note_replaced(draft, event, before, after)
        if version.number == ORIGINAL:
            event = replace(event, changes=after)
        else:
            draft.put(VERSIONS, replace(version, changes=after))
    draft.put(EVENTS, event)


def _own_changes(view: View, event: Event, version: Version | None) -> Version:
    """Return the version that holds the changes of this one, or of the first that happened."""
    for it in [version] if version else versions_of(view, event):
        if (outcome := settled(view, it).outcome) != event.nothing:
            return version_of(view, event.id, outcome)
    raise MetanowError(
        "no_text",
        f"{quote(event.title)} did not happen in that version, so it changes nobody. "
        "Pick another `version`.",
    )


def named_changes(view: View, changes: Changes) -> list[NamedChange]:
    stated = zip(entities_of(view, (it.of for it in changes.facts)), changes.facts, strict=True)
    return [
        *(NamedChange("begins", it.name, it.kind) for it in entities_of(view, changes.begins)),
        *(NamedChange("fact", it.name, it.kind, fact.aspect, fact.value) for it, fact in stated),
        *(NamedChange("ends", it.name, it.kind) for it in entities_of(view, changes.ends)),
    ]


def note_replaced(draft: Draft, event: Event, before: Changes, after: Changes) -> None:
    old, new = named_changes(draft, before), named_changes(draft, after)
    if old or new:
        kept = tuple(it for it in old if it in new)
        dropped = tuple(it for it in old if it not in kept)
        added = tuple(it for it in new if it not in kept)
        draft.note(ChangesReplaced(event.id, kept, dropped, added))
