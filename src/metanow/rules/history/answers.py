"""Answering questions. Outcomes that were the same stay the same, so no book needs a recheck."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.names import quote
from metanow.base.records import View, sortable
from metanow.dice import Dice
from metanow.rules.history import journals
from metanow.rules.history.entries import ASKED, BookEntry
from metanow.rules.history.events import Worklist, effects_of
from metanow.rules.history.happenings import MOST_LISTED, AllHeld, Answered, QuestionRolled, shift
from metanow.rules.history.questions import Asked, as_shown, check_open
from metanow.rules.history.records import VERSIONS, Answer, Event, Version
from metanow.rules.history.retold import put_version
from metanow.rules.history.versions import beneath, premise, text_of, versions_of
from metanow.rules.waves import rolls
from metanow.rules.waves.records import CLOCK


def roll_question(draft: Draft, asked: Asked, dice: Dice) -> bool:
    """Say whether the dice would have history diverge. This advises, and answers nothing."""
    check_open(draft, asked)
    threshold = asked.question.threshold.value
    throw = dice.about(quote(asked.event.title))
    diverges = rolls.diverges(threshold, throw)
    (face,) = throw.faces
    draft.put(VERSIONS, replace(asked.version, question=replace(asked.question, face=face)))
    draft.note(QuestionRolled(asked.event.title, threshold, face, diverges))
    return diverges


def answer_question(
    draft: Draft, asked: Asked, answer: Answer, text: str | None = None, to: Version | None = None
) -> Version:
    """Answer an open question. It bends or breaks to a `text`, and reverts `to` a version."""
    check_open(draft, asked)
    event = asked.event
    before = text_of(draft, event, asked.version)
    answered = _settle(draft, event, _as_answered(draft, asked, answer, text, to), answer)
    moot = drop_moot(draft, effects_of(draft, event))
    after = text_of(draft, event, answered)
    if after != before:
        journals.see_settled(draft, event, answered)
    draft.note(Answered(answer, shift(event, before, after), moot))
    return answered


def hold_all(draft: Draft, questions: Iterable[Asked]) -> int:
    """Answer "holds" to each of these that is open when its turn comes, and count them."""
    titles = []
    for named in sorted(questions, key=lambda asked: asked.event.rank):
        asked = as_shown(draft, named.version)
        if asked and asked.state == "open":
            _settle(draft, asked.event, _held(draft, asked.version), "holds")
            drop_moot(draft, effects_of(draft, asked.event))
            titles.append(asked.event.title)
    if not titles:
        raise MetanowError("unknown_question", "That names no open question. Pick at least one.")
    draft.note(AllHeld(tuple(titles[:MOST_LISTED]), len(titles)))
    return len(titles)


def _as_answered(
    view: View, asked: Asked, answer: Answer, text: str | None, to: Version | None
) -> Version:
    event, version = asked.event, asked.version
    match answer:
        case "holds":
            return _held(view, version)
        case "bends" if text_of(view, event, version) is None:
            raise MetanowError(
                "cannot_bend",
                f"{quote(event.title)} did not happen there, so it cannot bend. "
                "Let that hold, or break it and say what happened.",
            )
        case "bends" if text is None:
            raise MetanowError("bad_field", "Say how it went instead: “bends” needs a text.")
        case "bends":
            return replace(_held(view, version), text=text, reads_as=version.number)
        case "breaks":
            outcome = event.nothing if text is None else version.number
            return replace(version, text=text, reads_as=version.number, outcome=outcome)
        case "reverts" if to and to.unsettled:
            raise MetanowError(
                "unsettled", "That version is itself in question. Revert to a settled one."
            )
        case _:
            to = to or Version(event.id)
            return replace(version, reads_as=to.reads_as, outcome=to.outcome)


def _held(view: View, question: Version) -> Version:
    return replace(question, outcome=beneath(view, question).outcome)


def _settle(
    draft: Draft, event: Event, version: Version, answer: Answer | Literal["moot"]
) -> Version:
    assert version.question
    for entry in _holding(draft, event, version):
        draft.remove(ASKED, ASKED.key(entry))
    question = replace(version.question, answer=answer, answered_on=draft.one(CLOCK).meta_day)
    return put_version(draft, replace(version, question=question))


def _holding(view: View, event: Event, question: Version) -> list[BookEntry]:
    return view.all(ASKED, event.rank + sortable(question.number))


def drop_moot(draft: Draft, events: Iterable[Event]) -> int:
    """Let the moot questions on these events hold, and then any that this makes moot in turn.

    Return how many of them had been shown.
    """
    dropped = 0
    worklist = Worklist(events)
    for event in worklist:
        for version in versions_of(draft, event):
            if _is_moot(draft, event, version):
                dropped += bool(_holding(draft, event, version))
                _settle(draft, event, _held(draft, version), "moot")
                worklist.add(effects_of(draft, event))
    return dropped


def _is_moot(view: View, event: Event, version: Version) -> bool:
    if not (version.question and version.unsettled) or version.question.key_sweep:
        return False
    under = beneath(view, version)
    return all(
        premise(view, version, cause).outcome == premise(view, under, cause).outcome
        for cause in event.causes
    )
