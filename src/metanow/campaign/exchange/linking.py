"""Finding the events that a file's rows name as their causes."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from metanow.base.errors import MetanowError
from metanow.base.names import loosely, quote
from metanow.campaign.exchange.listing import BadRow, Listing
from metanow.rules.history.records import Event

Cause = Event | int
"""An event of the campaign, or the place of one among those that the import adds."""


class Addition(NamedTuple):
    listing: Listing
    causes: tuple[Cause, ...]


class Linker:
    """Takes the rows in order of date. Each that is not known or left out is `new` or `bad`."""

    def __init__(
        self,
        rows: Sequence[Listing],
        events: list[Event],
        known: dict[int, Event],
        left_out: Collection[int],
    ) -> None:
        self._rows = rows
        self.new: list[Addition] = []
        self.needs: dict[int, tuple[Cause, ...]] = {}
        """What each of the `new` cannot do without, by its place among them."""
        self.bad: list[BadRow] = []
        self._left_out = left_out
        self._became: dict[int, Cause | None] = {**known, **dict.fromkeys(left_out)}
        self._names: list[dict[str, list[Cause]]] = []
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

    def causes_of(self, row: Listing) -> tuple[Cause, ...]:
        names = row.causes
        # A title may hold a comma, and so have been taken for two.
        if len(names) > 1 and not all(map(self._named, names)) and self._named(", ".join(names)):
            names = (", ".join(names),)
        return tuple(self._cause(row, name) for name in names if not self._is_left_out(name))

    def _same_day(self, place: int) -> list[int]:
        row = self._rows[place]
        named = (found[0] for name in row.causes if (found := self._named(name)))
        return [c for c in named if isinstance(c, int) and self._rows[c].date.day == row.date.day]

    def _named(self, name: str) -> list[Cause]:
        wanted = loosely(name)
        return next((names[wanted] for names in self._names if wanted in names), [])

    def _is_left_out(self, name: str) -> bool:
        """Removing an event takes it from the causes of others, so it is none of theirs here."""
        found = self._named(name) if self._left_out else []
        return len(found) == 1 and isinstance(found[0], int) and found[0] in self._left_out

    def _link(self, place: int) -> None:
        row = self._rows[place]
        try:
            causes = self.causes_of(row)
            needs = row.needs and self.causes_of(replace(row, causes=row.needs))
        except MetanowError as refusal:
            self._became[place] = None
            self.bad.append(BadRow(row.line, refusal.message))
        else:
            if needs:
                self.needs[len(self.new)] = needs
            self._became[place] = len(self.new)
            self.new.append(Addition(row, causes))

    def _cause(self, row: Listing, name: str) -> Cause:
        found = self._named(name)
        if not found and not (row.is_note and name.startswith("[[")):
            raise _bad_cause(name, "is no event of the file or the campaign. Check its name.")
        if len(found) > 1:
            raise _bad_cause(name, "could be several events. Name it by an id of its own.")
        first = found[0] if found else None  # Or else it is a note that could not be read.
        cause = self._became.get(first, row) if isinstance(first, int) else first
        if cause is None:
            raise _bad_cause(name, "cannot be imported itself. Mend that first.")
        if isinstance(cause, Listing) or (isinstance(cause, Event) and cause.day > row.date.day):
            raise _bad_cause(name, "does not come before it. Change a date, or drop the link.")
        return cause


def _index(names: Iterable[tuple[str, Cause]]) -> dict[str, list[Cause]]:
    index: dict[str, list[Cause]] = {}
    for name, named in names:
        if name:
            index.setdefault(loosely(name), []).append(named)
    return index


def _bad_cause(name: str, reason: str) -> MetanowError:
    return MetanowError("bad_cause", f"Its cause {quote(name)} {reason}")
