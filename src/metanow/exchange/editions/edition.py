"""What an edition holds, in plain text, for any tool's format to be written from."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from metanow.campaign.exchange.listing import Listing
from metanow.dates import Calendar, spoken_range
from metanow.rules.history.entities.records import EntityKind


@dataclass(frozen=True)
class Passage:
    """One version of an event, one life of a person, or one day of a journal."""

    heading: str
    text: str
    remark: str = ""


@dataclass(frozen=True, eq=False)
class EventEntry:
    key: str
    """The same in each export of the edition. The `causes` of a listing are keys."""
    listing: Listing
    """It tells the event as it first went."""
    versions: Sequence[Passage] = ()
    changed: bool = False
    """Whether it has since gone another way."""
    source: str = ""
    """The link to the note that it was imported from."""


@dataclass(frozen=True, eq=False)
class PersonEntry:
    key: str
    name: str
    kind: EntityKind
    lives: Sequence[Passage]
    aliases: Sequence[str] = ()
    notes: str = ""


@dataclass(frozen=True, eq=False)
class HandoutEntry:
    """A handout or, for a party, anything else that it was told."""

    key: str
    title: str
    text: str
    remark: str = ""
    notes: str = ""


@dataclass(frozen=True)
class Edition:
    """With no `party` it is the GM's. Events are in the order in which they happen."""

    key: str
    """The same in each export for these readers, though they or the campaign be renamed."""
    campaign: str
    party: str | None
    meta_day: int
    calendar: Calendar
    events: Sequence[EventEntry]
    people: Sequence[PersonEntry]
    handouts: Sequence[HandoutEntry]
    journal: Sequence[Passage] = ()

    @property
    def title(self) -> str:
        return f"{self.campaign}, as known to {self.party}" if self.party else self.campaign

    def when(self, event: EventEntry) -> str:
        return spoken_range(event.listing.date, event.listing.end, self.calendar)

    def events_with(self, person: PersonEntry) -> Sequence[EventEntry]:
        return self._events_by_name.get(person.name, ())

    @cached_property
    def _events_by_name(self) -> dict[str, list[EventEntry]]:
        events = defaultdict(list)
        for event in self.events:
            for name in dict.fromkeys(event.listing.names):
                events[name].append(event)
        return events
