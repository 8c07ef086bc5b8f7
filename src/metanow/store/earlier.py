"""The records as they were at an earlier point of the log."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeVar

from metanow.base.draft import Draft
from metanow.base.records import END, Kind, View
from metanow.store.records import StoredRow

T = TypeVar("T")


class Earlier(View):
    """Today's records with older rows laid over them. A kind is decoded when it is first read."""

    def __init__(self, today: View, rows: Iterable[StoredRow]) -> None:
        self._draft = Draft(today)
        self._bodies: defaultdict[str, dict[str, str | None]] = defaultdict(dict)
        for row in rows:
            self._bodies[row.kind][row.key] = row.body

    def get(self, kind: Kind[T], key: str = "") -> T | None:
        return self._with(kind).get(kind, key)

    def scan(
        self, kind: Kind[T], start: str = "", stop: str = END, *, backwards: bool = False
    ) -> Iterator[T]:
        return self._with(kind).scan(kind, start, stop, backwards=backwards)

    def count(self, kind: Kind[T], start: str = "", stop: str = END) -> int:
        return self._with(kind).count(kind, start, stop)

    def search(
        self, kind: Kind[T], words: Sequence[str], start: str = "", stop: str = END
    ) -> Iterator[T]:
        return self._with(kind).search(kind, words, start, stop)

    def _with(self, kind: Kind[Any]) -> View:
        for key, body in self._bodies.pop(kind.name, {}).items():
            if body is None:
                self._draft.remove(kind, key)
            else:
                self._draft.put(kind, kind.load(body))
        return self._draft
