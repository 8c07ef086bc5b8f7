"""The types of the replies about people and places."""

from typing import Literal

from typing_extensions import TypedDict

from metanow.campaign.history.headings import DateRange, EventHeading
from metanow.rules.history.entities.records import EntityKind
from metanow.rules.history.entities.status import EntityStatus, Presence


class EntityHeading(TypedDict):
    name: str
    kind: EntityKind


class FactSource(TypedDict):
    """`value_status` is that of the entity whose name the value is, if any: a ruler may be dead."""

    aspect: str
    value: str
    event: EventHeading
    value_status: Presence | None


class EntityOnDate(EntityHeading):
    """`because` is what made it so: the last turn, or the beginning that is lost or to come."""

    status: EntityStatus
    since: str | None
    because: EventHeading | None
    age: int | None
    facts: dict[str, str]
    fact_sources: list[FactSource]
    in_doubt: bool


class ComparedEntity(EntityOnDate):
    """`remembered` is null if it is just as they remember it."""

    remembered: EntityOnDate | None


class ChangeState(EntityHeading):
    change: Literal["begins", "ends", "fact"]
    aspect: str | None
    value: str | None


class ReplacedChanges(TypedDict):
    """What a new version does to the changes of the one that it replaces."""

    kept: list[ChangeState]
    dropped: list[ChangeState]
    added: list[ChangeState]


class MissingEntity(EntityHeading):
    """Somebody just before an event, who `was` otherwise. `because` made the difference."""

    status: Presence
    was: Presence
    because: EventHeading


class LooseEndState(MissingEntity):
    event: EventHeading
    in_question: bool


class MilestoneState(EventHeading):
    changes: list[ChangeState]
    in_question: bool


class LifeState(TypedDict):
    """One way that a life goes, the dates on which it is remembered so, and how it `stands`."""

    remembered: list[DateRange]
    waves: list[str]
    milestones: list[MilestoneState]
    stands: EntityOnDate


class UsesState(TypedDict):
    """The ids of the events that depend on an entity, and how many questions are on them."""

    featured_in: list[str]
    begun_or_ended_by: list[str]
    stated_in: list[str]
    named_as_value_in: list[str]
    needed_by: list[str]
    questions: int


class DependentState(EventHeading):
    """It would fall by needing these `causes` and `entities`. It `falls_anyway` if it needs one."""

    causes: list[str]
    entities: list[str]
    falls_anyway: bool


class LabelState(TypedDict):
    field: Literal["tag", "place"]
    label: str
    events: int


class EntitiesReply(TypedDict):
    entities: list[EntityOnDate]


class EntityReply(EntityHeading):
    aliases: list[str]
    notes: str
    lives: list[LifeState]
    uses: UsesState


class LooseEndsReply(TypedDict):
    loose_ends: list[LooseEndState]


class LabelsReply(TypedDict):
    labels: list[LabelState]


class ChangePreview(TypedDict):
    changes: ReplacedChanges
    new_entities: list[EntityHeading]
    puts_in_question: list[EventHeading]
    dependents: list[DependentState]
