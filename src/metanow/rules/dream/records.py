"""The records of Dream."""

from dataclasses import dataclass, replace
from typing import Literal, get_args

from metanow.base.records import Kind, sortable
from metanow.dates import Day

Attribute = Literal["foresight", "selfhood", "empathy"]
Menace = Literal["wakening", "entanglement"]
Mark = Literal["alienation", "painful_truth"]
Status = Literal["dreaming", "awake", "enmeshed"]
DreamStage = Literal["backing", "roll", "failed", "price", "one", "consent", "defence"]
Stage = Literal["idle", DreamStage, "journey"]

ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
MENACES: tuple[Menace, ...] = get_args(Menace)

PRICE_OF: dict[Attribute, Menace] = {"foresight": "wakening", "selfhood": "entanglement"}
"""What a failure costs, and what a 1 may waive. Empathy's price is picked each time."""
MARK_OF: dict[Menace, Mark] = {"wakening": "alienation", "entanglement": "painful_truth"}
FATE_OF: dict[Menace, Status] = {"wakening": "awake", "entanglement": "enmeshed"}


@dataclass(frozen=True)
class Track:
    """One Menace on a sheet. `gained` counts every point, whatever was lost since."""

    level: int = 0
    gained: int = 0
    owed: int = 0
    marks: tuple[str, ...] = ()


@dataclass(frozen=True)
class Destination:
    """Where a journey goes. A phrase such as "the night of the fire" has no day."""

    words: str
    day: Day | None = None
    meets: str | None = None
    """In Joined, the dreamer to whose date it goes."""


@dataclass(frozen=True)
class Dreamer:
    id: str
    name: str
    foresight: int
    selfhood: int
    empathy: int
    wakening: Track = Track()
    entanglement: Track = Track()
    status: Status = "dreaming"
    can_heal: bool = True
    sitting_out: bool = False
    at: Destination | None = None

    @property
    def in_play(self) -> bool:
        return self.status == "dreaming"

    @property
    def is_active(self) -> bool:
        """Whether they may propose, and be chosen as a target."""
        return self.in_play and not self.sitting_out

    def score(self, attribute: Attribute) -> int:
        return int(getattr(self, attribute))

    def track(self, menace: Menace) -> Track:
        return self.wakening if menace == "wakening" else self.entanglement

    def with_track(self, menace: Menace, track: Track) -> "Dreamer":
        if menace == "wakening":
            return replace(self, wakening=track)
        return replace(self, entanglement=track)


@dataclass(frozen=True)
class Vote:
    voter: str
    agree: bool
    come: bool = False


@dataclass(frozen=True)
class Aim:
    """The events that a dream is meant to change, in a world that has events."""

    affects: tuple[str, ...] = ()
    rewrites: str | None = None


@dataclass(frozen=True)
class Relief:
    """What a 1 may buy instead of the dream: a point of Menace off or, with `mark`, that mark."""

    use: Literal["waive", "soothe", "heal"]
    dreamer: str
    menace: Menace
    mark: str | None = None


@dataclass(frozen=True)
class ProposedDream:
    """A dream on the table. Dreamers are named by id. With a `menace` it is an attack."""

    id: str
    maker: str
    attribute: Attribute
    text: str
    against: str | None = None
    menace: Menace | None = None
    supersedes: str | None = None
    aim: Aim = Aim()
    stage: DreamStage = "backing"
    votes: tuple[Vote, ...] = ()
    face: int | None = None
    healing: Relief | None = None


@dataclass(frozen=True)
class Journey:
    """A journey on the table."""

    id: str
    maker: str
    to: Destination
    stage: Literal["journey"] = "journey"
    votes: tuple[Vote, ...] = ()


Proposal = ProposedDream | Journey


@dataclass(frozen=True)
class Dream:
    """A dream that came true. It has its proposal's id, and outlasts its dreamer."""

    id: str
    dreamer: str
    who: str
    attribute: Attribute
    text: str
    superseded: bool = False
    wiped: bool = False

    @property
    def holds(self) -> bool:
        return not (self.superseded or self.wiped)


@dataclass(frozen=True)
class Fray:
    """One point of Menace gained, and whether anybody has said what it did to the dream."""

    id: str
    who: str
    menace: Menace
    told: bool = False


@dataclass(frozen=True)
class Story:
    number: int = 1


def _as_numbered(record: Dreamer | Dream | Fray) -> str:
    return sortable(int(record.id[1:]))


DREAMERS = Kind("dreamer", Dreamer, lambda dreamer: dreamer.id, _as_numbered)
PROPOSED_DREAM = Kind("wish", ProposedDream)
JOURNEY = Kind("journey", Journey)
DREAMS = Kind("dream", Dream, lambda dream: dream.id, _as_numbered)
FRAYS = Kind("fray", Fray, lambda fray: fray.id, _as_numbered)
STORY = Kind("story", Story)
