"""The people and places of a file: which are new, and which have changed."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from metanow.base import limits
from metanow.base.draft import Draft
from metanow.base.edits import Edited
from metanow.base.names import loosely
from metanow.base.records import View
from metanow.campaign.exchange.edited import EditedPeople
from metanow.campaign.exchange.listing import ListedEntity, Listing
from metanow.rules.history.entities.editing import add_entity, edit_entity
from metanow.rules.history.entities.names import entity_called
from metanow.rules.history.entities.records import ENTITIES, Entity
from metanow.rules.history.events import events_between

Listed = Mapping[str, ListedEntity]
"""By their names, `loosely`."""


@dataclass(frozen=True)
class PersonCorrection:
    """The fields in which the file has changed. Those in `contested` were changed in play too."""

    listed: ListedEntity
    entity: Entity
    fields: Mapping[str, Any]
    contested: tuple[str, ...]

    def applied(self, *, overwrite: bool) -> dict[str, Any]:
        return {k: it for k, it in self.fields.items() if overwrite or k not in self.contested}


def as_the_campaign_names_them(
    view: View, listed: Listed, rows: Sequence[Listing], edited: EditedPeople
) -> tuple[Listed, Sequence[Listing]]:
    """Somebody may have been renamed in play, or be in the campaign under one of their aliases."""
    renamed = {}
    for key, it in listed.items():
        if not entity_called(view, it.name):
            aliases = (name for name in it.aliases if loosely(name) not in listed)
            if same := view.get(ENTITIES, edited.ids.get(key, "")) or _named_one_of(view, aliases):
                aliases_too = it.aliases if key in edited.ids else (it.name, *it.aliases)
                renamed[key] = replace(it, name=same.name, aliases=aliases_too)
    new = {key: it for key, it in listed.items() if key not in renamed and key not in edited.ids}
    renamed |= _renamed_in_the_file(view, new, rows)
    if not renamed:
        return listed, rows
    kept = {key: it for key, it in listed.items() if key not in renamed}
    names = {key: it.name for key, it in renamed.items()}
    people = {loosely(it.name): it for it in renamed.values()} | kept
    return people, [_with_names(row, names) for row in rows]


def _renamed_in_the_file(
    view: View, listed: Listed, rows: Sequence[Listing]
) -> dict[str, ListedEntity]:
    """Where the file's other people are known, one who is new may be one who has gone from it.

    They must be the only two with that kind, those notes and, in a vault, that birth.
    """
    found = {key: entity_called(view, it.name) for key, it in listed.items() if it.line}
    if all(found.values()) or not any(found.values()):
        return {}
    is_vault = any(row.is_note for row in rows)
    births = {loosely(name): row.date for row in rows for name in row.given.begins or ()}
    born = {who: it.date for it in events_between(view) for who in it.changes.begins}
    new = {
        key: (it.kind or "person", it.notes, births.get(key))
        for key, it in listed.items()
        if it.line and not found[key] and (it.notes or (is_vault and key in births))
    }
    here = {it.id for it in found.values() if it}
    old = {it: (it.kind, it.notes, born.get(it.id)) for it in view.scan(ENTITIES)}
    uses = Counter((*new.values(), *old.values()))
    gone = {signs: it for it, signs in old.items() if it.id not in here and uses[signs] == 2}
    return {
        key: replace(listed[key], name=gone[signs].name, new_name=listed[key].name)
        for key, signs in new.items()
        if signs in gone
    }


def _named_one_of(view: View, names: Iterable[str]) -> Entity | None:
    found = ((name, entity_called(view, name)) for name in names)
    return next((it for name, it in found if it and loosely(it.name) == loosely(name)), None)


def _with_names(row: Listing, names: Mapping[str, str]) -> Listing:
    def now(given: Iterable[str] | None) -> tuple[str, ...]:
        return tuple(names.get(loosely(name), name) for name in given or ())

    given = row.given
    facts = (replace(it, of=now([it.of])[0]) for it in given.facts or ())
    given = replace(
        given,
        features=now(given.features) or None,
        begins=now(given.begins) or None,
        ends=now(given.ends) or None,
        facts=tuple(facts) or None,
    )
    return replace(row, given=given, needs_entities=now(row.needs_entities))


class People:
    """Gives each alias to the first who has it, unless it is somebody's name."""

    def __init__(self, view: View, listed: Listed, edited: EditedPeople) -> None:
        self._view, self._edited = view, edited
        self._aliases_given: set[str] = set()
        self._own_rows = {key for key, it in listed.items() if it.line}
        self._listed = {
            key: replace(it, aliases=tuple(self._free(it.aliases))) for key, it in listed.items()
        }

    def _free(self, aliases: Iterable[str]) -> Iterator[str]:
        for name in aliases:
            taken = (key := loosely(name)) in self._own_rows or key in self._aliases_given
            if not (taken or entity_called(self._view, name)):
                self._aliases_given.add(key)
                yield name

    def unknown(self, rows: Iterable[Listing], *, even_removed: bool) -> list[ListedEntity]:
        """Return those whom the campaign lacks, if they are in these or have a row of their own."""
        named = {loosely(name) for row in rows for name in row.names} if self._listed else set()
        named |= self._own_rows - (set() if even_removed else self._edited.ids.keys())
        return [
            replace(it, aliases=it.aliases[: limits.ALIASES])
            for key, it in self._listed.items()
            if key in named
            and key not in self._aliases_given
            and not entity_called(self._view, it.name)
        ]

    def changed(self) -> list[PersonCorrection]:
        rows: dict[Entity, ListedEntity] = {}
        for it in (it for it in self._listed.values() if it.line):
            entity = entity_called(self._view, it.name)
            # Of two who were merged in play, the one whose name was kept has the say.
            if entity and (entity not in rows or loosely(entity.name) == loosely(it.name)):
                rows[entity] = it
        return [found for pair in rows.items() if (found := self._correction(*pair))]

    def _correction(self, entity: Entity, listed: ListedEntity) -> PersonCorrection | None:
        """A file only adds aliases. What it has as it was before play is no change."""
        before = self._edited.before.get(entity.number, {})
        fields: dict[str, Any] = {
            field: value
            for field, value in (("kind", listed.kind), ("notes", listed.notes))
            if value and value not in (getattr(entity, field), before.get(field))
        }
        if listed.new_name:
            fields["name"] = listed.new_name
        contested = tuple(field for field in fields if field in before)
        new = (it for it in listed.aliases if self._edited.ids.get(loosely(it)) != entity.id)
        # The file's events have been given the old name, so it must still find them.
        old_name = [entity.name] if listed.new_name else []
        if (aliases := (*old_name, *entity.aliases, *new)[: limits.ALIASES]) != entity.aliases:
            fields["aliases"] = aliases
        return PersonCorrection(listed, entity, fields, contested) if fields else None


def make_and_correct(
    draft: Draft, new: Iterable[ListedEntity], changed: Iterable[PersonCorrection], overwrite: bool
) -> None:
    """The import says how many there were, in place of a sentence for each."""
    first = len(draft.happened)
    for correction in changed:
        edit_entity(draft, correction.entity, **correction.applied(overwrite=overwrite))
    for it in new:
        add_entity(draft, it.name, it.kind or "person", it.aliases, it.notes)
    draft.happened[first:] = [it for it in draft.happened[first:] if not isinstance(it, Edited)]
