"""Books: each wave's own version of every event up to its date."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from metanow.base.draft import Draft
from metanow.base.records import View, compound, sortable
from metanow.dates import Day
from metanow.rules.history.entries import ASKED, ENTRIES, BookEntry, watch_needs
from metanow.rules.history.events import bounds, in_order
from metanow.rules.history.records import ORIGINAL, Event, Version
from metanow.rules.history.retold import retold_events
from metanow.rules.history.versions import premise, text_of, version_of
from metanow.rules.waves.records import WAVES, Wave

V = TypeVar("V", bound=View)
V_co = TypeVar("V_co", bound=View, covariant=True)


@dataclass(frozen=True)
class Book(Generic[V_co]):
    """A wave's book. Only one that is opened on a draft can be written in."""

    view: V_co
    wave: Wave

    def reaches(self, event: Event) -> bool:
        return event.day <= self.wave.date

    def version(self, event_id: str) -> Version:
        entry = self.view.get(ENTRIES, compound(self.wave.id, event_id))
        return version_of(self.view, event_id, entry.version if entry else ORIGINAL)

    def text(self, event: Event) -> str | None:
        return text_of(self.view, event, self.version(event.id))

    def entries(self, first: Day | None = None, last: Day | None = None) -> list[BookEntry]:
        start, stop = (compound(self.wave.id) + rank for rank in bounds(first, last))
        return list(self.view.scan(ENTRIES, start, stop))

    def numbers(self, first: Day | None = None, last: Day | None = None) -> dict[str, int]:
        """Return the number of each version that is not an original, by its event."""
        return {entry.event: entry.version for entry in self.entries(first, last)}

    def retold(self, last: Day) -> set[str]:
        """Return the ids of the events up to a day that may not read here as they first did."""
        ids = retold_events(self.view)
        if ids is None:
            return set(self.numbers(last=last))
        entries = (self.view.get(ENTRIES, compound(self.wave.id, it)) for it in ids)
        return {entry.event for entry in entries if entry and entry.rank < bounds(None, last)[1]}

    def premises(self, event: Event) -> dict[str, int]:
        """Return the premises of a version of the event that is made here and now."""
        numbers = {cause: self.version(cause).number for cause in event.all_causes}
        return {cause: number for cause, number in numbers.items() if number != ORIGINAL}

    def fits(self, event: Event, version: Version) -> bool:
        """Say whether each cause has the same outcome here as in the version's premises."""
        return all(
            self.version(cause).outcome == premise(self.view, version, cause).outcome
            for cause in event.all_causes
        )

    def differences(self, other: "Book[View]", last: Day) -> list[Event]:
        """Return the events up to a day of which the two books hold different versions."""
        unshared = self.numbers(last=last).items() ^ other.numbers(last=last).items()
        return in_order(self.view, {event_id for event_id, _ in unshared})

    def behind(self) -> Iterator["Book[V_co]"]:
        """Yield the books of the waves behind this one, nearest first."""
        waves = self.view.scan(WAVES, stop=sortable(self.wave.date), backwards=True)
        return (Book(self.view, wave) for wave in waves)

    def write(self: "Book[Draft]", event: Event, version: Version) -> None:
        self.strike(event.id)
        if version.number != ORIGINAL:
            entry = self.view.put(
                ENTRIES, BookEntry(self.wave.id, event.id, event.rank, version.number)
            )
            if version.unsettled:
                self.view.put(ASKED, entry)
                watch_needs(self.view, event)

    def strike(self: "Book[Draft]", event_id: str) -> None:
        key = compound(self.wave.id, event_id)
        if self.view.get(ENTRIES, key):
            self.view.remove(ENTRIES, key)
            self.view.remove(ASKED, key)

    def clear(self: "Book[Draft]", first: Day | None = None) -> None:
        for entry in self.entries(first):
            self.strike(entry.event)

    def copy(self: "Book[Draft]", source: "Book[View]") -> None:
        """Make this book read as the other does, up to its own date."""
        self.clear()
        for entry in source.entries(last=self.wave.date):
            copied = self.view.put(ENTRIES, replace(entry, wave=self.wave.id))
            if self.view.get(ASKED, ASKED.key(entry)):
                self.view.put(ASKED, copied)


def books_from(view: V, day: Day | None = None) -> list[Book[V]]:
    """Return the books that have reached a day, earliest first. The first is the world then."""
    return [Book(view, wave) for wave in view.scan(WAVES, *bounds(day, None))]


def brings_change(mover: Book[View], reached: Book[View]) -> bool:
    """Say whether a wave has strength, or tells the past otherwise than a book ahead of it."""
    return bool(mover.wave.strength or mover.differences(reached, mover.wave.date))
