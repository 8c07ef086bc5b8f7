"""A view that reads each record once. It lasts no longer than the moment that it shows."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any, TypeVar

from metanow.base.memo import Memo, MemoView, Result
from metanow.base.records import END, Kind, View

T = TypeVar("T")


class Remembered(MemoView):
    def __init__(self, view: View, memo: Memo) -> None:
        self._view = view
        self._memo = memo
        self._kinds_read: set[str] = set()
        self._records: dict[tuple[Kind[Any], str], Any] = {}
        self._lists: dict[tuple[Kind[Any], str], list[Any]] = {}

    def recall(self, key: Hashable, work: Callable[[], T]) -> T:
        if (result := self._memo.get(key)) is None:
            outer, self._kinds_read = self._kinds_read, set()
            try:
                result = self._memo.keep(key, Result(work(), frozenset(self._kinds_read)))
            finally:
                self._kinds_read |= outer
        self._kinds_read |= result.kinds_read
        value: T = result.value
        return value

    def get(self, kind: Kind[T], key: str = "") -> T | None:
        self._kinds_read.add(kind.name)
        if (kind, key) not in self._records:
            self._records[kind, key] = self._view.get(kind, key)
        record: T | None = self._records[kind, key]
        return record

    def all(self, kind: Kind[T], prefix: str = "") -> list[T]:
        self._kinds_read.add(kind.name)
        if (kind, prefix) not in self._lists:
            records = self._lists[kind, prefix] = self._view.all(kind, prefix)
            self._records.update(((kind, kind.key(record)), record) for record in records)
        return self._lists[kind, prefix].copy()

    def scan(
        self, kind: Kind[T], start: str = "", stop: str = END, *, backwards: bool = False
    ) -> Iterator[T]:
        self._kinds_read.add(kind.name)
        return self._view.scan(kind, start, stop, backwards=backwards)

    def count(self, kind: Kind[T], start: str = "", stop: str = END) -> int:
        self._kinds_read.add(kind.name)
        return self._view.count(kind, start, stop)

    def count_orders(self, kind: Kind[T]) -> int:
        self._kinds_read.add(kind.name)
        return self._view.count_orders(kind)

    def scan_keyed(self, kind: Kind[T], prefix: str) -> Iterator[T]:
        self._kinds_read.add(kind.name)
        return self._view.scan_keyed(kind, prefix)

    def search(
        self, kind: Kind[T], words: Sequence[str], start: str = "", stop: str = END
    ) -> Iterator[T]:
        self._kinds_read.add(kind.name)
        return self._view.search(kind, words, start, stop)
