"""The lines that books are stored as, and the lists that are kept beside them."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from metanow.base.draft import Draft
from metanow.base.records import Kind, compound, sortable

if TYPE_CHECKING:  # `metanow show` loads this module, and starts sooner without history's records.
    from metanow.rules.history.records import Event


@dataclass(frozen=True)
class BookEntry:
    """A line of a wave's book. An event with no entry reads as its original."""

    wave: str
    event: str
    rank: str
    version: int


ENTRIES = Kind(
    "entry",
    BookEntry,
    lambda it: compound(it.wave, it.event),
    lambda it: compound(it.wave) + it.rank,
)
# The entries that hold an open or waiting question once more, in the order they are shown.
ASKED = Kind("asked", BookEntry, ENTRIES.key, lambda it: it.rank + sortable(it.version))


@dataclass(frozen=True)
class Watched:
    """An event whose needs must be checked. The command that lists it also takes it off again."""

    event: str
    rank: str


WATCHED = Kind("watched", Watched, lambda it: it.event, lambda it: it.rank)


def watch_needs(draft: Draft, event: "Event") -> None:
    """Call this wherever a need could come to fail, so that no command has to check them all."""
    if event.needs or event.needs_entities:
        draft.put(WATCHED, Watched(event.id, event.rank))
