"""What happens to people and places, and to the events that cannot do without something."""

from dataclasses import dataclass
from typing import Literal

from metanow.base.happenings import Happening, happening
from metanow.rules.history.entities.records import EntityKind


@dataclass(frozen=True)
class NamedChange:
    """One of a version's changes, under the name that its entity had at the time."""

    change: Literal["begins", "ends", "fact"]
    name: str
    kind: EntityKind
    aspect: str | None = None
    value: str | None = None


@happening("changes_replaced")
class ChangesReplaced(Happening):
    """What a new version does to the changes of the one that it replaces."""

    event: str
    kept: tuple[NamedChange, ...]
    dropped: tuple[NamedChange, ...]
    added: tuple[NamedChange, ...]


@dataclass(frozen=True)
class Dependent:
    """An event that would fall if it needed these causes and entities, which are given by id."""

    event: str
    title: str
    causes: tuple[str, ...]
    entities: tuple[str, ...]
    falls_anyway: bool
    """It needs one of them already."""


@happening("needs_set")
class NeedsSet(Happening):
    dependents: tuple[Dependent, ...]


@dataclass(frozen=True)
class Fall:
    """An event, and the titles and names of what it could not do without."""

    event: str
    title: str
    lacking: tuple[str, ...]


@happening("fell")
class Fell(Happening):
    """So many questions were answered "it did not happen", because a need failed."""

    falls: tuple[Fall, ...]
    questions: int

    @property
    def notable(self) -> bool:
        return True
