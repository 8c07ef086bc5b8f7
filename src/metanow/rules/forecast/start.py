"""What a forecast starts from. It is a copy, so the campaign can be let go before the work."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from metanow.base.draft import COUNTERS, Counter, Draft
from metanow.base.records import Blank, View
from metanow.dates import CALENDAR, Calendar, Day, GivenDate, calendar_of
from metanow.rules.history.events import events_between
from metanow.rules.waves.house_rules import WAVES_RULES, WavesRules
from metanow.rules.waves.records import (
    CELLS,
    CLOCK,
    TRAVELLERS,
    WAVES,
    Cell,
    Clock,
    Traveller,
    Wave,
)

Plan = Mapping[int, Sequence[Callable[[Draft], None]]]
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
class Start:
    calendar: Calendar
    clock: Clock
    rules: WavesRules
    cells: tuple[Cell, ...]
    line: tuple[Wave, ...]
    travellers: tuple[Traveller, ...]
    key_events: tuple[KeyEvent, ...] = ()
    """Earliest first."""

    @classmethod
    def of(cls, view: View) -> "Start":
        return cls(
            calendar_of(view),
            view.one(CLOCK),
            view.one(WAVES_RULES),
            tuple(view.scan(CELLS)),
            tuple(view.scan(WAVES)),
            tuple(view.scan(TRAVELLERS)),
        )

    def with_key_events(self, view: View) -> "Start":
        events = (it for it in events_between(view, self.clock.past + 1) if it.key)
        return replace(self, key_events=tuple(KeyEvent(it.id, it.title, it.date) for it in events))

    def scratch(self) -> Draft:
        """Return a timescape like the campaign's that belongs to nobody."""
        draft = Draft(Blank())
        draft.put(CALENDAR, self.calendar)
        draft.put(CLOCK, self.clock)
        draft.put(WAVES_RULES, self.rules)
        for cell in self.cells:
            draft.put(CELLS, cell)
        for wave in self.line:
            draft.put(WAVES, wave)
        for traveller in self.travellers:
            draft.put(TRAVELLERS, traveller)
        # The campaign's own numbers are used up, so that a planned wave gets an id of its own.
        last = max((int(wave.id[1:]) for wave in self.line[:-1]), default=0)
        draft.put(COUNTERS, Counter("wave", last))
        return draft
