"""Reveals: what the GM has told one party, or everybody. Each is a dated copy."""

import heapq
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.names import fold, quote
from metanow.base.records import END, Kind, View, compound, sortable
from metanow.dates import Day
from metanow.rules.history.entities.records import EntityKind
from metanow.rules.history.records import EVENTS
from metanow.rules.players.happenings import Revealed
from metanow.rules.waves.records import CLOCK, Traveller

EVERYBODY = "everybody"
"""Stands where a traveller's id would, and so covers those who join later too."""

# What an item has for its `when`, if it tells of no dated event.
HERE_AND_NOW = "Here and now"
NOTICED = "You notice"


@dataclass(frozen=True)
class RevealedItem:
    """One thing told about a date, with the way that it `was` before, if that is told too."""

    day: Day
    when: str
    text: str
    was: str | None = None
    event: str | None = None
    """The id of the event that it tells of, by which a dreamer may then aim at it."""
    lost: bool = False
    """Whether it tells of somebody or something that history has lost."""
    about: str = ""
    """The name of the person or place that it tells of, or the event's title if that is told."""
    kind: EntityKind | None = None


@dataclass(frozen=True)
class Copy:
    """All that its readers are shown. Nothing that happens later alters it."""

    title: str
    items: tuple[RevealedItem, ...] = ()
    words: str = ""


@dataclass(frozen=True)
class SentReveal:
    """The `number` counts what was told to anybody, so only the GM may see it."""

    number: int
    audience: str
    meta_day: int
    copy: Copy

    @property
    def id(self) -> str:
        return f"k{self.number}"


@dataclass(frozen=True)
class ToldEvent:
    """An event as an audience was last told it, and the number of the reveal that did so."""

    audience: str
    event: str
    reveal: int
    title: str
    when: str
    text: str


TOLD_EVENTS = Kind("told_event", ToldEvent, lambda it: compound(it.audience, it.event))
REVEALS = Kind(
    "reveal", SentReveal, lambda it: it.id, lambda it: compound(it.audience, sortable(it.number))
)


def reveal(draft: Draft, copy: Copy, to: Sequence[Traveller] | None) -> list[SentReveal]:
    """Give each of these travellers the copy or, with None, everybody."""
    audiences = [EVERYBODY] if to is None else [traveller.id for traveller in to]
    today = draft.one(CLOCK).meta_day
    draft.note(Revealed(copy.title, tuple(traveller.name for traveller in to or ())))
    made = [SentReveal(draft.next_number("reveal"), it, today, copy) for it in audiences]
    for it in made:
        draft.put(REVEALS, it)
        _note_events(draft, it)
    return made


def take_back(draft: Draft, taken: SentReveal) -> None:
    draft.remove(REVEALS, taken.id)
    _note_events_afresh(draft, taken.audience)


def share_reveals(draft: Draft, giver: Traveller, taker: Traveller) -> None:
    """Give one traveller each copy that another has and they lack, dated as it was."""
    own, theirs = (draft.all(REVEALS, compound(it.id)) for it in (taker, giver))
    had = {(it.meta_day, it.copy) for it in own}
    gained = [it for it in theirs if (it.meta_day, it.copy) not in had]
    # An audience's copies are read in the order of their numbers, which must be that of their days.
    first = min((it.meta_day for it in gained), default=None)
    later = [it for it in own if first is not None and it.meta_day > first]
    for it in later:
        draft.remove(REVEALS, it.id)
    for it in sorted((*later, *gained), key=lambda it: it.meta_day):
        draft.put(REVEALS, replace(it, number=draft.next_number("reveal"), audience=taker.id))
    _note_events_afresh(draft, taker.id)


def _note_events_afresh(draft: Draft, audience: str) -> None:
    for told in draft.all(TOLD_EVENTS, compound(audience)):
        draft.remove(TOLD_EVENTS, TOLD_EVENTS.key(told))
    for standing in draft.all(REVEALS, compound(audience)):
        _note_events(draft, standing)


def events_as_told(view: View, traveller: Traveller) -> dict[str, ToldEvent]:
    """Return, by its id, the last revealed of each event to this traveller or to everybody."""
    told = [it for to in (EVERYBODY, traveller.id) for it in view.all(TOLD_EVENTS, compound(to))]
    return {it.event: it for it in sorted(told, key=lambda it: it.reveal)}


def revealed_to(view: View, traveller: Traveller | None) -> Iterator[SentReveal]:
    """Yield, newest first, what everybody has been told, and what this traveller has."""
    prefixes = [compound(EVERYBODY), *([compound(traveller.id)] if traveller else [])]
    scans = (view.scan(REVEALS, prefix, prefix + END, backwards=True) for prefix in prefixes)
    return heapq.merge(*scans, key=lambda it: (it.meta_day, it.number), reverse=True)


def find_reveal(view: View, reveal_id: str) -> SentReveal:
    if found := view.get(REVEALS, fold(reveal_id)):
        return found
    raise MetanowError(
        "unknown_reveal", f"There is no reveal {quote(reveal_id)}. List them to see their ids."
    )


def _note_events(draft: Draft, it: SentReveal) -> None:
    for item in it.copy.items:
        if item.event and (event := draft.get(EVENTS, fold(item.event))):
            told = ToldEvent(it.audience, event.id, it.number, event.title, item.when, item.text)
            draft.put(TOLD_EVENTS, told)
