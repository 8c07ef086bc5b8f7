"""The world on a date, and each event as it stands where it lies."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from metanow.base.errors import MetanowError
from metanow.base.records import View
from metanow.dates import Day, calendar_of, spoken
from metanow.rules.history.books import Book, books_from
from metanow.rules.history.events import event_of, events_between
from metanow.rules.history.records import ORIGINAL, Event, Version
from metanow.rules.history.versions import text_of, version_of
from metanow.rules.waves.timescape import first_wave_from, present

_LOOKED_UP_SINGLY = 100

Status = Literal["original", "changed", "in_question"]


@dataclass(frozen=True)
class Fact:
    """An event as one history has it. With no `text` it did not happen there."""

    event: Event
    version: Version
    text: str | None

    @property
    def status(self) -> Status:
        if self.version.unsettled:
            return "in_question"
        return "original" if self.text == self.event.original else "changed"


def fact(view: View, event: Event, version: Version) -> Fact:
    return Fact(event, version, text_of(view, event, version))


def book_on(view: View, day: Day) -> Book[View]:
    """Return the book that tells the world on a day: that of the first wave on or after it."""
    if wave := first_wave_from(view, day):
        return Book(view, wave)
    calendar = calendar_of(view)
    raise MetanowError(
        "outside_timescape",
        f"{spoken(day, calendar)} has not happened yet. "
        f"Pick a date up to {spoken(present(view).date, calendar)}.",
    )


def facts_in(
    book: Book[View], first: Day | None, last: Day, *, backwards: bool = False
) -> Iterator[Fact]:
    """Yield a book's version of each event between two days, whether it happened or not."""
    view, events = book.view, events_between(book.view, first, last, backwards=backwards)
    # Most callers want only the first few. For the rest it is quicker to read the book at once.
    for event in islice(events, _LOOKED_UP_SINGLY):
        yield fact(view, event, book.version(event.id))
    numbers = None
    for event in events:
        numbers = book.numbers(first, last) if numbers is None else numbers
        yield fact(view, event, version_of(view, event.id, numbers.get(event.id, ORIGINAL)))


def world(view: View, day: Day, *, backwards: bool = False) -> Iterator[Fact]:
    """Yield what has happened, as people on that day remember it."""
    facts = facts_in(book_on(view, day), None, day, backwards=backwards)
    return (it for it in facts if it.text is not None)


def local_fact(view: View, event: Event) -> Fact:
    """Return the event as it stands on its own date. One still to come is its original."""
    wave = first_wave_from(view, event.day)
    return fact(view, event, Book(view, wave).version(event.id) if wave else Version(event.id))


def fact_seen_from(view: View, event: Event, day: Day | None) -> Fact:
    """Return the event as the world on a day has it or, with no day, as its own date does."""
    if day is None:
        return local_fact(view, event)
    return fact(view, event, book_on(view, day).version(event.id))


def unoriginal_facts(view: View, first: Day | None = None, last: Day | None = None) -> list[Fact]:
    """Return each `local_fact` that is changed or in question, without visiting the rest."""
    facts = []
    for book in books_from(view, first):
        for event_id, number in book.numbers(first, last).items():
            facts.append(fact(view, event_of(view, event_id), version_of(view, event_id, number)))
        first = book.wave.date + 1
    return [it for it in facts if it.status != "original"]
