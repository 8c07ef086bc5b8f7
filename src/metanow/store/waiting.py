"""Waiting for another program's write lock, with no lock of our own held meanwhile."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from metanow.base.errors import MetanowError

T = TypeVar("T")

SECONDS_TO_WAIT = 30

_FIRST_PAUSE, _LONGEST_PAUSE = 0.001, 0.05
_patience: ContextVar[float] = ContextVar("patience", default=SECONDS_TO_WAIT)


@contextmanager
def waiting_at_most(seconds: float) -> Iterator[None]:
    """Within this, a write that finds the file held for longer is refused as `busy`."""
    before = _patience.set(seconds)
    try:
        yield
    finally:
        _patience.reset(before)


def patiently(attempt: Callable[[], T]) -> T:
    """Repeat an attempt while it is refused as `busy`. The attempt itself does no waiting."""
    deadline, pause = time.monotonic() + _patience.get(), _FIRST_PAUSE
    while True:
        try:
            with waiting_at_most(0):
                return attempt()
        except MetanowError as refusal:
            if refusal.code != "busy" or time.monotonic() >= deadline:
                raise
        time.sleep(pause)
        pause = min(2 * pause, _LONGEST_PAUSE)
