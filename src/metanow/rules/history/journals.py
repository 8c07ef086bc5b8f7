"""Journals: what each traveller has lived through. They only grow, and hold nothing private."""

import heapq
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal, get_args

from metanow.base.draft import Draft
from metanow.base.records import END, Kind, View, compound, sortable
from metanow.dates import Day, spoken, storing_calendar
from metanow.rules.history.books import Book
from metanow.rules.history.events import event_of, events_between, tally
from metanow.rules.history.records import EVENTS, ORIGINAL, VERSIONS, Event, Version
from metanow.rules.history.versions import text_of, version_of
from metanow.rules.waves.records import CLOCK, TRAVELLERS, Traveller
from metanow.rules.waves.timescape import present, wave_under

_FEW_EVENTS = 500

Witnessed = Literal["did", "kept", "saw", "learned"]
Moved = Literal["began", "jumped", "settled", "transformed"]
Lived = Literal[Moved, "split", "rejoined"]


@dataclass(frozen=True)
class Memory:
    """An event as a traveller knew it. The words are a copy, so that nothing alters them."""

    traveller: str
    event: str
    version: int
    words: int
    """The version that the text came from."""
    title: str
    date: str
    text: str | None
    deleted_from: Day | None = None
    """The day of an event that has been deleted. Another may have its id by now."""


@dataclass(frozen=True)
class JournalEntry:
    """A line of a journal, written on `date` of the traveller's own time."""

    traveller: str
    number: int
    meta_day: int
    date: Day
    what: Witnessed | Lived
    memory: Memory | None = None
    lived_by: str = ""
    """The name of the half of the party that brought this line back when it rejoined."""


@dataclass(frozen=True)
class Departure:
    """The present that a traveller first left, and the number of the last event entered by then.

    The history that they left with is the original one, but for their LEFT_WITH memories.
    """

    traveller: str
    date: Day
    last_event: int

    def knew(self, event: Event) -> bool:
        return event.number <= self.last_event and event.day <= self.date


@dataclass(frozen=True)
class Known:
    """The keys of all the events that there were at a departure, if they were few."""

    traveller: str
    events: tuple[str, ...]


@dataclass(frozen=True)
class DeletedMemory:
    """Part of the history that a traveller left with, whose event the GM has since deleted."""

    rank: str
    memory: Memory


LINES = Kind("journal", JournalEntry, lambda line: compound(line.traveller, sortable(line.number)))
DEPARTURES = Kind("departure", Departure, lambda it: it.traveller)
KNOWN = Kind("known", Known, lambda it: it.traveller)
LEFT_WITH = Kind("left_with", Memory, lambda it: compound(it.traveller, it.event))
# The latest memory of each event that a line of the journal speaks of.
LATEST = Kind("memory", Memory, LEFT_WITH.key)
DELETED = Kind("deleted_memory", DeletedMemory, lambda it: compound(it.memory.traveller, it.rank))


def journal(view: View, traveller_id: str, *, newest_first: bool = False) -> Iterator[JournalEntry]:
    prefix = compound(traveller_id)
    return view.scan(LINES, prefix, prefix + END, backwards=newest_first)


def just_transformed(newest_first: Iterable[Witnessed | Lived]) -> bool:
    """Say whether it was a wave, and no jump, that began the stay which these lines end in."""
    ends = (*get_args(Moved), "rejoined")
    return next((what for what in newest_first if what in ends), None) == "transformed"


def left_with(view: View, traveller_id: str, *, backwards: bool = False) -> Iterator[Memory]:
    """Yield the history that a traveller first left with, or nothing if they have yet to leave."""
    departure = view.get(DEPARTURES, traveller_id)
    if departure is None:
        return
    prefix = compound(traveller_id)
    changed = {memory.event: memory for memory in view.all(LEFT_WITH, prefix)}
    standing = (
        (it.rank, changed.get(it.id) or _memory(view, traveller_id, it, Version(it.id)))
        for it in _candidates(view, departure, backwards)
        if departure.knew(it)
    )
    deleted = (
        (it.rank, it.memory) for it in view.scan(DELETED, prefix, prefix + END, backwards=backwards)
    )
    for _, memory in heapq.merge(standing, deleted, key=lambda it: it[0], reverse=backwards):
        if memory.text is not None:
            yield memory


def _candidates(view: View, departure: Departure, backwards: bool) -> Iterable[Event]:
    """Look up the few events of that time, if many have come since. Otherwise go through all."""
    known = view.get(KNOWN, departure.traveller)
    if known is None or tally(view).events <= 2 * len(known.events):
        return events_between(view, last=departure.date, backwards=backwards)
    events = (view.get(EVENTS, key) for key in known.events)
    return sorted(filter(None, events), key=EVENTS.order, reverse=backwards)


def remembered(view: View, traveller: Traveller, event: Event) -> Memory | None:
    """Return the event as the traveller last knew it, or None if it came after their time."""
    key = compound(traveller.id, event.id)
    if memory := view.get(LATEST, key) or view.get(LEFT_WITH, key):
        return memory
    if departure := view.get(DEPARTURES, traveller.id):
        until, version = departure.date, Version(event.id)
    else:
        home = Book(view, present(view))
        until, version = home.wave.date, home.version(event.id)
    return _memory(view, traveller.id, event, version) if event.day <= until else None


def events_remembered(view: View, traveller: Traveller) -> set[str]:
    """Return the ids of the events that the traveller may not remember as their originals."""
    prefix = compound(traveller.id)
    ids = {memory.event for kind in (LATEST, LEFT_WITH) for memory in view.all(kind, prefix)}
    if view.get(DEPARTURES, traveller.id):
        return ids
    return ids | Book(view, present(view)).numbers().keys()


def recalled_text(view: View, event: Event, memory: Memory) -> str | None:
    """Return a memory's words as they are now spelt, so that a mended typo is no difference."""
    if memory.words == ORIGINAL:
        return memory.text and event.original
    source = view.get(VERSIONS, str(memory.words))
    return source.text if source else memory.text


def _memory(view: View, traveller_id: str, event: Event, version: Version) -> Memory:
    told = event.title, spoken(event.date, storing_calendar(view)), text_of(view, event, version)
    return Memory(traveller_id, event.id, version.number, version.reads_as, *told)


def set_out(draft: Draft, traveller: Traveller) -> None:
    """Record the present's history as the one that the traveller leaves with."""
    home = Book(draft, present(draft))
    draft.put(DEPARTURES, Departure(traveller.id, home.wave.date, tally(draft).last))
    if tally(draft).events <= _FEW_EVENTS:
        draft.put(KNOWN, Known(traveller.id, tuple(map(EVENTS.key, draft.scan(EVENTS)))))
    else:
        draft.remove(KNOWN, traveller.id)
    for event_id, number in home.numbers().items():
        version = version_of(draft, event_id, number)
        draft.put(LEFT_WITH, _memory(draft, traveller.id, event_of(draft, event_id), version))


def write(
    draft: Draft, traveller: Traveller, what: Witnessed | Lived, memory: Memory | None = None
) -> None:
    # Each journal counts its own lines, or the numbers would show what others have been doing.
    last = next(journal(draft, traveller.id, newest_first=True), None)
    today, date = draft.one(CLOCK).meta_day, wave_under(draft, traveller).date
    draft.put(
        LINES, JournalEntry(traveller.id, last.number + 1 if last else 1, today, date, what, memory)
    )


def witness(
    draft: Draft, traveller: Traveller, what: Witnessed, event: Event, version: Version
) -> None:
    memory = draft.put(LATEST, _memory(draft, traveller.id, event, version))
    write(draft, traveller, what, memory)


def see_today(draft: Draft, traveller: Traveller) -> None:
    """Write down the events of the date that the traveller has just come to.

    Somebody else's deed is their secret until the GM says otherwise, and nobody notices the
    absence of what they never expected.
    """
    book = Book(draft, wave_under(draft, traveller))
    for event in events_between(draft, book.wave.date, book.wave.date):
        version = book.version(event.id)
        if version_of(draft, event.id, version.reads_as).made == "deed":
            continue
        expected = remembered(draft, traveller, event)
        if book.text(event) or (expected and expected.text):
            witness(draft, traveller, "saw", event, version)


def see_settled(draft: Draft, event: Event, answered: Version) -> None:
    """Tell those who knew the event while it was in question how it turned out to have gone."""
    for traveller in draft.all(TRAVELLERS):
        memory = draft.get(DEPARTURES, traveller.id) and remembered(draft, traveller, event)
        if memory and memory.version == answered.number:
            witness(draft, traveller, "learned", event, answered)


def recall_embedded_days(draft: Draft, traveller: Traveller) -> None:
    """Let one who is leaving the present again remember what it passed since they settled."""
    lines = journal(draft, traveller.id, newest_first=True)
    home = Book(draft, present(draft))
    settled = (line.date for line in lines if line.what == "settled" and not line.lived_by)
    since = next(settled, home.wave.date)
    for event in events_between(draft, since + 1, home.wave.date):
        draft.put(LATEST, _memory(draft, traveller.id, event, home.version(event.id)))


def keep_deleted(draft: Draft, event: Event) -> None:
    """Copy an event that is about to be deleted into the first history of those who knew it.

    Their memories of it must not pass to a new event with its id. The journals' lines stay.
    """
    for departure in draft.all(DEPARTURES):
        who, key = departure.traveller, compound(departure.traveller, event.id)
        memory = draft.get(LEFT_WITH, key) or _memory(draft, who, event, Version(event.id))
        if departure.knew(event) and memory.text is not None:
            draft.put(DELETED, DeletedMemory(event.rank, replace(memory, deleted_from=event.day)))
        draft.remove(LATEST, key)
        draft.remove(LEFT_WITH, key)


def forget(draft: Draft, traveller: Traveller) -> None:
    """Drop the journal of a traveller who has left the campaign."""
    draft.remove(DEPARTURES, traveller.id)
    draft.remove(KNOWN, traveller.id)
    for line in list(journal(draft, traveller.id)):
        draft.remove(LINES, LINES.key(line))
    for deleted in draft.all(DELETED, compound(traveller.id)):
        draft.remove(DELETED, DELETED.key(deleted))
    for kind in (LATEST, LEFT_WITH):
        for memory in draft.all(kind, compound(traveller.id)):
            draft.remove(kind, kind.key(memory))
