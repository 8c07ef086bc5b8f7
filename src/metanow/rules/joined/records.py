"""The records that tie dreamers to a timescape."""

from dataclasses import dataclass

from metanow.base.records import Kind, sortable
from metanow.dates import Day
from metanow.rules.dream.records import Vote
from metanow.rules.history.entities.changes import NONE_GIVEN, GivenChanges
from metanow.rules.history.records import Answer
from metanow.rules.waves.records import Traveller


@dataclass(frozen=True)
class DreamerTraveller:
    """Which traveller a dreamer is. It outlasts their leaving play, and so does their journal."""

    dreamer: str
    number: int
    home: Day | None = None
    dreamed_on: int | None = None
    """The last meta day on which they rolled for a dream."""

    @property
    def traveller(self) -> str:
        return Traveller(self.number, "").id


@dataclass(frozen=True)
class Dreamt:
    """The deed that a dream became, by the number of its version."""

    deed: int
    dream: str
    taken_from: tuple[str, ...] = ()
    """The waves whose histories held it when it was last superseded."""
    signed: str = ""
    """With `named_dreams`, the dreamer's name as it stands before the deed's words."""


@dataclass(frozen=True)
class Loss:
    """The deeds of one stay that a wave wiped, and the one for which the Selfhood roll `failed`."""

    dreamer: str
    stay: int
    deeds: tuple[int, ...]
    failed: int | None = None


@dataclass(frozen=True)
class ProposedAnswer:
    """An answer that waits for backing. One that is `bought` costs a Wakening once it carries."""

    id: str
    question: int
    maker: str
    answer: Answer
    text: str | None = None
    reverts_to: int | None = None
    bought: bool = False
    votes: tuple[Vote, ...] = ()
    changes: GivenChanges = NONE_GIVEN


@dataclass(frozen=True)
class DreamChanges:
    """What the latest dream to name any people or places does to them, if it comes true."""

    dream: str
    changes: GivenChanges


@dataclass(frozen=True)
class Offer:
    """A question that the GM has shown to the dreamers. The words are a copy made at the time."""

    number: int
    question: int
    title: str
    date: str

    @property
    def id(self) -> str:
        return f"o{self.number}"


@dataclass(frozen=True)
class LastAsked:
    """The dreamer who last answered a question, or passed."""

    dreamer: str


DREAMER_TRAVELLERS = Kind("body", DreamerTraveller, lambda link: link.dreamer)
DREAM_CHANGES = Kind("dream_changes", DreamChanges)
DREAMT = Kind("dreamt", Dreamt, lambda it: str(it.deed))
LOSSES = Kind("loss", Loss, lambda loss: sortable(loss.stay))
PROPOSED_ANSWERS = Kind(
    "motion", ProposedAnswer, lambda it: str(it.question), lambda it: sortable(it.question)
)
OFFERS = Kind("offer", Offer, lambda it: str(it.question), lambda it: sortable(it.number))
LAST_ASKED = Kind("last_asked", LastAsked)
