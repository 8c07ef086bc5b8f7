"""Records: the frozen values that a campaign is made of, and the read-only view of them.

A record's fields are part of the file format. A field added later needs a default.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

T = TypeVar("T")

END = "\U0010ffff"
"""Sorts after every order string."""

_OFFSET = 5 * 10**13


def sortable(number: int) -> str:
    """Write a day number or a count so that the text sorts as the number does."""
    return f"{number + _OFFSET:014d}"


def compound(*parts: str) -> str:
    """Make a key or an order from parts. No id holds a line end, so none is a prefix of another."""
    return "".join(f"{part}\n" for part in parts)


KINDS: dict[str, "Kind[Any]"] = {}
"""Every kind that has been defined, by its stored name."""


class Kind(Generic[T]):
    """One sort of record: its stored name, how it is keyed and the order in which it is scanned.

    Changes to a kind that is not `logged` are saved, but undo leaves them alone.
    """

    def __init__(
        self,
        name: str,
        shape: type[T],
        key: Callable[[T], str] = lambda _: "",
        order: Callable[[T], str] | None = None,
        *,
        logged: bool = True,
    ) -> None:
        self.name = name
        self.shape = shape
        self.key = key
        self.order = order or key
        self.logged = logged
        KINDS[name] = self

    @cached_property
    def _adapter(self) -> TypeAdapter[T]:
        return TypeAdapter(self.shape)

    def dump(self, record: T) -> str:
        return self._adapter.dump_json(record).decode()

    def load(self, text: str) -> T:
        return self._adapter.validate_json(text)


class MissingRecordError(LookupError):
    """A record that another one names is not there."""


class View(ABC):
    """A campaign's records at one moment."""

    @abstractmethod
    def get(self, kind: Kind[T], key: str = "") -> T | None:
        """Return the record with that key, if there is one."""

    @abstractmethod
    def scan(
        self, kind: Kind[T], start: str = "", stop: str = END, *, backwards: bool = False
    ) -> Iterator[T]:
        """Yield, lazily and by order and then key, the records with start <= order < stop."""

    def one(self, kind: Kind[T], key: str = "") -> T:
        """Return a record that must be there."""
        record = self.get(kind, key)
        if record is None:
            raise MissingRecordError(f"no {kind.name} record {key!r}")
        return record

    def all(self, kind: Kind[T], prefix: str = "") -> list[T]:
        """Return the records whose order begins with the prefix."""
        return list(self.scan(kind, prefix, prefix + END))

    def count(self, kind: Kind[T], start: str = "", stop: str = END) -> int:
        return sum(1 for _ in self.scan(kind, start, stop))

    def count_orders(self, kind: Kind[T]) -> int:
        """Count a kind's records, taking those with the same order as one."""
        return len({kind.order(record) for record in self.scan(kind)})

    def scan_keyed(self, kind: Kind[T], prefix: str) -> Iterator[T]:
        """Scan the records whose key begins with the prefix."""
        return (record for record in self.scan(kind) if kind.key(record).startswith(prefix))

    def search(
        self, kind: Kind[T], words: Sequence[str], start: str = "", stop: str = END
    ) -> Iterator[T]:
        """Scan, passing quickly over some records that lack one of the words in every field.

        It is a first sieve, blind to letter case: the caller still checks what comes through.
        """
        return self.scan(kind, start, stop)


class Blank(View):
    """The view before a campaign has any records."""

    def get(self, kind: Kind[T], key: str = "") -> T | None:
        return None

    def scan(
        self, kind: Kind[T], start: str = "", stop: str = END, *, backwards: bool = False
    ) -> Iterator[T]:
        return iter(())
