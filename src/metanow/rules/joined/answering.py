"""Questions at a table with no GM: whose turn it is, and backing an answer as a dream is backed.

Answers lie beside the table's one proposal, so neither holds up the other.
"""

from collections.abc import Sequence
from dataclasses import replace

from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.memo import memoized
from metanow.base.names import quote
from metanow.base.records import View
from metanow.base.words import possessive
from metanow.rules.dream.backing import VoteTally, backing, with_vote
from metanow.rules.dream.happenings import TableAgreed, Voted
from metanow.rules.dream.menace import gain
from metanow.rules.dream.records import DREAMERS, Dreamer, Vote
from metanow.rules.dream.sheets import table_changed
from metanow.rules.dream.table import check_active, players
from metanow.rules.dream.world import World
from metanow.rules.history.answers import answer_question
from metanow.rules.history.entities.changes import NONE_GIVEN, GivenChanges
from metanow.rules.history.questions import Asked
from metanow.rules.history.records import Answer, Version
from metanow.rules.history.versions import version_of
from metanow.rules.joined import happenings as h
from metanow.rules.joined.diverging import buy, still_asked
from metanow.rules.joined.holding import costs_entanglement, diverged, must_roll
from metanow.rules.joined.records import LAST_ASKED, PROPOSED_ANSWERS, LastAsked, ProposedAnswer


@memoized
def whose_turn(view: View) -> Dreamer | None:
    """Return the player after the one who last answered or passed. Leaving play is no excuse."""
    dreamers, last = view.all(DREAMERS), view.get(LAST_ASKED)
    start = next((n for n, it in enumerate(dreamers, 1) if last and it.id == last.dreamer), 0)
    return next((it for it in dreamers[start:] + dreamers[:start] if not it.sitting_out), None)


def pass_turn(draft: Draft, player: Dreamer) -> None:
    if player != whose_turn(draft):
        raise MetanowError("not_yours", f"It is not {possessive(player.name)} turn to answer.")
    draft.put(LAST_ASKED, LastAsked(player.id))
    draft.note(h.QuestionPassed(player.name, (whose_turn(draft) or player).name))


def proposed_answer_to(view: View, asked: Asked) -> ProposedAnswer | None:
    return view.get(PROPOSED_ANSWERS, str(asked.version.number))


def proposed_answers(view: View) -> list[tuple[ProposedAnswer, Asked]]:
    """Return the answers that wait for backing. The host may have settled a question meanwhile."""
    found = (
        (proposed_answer, still_asked(view, proposed_answer.question))
        for proposed_answer in view.all(PROPOSED_ANSWERS)
    )
    return [(proposed_answer, asked) for proposed_answer, asked in found if asked]


def tally(view: View, proposed_answer: ProposedAnswer) -> VoteTally:
    return backing(view, proposed_answer.maker, proposed_answer.votes)


def propose(
    draft: Draft,
    world: World,
    maker: Dreamer,
    asked: Asked,
    answer: Answer,
    text: str | None = None,
    to: Version | None = None,
    changes: GivenChanges = NONE_GIVEN,
    *,
    bought: bool = False,
) -> ProposedAnswer:
    if bought or maker.sitting_out:
        check_active(maker, "buy a divergence" if bought else "answer")
    # Tried on a draft that is thrown away, so that nobody votes for an answer that cannot be.
    answer_question(Draft(draft), asked, answer, text, to, changes)
    if not bought and must_roll(draft, asked):
        raise MetanowError(
            "roll_first",
            f"The d10 sets the price of each answer to {quote(asked.event.title)}. Roll it first.",
        )
    priced = costs_entanglement(draft, asked, answer)
    if priced and not maker.in_play:
        raise MetanowError(
            "left_play",
            f"Keeping {quote(asked.event.title)} costs an Entanglement, and {maker.name} has "
            "left play. Let it break, or pass to a dreamer who can pay.",
        )
    if answer == "breaks" and not (bought or diverged(draft, asked)):
        raise MetanowError(
            "converges",
            f"{quote(asked.event.title)} breaks only if its d10 is "
            f"{asked.threshold.value} or less, or a dreamer pays a Wakening. "
            "Otherwise let it hold or bend.",
        )
    _make_room(draft, asked, bought)
    name, question = f"a{draft.next_number('motion')}", asked.version.number
    reverts_to = to.number if to else None
    proposed_answer = draft.put(
        PROPOSED_ANSWERS,
        ProposedAnswer(name, question, maker.id, answer, text, reverts_to, bought, changes=changes),
    )
    draft.note(h.AnswerProposed(maker.name, asked.event.title, answer, text, bought, priced))
    review(draft, world)
    return proposed_answer


def _make_room(draft: Draft, asked: Asked, bought: bool) -> None:
    """A question has one answer before the table at a time, but a price outbids a free one."""
    other = proposed_answer_to(draft, asked)
    if other and bought and not other.bought:
        drop(draft, other, "outbid")
    elif other:
        whose = possessive(draft.one(DREAMERS, other.maker).name)
        raise MetanowError("table_busy", f"{whose} answer is before the table. Settle that first.")


def vote(
    draft: Draft, world: World, proposed_answer: ProposedAnswer, voter: Dreamer, agree: bool
) -> None:
    if voter.id == proposed_answer.maker:
        raise MetanowError("own_proposal", f"The answer is {possessive(voter.name)}: others vote.")
    if voter.sitting_out:
        check_active(voter, "vote")
    draft.note(Voted(voter.name, agree, come=False))
    _record(draft, world, proposed_answer, with_vote(proposed_answer.votes, Vote(voter.id, agree)))


def all_agree(draft: Draft, world: World, proposed_answer: ProposedAnswer) -> None:
    draft.note(TableAgreed())
    _record(draft, world, proposed_answer, [Vote(player.id, True) for player in players(draft)])


def _record(
    draft: Draft, world: World, proposed_answer: ProposedAnswer, votes: Sequence[Vote]
) -> None:
    draft.put(PROPOSED_ANSWERS, replace(proposed_answer, votes=tuple(votes)))
    review(draft, world)


def drop(draft: Draft, proposed_answer: ProposedAnswer, ending: h.Ending) -> None:
    draft.remove(PROPOSED_ANSWERS, PROPOSED_ANSWERS.key(proposed_answer))
    if maker := draft.get(DREAMERS, proposed_answer.maker):
        draft.note(h.AnswerDropped(maker.name, ending))


def review(draft: Draft, world: World) -> None:
    """Carry or drop each answer that can be, whatever has changed around it."""
    for key in [
        PROPOSED_ANSWERS.key(proposed_answer) for proposed_answer in draft.all(PROPOSED_ANSWERS)
    ]:
        # Paying for one answer changes the table, and so may have settled the next already.
        if proposed_answer := draft.get(PROPOSED_ANSWERS, key):
            _review(draft, world, proposed_answer)


def _review(draft: Draft, world: World, proposed_answer: ProposedAnswer) -> None:
    asked, maker = (
        still_asked(draft, proposed_answer.question),
        draft.get(DREAMERS, proposed_answer.maker),
    )
    if asked is None:
        draft.remove(PROPOSED_ANSWERS, PROPOSED_ANSWERS.key(proposed_answer))
    elif maker is None or not _can_stand_by(draft, maker, proposed_answer, asked):
        drop(draft, proposed_answer, "lapsed")
    elif (votes := tally(draft, proposed_answer)).lost:
        drop(draft, proposed_answer, "refused")
    elif votes.carried:
        _carry(draft, world, proposed_answer, maker, asked)


def _can_stand_by(
    view: View, maker: Dreamer, proposed_answer: ProposedAnswer, asked: Asked
) -> bool:
    """Say whether its maker is at the table and, if the answer has a price, can pay it."""
    has_price = proposed_answer.bought or costs_entanglement(view, asked, proposed_answer.answer)
    return maker.is_active if has_price else not maker.sitting_out


def _carry(
    draft: Draft, world: World, proposed_answer: ProposedAnswer, maker: Dreamer, asked: Asked
) -> None:
    draft.remove(PROPOSED_ANSWERS, PROPOSED_ANSWERS.key(proposed_answer))
    draft.put(LAST_ASKED, LastAsked((whose_turn(draft) or maker).id))
    draft.note(
        h.AnswerCarried(maker.name, asked.event.title, proposed_answer.answer, proposed_answer.text)
    )
    # A name that was known when the answer was proposed may have gone since.
    changes = proposed_answer.changes.making_all()
    if proposed_answer.bought:
        buy(draft, world, maker, asked, proposed_answer.text, changes)
    else:
        to = (
            version_of(draft, asked.event.id, proposed_answer.reverts_to)
            if proposed_answer.reverts_to
            else None
        )
        priced = costs_entanglement(draft, asked, proposed_answer.answer)
        answer_question(draft, asked, proposed_answer.answer, proposed_answer.text, to, changes)
        if priced:
            gain(draft, world, maker, "entanglement")
            table_changed(draft, world)
