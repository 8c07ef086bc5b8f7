"""The lines that books are stored as."""

from dataclasses import dataclass

from metanow.base.records import Kind, compound, sortable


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
