"""Telling which of a file's rows are events that the campaign has already."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence

from metanow.base.names import fold
from metanow.campaign.exchange.listing import Listing
from metanow.campaign.exchange.records import Import, mark
from metanow.rules.history.records import Event

# Any file may have an "EV1" or a "12", so such an id says little by itself.
_SERIAL = re.compile(r"[a-z]{0,5}[-_ ]?\d+")

_Key = Callable[[Event | Listing], Hashable]


class Arrivals:
    """How each imported event came in, by its number."""

    def __init__(self, imports: Iterable[Import]) -> None:
        self.marks: dict[int, str] = {}
        self.rows: dict[int, str] = {}
        self.ids: dict[int, str] = {}
        self.first: dict[int, Import] = {}
        for past in imports:
            self.marks |= past.marks
            self.rows |= past.rows
            self.ids |= past.ids
            self.first.update({n: past for n in past.marks if n not in self.first})


def match(
    rows: dict[int, Listing], events: Sequence[Event], arrivals: Arrivals, headers: str
) -> dict[int, Event]:
    """Pair rows with events, one to one, by the surest sign first. Rows go by their places."""
    return _Matcher(rows, events, arrivals, headers).match() if rows and events else {}


def details(event: Event | Listing) -> tuple[object, ...]:
    return event.date, event.end, event.text, event.tags, event.place


class _Matcher:
    def __init__(
        self, rows: dict[int, Listing], events: Sequence[Event], arrivals: Arrivals, headers: str
    ) -> None:
        self._rows = dict(rows)
        self._events = {event.number: event for event in events}
        self._arrivals = arrivals
        self._headers = headers
        self._matched: dict[int, Event] = {}

    def match(self) -> dict[int, Event]:
        trusts_ids = self._ids_agree()
        self._pair(lambda it: (key := self._id(it)) and (key, fold(it.title)))
        self._pair(lambda it: not _SERIAL.fullmatch(key := self._id(it)) and key)
        self._pair(self._cells)
        self._pair(lambda it: (mark(it), details(it)))
        self._pair(mark)
        self._pair(self._first_mark)
        # An export gives an event's own id, whatever the file that it came from called it.
        self._pair(lambda it: not _SERIAL.fullmatch(key := fold(it.id)) and key)
        if trusts_ids:
            self._pair(self._id)
        self._pair_corrected_rows()
        return self._matched

    def _id(self, it: Event | Listing) -> str:
        return fold(self._arrivals.ids.get(it.number, it.id) if isinstance(it, Event) else it.id)

    def _cells(self, it: Event | Listing) -> str | None:
        return self._arrivals.rows.get(it.number) if isinstance(it, Event) else it.cells

    def _first_mark(self, it: Event | Listing) -> str | None:
        return self._arrivals.marks.get(it.number) if isinstance(it, Event) else mark(it)

    def _ids_agree(self) -> bool:
        """Say whether the file's ids seem to be the campaign's, and not another file's."""
        by_id = {self._id(event): event for event in self._events.values()}
        pairs = [
            (row, by_id[key]) for row in self._rows.values() if (key := self._id(row)) in by_id
        ]
        if len(pairs) == 1 and self._came_with_these_headers(pairs[0][1]):
            return True
        agreeing = sum(a.date == b.date or fold(a.title) == fold(b.title) for a, b in pairs)
        return 2 * agreeing >= len(pairs)

    def _came_with_these_headers(self, event: Event) -> bool:
        past = self._arrivals.first.get(event.number)
        return past is not None and past.read_as.headers == self._headers

    def _pair_corrected_rows(self) -> None:
        """Where the rest of an earlier file is here, a row missing from it was likely corrected."""
        first = self._arrivals.first
        again = {first[it.number].number for it in self._matched.values() if it.number in first}
        self._events = {
            number: event
            for number, event in self._events.items()
            if self._came_with_these_headers(event) and first[number].number in again
        }
        self._rows = {place: it for place, it in self._rows.items() if not it.id or it.is_note}
        self._pair(lambda it: fold(it.title), only_if_alone=True)
        self._pair(lambda it: it.text, only_if_alone=True)
        # A note with other words and another name is another note.
        self._rows = {place: it for place, it in self._rows.items() if not (it.is_note and it.text)}
        self._pair(lambda it: it.date, only_if_alone=True)

    def _pair(self, key: _Key, *, only_if_alone: bool = False) -> None:
        """Pair those still free that have the same key. An empty key matches nothing."""
        if not (self._rows and self._events):
            return
        events: defaultdict[Hashable, list[Event]] = defaultdict(list)
        for event in self._events.values():
            if its := key(event):
                events[its].append(event)
        places: defaultdict[Hashable, list[int]] = defaultdict(list)
        for place, row in self._rows.items() if events else ():
            if (its := key(row)) in events:
                places[its].append(place)
        for its, found in places.items():
            if only_if_alone and len(found) + len(events[its]) > 2:
                continue
            for place, event in zip(found, events[its], strict=False):
                self._matched[place] = event
                del self._rows[place], self._events[event.number]
