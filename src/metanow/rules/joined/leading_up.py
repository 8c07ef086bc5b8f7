"""At a story's ending, the questions that only lead up to what a bond hangs on."""

from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.memo import memoized
from metanow.base.records import View
from metanow.dice import Dice
from metanow.rules.dream.bonds import bonds
from metanow.rules.history.answers import answer_question, roll_question
from metanow.rules.history.falling import lacking
from metanow.rules.history.questions import Asked
from metanow.rules.history.versions import text_of
from metanow.rules.joined.answering import proposed_answer_to
from metanow.rules.joined.bonds import hanging_questions, hinges
from metanow.rules.joined.happenings import LeftToDice
from metanow.rules.joined.holding import diverged


@memoized
def leading_up(view: View) -> tuple[Asked, ...]:
    """Return, earliest first, the hanging questions that are about no bond's own event."""
    own = {event.id for _, bond in bonds(view) for event in hinges(view, bond)}
    return tuple(it for it in hanging_questions(view) if it.event.id not in own)


def next_for_dice(view: View) -> Asked | None:
    """An event that has not happened needs somebody's words to bring it back, and so is spared."""
    for asked in leading_up(view):
        happens = text_of(view, asked.event, asked.version) is not None
        if asked.state == "open" and happens and not proposed_answer_to(view, asked):
            return asked
    return None


def leave_to_dice(draft: Draft, dice: Dice) -> None:
    """Answer them as a table would that paid for nothing: what diverges did not happen."""
    fallen: list[str] = []
    held: list[str] = []
    while asked := next_for_dice(draft):
        falls = diverged(draft, asked) or bool(lacking(draft, asked))
        if not falls and asked.question.face is None and asked.threshold.value > 0:
            # The roll is stored with the question, which is read afresh on the next turn.
            roll_question(draft, asked, dice)
        else:
            answer_question(draft, asked, "breaks" if falls else "holds")
            (fallen if falls else held).append(asked.event.title)
    if not (fallen or held):
        raise MetanowError(
            "unknown_question", "Nothing is left to the dice. What is open is for the table."
        )
    draft.note(LeftToDice(tuple(fallen), tuple(held)))
