"""Events that fall by themselves, because something that they need has failed."""

from collections.abc import Sequence
from dataclasses import replace

from metanow.base.draft import Draft
from metanow.base.names import fold
from metanow.rules.history import journals
from metanow.rules.history.entities.happenings import Fall, Fell
from metanow.rules.history.entities.needs import failed_needs
from metanow.rules.history.entries import WATCHED
from metanow.rules.history.events import effects_of
from metanow.rules.history.happenings import MOST_LISTED
from metanow.rules.history.questions import Asked, shown_questions
from metanow.rules.history.records import EVENTS
from metanow.rules.history.settling import drop_moot, settle
from metanow.rules.history.versions import text_of


def let_fall(draft: Draft) -> list[Fall]:
    """Answer "it did not happen" to each open question with a need that fails, in order."""
    falls = []
    while watched := next(draft.scan(WATCHED), None):
        draft.remove(WATCHED, watched.event)
        event = draft.get(EVENTS, fold(watched.event))
        for asked in list(shown_questions(draft, event)) if event else ():
            if asked.state == "open" and (fall := _fall(draft, asked)):
                falls.append(fall)
    return falls


def _fall(draft: Draft, asked: Asked) -> Fall | None:
    event, version = asked.event, asked.version
    lacking = text_of(draft, event, version) is not None and failed_needs(draft, event, version)
    if not lacking:
        return None
    broken = replace(version, reads_as=version.number, outcome=event.nothing)
    journals.see_settled(draft, event, settle(draft, event, broken, "breaks"))
    drop_moot(draft, effects_of(draft, event))
    return Fall(event.id, event.title, tuple(lacking))


def note_falls(draft: Draft, falls: Sequence[Fall]) -> None:
    if falls:
        draft.note(Fell(tuple(falls[:MOST_LISTED]), len(falls)))
