"""The records of people and places, and the indexes that lead from one of them to its events."""

from dataclasses import dataclass
from typing import Literal

from metanow.base.records import Kind, compound, sortable

EntityKind = Literal["person", "place", "group", "thing"]


@dataclass(frozen=True)
class Entity:
    """Only the GM may see the `notes`."""

    number: int
    name: str
    kind: EntityKind = "person"
    aliases: tuple[str, ...] = ()
    notes: str = ""

    @property
    def id(self) -> str:
        return f"n{self.number}"

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.aliases)


@dataclass(frozen=True)
class EntityName:
    """A name or an alias, as names are compared. Its first word finds it within a text."""

    name: str
    first_word: str
    entity: str


@dataclass(frozen=True)
class Role:
    """What an event has to do with an entity that it features, over all its versions."""

    entity: str
    event: str
    rank: str
    original: bool = False
    """Whether this puts the entity in the original history."""
    begins: bool = False
    ends: bool = False
    facts: tuple[tuple[str, str], ...] = ()
    """Each aspect that is stated, with its value. Both are in the form for comparing."""

    @property
    def turns(self) -> bool:
        return self.begins or self.ends


@dataclass(frozen=True)
class Statement:
    """One of a role's facts."""

    entity: str
    event: str
    rank: str
    aspect: str
    value: str


ENTITIES = Kind("entity", Entity, lambda it: it.id, lambda it: sortable(it.number))
NAMES = Kind("entity_name", EntityName, lambda it: it.name, lambda it: compound(it.first_word))
ROLES = Kind(
    "role", Role, lambda it: compound(it.entity, it.event), lambda it: compound(it.entity) + it.rank
)
# The roles that begin or end their entity once more, so that a status costs only those.
TURNS = Kind("turn", Role, ROLES.key, ROLES.order)
STATEMENTS = Kind(
    "statement",
    Statement,
    lambda it: compound(it.entity, it.event, it.aspect, it.value),
    lambda it: compound(it.entity, it.aspect) + it.rank,
)
# The statements once more, by value: one that is somebody's name features them.
VALUES = Kind("stated_value", Statement, STATEMENTS.key, lambda it: compound(it.value))
