"""Happenings: what a command did, in the past tense, with the numbers that explain it.

They are stored in the log, so their names and fields are part of the file format. Each carries
the names and dates that its sentence needs, since the records may have changed by the time it
is read.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar, TypeVar, dataclass_transform

from pydantic import TypeAdapter

from metanow.base.records import MissingRecordError


class Happening:
    what: ClassVar[str]

    @property
    def stops_skip(self) -> bool:
        """Whether the GM must look at this before any more days are skipped."""
        return False

    @property
    def notable(self) -> bool:
        """Whether it is told after a skip, on whichever of its days it happened."""
        return self.stops_skip


H = TypeVar("H", bound=Happening)

SHAPES: dict[str, type[Happening]] = {}


@dataclass_transform(frozen_default=True)
def happening(what: str) -> Callable[[type[H]], type[H]]:
    """Make the class a frozen dataclass that is stored under the name `what`."""

    def register(shape: type[H]) -> type[H]:
        if what in SHAPES:
            raise TypeError(f"two happenings are called {what}")
        shape.what = what
        SHAPES[what] = dataclass(frozen=True)(shape)
        return shape

    return register


@cache
def _adapter(what: str) -> TypeAdapter[Happening]:
    return TypeAdapter(SHAPES[what])


def dump_happening(happened: Happening) -> dict[str, Any]:
    return {"what": happened.what, **_adapter(happened.what).dump_python(happened, mode="json")}


def load_happening(stored: object) -> Happening:
    if not isinstance(stored, dict) or stored.get("what") not in SHAPES:
        raise MissingRecordError("no such happening")
    return _adapter(stored["what"]).validate_python(stored)
