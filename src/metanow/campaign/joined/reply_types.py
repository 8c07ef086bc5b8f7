"""The types of Joined's replies."""

from typing import NotRequired

from typing_extensions import TypedDict

from metanow.rules.history.records import Answer


class ProposedAnswerState(TypedDict):
    """Once backed it costs a Wakening if it is `bought`, and an Entanglement if it is `priced`."""

    proposal: str
    question: str
    event: str
    who: str
    answer: Answer
    text: str | None
    bought: bool
    needed: int
    agreed: list[str]
    refused: list[str]
    priced: NotRequired[bool]


class OfferState(TypedDict):
    offer: str
    title: str
    when: str


class RoundReply(TypedDict):
    meta_day: int
    dreamed: list[str]
    yet_to_dream: list[str]
    may_keep: list[str]
    next_to_answer: str | None
    answers: list[ProposedAnswerState]
    offers: list[OfferState]


class NearEvent(TypedDict):
    id: str
    date: str
    title: str
    text: str | None


class LostDream(TypedDict):
    dream: str
    text: str


class LossState(TypedDict):
    failed: bool
    dreams: list[LostDream]


class HereReply(TypedDict):
    """The `date` is null for a dreamer who has left play, and the `pool` where there is a GM."""

    who: str
    home: str | None
    date: str | None
    pool: int | None
    today: list[NearEvent]
    ahead: list[NearEvent]
    behind: NotRequired[list[NearEvent]]
    more: bool
    loss: LossState | None
