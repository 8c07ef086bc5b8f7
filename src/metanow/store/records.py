"""The current records of a campaign file. Each is read from the file when it is asked for."""

import re
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from metanow.base.draft import Change
from metanow.base.records import END, Kind, View
from metanow.store.checksums import checksum, verify
from metanow.store.connection import Connection

T = TypeVar("T")

_ASCII_RUN = re.compile("[A-Za-z0-9]{1,50}")
_RUNS_SIEVED = 10
_DECODED_KEPT = 512

_Selected = tuple[str, str, str, int | None]


class StoredRow(NamedTuple):
    """A record as stored. With no body it stands for a record that is not there."""

    kind: str
    key: str
    place: str | None
    body: str | None


def row_of(change: Change[Any], record: object) -> StoredRow:
    kind = change.kind
    if record is None:
        return StoredRow(kind.name, change.key, None, None)
    return StoredRow(kind.name, change.key, kind.order(record), kind.dump(record))


class StoredRecords(View):
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.kinds_written: set[str] = set()
        # Records are frozen, so the same text may give the same object, and cannot go stale.
        self._load: Callable[[Kind[Any], _Selected], Any] = lru_cache(_DECODED_KEPT)(_load)

    def get(self, kind: Kind[T], key: str = "") -> T | None:
        found = self._connection.execute(
            f"SELECT {self._selected} FROM records WHERE kind = ? AND key = ?", (kind.name, key)
        ).fetchone()
        return self._load(kind, found) if found else None

    def scan(
        self, kind: Kind[T], start: str = "", stop: str = END, *, backwards: bool = False
    ) -> Iterator[T]:
        order = "place DESC, key DESC" if backwards else "place, key"
        found = self._within(self._selected, f"ORDER BY {order}", kind.name, start, stop)
        return (self._load(kind, row) for row in found)

    def count(self, kind: Kind[T], start: str = "", stop: str = END) -> int:
        return int(self._within("count(*)", "", kind.name, start, stop).fetchone()[0])

    def count_orders(self, kind: Kind[T]) -> int:
        return int(self._within("count(DISTINCT place)", "", kind.name, "", END).fetchone()[0])

    def scan_keyed(self, kind: Kind[T], prefix: str) -> Iterator[T]:
        keyed = "AND key >= ? AND key < ? ORDER BY place, key"
        found = self._within(self._selected, keyed, kind.name, "", END, prefix, prefix + END)
        return (self._load(kind, row) for row in found)

    def search(
        self, kind: Kind[T], words: Sequence[str], start: str = "", stop: str = END
    ) -> Iterator[T]:
        # SQLite folds the case of ASCII alone, so any body with other letters comes through.
        runs = [f"%{run}%" for word in words for run in _ASCII_RUN.findall(word)][:_RUNS_SIEVED]
        like = " AND ".join(["body LIKE ?"] * len(runs)) or "1"
        sieve = f"AND ({like} OR length(body) < length(CAST(body AS BLOB))) ORDER BY place, key"
        found = self._within(self._selected, sieve, kind.name, start, stop, *runs)
        return (self._load(kind, row) for row in found)

    @property
    def _selected(self) -> str:
        return f"key, place, body, {self._connection.checksum_column()}"

    def _within(self, column: str, rest: str, *values: str) -> sqlite3.Cursor:
        return self._connection.execute(
            f"SELECT {column} FROM records INDEXED BY records_in_order "
            f"WHERE kind = ? AND place >= ? AND place < ? {rest}",
            values,
        )

    def write(self, rows: Iterable[StoredRow]) -> None:
        for row in rows:
            self.kinds_written.add(row.kind)
            if row.body is None:
                self._connection.execute("DELETE FROM records WHERE kind = ? AND key = ?", row[:2])
            else:
                self._connection.execute(
                    "INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?, ?)", (*row, checksum(*row))
                )


def _load(kind: Kind[T], selected: _Selected) -> T:
    key, place, body, stored = selected
    verify(stored, checksum(kind.name, key, place, body))
    return kind.load(body)
