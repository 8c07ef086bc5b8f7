"""The types of history's replies. A `text` that is null means that the event did not happen."""

from typing import NotRequired

from typing_extensions import TypedDict

from metanow.campaign.entities.reply_types import ChangeState, ComparedEntity, MissingEntity
from metanow.campaign.history.headings import DateRange, EventHeading
from metanow.campaign.history.state import QuestionState
from metanow.rules.history.journals import Lived, Witnessed
from metanow.rules.history.world import Status


class EventState(EventHeading):
    """`causes` are those given to it, and `life_causes` the births and deaths that it follows.

    It `features` those listed for it. Its `cast` has them, and all whom any version names.
    """

    original: str | None
    causes: list[str]
    key: bool
    end: str | None
    place: str
    tags: list[str]
    notes: str
    features: list[str]
    cast: list[str]
    life_causes: list[str]
    needs: list[str]
    needs_entities: list[str]


class FactState(EventHeading):
    """An event as one history tells it. With a null `text` it did not happen there."""

    text: str | None
    version: str
    status: Status


class ListedEvent(EventState, FactState):
    pass


class ChangedCause(EventHeading):
    before: str | None
    after: str | None
    unsettled: bool


class HoldingState(TypedDict):
    """With `holding_price`: whether the d10 comes first, and whether only “breaks” is free.

    `without` names the causes and people that the event would have to do without.
    """

    must_roll: bool
    priced: bool
    without: list[str]


class AgendaState(QuestionState):
    """A question, with who is `standing` in its history and which of its causes and lives changed.

    If it fell and what it needs is back, `restores` is the version to revert to. `drafts` are
    the names of those that its event has.
    """

    when: str
    text: str | None
    strength: int
    inertia: int
    rolled: int | None
    standing: list[str]
    because: list[ChangedCause]
    lives: list[MissingEntity]
    changes: list[ChangeState]
    restores: str | None
    drafts: list[str]
    cause_bonus: NotRequired[int]
    holding: NotRequired[HoldingState]


class VersionOrigin(TypedDict):
    id: str
    made: str
    by: str | None
    meta_day: int
    answer: str | None
    answered_on: int | None


class VersionState(VersionOrigin):
    text: str | None
    notice: str
    changes: list[ChangeState]
    wiped_on: int | None
    remembered: list[DateRange]
    questions: list[VersionOrigin]


class LocalTruth(TypedDict):
    text: str | None
    agrees: bool


class MemoryState(TypedDict):
    """`here` is null for an event that the traveller's history has not reached."""

    event: str
    title: str
    when: str
    text: str | None
    here: LocalTruth | None
    deleted: bool


class JournalLineState(TypedDict):
    """`lived_by` names the half of the party that brought it back, if one did."""

    number: int
    meta_day: int
    date: str
    what: Witnessed | Lived
    memory: MemoryState | None
    lived_by: str


class DifferingFact(FactState):
    remembered: str | None


class ComingChange(FactState):
    becomes: str | None
    wave: str


class VisitorState(TypedDict):
    """A traveller who stays on a date. `left_on` is null while that stay goes on."""

    name: str
    place: str
    day_of_stay: int
    earlier_self: bool
    left_on: str | None


class WorldReply(TypedDict):
    events: list[FactState]


class EventsReply(TypedDict):
    events: list[ListedEvent]
    more: bool


class EventReply(EventState):
    effects: list[str]
    versions: list[VersionState]


class QuestionsReply(TypedDict):
    questions: list[AgendaState]


class BriefingReply(TypedDict):
    """`more` says that `limit` left earlier events out of `latest`."""

    date: str
    cell_name: str | None
    here_and_now: list[ComparedEntity]
    visitors: list[VisitorState]
    differs: list[DifferingFact]
    coming: list[ComingChange]
    latest: list[FactState]
    more: bool


class JournalReply(TypedDict):
    """`more` says that `limit` left earlier events out of `left_with`."""

    left_with: list[MemoryState]
    more: bool
    lines: list[JournalLineState]
