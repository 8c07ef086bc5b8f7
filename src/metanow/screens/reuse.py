"""A template's `reuse(macro, …)`: what the macro gave before, if it is given the same again.

An imported macro sees nothing but its arguments, so they are the whole key and none can be
forgotten. They must compare by content and never be changed in place. Such a macro may hold no
live region, since a push would then miss it.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, TypeVar

T = TypeVar("T")

_KEPT_FOR_A_MACRO = 32


@dataclass(eq=False)
class _Rendering:
    arguments: object
    result: Any


class Renderings:
    """What one table's macros have lately given, latest first. No table crowds out another's."""

    def __init__(self) -> None:
        self._kept: defaultdict[object, deque[_Rendering]] = defaultdict(
            lambda: deque(maxlen=_KEPT_FOR_A_MACRO)
        )

    def call(self, macro: Callable[..., T], /, *given: object, **named: object) -> T:
        kept, arguments = self._kept[macro], (given, named)
        found = next((it for it in kept if it.arguments == arguments), None)
        if found:
            kept.remove(found)
        rendering = found or _Rendering(arguments, macro(*given, **named))
        kept.appendleft(rendering)
        result: T = rendering.result
        return result

    @contextmanager
    def reused(self) -> Iterator[None]:
        token = _renderings.set(self)
        try:
            yield
        finally:
            _renderings.reset(token)


_renderings: ContextVar[Renderings | None] = ContextVar("renderings", default=None)


def reuse(macro: Callable[..., T], /, *given: object, **named: object) -> T:
    renderings = _renderings.get()
    return renderings.call(macro, *given, **named) if renderings else macro(*given, **named)
