"""Revisions: changing a book, and whatever must follow from it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Literal

from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.names import quote
from metanow.base.words import sentence
from metanow.dates import Calendar, calendar_of, spoken, storing_calendar
from metanow.rules.history.books import Book, books_from
from metanow.rules.history.entities.changes import (
    NONE_GIVEN,
    GivenChanges,
    make_new,
    note_replaced,
    take_in,
)
from metanow.rules.history.entities.dependents import ChosenDependents, set_needs
from metanow.rules.history.events import effects_of, in_order
from metanow.rules.history.happenings import Rewritten, shift
from metanow.rules.history.offering import announce, recheck
from metanow.rules.history.records import NO_CHANGES, VERSIONS, Changes, Event, Version
from metanow.rules.history.retold import put_version
from metanow.rules.history.versions import changes_of, settled
from metanow.rules.waves.records import CLOCK, Wave, wave_label


def revise(
    book: Book[Draft],
    changes: Sequence[tuple[Event, Version]],
    *,
    walk_back: bool = True,
    relinked: Iterable[str] = (),
) -> list[Version]:
    """Put versions in a book, walk them back along the line, and recheck. Return what it raised.

    `relinked` are the ids of events to which those versions have brought new causes.
    """
    changes = sorted(changes, key=lambda change: change[0].rank)
    effects: defaultdict[str, list[Event]] = defaultdict(list)
    for event, version in changes:
        takers = [book, *_walk_back(book, event, version)] if walk_back else [book]
        in_doubt = effects_of(book.view, event)
        for taker in takers:
            taker.write(event, version)
            effects[taker.wave.id] += in_doubt
    # Books that took nothing are looked at too: to them, an event that is new may not fit.
    changed = [event for event, _ in changes] + in_order(book.view, relinked)
    return recheck((it, changed + effects[it.wave.id]) for it in books_from(book.view))


def _walk_back(book: Book[Draft], event: Event, version: Version) -> Iterator[Book[Draft]]:
    """Yield the books behind this one that told the same story, and can tell the new one."""
    replaced = settled(book.view, book.version(event.id))
    for behind in book.behind():
        own = settled(book.view, behind.version(event.id))
        if not (
            behind.reaches(event)
            and behind.fits(event, version)
            and own.outcome == replaced.outcome
        ):
            return
        yield behind


def put_in_new(
    book: Book[Draft],
    event: Event,
    text: str | None,
    made: Literal["deed", "rewrite"],
    by: str,
    given: GivenChanges,
    dependents: ChosenDependents,
) -> Version:
    """Make a version that is its own outcome, and revise the book with it."""
    draft, replaced = book.view, book.version(event.id)
    relinked, number = make_new(draft, given), draft.next_number("version")
    before = changes_of(draft, event, replaced)
    # Rewording a birth unmakes nobody.
    inherited = Changes((before if book.text(event) else event.changes).begins)
    version = Version(
        event.id,
        number,
        made,
        text,
        reads_as=number,
        outcome=event.nothing if text is None else number,
        beneath=replaced.number,
        meta_day=draft.one(CLOCK).meta_day,
        by=by,
        changes=NO_CHANGES if text is None else given.over(draft, inherited),
        notice=given.notice or "",
    )
    put_version(draft, version)
    # Its premises come last, since whom it names may bring in causes.
    event, more = take_in(draft, event, given)
    version = draft.put(VERSIONS, replace(version, premises=book.premises(event)))
    note_replaced(draft, event, before, version.changes)
    raised = revise(book, [(event, version)], walk_back=made != "deed", relinked=relinked | more)
    set_needs(book, event, dependents)
    announce(draft, raised)
    return version


def check_reached(book: Book[Draft], event: Event, calendar: Calendar) -> None:
    if not book.reaches(event):
        raise MetanowError(
            "not_reached",
            f"{sentence(wave_label(book.wave, calendar))} stands on "
            f"{spoken(book.wave.date, calendar)} and has not reached "
            f"{quote(event.title)} ({spoken(event.date, calendar)}). Pick a later wave.",
        )


def rewrite(
    draft: Draft,
    wave: Wave,
    event: Event,
    text: str | None,
    given: GivenChanges = NONE_GIVEN,
    dependents: ChosenDependents = (),
) -> Version:
    """Say how an event went in the history of a wave that has reached it."""
    book = Book(draft, wave)
    check_reached(book, event, calendar_of(draft))
    storing = storing_calendar(draft)
    label = wave_label(wave, storing)
    draft.note(Rewritten(label, shift(event, book.text(event), text, storing)))
    return put_in_new(book, event, text, "rewrite", label, given, dependents)
