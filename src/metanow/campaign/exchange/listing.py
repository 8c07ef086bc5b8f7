"""An event as a file lists it, on its way in or out."""

from dataclasses import dataclass

from metanow.dates import GivenDate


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


@dataclass(frozen=True, slots=True)
class BadRow:
    line: int
    reason: str
