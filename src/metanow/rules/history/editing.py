"""Adding, changing and removing events."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from metanow.base import limits
from metanow.base.draft import Draft
from metanow.base.edits import Altered, Edited, edit, note_edit
from metanow.base.errors import MetanowError
from metanow.base.names import fold, quote
from metanow.base.records import View
from metanow.dates import Calendar, GivenDate, calendar_of, last_day, spoken, storing_calendar
from metanow.rules.history import journals
from metanow.rules.history.books import books_from
from metanow.rules.history.causes import link, unlink
from metanow.rules.history.drafts import DRAFTS, drafts_of
from metanow.rules.history.entities.changes import NONE_GIVEN, GivenChanges, edit_cast, make_new
from metanow.rules.history.entities.dependents import ChosenDependents
from metanow.rules.history.entities.names import ids_of
from metanow.rules.history.entities.roles import recast
from metanow.rules.history.events import effects_of, event_of, in_order, tally
from metanow.rules.history.notices import first_that_happened, set_notice
from metanow.rules.history.offering import announce, recheck_everywhere, review
from metanow.rules.history.questions import held_questions
from metanow.rules.history.records import (
    DEEDS,
    EVENTS,
    NO_CHANGES,
    ORIGINAL,
    TALLY,
    VERSIONS,
    Event,
    EventTally,
    Version,
)
from metanow.rules.history.redating import lost_by_redating, redate, would_lose
from metanow.rules.history.revising import rewrite
from metanow.rules.history.versions import text_of, version_of, versions_of
from metanow.rules.waves.records import Wave

_ID_LENGTH = 40


def add_event(
    draft: Draft,
    date: GivenDate,
    title: str,
    *,
    id: str | None = None,
    text: str = "",
    causes: Sequence[Event] = (),
    affects: Sequence[Event] = (),
    wave: Wave | None = None,
    given: GivenChanges = NONE_GIVEN,
    needs: Sequence[Event] = (),
    needs_entities: Sequence[str] = (),
    dependents: ChosenDependents = (),
    **details: Any,
) -> Event:
    """Add an event to the original history, or to a wave's. `details` are more fields of Event.

    What it `needs` is among its causes. `needs_entities` are names.
    """
    if given.new:
        review(draft, make_new(draft, given))
    features, needed = ids_of(draft, given.features or ()), ids_of(draft, needs_entities)
    event = enter_event(
        draft,
        date,
        title,
        id=id,
        causes=(*causes, *needs),
        affects=affects,
        text="" if wave else text,
        brought_about=wave is not None,
        changes=NO_CHANGES if wave else given.over(draft, NO_CHANGES),
        features=features,
        first_features=() if wave else (*features, *needed),
        needs=tuple(dict.fromkeys(cause.id for cause in needs)),
        needs_entities=needed,
        notice="" if wave else given.notice or "",
        **details,
    )
    if wave:
        rewrite(draft, wave, event, text or title, given, dependents)
    elif any(versions_of(draft, cause)[1:] for cause in in_order(draft, event.all_causes)):
        # With no cause that has ever changed, its original fits every book.
        announce(draft, recheck_everywhere(draft, [event.id]))
    elif event.cast:
        announce(draft, ())
    return event_of(draft, event.id)


def enter_event(
    draft: Draft,
    date: GivenDate,
    title: str,
    *,
    id: str | None,
    causes: Sequence[Event] = (),
    affects: Sequence[Event] = (),
    reorder: bool = False,
    **details: Any,
) -> Event:
    """Enter an event and its links, leaving the books to the caller."""
    events = tally(draft).events + 1
    limits.check_room(events, limits.EVENTS, "events")
    number = draft.next_number("event")
    if id and (other := draft.get(EVENTS, fold(id))):
        raise MetanowError(
            "name_taken", f"{quote(other.title)} already has the id {quote(id)}. Pick another."
        )
    event = Event(id or _new_id(draft, title, number), number, date, title, **details)
    _check_end(event, calendar_of(draft))
    draft.put(TALLY, EventTally(events, number))
    link(draft, draft.put(EVENTS, event), causes)
    if event.features or event.needs_entities or event.changes != NO_CHANGES:
        # The events of which it becomes a cause still fit: every book has its original.
        recast(draft, [event.id])
    for effect in affects:
        link(draft, effect, [event], reorder=reorder)
    return event_of(draft, event.id)


def _new_id(view: View, title: str, number: int) -> str:
    plain = (c for c in unicodedata.normalize("NFKD", fold(title)) if not unicodedata.combining(c))
    words = re.findall(r"[^\W_]+", re.sub("['’]", "", "".join(plain)))
    slug = fold("-".join(words)) or "event"
    if len(slug) > _ID_LENGTH:
        slug = slug[: _ID_LENGTH + 1].rsplit("-", 1)[0]
    # Counting up from 2 would make many events of one title cost their number squared.
    while view.get(EVENTS, fold(slug)):
        slug = f"{slug}-{number}"
    return slug


def _as_stored(draft: Draft, fields: Mapping[str, Any]) -> dict[str, Any]:
    """Return an event's fields with their dates in words, for the log."""
    storing = storing_calendar(draft)
    return {
        name: spoken(value, storing) if isinstance(value, GivenDate) else value
        for name, value in fields.items()
    }


def _check_end(event: Event, calendar: Calendar) -> None:
    if event.end and last_day(event.end, calendar) < event.day:
        raise MetanowError(
            "bad_date",
            f"{quote(event.title)} would end ({spoken(event.end, calendar)}) before it begins "
            f"({spoken(event.date, calendar)}). "
            "Swap the dates, or leave the end out.",
        )


def add_causes(
    draft: Draft,
    event: Event,
    causes: Iterable[Event],
    needs: Sequence[Event] = (),
    *,
    reorder: bool = False,
) -> None:
    """Give an event more causes. Where one of them has already changed, it comes into question."""
    event = link(draft, event, (*causes, *needs), reorder=reorder)
    needed = tuple(dict.fromkeys((*event.needs, *(cause.id for cause in needs))))
    draft.put(EVENTS, replace(event, needs=needed))
    review(draft, [event.id])


def edit_event(
    draft: Draft,
    event: Event,
    causes: Sequence[Event] | None = None,
    affects: Sequence[Event] | None = None,
    needs: Sequence[Event] | None = None,
    *,
    given: GivenChanges = NONE_GIVEN,
    needs_entities: Sequence[str] | None = None,
    version: Version | None = None,
    reorder: bool = False,
    confirm: bool = False,
    **fields: Any,
) -> None:
    """Give an event's fields these values and, where they are given, just these links.

    The `given` changes are for that `version`, or else for the one in which it first happened.
    """
    subject = f"the event {quote(event.title)}"
    note_edit(draft, subject, _as_stored(draft, vars(event)), _as_stored(draft, fields))
    edited = draft.put(EVENTS, replace(event, **fields))
    calendar = calendar_of(draft)
    _check_end(edited, calendar)
    old_effects = _ids(it for it in effects_of(draft, event) if event.id in it.causes)
    effects = in_order(draft, old_effects) if affects is None else affects
    causes = (*(in_order(draft, event.causes) if causes is None else causes), *(needs or ()))
    if (_ids(causes), _ids(effects)) != (set(event.causes), old_effects):
        draft.note(Edited("changed", subject, (Altered("causes and effects"),)))
    lost = lost_by_redating(draft, event, edited)
    if edited.day != event.day:
        redate(draft, event, edited)
    in_doubt = {event.id, *old_effects, *_ids(effects)} | make_new(draft, given)
    edit_cast(draft, event_of(draft, event.id), subject, given, needs_entities, version)
    in_doubt |= recast(draft, [event.id])
    if given.notice is not None:
        told = version or first_that_happened(draft, event)
        set_notice(draft, event_of(draft, event.id), told, given.notice)
    unlink(draft, event.id, set(event.causes) - _ids(causes))
    for effect in old_effects - _ids(effects):
        unlink(draft, effect, {event.id})
    edited = link(draft, edited, causes, reorder=reorder)
    if needs is not None:
        edit(draft, EVENTS, edited, subject, needs=tuple(dict.fromkeys(it.id for it in needs)))
    for later in effects:
        link(draft, later, [edited], reorder=reorder)
    if lost and not confirm:
        raise would_lose(edited, lost, calendar, reorder=reorder)
    review(draft, in_doubt)


def _ids(events: Iterable[Event]) -> set[str]:
    return {event.id for event in events}


def correct(draft: Draft, event: Event, version: Version, text: str) -> None:
    """Mend the wording of a version. This changes nothing in the fiction."""
    if text_of(draft, event, version) is None:
        raise MetanowError(
            "no_text", "It did not happen in that version, so there is no text. Rewrite it instead."
        )
    subject = f"the wording of {quote(event.title)}"
    if version.reads_as == ORIGINAL:
        edit(draft, EVENTS, event, subject, text=text)
    else:
        edit(draft, VERSIONS, version_of(draft, event.id, version.reads_as), subject, text=text)


def going_with(view: View, event: Event) -> tuple[list[Version], int]:
    """Return the deeds that would be deleted along with an event, and how many questions."""
    deeds = [version for version in versions_of(view, event) if version.made == "deed"]
    return deeds, sum(1 for _ in held_questions(view, event))


def remove_event(draft: Draft, event: Event) -> None:
    """Take an event out of every history. Its effects lose a cause, and journals keep its words."""
    effects = _ids(effects_of(draft, event))
    journals.keep_deleted(draft, event)
    for book in books_from(draft, event.day):
        book.strike(event.id)
    for version in versions_of(draft, event)[1:]:
        draft.remove(VERSIONS, VERSIONS.key(version))
        draft.remove(DEEDS, VERSIONS.key(version))
    for prepared in drafts_of(draft, event):
        draft.remove(DRAFTS, prepared.id)
    # Stripped of all that it says of anybody, it drops out of their lives.
    draft.put(EVENTS, replace(event, changes=NO_CHANGES, features=(), needs_entities=()))
    recast(draft, [event.id])
    for effect in effects:
        unlink(draft, effect, {event.id})
    unlink(draft, event.id, set(event.causes))
    draft.remove(EVENTS, EVENTS.key(event))
    draft.put(TALLY, replace(tally(draft), events=tally(draft).events - 1))
    review(draft, effects)
