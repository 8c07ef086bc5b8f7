"""Deeds: doing them, losing them to a wave, and putting one back."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from textwrap import shorten
from typing import Literal

from metanow.base import limits
from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.names import quote
from metanow.base.records import View, compound, sortable
from metanow.dates import GivenDate, calendar_of, includes, spoken, storing_calendar
from metanow.rules.history import journals
from metanow.rules.history.books import Book
from metanow.rules.history.editing import enter_event
from metanow.rules.history.entities.changes import NONE_GIVEN, GivenChanges
from metanow.rules.history.entities.dependents import ChosenDependents
from metanow.rules.history.events import event_of, find_event, in_order
from metanow.rules.history.happenings import DeedDone, DeedPutBack, shift
from metanow.rules.history.offering import announce
from metanow.rules.history.records import DEEDS, Deed, Event, Version
from metanow.rules.history.revising import check_reached, put_in_new, revise
from metanow.rules.history.versions import beneath, text_of, version_of
from metanow.rules.waves.records import CLOCK, Traveller, Wave
from metanow.rules.waves.timescape import wave_under
from metanow.rules.waves.travel import add_to_pool, check_not_embedded, note_attempts

_NO_STAY = 0


@dataclass(frozen=True)
class Intent:
    """A deed that is still to be done. It names events and people, which need not be there yet."""

    text: str | None
    rewrites: str | None = None
    id: str | None = None
    title: str | None = None
    affects: tuple[str, ...] = ()
    key: bool = False
    attempts: int = 1
    given: GivenChanges = NONE_GIVEN
    dependents: tuple[str, ...] | Literal["all"] = ()


def carry_out(draft: Draft, traveller: Traveller, intent: Intent) -> Deed:
    chosen: ChosenDependents = "all"
    if intent.dependents != "all":
        chosen = [find_event(draft, name).id for name in intent.dependents]
    if intent.rewrites:
        event = find_event(draft, intent.rewrites)
        return redo_event(
            draft, traveller, event, intent.text, intent.attempts, intent.given, chosen
        )
    assert intent.text
    return do_deed(
        draft,
        traveller,
        intent.text,
        id=intent.id,
        title=intent.title,
        affects=[find_event(draft, name) for name in intent.affects],
        key=intent.key,
        attempts=intent.attempts,
        given=intent.given,
        dependents=chosen,
    )


def do_deed(
    draft: Draft,
    traveller: Traveller,
    text: str,
    *,
    id: str | None = None,
    title: str | None = None,
    affects: Sequence[Event] = (),
    key: bool = False,
    attempts: int = 1,
    given: GivenChanges = NONE_GIVEN,
    dependents: ChosenDependents = (),
) -> Deed:
    """Have a traveller bring a new event about today."""
    today = GivenDate(wave_under(draft, traveller).date)
    title = title or as_title(text)
    event = enter_event(draft, today, title, id=id, affects=affects, key=key, brought_about=True)
    return redo_event(draft, traveller, event, text, attempts, given, dependents)


def as_title(text: str) -> str:
    line = text.splitlines()[0]
    return shorten(line, limits.NAME_LENGTH, placeholder="…").strip("…") or line[:80]


def redo_event(
    draft: Draft,
    traveller: Traveller,
    event: Event,
    text: str | None,
    attempts: int = 1,
    given: GivenChanges = NONE_GIVEN,
    dependents: ChosenDependents = (),
) -> Deed:
    """Have a traveller make one of today's events go another way."""
    check_not_embedded(traveller)
    assert traveller.stay is not None
    book = Book(draft, wave_under(draft, traveller))
    calendar = calendar_of(draft)
    if not includes(event.date, book.wave.date, calendar):
        raise MetanowError(
            "not_today",
            f"{quote(event.title)} is dated {spoken(event.date, calendar)}, "
            f"and for {traveller.name} it is "
            f"{spoken(book.wave.date, calendar)}. Jump there first or, if it lies ahead, "
            f"affect it.",
        )
    version = _put_in_deed(book, traveller, event, text, given, dependents)
    note_attempts(draft, traveller, attempts)
    return draft.put(DEEDS, Deed(version.number, event.id, traveller.id, traveller.stay))


def redo_from_afar(
    draft: Draft, traveller: Traveller, wave: Wave, event: Event, text: str, given: GivenChanges
) -> Deed:
    """Have a traveller change an event on another wave. No stay holds it, so nothing wipes it."""
    version = _put_in_deed(Book(draft, wave), traveller, event, text, given, ())
    add_to_pool(draft, traveller, wave, 1)
    return draft.put(DEEDS, Deed(version.number, event.id, traveller.id, _NO_STAY))


def _put_in_deed(
    book: Book[Draft],
    traveller: Traveller,
    event: Event,
    text: str | None,
    given: GivenChanges,
    dependents: ChosenDependents,
) -> Version:
    draft = book.view
    draft.note(
        DeedDone(traveller.name, shift(event, book.text(event), text, storing_calendar(draft)))
    )
    version = put_in_new(book, event, text, "deed", traveller.name, given, dependents)
    journals.witness(draft, traveller, "did", event, version)
    return version


def deeds_of_stay(view: View, traveller: Traveller) -> list[Deed]:
    """Return the deeds of the traveller's present stay, less any that were withdrawn."""
    if traveller.stay is None:
        return []
    deeds = view.all(DEEDS, compound(traveller.id, sortable(traveller.stay)))
    return [deed for deed in deeds if not deed.withdrawn]


def wipe(book: Book[Draft], deeds: Sequence[Deed]) -> list[Version]:
    """Wipe deeds from a mover's book in one revision, and return the questions that it raised."""
    draft = book.view
    wiped = {deed.version for deed in deeds}
    changes = []
    for event in in_order(draft, {deed.event for deed in deeds}):
        version = own = book.version(event.id)
        while lost := _wiped_deed_in(draft, version, wiped):
            version = beneath(draft, lost)
        if version != own:
            changes.append((event, version))
    for deed in deeds:
        draft.put(DEEDS, replace(deed, wiped_on=draft.one(CLOCK).meta_day))
    return revise(book, changes)


def _wiped_deed_in(view: View, version: Version, wiped: Collection[int]) -> Version | None:
    """Return the wiped deed that this is, or that it is a question over and so goes with."""
    while version.question and version.answer not in ("breaks", "reverts"):
        version = beneath(view, version)
    return version if version.number in wiped else None


def put_back(draft: Draft, traveller: Traveller, deed: Deed) -> None:
    """Put a wiped deed back in the traveller's book. Its stay is over, so it is wiped no more."""
    book = Book(draft, wave_under(draft, traveller))
    event, version = event_of(draft, deed.event), version_of(draft, deed.event, deed.version)
    check_reached(book, event, calendar_of(draft))
    change = shift(event, book.text(event), text_of(draft, event, version), storing_calendar(draft))
    draft.note(DeedPutBack(traveller.name, change))
    draft.put(DEEDS, replace(deed, wiped_on=None))
    announce(draft, revise(book, [(event, version)]))
    journals.witness(draft, traveller, "kept", event, version)
