"""A scene: everything that a picture may show, as plain values with no way back to a campaign.

The renderer draws what it is handed and looks nothing up, so a scene built from only what some
players know can show them nothing else.
"""

from dataclasses import dataclass, field
from typing import Literal

from metanow.dates import Calendar, Day

EventState = Literal["original", "changed", "in question"]
BarState = Literal["same", "changed", "gained", "lost"]
BeadState = Literal[EventState, "did not happen"]

COLOURS = 8


def colour_of(traveller_number: int) -> int:
    return (traveller_number - 1) % COLOURS


@dataclass(frozen=True)
class Band:
    """A cell. `shift` is what last night did to its inertia."""

    start: Day
    end: Day
    inertia: int
    shift: int = 0
    name: str = ""

    def titled(self, years: str) -> str:
        return f"{self.name}, {years}" if self.name else years


@dataclass(frozen=True)
class Crest:
    """A wave. History is rewritten from its `origin` up to it, if it is `changing` anything."""

    id: str
    label: str
    date: Day
    origin: Day
    strength: int
    changing: bool = False
    pinned: bool = False
    tomorrow: Day | None = None


@dataclass(frozen=True)
class Threat:
    """The next wave to reach somebody if nobody jumps, with its strength as it is today."""

    in_days: int
    wave: str
    strength: int


@dataclass(frozen=True)
class Pin:
    """A traveller."""

    name: str
    colour: int
    date: Day
    embedded: bool = False
    threat: Threat | None = None


@dataclass(frozen=True)
class EventMark:
    """An event, standing also for `more` that follow it too closely to be told apart."""

    id: str
    title: str
    date: Day
    when: str
    state: EventState = "original"
    key: bool = False
    more: int = 0


@dataclass(frozen=True)
class Run:
    """One wave's move in the night before `day`."""

    wave: str
    day: int
    start: Day
    end: Day
    origin: Day
    strength: int


@dataclass(frozen=True)
class Clash:
    """A `run` passing over a free wave on `date`, or stopping on travellers or the present."""

    run: Run
    date: Day
    kind: Literal["overrun", "break"]
    strength: int
    """Of the wave that was there."""
    words: str


@dataclass(frozen=True)
class Leg:
    """Part of a traveller's path: a jump made on `day`, or else the night before it."""

    name: str
    colour: int
    day: int
    start: Day
    end: Day
    jump: bool


@dataclass(frozen=True)
class Trails:
    """The meta days from `first_day` until the scene's own."""

    first_day: int
    runs: tuple[Run, ...] = ()
    clashes: tuple[Clash, ...] = ()
    legs: tuple[Leg, ...] = ()

    def since(self, day: int) -> "Trails":
        """Leave out what came before that day began."""
        return Trails(
            max(day, self.first_day),
            tuple(run for run in self.runs if run.day > day),
            tuple(clash for clash in self.clashes if clash.run.day > day),
            tuple(leg for leg in self.legs if leg.day > day or (leg.jump and leg.day == day)),
        )


@dataclass(frozen=True)
class JumpAim:
    """A jump that is being thought about, and the first and last dates that the machine reaches."""

    pin: Pin
    to: Day
    reach: tuple[Day, Day]
    allowed: bool


@dataclass(frozen=True)
class Bar:
    """Part of a lifeline, held against the original history. With no `start`, it always was."""

    start: Day | None
    stop: Day
    state: BarState
    words: str = ""
    in_doubt: bool = False


@dataclass(frozen=True)
class Bead:
    """An event on a lifeline."""

    date: Day
    words: str
    state: BeadState


@dataclass(frozen=True)
class Lifeline:
    """A person, or else a place, a group or a thing."""

    id: str
    name: str
    person: bool
    bars: tuple[Bar, ...]
    beads: tuple[Bead, ...]
    absence: str = ""
    """Why it has no bars, such as "not yet born"."""


@dataclass(frozen=True)
class PlannedJump:
    """A jump that a plan will make. `words` tell it, and what is planned there."""

    colour: int
    in_days: int
    start: Day
    end: Day
    words: str


@dataclass(frozen=True)
class Scene:
    """Cells, waves and events are each in order of date."""

    title: str
    meta_day: int
    past: Day
    present: Day
    trails: Trails
    bands: tuple[Band, ...] = ()
    crests: tuple[Crest, ...] = ()
    pins: tuple[Pin, ...] = ()
    events: tuple[EventMark, ...] = ()
    landmarks: tuple[Day, ...] = ()
    """More dates that the picture must reach, and that even spacing keeps apart."""
    aim: JumpAim | None = None
    bygone: bool = False
    """Whether this is an earlier meta day, in which nothing can be changed."""
    lifelines: tuple[Lifeline, ...] = ()
    seen_from: tuple[Day, str] | None = None
    """The day whose world the lifelines show, and its name. With none, each date has its own."""
    planned: tuple[PlannedJump, ...] = ()
    calendar: Calendar = field(kw_only=True)
