"""What can happen in Joined. `who` is always a dreamer's name as it was at the time."""

from typing import Literal

from metanow.base.happenings import happening
from metanow.dates import Day
from metanow.rules.dream.happenings import DreamHappening
from metanow.rules.history.records import Answer

Ending = Literal["withdrawn", "refused", "lapsed", "outbid"]


class JoinedHappening(DreamHappening):
    """Every player is told of these too, so none may hold a GM's secret."""


@happening("games_joined")
class GamesJoined(JoinedHappening):
    gm: bool


@happening("home_named")
class HomeNamed(JoinedHappening):
    who: str
    date: Day


@happening("dreams_wiped")
class DreamsWiped(JoinedHappening):
    who: str
    texts: tuple[str, ...]


@happening("loss_ended")
class LossEnded(JoinedHappening):
    """A dreamer has `kept` one of their wiped deeds, or none. `dream` is its text, if it is one."""

    who: str
    kept: bool
    dream: str | None = None


@happening("answer_proposed")
class AnswerProposed(JoinedHappening):
    who: str
    title: str
    answer: Answer
    text: str | None
    bought: bool
    priced: bool = False
    """Whether it would cost an Entanglement, for keeping what the die would break."""


@happening("answer_carried")
class AnswerCarried(JoinedHappening):
    who: str
    title: str
    answer: Answer
    text: str | None


@happening("answer_dropped")
class AnswerDropped(JoinedHappening):
    who: str
    ending: Ending


@happening("question_passed")
class QuestionPassed(JoinedHappening):
    who: str
    to: str


@happening("question_offered")
class QuestionOffered(JoinedHappening):
    title: str
    withdrawn: bool = False


@happening("divergence_bought")
class DivergenceBought(JoinedHappening):
    who: str


@happening("reached_back")
class ReachedBack(JoinedHappening):
    who: str


@happening("left_to_dice")
class LeftToDice(JoinedHappening):
    """The titles of the events that the dice settled at a story's ending."""

    fallen: tuple[str, ...]
    held: tuple[str, ...]
