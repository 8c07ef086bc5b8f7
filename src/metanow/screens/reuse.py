"""A template's `reuse(macro, …)`: what the macro gave before, if it is given the same again.

An imported macro sees nothing but its arguments, so they are the whole key and none can be
forgotten. They must compare by content and never be changed in place. Such a macro may hold no
live region, since a push would then miss it.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Macro = Callable[..., str]

_KEPT_FOR_A_MACRO = 60


class Renderings:
    """What one table's macros have lately given, latest first. No table crowds out another's."""

    def __init__(self) -> None:
        self._kept: defaultdict[Macro, deque[tuple[object, str]]] = defaultdict(
            lambda: deque(maxlen=_KEPT_FOR_A_MACRO)
        )

    def call(self, macro: Macro, given: tuple[object, ...], named: dict[str, object]) -> str:
        kept, arguments = self._kept[macro], (given, named)
        for place, (earlier, html) in enumerate(kept):
            if earlier == arguments:
                del kept[place]
                break
        else:
            html = macro(*given, **named)
        kept.appendleft((arguments, html))
        return html

    @contextmanager
    def reused(self) -> Iterator[None]:
        token = _renderings.set(self)
        try:
            yield
        finally:
            _renderings.reset(token)


_renderings: ContextVar[Renderings | None] = ContextVar("renderings", default=None)


def reuse(macro: Macro, /, *given: object, **named: object) -> str:
    renderings = _renderings.get()
    return renderings.call(macro, given, named) if renderings else macro(*given, **named)
