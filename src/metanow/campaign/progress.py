"""Saying how far a long piece of work has come."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

Progress = Callable[[str, int, int], None]
"""Is told the stage, how much of it is done, and of how much."""

_EVERY = 500


def unwatched(stage: str, done: int, total: int) -> None:
    """Stand in where nobody is looking."""


_watcher: ContextVar[Progress] = ContextVar("watcher", default=unwatched)


@contextmanager
def watching_commands(progress: Progress) -> Iterator[None]:
    """Hear how far a long command has come. What it decides does not depend on who listens."""
    token = _watcher.set(progress)
    try:
        yield
    finally:
        _watcher.reset(token)


def command_watcher() -> Progress:
    return _watcher.get()


def counted(items: Sequence[T], stage: str, progress: Progress) -> Iterator[T]:
    for done, item in enumerate(items):
        if done % _EVERY == 0:
            progress(stage, done, len(items))
        yield item
    progress(stage, len(items), len(items))
