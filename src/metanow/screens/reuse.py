"""A template's `reuse(macro, …)`: what the macro gave before, if it is given the same again.

An imported macro sees nothing but its arguments, so they are the whole key and none can be
forgotten. They must be frozen values: a list, or a `page`, cannot be hashed and is refused.
"""

import operator
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache

_RENDERINGS_KEPT = 200

_call: ContextVar[Callable[..., str]] = ContextVar("call", default=operator.call)


def reuse(macro: Callable[..., str], /, *given: Hashable, **named: Hashable) -> str:
    return _call.get()(macro, *given, **named)


class Renderings:
    """The macros that one table has lately rendered. None crowds out another's."""

    def __init__(self) -> None:
        self._call = lru_cache(_RENDERINGS_KEPT, typed=True)(operator.call)

    @contextmanager
    def reused(self) -> Iterator[None]:
        token = _call.set(self._call)
        try:
            yield
        finally:
            _call.reset(token)
