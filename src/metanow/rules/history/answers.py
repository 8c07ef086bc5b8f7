"""Answering questions. Outcomes that were the same stay so: only new causes need a recheck."""

from collections.abc import Iterable
from dataclasses import replace

from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.names import quote
from metanow.base.records import View
from metanow.dates import storing_calendar
from metanow.dice import Dice
from metanow.rules.history import journals
from metanow.rules.history.books import Book
from metanow.rules.history.entities.changes import (
    NONE_GIVEN,
    GivenChanges,
    make_new,
    note_replaced,
    take_in,
)
from metanow.rules.history.entities.dependents import ChosenDependents, set_needs
from metanow.rules.history.events import effects_of
from metanow.rules.history.falling import let_fall, note_falls
from metanow.rules.history.happenings import MOST_LISTED, AllHeld, Answered, QuestionRolled, shift
from metanow.rules.history.offering import announce, recheck_everywhere
from metanow.rules.history.questions import Asked, as_shown, check_open
from metanow.rules.history.records import NO_CHANGES, VERSIONS, Answer, Event, Version
from metanow.rules.history.settling import drop_moot, held, settle
from metanow.rules.history.versions import changes_of, text_of
from metanow.rules.waves import rolls
from metanow.rules.waves.records import WAVES


def roll_question(draft: Draft, asked: Asked, dice: Dice) -> bool:
    """Say whether the dice would have history diverge. This advises, and answers nothing."""
    check_open(draft, asked)
    threshold = asked.threshold.value
    throw = dice.about(quote(asked.event.title))
    diverges = rolls.diverges(threshold, throw)
    (face,) = throw.faces
    draft.put(VERSIONS, replace(asked.version, question=replace(asked.question, face=face)))
    draft.note(QuestionRolled(asked.event.title, threshold, face, diverges))
    return diverges


def answer_question(
    draft: Draft,
    asked: Asked,
    answer: Answer,
    text: str | None = None,
    to: Version | None = None,
    given: GivenChanges = NONE_GIVEN,
    dependents: ChosenDependents = (),
) -> Version:
    """Answer an open question. It bends or breaks to a `text`, and reverts `to` a version."""
    check_open(draft, asked)
    event, first_news = asked.event, len(draft.happened)
    latest = max(
        (Book(draft, draft.one(WAVES, it)) for it in asked.waves), key=lambda b: b.wave.date
    )
    before, changes_before = (
        text_of(draft, event, asked.version),
        changes_of(draft, event, asked.version),
    )
    relinked = make_new(draft, given)
    version = as_answered(draft, event, asked.version, answer, text, given, to)
    answered = settle(draft, event, version, answer)
    event, more = take_in(draft, event, given)
    if brought_in := {*event.all_causes} - {*asked.event.all_causes}:
        premises = {c: n for c, n in latest.premises(event).items() if c in brought_in}
        answered = draft.put(VERSIONS, replace(answered, premises=answered.premises | premises))
    moot = drop_moot(draft, effects_of(draft, event))
    after, changes_after = text_of(draft, event, answered), changes_of(draft, event, answered)
    if (after, changes_after) != (before, changes_before):
        journals.see_settled(draft, event, answered)
    draft.happened.insert(
        first_news, Answered(answer, shift(event, before, after, storing_calendar(draft)), moot)
    )
    raised = recheck_everywhere(draft, relinked | more)
    if answer in ("breaks", "reverts"):
        note_replaced(draft, event, changes_before, changes_after)
        set_needs(latest, event, dependents)
    announce(draft, raised)
    return answered


def hold_all(draft: Draft, questions: Iterable[Asked]) -> int:
    """Answer "holds" to each of these that is open when its turn comes, and count them.

    Give them earliest first, so that a waiting one opens before its turn.
    """
    titles, falls = [], []
    for named in questions:
        asked = as_shown(draft, named.version)
        if asked and asked.state == "open":
            settle(draft, asked.event, held(draft, asked.version), "holds")
            drop_moot(draft, effects_of(draft, asked.event))
            titles.append(asked.event.title)
            falls += let_fall(draft)
    if not titles:
        raise MetanowError("unknown_question", "That names no open question. Pick at least one.")
    draft.note(AllHeld(tuple(titles[:MOST_LISTED]), len(titles)))
    note_falls(draft, falls)
    return len(titles)


def as_answered(
    view: View,
    event: Event,
    version: Version,
    answer: Answer,
    text: str | None,
    given: GivenChanges,
    to: Version | None = None,
) -> Version:
    """Return a question with the words, the outcome and the changes that an answer gives it."""
    worded = replace(version, text=text, reads_as=version.number, notice=given.notice or "")
    match answer:
        case "holds":
            return held(view, version)
        case "bends" if text_of(view, event, version) is None:
            raise MetanowError(
                "cannot_bend",
                f"{quote(event.title)} did not happen there, so it cannot bend. "
                "Let that hold, or break it and say what happened.",
            )
        case "bends" if text is None:
            raise MetanowError("bad_field", "Say how it went instead: “bends” needs a text.")
        case "bends":
            return held(view, worded)
        case "breaks" if text is None:
            return replace(worded, outcome=event.nothing)
        case "breaks":
            return replace(worded, outcome=version.number, changes=given.over(view, NO_CHANGES))
        case "reverts" if to and to.unsettled:
            raise MetanowError(
                "unsettled", "That version is itself in question. Revert to a settled one."
            )
        case _:
            to = to or Version(event.id)
            return replace(version, reads_as=to.reads_as, outcome=to.outcome)
