"""The types of the replies about what players know and ask for."""

from typing import NotRequired

from typing_extensions import TypedDict

from metanow.rules.history.journals import Lived, Witnessed
from metanow.rules.players.detectors import Grade
from metanow.rules.players.requests import State


class ToldItem(TypedDict):
    date: str
    text: str
    was: str | None


class CopyState(TypedDict):
    title: str
    items: list[ToldItem]
    words: str


class ToldState(CopyState):
    meta_day: int
    to_everybody: bool


class RevealState(CopyState):
    """With a null `to` it was told to everybody."""

    id: str
    to: str | None
    meta_day: int


class RequestState(TypedDict):
    """It has either a `deed` or, for a jump, `to`."""

    number: int
    meta_day: int
    deed: NotRequired[str]
    to: NotRequired[str]
    place: NotRequired[str]


class OwnRequestState(RequestState):
    state: State
    refusal: str | None
    answered_on: int | None


class WaitingRequest(RequestState):
    who: str
    date: str


class DetectorState(TypedDict):
    grade: Grade
    range_years: int | None


class FittedDetector(DetectorState):
    who: str


class BlipState(TypedDict):
    """All but the `date` takes a full detector."""

    date: str
    strength: NotRequired[int | None]
    occupied: NotRequired[bool | None]
    inertia: NotRequired[int | None]


class ReadoutState(DetectorState):
    """A warning detector tells whether it `warned`, and any other the `waves` that it found."""

    meta_day: int
    date: str
    warned: NotRequired[bool]
    waves: NotRequired[list[BlipState]]


class RecollectionState(TypedDict):
    when: str
    text: str | None
    title: str | None


class OwnJournalLine(TypedDict):
    meta_day: int
    date: str
    what: Witnessed | Lived
    event: RecollectionState | None
    lived_by: str


class PartyState(TypedDict):
    name: str
    date: str
    arrived: str | None
    embedded: bool
    in_play: bool
    place: str
    range_years: int | None
    recharge_days: int | None
    ready_in: int
    detector: DetectorState
    readings: list[ReadoutState]
    journal: list[OwnJournalLine]
    requests: list[OwnRequestState]


class KnowledgeState(TypedDict):
    meta_day: int
    revealed: list[ToldState]
    traveller: PartyState | None


class KnownReply(KnowledgeState):
    title: str
    opening: str
    paused: bool


class PlayersReply(TypedDict):
    requests: list[WaitingRequest]
    detectors: list[FittedDetector]
    reveals: list[RevealState]
