"""The world you made: the present's history beside the original, people first."""

from collections.abc import Iterator
from dataclasses import dataclass

from metanow.base.records import View
from metanow.base.words import listed, sentence
from metanow.dates import calendar_of, spoken
from metanow.rules.dream.bonds import bonds
from metanow.rules.history.entities.names import entities_of
from metanow.rules.history.entities.records import Entity
from metanow.rules.history.entities.status import History, as_first, as_in_book, state_in
from metanow.rules.history.events import in_order
from metanow.rules.history.world import Fact, book_on, fact
from metanow.rules.joined.bonds import tie_of
from metanow.rules.waves.timescape import present
from metanow.views.story.bonds import life_in_words

_MOST_EVENTS = 200
_NEVER = "It never happened."


@dataclass(frozen=True)
class Contrast:
    """One person, place or event as it `was` at first, and as it is `now`."""

    name: str
    was: str
    now: str
    note: str = ""


@dataclass(frozen=True)
class WorldMade:
    people: tuple[Contrast, ...]
    places: tuple[Contrast, ...]
    events: tuple[Contrast, ...]
    more_events: int

    @property
    def parts(self) -> list[tuple[str, tuple[Contrast, ...]]]:
        named = ("People", self.people), ("Places and things", self.places), ("Events", self.events)
        return [(heading, rows) for heading, rows in named if rows]


def world_made(view: View) -> WorldMade:
    """Whoever has a bond on them comes first, and is there even if nothing has changed."""
    today = present(view).date
    book = book_on(view, today)
    facts = [fact(view, it, book.version(it.id)) for it in in_order(view, book.numbers())]
    dear: dict[str, list[str]] = {}
    for dreamer, bond in bonds(view):
        if isinstance(tie := tie_of(view, bond), Entity):
            dear.setdefault(tie.id, []).append(dreamer.name)
    touched = dict.fromkeys([*dear, *(entity for it in facts for entity in it.event.cast)])
    lives: dict[bool, list[Contrast]] = {True: [], False: []}
    for entity in entities_of(view, touched):
        was, now = (_life(view, entity, it) for it in (as_first, as_in_book(book)))
        if was != now or entity.id in dear:
            note = f"Dear to {listed(dear[entity.id])}" if entity.id in dear else ""
            now = now if was != now else "Just the same."
            lives[entity.kind == "person"].append(Contrast(entity.name, was, now, note))
    events = [contrast for it in facts for contrast in _changed(view, it)]
    more = max(0, len(events) - _MOST_EVENTS)
    return WorldMade(tuple(lives[True]), tuple(lives[False]), tuple(events[:_MOST_EVENTS]), more)


def _life(view: View, entity: Entity, history: History) -> str:
    today = present(view).date
    state = state_in(view, entity, today, history)
    facts = (f"{it.aspect}: {it.value}" for it in state.facts if state.status == "exists")
    return f"{sentence('; '.join([life_in_words(view, entity, history, today), *facts]))}."


def _changed(view: View, it: Fact) -> Iterator[Contrast]:
    event = it.event
    if it.text != event.original:
        when = spoken(event.date, calendar_of(view))
        # A dream's event is named by its own first words, which would only be said twice.
        name, note = (when, "") if event.brought_about else (event.title, when)
        yield Contrast(name, event.original or _NEVER, it.text or _NEVER, note)
