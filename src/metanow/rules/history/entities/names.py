"""Finding people and places by name, and keeping each name to one of them."""

import re
from collections.abc import Iterable
from itertools import islice

from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.names import loosely, quote, searchable, suggest
from metanow.base.records import View
from metanow.rules.history.entities.records import ENTITIES, NAMES, Entity, EntityName

WORD = re.compile(r"\w+")

_SUGGESTED_FROM = 2_000


def has_entities(view: View) -> bool:
    return next(view.scan(ENTITIES), None) is not None


def entities_of(view: View, ids: Iterable[str]) -> list[Entity]:
    return [view.one(ENTITIES, entity_id) for entity_id in ids]


def entity_names(view: View, ids: Iterable[str]) -> list[str]:
    return [entity.name for entity in entities_of(view, ids)]


def entity_called(view: View, name: str) -> Entity | None:
    known = view.get(NAMES, loosely(name))
    return view.one(ENTITIES, known.entity) if known else None


def find_entity(view: View, name: str) -> Entity:
    """Find a person or place by its name or an alias."""
    if entity := entity_called(view, name):
        return entity
    known = (it for entity in islice(view.scan(ENTITIES), _SUGGESTED_FROM) for it in entity.names)
    raise MetanowError(
        "unknown_entity",
        f"There is no person or place called {quote(name)}. {suggest(name, known)} "
        "To use a new name, add it first.",
    )


def ids_of(view: View, names: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(find_entity(view, name).id for name in names))


def search_entities(view: View, words: str) -> list[Entity]:
    """Return those with a name or an alias that holds all the words, closest matches first."""
    wanted = searchable(words)
    names = ((searchable(it.name), it.entity) for it in view.scan(NAMES))
    found = (it for it in names if all(word in it[0] for word in wanted.split()))
    best = sorted(found, key=lambda it: (not it[0].startswith(wanted), len(it[0]), it[0]))
    return entities_of(view, dict.fromkeys(entity_id for _, entity_id in best))


def take_names(draft: Draft, entity: Entity) -> None:
    for name in entity.names:
        other = entity_called(draft, name)
        if other and other.id != entity.id:
            known_as = (
                ""
                if loosely(other.name) == loosely(name)
                else f", as another name for {other.name}"
            )
            raise MetanowError(
                "name_taken",
                f"There is already a {other.kind} called {quote(name)}{known_as}. "
                "Pick another name or, if they are the same, merge them.",
            )
        first = WORD.search(loosely(name))
        draft.put(NAMES, EntityName(loosely(name), first[0] if first else "", entity.id))


def free_names(draft: Draft, entity: Entity) -> None:
    for name in entity.names:
        draft.remove(NAMES, loosely(name))
