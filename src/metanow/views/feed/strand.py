"""What a feed is made of."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

Topic = Literal[
    "day",
    "break",
    "journal",
    "detector",
    "request",
    "reveal",
    "dream",
    "vote",
    "previously",
    "move",
]

ID_LENGTH = 10


@dataclass(frozen=True)
class Saying:
    """One thing said, with its dates worded for storing, so that renaming a month is no news."""

    topic: Topic
    meta_day: int | None
    heading: str
    text: str


@dataclass(frozen=True)
class Strand:
    """Sayings of one sort, oldest first. Each is worked out only when it is asked for by place.

    An id is made only of what the seat may know, and no two places have the same.
    """

    size: int
    id_at: Callable[[int], str]
    saying_at: Callable[[int], Saying]


def id_of(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:ID_LENGTH]


def growing(size: int, saying_at: Callable[[int], Saying]) -> Strand:
    """Make a strand that changes only at its end, so that a saying keeps its place."""
    return Strand(size, lambda place: id_of(place, saying_at(place)), saying_at)


def listing(sayings: Iterable[Saying]) -> Strand:
    """Make a strand from which any saying may go, leaving the ids of the others as they were."""
    said, ids, times = list(sayings), [], Counter[Saying]()
    for saying in said:
        times[saying] += 1
        ids.append(id_of(times[saying], saying))
    return Strand(len(said), ids.__getitem__, said.__getitem__)
