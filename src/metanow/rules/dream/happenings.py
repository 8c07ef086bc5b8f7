"""What can happen in Dream. `who` is always a dreamer's name as it was at the time."""

from typing import Literal

from metanow.base.happenings import Happening, happening
from metanow.rules.dream.records import Attribute, Mark, Menace, Status

Ending = Literal["withdrawn", "refused", "lapsed", "discarded", "given_up"]


class DreamHappening(Happening):
    """Nothing in Dream is secret, so every player may be told of these."""


@happening("dreamer_joined")
class DreamerJoined(DreamHappening):
    who: str
    foresight: int
    selfhood: int
    empathy: int


@happening("sat_out")
class SatOut(DreamHappening):
    who: str
    out: bool


@happening("dream_proposed")
class DreamProposed(DreamHappening):
    who: str
    attribute: Attribute
    text: str
    against: str | None
    menace: Menace | None
    supersedes: str | None = None
    """The id of the dream that it would replace."""


@happening("journey_proposed")
class JourneyProposed(DreamHappening):
    who: str
    to: str


@happening("voted")
class Voted(DreamHappening):
    who: str
    agree: bool
    come: bool


@happening("table_agreed")
class TableAgreed(DreamHappening):
    pass


@happening("dream_backed")
class DreamBacked(DreamHappening):
    who: str


@happening("proposal_ended")
class ProposalEnded(DreamHappening):
    """A proposal left the table and changed nothing. `text` is a dream's, or a destination."""

    who: str
    subject: Literal["dream", "journey"]
    text: str
    ending: Ending


@happening("attribute_rolled")
class AttributeRolled(DreamHappening):
    """Its `number` tells one roll from the next, so that a screen tumbles each die only once."""

    number: int
    who: str
    attribute: Attribute
    face: int
    needed: int
    succeeded: bool
    defending: bool = False


@happening("dream_taken")
class DreamTaken(DreamHappening):
    who: str


@happening("one_kept")
class OneKept(DreamHappening):
    who: str


@happening("attack_backfired")
class AttackBackfired(DreamHappening):
    who: str
    against: str
    text: str


@happening("dream_came_true")
class CameTrue(DreamHappening):
    who: str
    dream: str
    text: str
    against: str | None
    supersedes: str | None


@happening("menace_gained")
class MenaceGained(DreamHappening):
    who: str
    menace: Menace
    level: int
    owes: Mark | None
    fray: str


@happening("menace_lost")
class MenaceLost(DreamHappening):
    who: str
    menace: Menace
    level: int
    by: str


@happening("heal_offered")
class HealOffered(DreamHappening):
    who: str
    target: str
    text: str


@happening("heal_answered")
class HealAnswered(DreamHappening):
    who: str
    by: str
    mark: Mark
    text: str
    consented: bool


@happening("mark_defined")
class MarkDefined(DreamHappening):
    who: str
    mark: Mark
    text: str


@happening("fray_told")
class FrayTold(DreamHappening):
    who: str | None
    fray: str
    text: str


@happening("status_changed")
class StatusChanged(DreamHappening):
    who: str
    status: Status


@happening("journey_went")
class JourneyWent(DreamHappening):
    party: tuple[str, ...]
    to: str


@happening("story_ended")
class StoryEnded(DreamHappening):
    number: int
