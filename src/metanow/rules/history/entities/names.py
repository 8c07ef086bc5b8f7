"""Finding people and places by name, and keeping each name to one of them."""

import re
from collections.abc import Iterable
from itertools import islice

from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.names import fold, quote, suggest
from metanow.base.records import View
from metanow.rules.history.entities.records import ENTITIES, NAMES, Entity, EntityName

WORD = re.compile(r"\w+")

_SUGGESTED_FROM = 2_000


def has_entities(view: View) -> bool:
    return next(view.scan(ENTITIES), None) is not None


def entities_of(view: View, ids: Iterable[str]) -> list[Entity]:
    return [view.one(ENTITIES, entity_id) for entity_id in ids]


def entity_called(view: View, name: str) -> Entity | None:
    known = view.get(NAMES, fold(name))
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
    wanted = fold(words)
    found = (
        it
        for it in view.search(NAMES, wanted.split())
        if all(word in it.name for word in wanted.split())
    )
    best = sorted(found, key=lambda it: (not it.name.startswith(wanted), len(it.name), it.name))
    return entities_of(view, dict.fromkeys(it.entity for it in best))


def take_names(draft: Draft, entity: Entity) -> None:
    for name in entity.names:
        other = entity_called(draft, name)
        if other and other.id != entity.id:
            known_as = (
                "" if fold(other.name) == fold(name) else f", as another name for {other.name}"
            )
            raise MetanowError(
                "name_taken",
                f"There is already a {other.kind} called {quote(name)}{known_as}. "
                "Pick another name or, if they are the same, merge them.",
            )
        first = WORD.search(fold(name))
        draft.put(NAMES, EntityName(fold(name), first[0] if first else "", entity.id))


def free_names(draft: Draft, entity: Entity) -> None:
    for name in entity.names:
        draft.remove(NAMES, fold(name))
