"""History's part of the state."""

from typing import TYPE_CHECKING

from typing_extensions import TypedDict

from metanow.base.records import View
from metanow.rules.history.entries import ASKED

if TYPE_CHECKING:
    from metanow.rules.history.questions import Asked


class QuestionState(TypedDict):
    id: str
    event: str
    title: str
    state: str
    threshold: int
    waits_for: list[str]
    waves: list[str]


def questions_state(view: View) -> list[QuestionState]:
    # With nothing in question, `metanow show` need not wait for history to load.
    if not view.count(ASKED):
        return []
    from metanow.rules.history.questions import shown_questions

    return [question_state(asked) for asked in shown_questions(view)]


def question_state(asked: "Asked") -> QuestionState:
    return {
        "id": asked.id,
        "event": asked.event.id,
        "title": asked.event.title,
        "state": asked.state,
        "threshold": asked.threshold.value,
        "waits_for": list(asked.waits_for),
        "waves": list(asked.waves),
    }
