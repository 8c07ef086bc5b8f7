"""What a campaign remembers of each import, so that it knows the file when it comes again."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field

from metanow.base.names import fold
from metanow.base.records import Kind, sortable
from metanow.campaign.exchange.listing import Listing
from metanow.dates import Order
from metanow.rules.history.records import Event


@dataclass(frozen=True)
class ReadAs:
    """How the GM had a file read. `headers` and `tabs` are digests of the file's own."""

    headers: str = ""
    tabs: str = ""
    sheet: str | None = None
    columns: dict[str, str] = field(default_factory=dict)
    order: Order | None = None
    ranges: bool | None = None
    century: int | None = None


@dataclass(frozen=True)
class Import:
    """The events that one import added or corrected, by their numbers. It outlasts any edit."""

    number: int
    marks: dict[int, str]
    """The `mark` that each had then."""
    rows: dict[int, str] = field(default_factory=dict)
    """A digest of the cells that each was read from."""
    ids: dict[int, str] = field(default_factory=dict)
    """The file's id for each one that could not keep it."""
    read_as: ReadAs = field(default_factory=ReadAs)


IMPORTS = Kind("import", Import, lambda it: sortable(it.number))


def digest(parts: Iterable[str]) -> str:
    whole = "\x1f".join(parts).encode(errors="replace")
    return hashlib.blake2s(whole, digest_size=8).hexdigest()


def mark(event: Event | Listing) -> str:
    """Return what makes two events the same one: their day and their title."""
    return digest([f"{event.date.day} {fold(event.title)}"])
