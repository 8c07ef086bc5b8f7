"""An edition as the notes of a vault.

Above its mark a note has what an import reads. Between the marks is what only Metanow can work out.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from metanow.base.words import sentence
from metanow.campaign.exchange.records import digest
from metanow.campaign.progress import Progress, counted
from metanow.dates import GREGORIAN, Calendar, GivenDate, spoken, written
from metanow.exchange.editions.edition import (
    Edition,
    EventEntry,
    HandoutEntry,
    Passage,
    PersonEntry,
)
from metanow.exchange.formats.chronos import chronos_block
from metanow.exchange.obsidian.body import as_body, as_private_callout
from metanow.exchange.obsidian.exported import ID, SOURCE
from metanow.exchange.obsidian.marks import MarkedNote, Owner, Readers, marked
from metanow.exchange.obsidian.naming import NoteNames
from metanow.exchange.obsidian.properties import write_properties
from metanow.exchange.people_cells import written_facts
from metanow.views.markdown import escaped

_FOLDER_OF = {"person": "People", "place": "Places", "group": "Groups", "thing": "Things"}
FOLDERS = {"", "Events", "Handouts", *_FOLDER_OF.values()}
_SORTS = {EventEntry: "event", PersonEntry: "person", HandoutEntry: "handout"}
_INDEX, _JOURNAL = "Index", "Journal"
_ISO = re.compile(r"\d{4}-\d\d-\d\d")

Entry = EventEntry | PersonEntry | HandoutEntry | str


def write_notes(
    edition: Edition,
    progress: Progress,
    taken: Iterable[str] = (),
    kept: Mapping[str, str] | None = None,
) -> dict[str, MarkedNote]:
    """Return each note by its path.

    None gets a name that is `taken`. `kept` has, by their subjects, the paths that must stay.
    """
    writer = _Writer(edition, NoteNames(taken), kept or {})
    return dict(writer.note(entry) for entry in counted(writer.entries, "Writing", progress))


def note_name(path: str) -> str:
    return path.rpartition("/")[2][: -len(".md")]


class _Writer:
    def __init__(self, edition: Edition, names: NoteNames, kept: Mapping[str, str]) -> None:
        self._edition = edition
        self.entries: list[Entry] = [_INDEX, *[_JOURNAL] * bool(edition.journal)]
        self.entries += [*edition.people, *edition.events, *edition.handouts]
        self._subjects = dict(zip(self.entries, _subjects(self.entries), strict=True))
        self._paths = {
            it: kept.get(self._subjects[it]) or self._new_path(it, names) for it in self.entries
        }
        self._events = {it.key: it for it in edition.events}
        self._people = {it.name: it for it in edition.people}
        self._days = Counter(it.listing.date.day for it in edition.events)
        self._so_far: Counter[int] = Counter()

    def _new_path(self, entry: Entry, names: NoteNames) -> str:
        if isinstance(entry, EventEntry):
            return f"Events/{names.take(entry.listing.title, self._edition.when(entry))}.md"
        if isinstance(entry, PersonEntry):
            return f"{_FOLDER_OF[entry.kind]}/{names.take(entry.name, entry.kind)}.md"
        if isinstance(entry, HandoutEntry):
            return f"Handouts/{names.take(entry.title, 'handout')}.md"
        return f"{names.take(entry, 'Metanow')}.md"

    def _name(self, entry: Entry) -> str:
        return note_name(self._paths[entry])

    def _link(self, entry: Entry) -> str:
        return f"[[{self._name(entry)}]]"

    def note(self, entry: Entry) -> tuple[str, MarkedNote]:
        if isinstance(entry, EventEntry):
            above, part = self._event(entry)
        elif isinstance(entry, PersonEntry):
            above, part = self._person(entry)
        elif isinstance(entry, HandoutEntry):
            above = self._top(entry, entry.title, {}, entry.text, entry.notes)
            part = [escaped(entry.remark)]
        elif entry == _JOURNAL:
            above, part = "", list(_passages(self._edition.journal, "##"))
        else:
            above, part = "", list(self._index())
        readers: Readers = "party" if self._edition.party else "gm"
        owner = Owner(readers, self._edition.key, self._subjects[entry])
        path = self._paths[entry]
        return path, marked(owner, path, above, "\n" + _paragraphs(part))

    def _top(
        self, entry: Entry, title: str, properties: dict[str, Any], text: str, notes: str
    ) -> str:
        named = {"title": title if title != self._name(entry) else "", **properties}
        return write_properties(named) + _paragraphs([as_body(text), as_private_callout(notes)])

    def _event(self, event: EventEntry) -> tuple[str, list[str]]:
        it, calendar = event.listing, self._edition.calendar

        def people(names: Iterable[str] | None) -> list[str]:
            return [self._link(self._people[name]) for name in names or ()]

        self._so_far[it.date.day] += 1
        properties = {
            "type": "event",
            "date": _date(it.date, calendar),
            "end": it.end and _date(it.end, calendar),
            "order": self._days[it.date.day] > 1 and self._so_far[it.date.day],
            "key": it.key,
            "tags": list(it.tags),
            "place": it.place,
            "causes": [self._link(self._events[key]) for key in it.causes],
            "needs": [self._link(self._events[key]) for key in it.needs],
            "people": people(it.given.features),
            "begins": people(it.given.begins),
            "ends": people(it.given.ends),
            "facts": written_facts(it.given),
            "needs-people": people(it.needs_entities),
            ID: it.id,
            SOURCE: event.source,
        }
        linked = {*(it.given.features or ()), *(it.given.begins or ()), *(it.given.ends or ())}
        others = people(name for name in dict.fromkeys(it.names) if name not in linked)
        part = [f"Also in it: {', '.join(others)}" if others else ""]
        if [version.text for version in event.versions] == [it.text or it.title]:
            part += [
                as_body(text) for text in (event.versions[0].heading, event.versions[0].remark)
            ]
        elif event.versions:
            part += ["## Versions", *_passages(event.versions)]
        return self._top(event, it.title, properties, it.text, it.notes), part

    def _person(self, person: PersonEntry) -> tuple[str, list[str]]:
        properties = {"type": person.kind, "aliases": list(person.aliases)}
        events = self._dated_list(self._edition.events_with(person))
        part = ["## Versions", *_passages(person.lives), *(["## Events", events] if events else [])]
        return self._top(person, person.name, properties, person.notes, ""), part

    def _dated_list(self, events: Iterable[EventEntry]) -> str:
        return "\n".join(
            f"- {as_body(self._edition.when(it))}: {self._link(it)}{' (changed)' * it.changed}"
            for it in events
        )

    def _index(self) -> Iterator[str]:
        edition = self._edition
        yield f"# {as_body(edition.title)}"
        secrets = "" if edition.party else " It holds every secret."
        yield f"As it stands on meta day {edition.meta_day}.{secrets}"
        if edition.journal:
            yield self._link(_JOURNAL)
        if edition.events:
            yield from self._timeline()
            yield from ("## Events", self._dated_list(edition.events))
        for heading, entries in self._sections():
            if entries:
                yield from (f"## {heading}", "\n".join(f"- {self._link(it)}" for it in entries))

    def _timeline(self) -> Iterator[str]:
        """Each item is a link to its note, and one that has changed is orange."""
        items = [
            replace(it.listing, title=self._link(it), text="", tags=("orange",) * it.changed)
            for it in self._edition.events
        ]
        block, notes = chronos_block(items, self._edition.calendar, to_read_back=False)
        yield from (*map(escaped, notes), block)

    def _sections(self) -> Iterator[tuple[str, Sequence[Entry]]]:
        for kind, folder in _FOLDER_OF.items():
            of_kind = (it for it in self._edition.people if it.kind == kind)
            yield folder, sorted(of_kind, key=lambda it: it.name.casefold())
        yield "Handouts", self._edition.handouts


def _subjects(entries: Iterable[Entry]) -> Iterator[str]:
    """Yield for each a digest by which its note is known at the next export."""
    uses: Counter[str] = Counter()
    for entry in entries:
        key = entry if isinstance(entry, str) else f"{_SORTS[type(entry)]} {entry.key}"
        uses[key] += 1
        yield digest([key, str(uses[key])])


def _date(date: GivenDate, calendar: Calendar) -> str:
    """Obsidian and its plugins know a day only as 1931-05-04."""
    exact = calendar == GREGORIAN and date == GivenDate(date.day)
    iso = written(date.day, calendar)
    return iso if exact and _ISO.fullmatch(iso) else spoken(date, calendar)


def _passages(passages: Iterable[Passage], level: str = "###") -> Iterator[str]:
    for it in passages:
        remark = as_body(sentence(it.remark)).replace("\n", "\n> ")
        yield from (f"{level} {as_body(it.heading)}", as_body(it.text), remark and f"> {remark}")


def _paragraphs(paragraphs: Iterable[str]) -> str:
    return "".join(f"{it}\n\n" for it in paragraphs if it)
