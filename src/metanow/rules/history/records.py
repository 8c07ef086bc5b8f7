"""The records of history."""

from dataclasses import dataclass, field
from typing import Literal

from metanow.base.names import fold
from metanow.base.records import Kind, compound, sortable
from metanow.dates import Day, GivenDate

ORIGINAL = 0
"""The number, and the outcome, of every event's original version. It is never stored."""
NOTHING = -1
"""The outcome of an original event that did not happen."""

Answer = Literal["holds", "bends", "breaks", "reverts"]


@dataclass(frozen=True)
class StatedFact:
    """Something said of an entity, such as its ruler. With no `value`, the aspect is cleared."""

    of: str
    aspect: str
    value: str | None = None


@dataclass(frozen=True)
class Changes:
    """What a version does to people and places, which are given by their ids."""

    begins: tuple[str, ...] = ()
    ends: tuple[str, ...] = ()
    facts: tuple[StatedFact, ...] = ()

    @property
    def entities(self) -> tuple[str, ...]:
        return (*self.begins, *(fact.of for fact in self.facts), *self.ends)


NO_CHANGES = Changes()


@dataclass(frozen=True)
class Event:
    """With no `text` it reads as its title. Only the GM may see the `notes`.

    Its `causes` are those that were given to it. `cast` and `life_causes` are worked out.
    """

    id: str
    number: int
    date: GivenDate
    title: str
    text: str = ""
    causes: tuple[str, ...] = ()
    key: bool = False
    brought_about: bool = False
    end: GivenDate | None = None
    place: str = ""
    tags: tuple[str, ...] = ()
    notes: str = ""
    position: int | None = None
    """The number that it is sorted by, if it has changed places with another of its date."""
    changes: Changes = NO_CHANGES
    """Those of its original."""
    features: tuple[str, ...] = ()
    """The entities listed for it."""
    first_features: tuple[str, ...] = ()
    """Those that were listed as it was added to the original history."""
    needs: tuple[str, ...] = ()
    needs_entities: tuple[str, ...] = ()
    cast: tuple[str, ...] = ()
    """All the entities that it features: those listed or needed, and those that a version names."""
    life_causes: tuple[str, ...] = ()
    """The earlier events that begin or end one of its cast, in any version."""
    notice: str = ""
    """What people notice of its original."""

    @property
    def all_causes(self) -> tuple[str, ...]:
        if not self.life_causes:
            return self.causes
        return tuple(dict.fromkeys(self.causes + self.life_causes))

    @property
    def day(self) -> Day:
        return self.date.day

    @property
    def rank(self) -> str:
        """Sorts events by date, then by when they were entered."""
        return sortable(self.day) + sortable(self.position or self.number)

    @property
    def original(self) -> str | None:
        """How it first went. Here and everywhere, None is "did not happen"."""
        return None if self.brought_about else self.text or self.title

    @property
    def nothing(self) -> int:
        """The one outcome that all its versions share in which it did not happen."""
        return ORIGINAL if self.brought_about else NOTHING


@dataclass(frozen=True)
class Threshold:
    """The highest face of a d10 that diverges, and what it was worked out from."""

    value: int
    strength: int
    inertia: int


@dataclass(frozen=True)
class Question:
    """`key_sweep` says that one raised or took it, and `face` is the d10 last rolled for it."""

    threshold: Threshold
    key_sweep: bool = False
    answer: Answer | Literal["moot"] | None = None
    answered_on: int | None = None
    face: int | None = None


@dataclass(frozen=True)
class Version:
    """One way an event went. Other versions are named by their numbers.

    A question only ever lies over a settled version, and a settled outcome never changes. So
    `outcome` and `reads_as` can be stored, and no chain of causes is followed to read them.
    """

    event: str
    number: int = ORIGINAL
    made: Literal["original", "deed", "rewrite", "question"] = "original"
    text: str | None = None
    reads_as: int = ORIGINAL
    """The version whose `text` it shows: itself, if it has words of its own."""
    outcome: int = ORIGINAL
    premises: dict[str, int] = field(default_factory=dict)
    """The version of each cause where this one was made. Originals are left out."""
    beneath: int = ORIGINAL
    """The version that it lies over, or that it replaced."""
    meta_day: int = 0
    by: str = ""
    """The traveller who did it, or the wave in whose book it was made."""
    question: Question | None = None
    changes: Changes = NO_CHANGES
    """Its own, if it is its own outcome. `changes_of` reads those of any version."""
    notice: str = ""
    """Its own, if it has words of its own. `notice_of` reads that of any version."""

    @property
    def id(self) -> str:
        return f"v{self.number}" if self.number else "original"

    @property
    def answer(self) -> str | None:
        return self.question.answer if self.question else None

    @property
    def unsettled(self) -> bool:
        """Whether it is an open or waiting question."""
        return self.question is not None and self.question.answer is None


@dataclass(frozen=True)
class Link:
    cause: str
    effect: str


@dataclass(frozen=True)
class Deed:
    """The version that a traveller made during a stay, and the meta day it was wiped on, if any."""

    version: int
    event: str
    traveller: str
    stay: int
    wiped_on: int | None = None
    withdrawn: bool = False
    """Whether it was taken out of history by its table, which leaves nothing for a wave to wipe."""


@dataclass(frozen=True)
class EventTally:
    """How many events there are, and the number of the last one entered."""

    events: int = 0
    last: int = 0


EVENTS = Kind("event", Event, lambda event: fold(event.id), lambda event: event.rank)
VERSIONS = Kind(
    "version",
    Version,
    lambda it: str(it.number),
    lambda it: compound(it.event, sortable(it.number)),
)
LINKS = Kind("link", Link, lambda link: compound(link.cause, link.effect))
DEEDS = Kind(
    "deed",
    Deed,
    lambda deed: str(deed.version),
    lambda deed: compound(deed.traveller, sortable(deed.stay), sortable(deed.version)),
)
TALLY = Kind("tally", EventTally)
