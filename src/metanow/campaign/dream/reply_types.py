"""The types of Dream's replies. Dreamers are named by name."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from metanow.rules.dream.countdown import RunsOn
from metanow.rules.dream.records import Attribute, Mark, Menace, Stage, Status


class DreamerState(TypedDict):
    id: str
    name: str
    foresight: int
    selfhood: int
    empathy: int
    status: Status
    wakening: int
    entanglement: int
    gained: dict[Menace, int]
    alienations: list[str]
    painful_truths: list[str]
    owes: dict[Mark, int]
    can_heal: bool
    sitting_out: bool
    at: str | None


class TrueDream(TypedDict):
    id: str
    who: str
    attribute: Attribute
    text: str
    superseded: bool
    wiped: bool


class ReliefChoice(TypedDict):
    """A use of a 1, as `choose` takes it."""

    choice: Literal["waive", "soothe", "heal"]
    target: str
    menace: Menace
    mark: NotRequired[str]


class ProposalState(TypedDict):
    id: str
    who: str
    needed: int
    agreed: list[str]
    refused: list[str]


class ProposedJourneyState(ProposalState):
    to: str
    party: list[str]


class ProposedDreamState(ProposalState):
    attribute: Attribute
    text: str
    against: str | None
    menace: Menace | None
    supersedes: str | None
    face: int | None
    instead: list[ReliefChoice]
    healing: ReliefChoice | None


class FrayState(TypedDict):
    id: str
    who: str
    menace: Menace
    told: bool


class CountdownState(TypedDict):
    name: str
    steps: int
    left: int
    runs_on: RunsOn


class DreamState(TypedDict):
    stage: Stage
    paused: bool
    proposal: ProposedDreamState | ProposedJourneyState | None
    waiting_for: list[str]
    dreamers: list[DreamerState]
    dreams: list[TrueDream]
    fray: FrayState | None
    story: int
    ending_suggested: bool
    countdown: CountdownState | None


class DreamReply(TypedDict):
    dream: DreamState
