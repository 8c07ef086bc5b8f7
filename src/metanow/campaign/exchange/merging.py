"""Laying a file's events beside a campaign's: which are new, and what their causes are."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from metanow.base.errors import MetanowError
from metanow.base.names import fold, quote
from metanow.base.records import Kind, View, sortable
from metanow.campaign.exchange.listing import BadRow, Listing
from metanow.rules.history.events import events_between
from metanow.rules.history.records import Event


@dataclass(frozen=True)
class Import:
    """The `mark` with which each event came in, by its number. It outlasts any edit."""

    number: int
    marks: dict[int, str]


IMPORTS = Kind("import", Import, lambda it: sortable(it.number))


class Addition(NamedTuple):
    """A cause is an event of the campaign, or the place of an earlier addition."""

    listing: Listing
    causes: tuple[Event | int, ...]


@dataclass
class Merge:
    """`known` rows are in the campaign already, and `repeated` ones are twice in the file."""

    new: list[Addition] = field(default_factory=list)
    known: int = 0
    repeated: int = 0
    bad: list[BadRow] = field(default_factory=list)


def mark(event: Event | Listing) -> str:
    """Return what makes two events the same one: their day and their title."""
    named = f"{event.date.day} {fold(event.title)}"
    return hashlib.blake2s(named.encode(), digest_size=8).hexdigest()


def merge(view: View, listings: Sequence[Listing]) -> Merge:
    rows = list({_everything(row): row for row in reversed(listings)}.values())
    rows.sort(key=lambda row: (row.date.day, row.line))
    events = list(events_between(view))
    known = _already_there(view, rows, events)
    merged = Merge(known=len(known), repeated=len(listings) - len(rows))
    _Linker(rows, events, known, merged).link_all()
    return merged


def _details(event: Event | Listing) -> tuple[object, ...]:
    return event.date, event.end, event.text, event.tags, event.place


def _everything(row: Listing) -> tuple[object, ...]:
    return row.id, row.title, row.causes, row.key, row.notes, *_details(row)


def _already_there(view: View, rows: Sequence[Listing], events: list[Event]) -> dict[int, Event]:
    """Pair rows with events, one to one: by id, then in every detail, then by mark alone."""
    if not events:
        return {}
    first_marks = {n: it for past in view.scan(IMPORTS) for n, it in past.marks.items()}
    free: defaultdict[object, list[Event]] = defaultdict(list)
    for event in reversed(events):
        now = mark(event)
        for key in (*_id_keys(event), (now, _details(event)), now, first_marks.get(event.number)):
            free[key].append(event)
    known: dict[int, Event] = {}
    taken: set[int] = set()
    marks = [mark(row) for row in rows]
    rounds: list[Iterable[Sequence[object]]] = [
        map(_id_keys, rows),
        ([(it, _details(row))] for it, row in zip(marks, rows, strict=True)),
        ([it] for it in marks),
    ]
    for keys_of_rows in rounds:
        for place, keys in enumerate(keys_of_rows):
            for waiting in (free.get(key, []) for key in keys):
                while waiting and place not in known:
                    if (event := waiting.pop()).number not in taken:
                        known[place] = event
                        taken.add(event.number)
    return known


def _id_keys(event: Event | Listing) -> list[object]:
    """Any file may have an "EV1", so an id is believed only along with the title."""
    return [(fold(event.id), fold(event.title))] if event.id else []


class _Linker:
    """Takes the rows in order of date, and finds the events that their causes name."""

    def __init__(
        self, rows: Sequence[Listing], events: list[Event], known: dict[int, Event], merged: Merge
    ) -> None:
        self._rows = rows
        self._merged = merged
        self._became: dict[int, Event | int | None] = dict(known)
        self._names: list[dict[str, list[Event | int]]] = []
        if any(row.causes for row in rows):
            self._names = [
                _index((row.id, place) for place, row in enumerate(rows)),
                _index((row.title, place) for place, row in enumerate(rows)),
                _index((event.id, event) for event in events),
                _index((event.title, event) for event in events),
            ]

    def link_all(self) -> None:
        for first in range(len(self._rows)):
            # A cause further down with the same date has to be entered ahead of its effect.
            waiting, begun = [first], set()
            while waiting:
                place = waiting[-1]
                if place in self._became:
                    waiting.pop()
                elif place not in begun:
                    begun.add(place)
                    waiting += [cause for cause in self._same_day(place) if cause not in begun]
                else:
                    self._link(place)

    def _same_day(self, place: int) -> list[int]:
        row = self._rows[place]
        named = (found[0] for name in row.causes if (found := self._named(name)))
        return [c for c in named if isinstance(c, int) and self._rows[c].date.day == row.date.day]

    def _named(self, name: str) -> list[Event | int]:
        wanted = fold(name)
        return next((names[wanted] for names in self._names if wanted in names), [])

    def _link(self, place: int) -> None:
        row = self._rows[place]
        names = row.causes
        # A title may hold a comma, and so have been taken for two.
        if len(names) > 1 and not all(map(self._named, names)) and self._named(", ".join(names)):
            names = (", ".join(names),)
        try:
            causes = tuple(self._cause(row, name) for name in names)
        except MetanowError as refusal:
            self._became[place] = None
            self._merged.bad.append(BadRow(row.line, refusal.message))
        else:
            self._became[place] = len(self._merged.new)
            self._merged.new.append(Addition(row, causes))

    def _cause(self, row: Listing, name: str) -> Event | int:
        found = self._named(name)
        if not found:
            raise _bad_cause(name, "is no event of the file or the campaign. Check its name.")
        if len(found) > 1:
            raise _bad_cause(name, "could be several events. Name it by an id of its own.")
        cause = found[0] if isinstance(found[0], Event) else self._became.get(found[0], row)
        if cause is None:
            raise _bad_cause(name, "cannot be imported itself. Mend that first.")
        if isinstance(cause, Listing) or (isinstance(cause, Event) and cause.day > row.date.day):
            raise _bad_cause(name, "does not come before it. Change a date, or drop the link.")
        return cause


def _index(names: Iterable[tuple[str, Event | int]]) -> dict[str, list[Event | int]]:
    index: dict[str, list[Event | int]] = {}
    for name, named in names:
        if name:
            index.setdefault(fold(name), []).append(named)
    return index


def _bad_cause(name: str, reason: str) -> MetanowError:
    return MetanowError("bad_cause", f"Its cause {quote(name)} {reason}")
