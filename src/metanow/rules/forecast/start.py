"""What a forecast starts from. It is a copy, so the campaign can be let go before the work."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from metanow.base.draft import Draft
from metanow.base.records import View
from metanow.dates import Day, GivenDate
from metanow.rules.history.events import events_between
from metanow.rules.plans.outset import Outset

Moves = Mapping[int, Sequence[Callable[[Draft], None]]]
"""What travellers do, by how many days from now. Each move is made on a scratch timescape."""


@dataclass(frozen=True, slots=True)
class KeyEvent:
    """As little of an event as will do, since a campaign may hold a great many."""

    id: str
    title: str
    date: GivenDate

    @property
    def day(self) -> Day:
        return self.date.day


@dataclass(frozen=True)
class Start(Outset):
    key_events: tuple[KeyEvent, ...] = ()
    """Earliest first."""
    untried: "Start | None" = None
    """If plans are being tried, the same start with the campaign's own."""

    def with_key_events(self, view: View) -> "Start":
        events = (it for it in events_between(view, self.clock.past + 1) if it.key)
        return replace(self, key_events=tuple(KeyEvent(it.id, it.title, it.date) for it in events))
