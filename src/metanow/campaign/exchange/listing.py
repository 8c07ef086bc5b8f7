"""An event as a file lists it, on its way in or out."""

from dataclasses import dataclass

from metanow.dates import GivenDate
from metanow.rules.history.entities.changes import NONE_GIVEN, GivenChanges
from metanow.rules.history.entities.records import EntityKind


@dataclass(frozen=True, slots=True)
class Listing:
    """`causes` are ids or titles. An empty `text` means that the title says it all."""

    date: GivenDate
    title: str
    text: str = ""
    end: GivenDate | None = None
    id: str = ""
    causes: tuple[str, ...] = ()
    key: bool = False
    tags: tuple[str, ...] = ()
    place: str = ""
    notes: str = ""
    line: int = 0
    cells: str = ""
    """A digest of the row that it was read from."""
    given: GivenChanges = NONE_GIVEN
    """Its people and changes. On the way out, `new` says what kind each of them is."""
    needs: tuple[str, ...] = ()
    """Those of its causes that it cannot do without."""
    needs_entities: tuple[str, ...] = ()
    is_note: bool = False
    """Whether its `id` is only the link to its note in a vault, which may yet be renamed."""

    @property
    def names(self) -> tuple[str, ...]:
        return (*self.given.names, *self.needs_entities)


@dataclass(frozen=True, slots=True)
class ListedEntity:
    """A person or place that a file names. With no `kind`, it does not say which."""

    name: str
    kind: EntityKind | None = None
    line: int = 0
    """That of their own row, if they have one."""
    notes: str = ""
    aliases: tuple[str, ...] = ()
    new_name: str = ""
    """What the file now calls them, if it has renamed them. `name` is then the campaign's."""


@dataclass(frozen=True, slots=True)
class BadRow:
    line: int
    reason: str
