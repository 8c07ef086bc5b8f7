"""Events that fall by themselves, because something that they need has failed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from metanow.base.draft import Draft
from metanow.base.names import fold
from metanow.base.records import Kind, View
from metanow.rules.history import journals
from metanow.rules.history.entities.happenings import Fall, Fell
from metanow.rules.history.entities.needs import failed_needs
from metanow.rules.history.entries import WATCHED, watch_needs
from metanow.rules.history.events import effects_of
from metanow.rules.history.happenings import MOST_LISTED
from metanow.rules.history.questions import Asked, shown_questions
from metanow.rules.history.records import EVENTS
from metanow.rules.history.settling import drop_moot, settle
from metanow.rules.history.versions import text_of


@dataclass(frozen=True)
class Falling:
    """A game in which the table decides what becomes of such an event stores that none falls."""

    by_itself: bool = True


FALLING = Kind("falling", Falling)


def falls_by_itself(view: View) -> bool:
    return (view.get(FALLING) or Falling()).by_itself


def set_falling(draft: Draft, *, by_itself: bool) -> None:
    """Once events fall by themselves again, so do those that were spared meanwhile."""
    if by_itself == falls_by_itself(draft):
        return
    draft.put(FALLING, Falling(by_itself))
    for asked in list(shown_questions(draft)):
        watch_needs(draft, asked.event)
    note_falls(draft, let_fall(draft))


def lacking(view: View, asked: Asked) -> list[str]:
    """Name the needs that fail, if the question reads as having happened."""
    event, version = asked.event, asked.version
    has_needs = event.needs or event.needs_entities
    if not has_needs or text_of(view, event, version) is None:
        return []
    return failed_needs(view, event, version)


def let_fall(draft: Draft) -> list[Fall]:
    """Answer "it did not happen" to each open question with a need that fails, in order."""
    falls = []
    while watched := next(draft.scan(WATCHED), None):
        draft.remove(WATCHED, watched.event)
        event = draft.get(EVENTS, fold(watched.event)) if falls_by_itself(draft) else None
        for asked in list(shown_questions(draft, event)) if event else ():
            if asked.state == "open" and (fall := _fall(draft, asked)):
                falls.append(fall)
    return falls


def _fall(draft: Draft, asked: Asked) -> Fall | None:
    event, version = asked.event, asked.version
    failed = lacking(draft, asked)
    if not failed:
        return None
    broken = replace(version, reads_as=version.number, outcome=event.nothing)
    journals.see_settled(draft, event, settle(draft, event, broken, "breaks"))
    drop_moot(draft, effects_of(draft, event))
    return Fall(event.id, event.title, tuple(failed))


def note_falls(draft: Draft, falls: Sequence[Fall]) -> None:
    if falls:
        draft.note(Fell(tuple(falls[:MOST_LISTED]), len(falls)))
