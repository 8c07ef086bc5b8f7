"""A traveller's memory laid beside the world: what differs, and what is on its way."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.names import fold
from metanow.base.records import View
from metanow.dates import Day, calendar_of
from metanow.rules.history import journals
from metanow.rules.history.books import Book
from metanow.rules.history.events import in_order
from metanow.rules.history.happenings import MOST_LISTED, Learned
from metanow.rules.history.records import EVENTS, Event
from metanow.rules.history.revising import check_reached
from metanow.rules.history.world import Fact, book_on, fact
from metanow.rules.waves.records import Traveller, Wave
from metanow.rules.waves.timescape import wave_under


@dataclass(frozen=True)
class Difference:
    """How an event went here, and how somebody remembers it."""

    fact: Fact
    remembered: str | None

    @property
    def agrees(self) -> bool:
        return self.remembered == self.fact.text


@dataclass(frozen=True)
class Coming:
    """An event that a wave further back tells otherwise than it is told `here`."""

    here: Fact
    there: Fact
    wave: Wave


def differences(view: View, traveller: Traveller | None, day: Day) -> list[Difference]:
    """Return where the world on a day is not as a traveller remembers it, or as it first was."""
    book = book_on(view, day)
    ids = book.retold(day)
    if traveller:
        ids |= journals.events_remembered(view, traveller)
    found = []
    for event in (it for it in in_order(view, ids) if it.day <= day):
        here = fact(view, event, book.version(event.id))
        memory = traveller and journals.remembered(view, traveller, event)
        if traveller and not memory:
            continue  # It came after their time, so they recall nothing of it either way.
        known = journals.recalled_text(view, event, memory) if memory else event.original
        found.append(Difference(here, known))
    return [it for it in found if not it.agrees]


def truth_here(view: View, traveller: Traveller, memory: journals.Memory) -> Difference | None:
    """Lay a memory beside the history where the traveller stands, if that has reached it."""
    book, event = Book(view, wave_under(view, traveller)), view.get(EVENTS, fold(memory.event))
    if event is None or memory.deleted_from is not None or not book.reaches(event):
        return None
    here = fact(view, event, book.version(event.id))
    return Difference(here, journals.recalled_text(view, event, memory))


def coming(view: View, day: Day) -> Iterator[Coming]:
    """Yield what the waves behind a day would change there, from the nearest wave back."""
    book = book_on(view, day)
    told = set()
    for behind in book.behind():
        last = behind.wave.date
        for event in in_order(view, book.retold(last) | behind.retold(last)):
            here, there = (fact(view, event, it.version(event.id)) for it in (book, behind))
            if here.text != there.text and (event.id, there.text) not in told:
                told.add((event.id, there.text))
                yield Coming(here, there, behind.wave)


def learn(draft: Draft, traveller: Traveller, events: Sequence[Event]) -> None:
    """Write in the traveller's journal how these events went where they stand."""
    if not events:
        raise MetanowError(
            "nothing_to_learn",
            f"Nothing here differs from the memory of {traveller.name}. Name an event to learn.",
        )
    book = Book(draft, wave_under(draft, traveller))
    calendar = calendar_of(draft)
    for event in events:
        check_reached(book, event, calendar)
        journals.witness(draft, traveller, "learned", event, book.version(event.id))
    titles = tuple(event.title for event in events[:MOST_LISTED])
    draft.note(Learned(traveller.name, titles, len(events)))
