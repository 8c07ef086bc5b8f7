"""What Joined asks of a dreamer beside the table's proposal, each choice with its price."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice

from metanow.base.memo import memoized
from metanow.base.records import View
from metanow.rules.dream import rolls
from metanow.rules.dream.arc import is_ending
from metanow.rules.dream.house_rules import DREAM_RULES
from metanow.rules.dream.records import DREAMERS, Dreamer, Menace
from metanow.rules.history.agenda import AgendaItem, agenda
from metanow.rules.history.questions import Asked
from metanow.rules.joined import answering, holding, losses
from metanow.rules.joined.bonds import hanging_questions
from metanow.rules.joined.happenings import AnswerCarried, AnswerProposed
from metanow.rules.joined.records import ProposedAnswer
from metanow.store.log import Log
from metanow.views.dream.moves import Button
from metanow.views.dream.scene import votes_in_words
from metanow.views.dream.sheet import price, roll_odds
from metanow.views.dream.telling import or_less
from metanow.views.history.cards import QuestionCard, question_card
from metanow.views.joined.telling import proposal_words
from metanow.views.people.standing import proposed

_ANSWERS_SEARCHED = 100


@dataclass(frozen=True)
class Keeping:
    """A dreamer's chance to keep a wiped dream. It holds only what that dreamer did."""

    id: str
    who: str
    failed: bool
    lost: Sequence[str]
    moves: Sequence[Button]


@dataclass(frozen=True)
class Ballot:
    """An answer before the table. Its `moves` are those of whoever is looking."""

    id: str
    card: QuestionCard
    words: str
    standing: str
    moves: Sequence[Button]
    changes: list[str]


@dataclass(frozen=True)
class Prices:
    """What breaking a question, and keeping one that diverged, would cost. Empty: it cannot be."""

    breaking: str = ""
    keeping: str = ""


@memoized
def prices(view: View, dreamer: Dreamer | None) -> Prices:
    if dreamer is None or not dreamer.is_active:
        return Prices()
    return Prices(price_for(view, dreamer, "wakening"), price_for(view, dreamer, "entanglement"))


def price_for(view: View, dreamer: Dreamer, menace: Menace) -> str:
    return price(dreamer, menace, view.one(DREAM_RULES))


@memoized
def keeping(view: View, dreamer: Dreamer) -> Keeping | None:
    chance = losses.chance(view, dreamer)
    if chance is None:
        return None
    who, cost = {"who": dreamer.name}, price_for(view, dreamer, "entanglement")
    if chance.failed:
        moves = [Button("Keep it anyway", {"do": "pay_to_keep", **who}, cost, primary=True)]
    else:
        odds = f"Needs {or_less(rolls.needs(dreamer.selfhood))}: {roll_odds(dreamer.selfhood)}"
        alone = len(chance.lost) == 1
        moves = [
            Button(
                "Roll Selfhood to keep it" if alone else f"Roll to keep “{lost.text}”",
                {"do": "roll_to_keep", "dream": lost.name, **who},
                f"{odds}. Rolling is free. Keeping it after a failure: {cost}",
                primary=alone,
                rolls=True,
            )
            for lost in chance.lost
        ]
    label = "Let it go" if len(chance.lost) == 1 else "Let them all go"
    moves.append(Button(label, {"do": "let_go", **who}, "It costs nothing"))
    texts = [lost.text for lost in chance.lost]
    return Keeping(dreamer.id, dreamer.name, chance.failed, texts, moves)


@memoized
def open_questions(view: View, most: int) -> list[QuestionCard]:
    """Return the open questions that nobody has proposed an answer to, the most pressing first.

    While the story is ending, the table is asked only what its bonds hang on.
    """
    asked = (
        (AgendaItem(it, ()) for it in hanging_questions(view)) if is_ending(view) else agenda(view)
    )
    items = (it for it in asked if it.asked.state == "open")
    unanswered = (it for it in items if answering.proposed_answer_to(view, it.asked) is None)
    cards = [question_card(view, item) for item in islice(unanswered, most)]
    # Once every change has arrived, it no longer matters which waves carried it.
    return (
        [replace(it, where="As history now stands") for it in cards] if is_ending(view) else cards
    )


def question_due(view: View) -> tuple[Dreamer, QuestionCard] | None:
    """With no GM, return who is to answer next and what, unless an answer awaits backing."""
    dreamer = None if answering.proposed_answers(view) else answering.whose_turn(view)
    cards = open_questions(view, 1) if dreamer else []
    return (dreamer, cards[0]) if dreamer and cards else None


def awaited_on_questions(view: View) -> list[Dreamer]:
    """With no GM, return those who have yet to vote on an answer, or else who is to give one."""
    if due := question_due(view):
        return [due[0]]
    votes = (answering.tally(view, it) for it, _ in answering.proposed_answers(view))
    return list(dict.fromkeys(dreamer for it in votes for dreamer in it.silent))


@memoized
def waiting_questions(view: View, most: int) -> list[QuestionCard]:
    waiting = (it for it in agenda(view) if it.asked.state == "waiting")
    return [question_card(view, item) for item in islice(waiting, most)]


def dropped_answer(log: Log, title: str, writer: Dreamer | None) -> str:
    """Return the words last put to the table about an event, unless an answer has since carried."""
    for entry in islice(log.latest_with([AnswerProposed, AnswerCarried]), _ANSWERS_SEARCHED):
        for it in reversed(entry.happened):
            if isinstance(it, AnswerCarried) and it.title == title:
                return ""
            written = isinstance(it, AnswerProposed) and it.title == title and it
            if written and written.text and (writer is None or writer.name == written.who):
                return written.text
    return ""


@memoized
def ballots(view: View, reader: Dreamer | None) -> list[Ballot]:
    """Return the answers before the table as a player sees them or, given none, as the host."""
    return [
        _ballot(view, proposed_answer, asked, reader)
        for proposed_answer, asked in answering.proposed_answers(view)
    ]


def _ballot(
    view: View, proposed_answer: ProposedAnswer, asked: Asked, reader: Dreamer | None
) -> Ballot:
    maker, votes = view.one(DREAMERS, proposed_answer.maker), answering.tally(view, proposed_answer)
    words = proposal_words(
        maker.name,
        asked.event.title,
        proposed_answer.answer,
        proposed_answer.text,
        proposed_answer.bought,
        holding.costs_entanglement(view, asked, proposed_answer.answer),
    )
    card = question_card(view, AgendaItem(asked, ()))
    moves, changes = _votes(proposed_answer, maker, reader), proposed(view, proposed_answer.changes)
    return Ballot(proposed_answer.id, card, words, votes_in_words(votes), moves, changes)


def _votes(proposed_answer: ProposedAnswer, maker: Dreamer, reader: Dreamer | None) -> list[Button]:
    on = {"proposal": proposed_answer.id}
    withdraw = Button("Withdraw the answer", {"do": "withdraw_answer", "who": maker.name, **on})
    if reader is None:
        return [
            Button("The table agrees", {"do": "table_backs_answer", **on}, primary=True),
            withdraw,
        ]
    if reader == maker or reader.sitting_out:
        return [withdraw] if reader == maker else []
    cast = [vote.agree for vote in proposed_answer.votes if vote.voter == reader.id]
    return [
        Button(
            label,
            {"do": "back_answer", "who": reader.name, "agree": agree, **on},
            primary=agree and not cast,
            chosen=agree in cast,
        )
        for label, agree in (("That sounds right", True), ("Not like that", False))
    ]
