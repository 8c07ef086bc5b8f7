"""Keeping what was worked out from a campaign's records, until one of those kinds is written."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Set
from functools import wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from metanow.base.records import View

T = TypeVar("T")
P = ParamSpec("P")

_RESULTS_KEPT = 500


class Result(NamedTuple):
    value: Any
    kinds_read: frozenset[str]


class Memo:
    """One campaign's results, all of which are true of the records at one revision."""

    def __init__(self) -> None:
        self._revision: int | None = None
        self._results: dict[Hashable, Result] = {}

    def move_to(self, revision: int, kinds_written: Set[str] | None = None) -> None:
        """Follow the campaign. Unless it is known what the one new commit wrote, forget it all."""
        if kinds_written is not None and self._revision == revision - 1:
            self._results = {
                key: result
                for key, result in self._results.items()
                if result.kinds_read.isdisjoint(kinds_written)
            }
        elif revision != self._revision:
            self._results = {}
        self._revision = revision

    def get(self, key: Hashable) -> Result | None:
        return self._results.get(key)

    def keep(self, key: Hashable, result: Result) -> Result:
        if len(self._results) >= _RESULTS_KEPT:
            del self._results[next(iter(self._results))]
        self._results[key] = result
        return result


class MemoView(View):
    """A view of stored records, which notes the kinds that a piece of work reads."""

    @abstractmethod
    def recall(self, key: Hashable, work: Callable[[], T]) -> T:
        """Return what the work gave before, if that is still true. Otherwise do it."""


def memoized(work: Callable[Concatenate[View, P], T]) -> Callable[Concatenate[View, P], T]:
    """Spare a screen from working something out again while the records behind it stand.

    The function must read nothing but its view and its hashable arguments. Its result is shared,
    so it may hold no view or iterator, and nobody may change it. On a draft it simply runs.
    """

    @wraps(work)
    def recalled(view: View, /, *given: P.args, **named: P.kwargs) -> T:
        if not isinstance(view, MemoView):
            return work(view, *given, **named)
        return view.recall((work, given, *named.items()), lambda: work(view, *given, **named))

    return recalled
