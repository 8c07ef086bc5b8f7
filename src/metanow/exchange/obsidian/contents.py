"""A vault's events and people, and what each link among them leads to."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from metanow.base.names import loosely
from metanow.base.records import View
from metanow.campaign.exchange.matching import Arrivals
from metanow.campaign.exchange.records import IMPORTS
from metanow.exchange.obsidian.exported import ID, SOURCE, repeats, without_parties_editions
from metanow.exchange.obsidian.links import NoteFinder, shortest_links
from metanow.exchange.obsidian.notes import Note
from metanow.exchange.people_cells import with_kind
from metanow.rules.history.entities.records import ENTITIES, EntityKind
from metanow.rules.history.events import events_between


class Known(NamedTuple):
    """What a link may also mean: the campaign's people and events, by their names, `loosely`."""

    people: Mapping[str, EntityKind]
    events: Mapping[str, str]
    """How to name each as a cause, by its title, its id or the link to the note it came from."""


def known_in(view: View) -> Known:
    sources = Arrivals(view.scan(IMPORTS)).ids
    events: dict[str, str] = {}
    for it in events_between(view):
        events |= {loosely(it.title): it.title, loosely(it.id): it.id}
        events[loosely(sources.get(it.number, it.id))] = it.id
    return Known(
        {loosely(name): it.kind for it in view.scan(ENTITIES) for name in it.names}, events
    )


class Contents:
    def __init__(self, notes: Sequence[Note], known: Known, dated_by: str) -> None:
        notes = [it for it in without_parties_editions(notes) if not it.is_template]
        self.dated = {it: key for it in notes if not it.kind and (key := it.dated_by(dated_by))}
        wanted = [it for it in notes if it.kind or it.fault or it in self.dated]
        own = [it for it in wanted if not it.owner]
        own_links = shortest_links(own)
        self.names = dict(_distinct_names([it for it in own if it.kind], known))
        self.repeats = repeats(wanted, own_links, self.names)
        kept = [it for it in wanted if it not in self.repeats]
        self.names |= {it: it.title for it in kept if it.kind and it.owner}
        # Beside the GM's own notes these could only bring back what has since been changed.
        self.unchanged = {it for it in kept if own and it.as_exported and _is_known(it, known)}
        self.events = [it for it in kept if not it.kind and it not in self.unchanged]
        self.people = [it for it in kept if it.kind and it not in self.unchanged]
        self.given_ids = _given_ids(kept)
        self.ids = shortest_links([it for it in kept if it.owner]) | own_links | self.given_ids
        self._known = known
        self._notes = NoteFinder(notes)
        self._events = NoteFinder([it for it in wanted if not it.kind])
        self._people = NoteFinder([it for it in wanted if it.kind])

    def event_id(self, target: str, linked_from: Note) -> str | None:
        if not (found := self._events.find(target, linked_from)):
            return None
        event = self.repeats.get(found, found)
        return found.words(SOURCE) if event.kind else self.ids[event]

    def campaigns_event(self, target: str) -> str | None:
        name, events = target.rpartition("/")[2], self._known.events
        return events.get(loosely(f"[[{name}]]")) or events.get(loosely(name))

    def has_note(self, target: str, linked_from: Note) -> bool:
        return self._notes.find(target, linked_from) is not None

    def somebody(self, target: str, linked_from: Note) -> str | None:
        """Return the name of whom a link could mean, as a cell would hold it."""
        if found := self._people.find(target, linked_from):
            return self.name_of(self.repeats.get(found, found))
        name = target.rpartition("/")[2]
        return name if loosely(name) in self._known.people else None

    def mentioned(self, target: str, linked_from: Note) -> str | None:
        """The same, unless the link leads to an event that has their name."""
        is_event = self._notes.find(target, linked_from) in self.dated
        return None if is_event else self.somebody(target, linked_from)

    def name_of(self, person: Note) -> str:
        return with_kind(self.names.get(person, person.title), person.kind or "person")


def _is_known(note: Note, known: Known) -> bool:
    if note.kind:
        return loosely(note.title) in known.people
    return loosely(note.words(ID)) in known.events


def _given_ids(notes: Sequence[Note]) -> dict[Note, str]:
    """An exported event keeps its id, unless its note has been copied."""
    given = {note: note.words(ID) for note in notes}
    uses = Counter(given.values())
    return {note: it for note, it in given.items() if it and uses[it] == 1}


def _distinct_names(people: Sequence[Note], known: Known) -> Iterator[tuple[Note, str]]:
    """Of two people of one name, the second has their folder's name after it, or a number.

    One of the kind that the campaign has by that name comes first, and so keeps it.
    """
    uses: Counter[str] = Counter()
    for note in sorted(people, key=lambda it: known.people.get(loosely(it.title)) != it.kind):
        name = note.title
        for added in (note.folder.rpartition("/")[2], uses[loosely(name)] + 1):
            if uses[loosely(name)] and added:
                name = f"{note.title} ({added})"
        uses.update({loosely(name), loosely(note.title)})
        yield note, name
