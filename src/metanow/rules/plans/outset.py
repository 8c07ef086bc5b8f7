"""What looking ahead starts from. It is a small copy, so the campaign can be let go."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Self

from metanow.base.draft import COUNTERS, Counter, Draft
from metanow.base.errors import MetanowError
from metanow.base.names import loosely
from metanow.base.records import Blank, View
from metanow.dates import CALENDAR, Calendar, calendar_of
from metanow.rules.history.deeds import Intent
from metanow.rules.history.entities.changes import enter_entity
from metanow.rules.history.entities.names import entity_called
from metanow.rules.history.events import find_event
from metanow.rules.history.records import EVENTS, Event
from metanow.rules.joined.travellers import dreamer_within
from metanow.rules.plans.records import PLANS, DeedStep, Plan, SettleStep, plans_under_way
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


@dataclass(frozen=True)
class Outset:
    """Of history it has only what planned deeds name, which tells whether each would be refused."""

    calendar: Calendar
    clock: Clock
    rules: WavesRules
    cells: tuple[Cell, ...]
    line: tuple[Wave, ...]
    travellers: tuple[Traveller, ...]
    plans: tuple[Plan, ...] = ()
    events: tuple[Event, ...] = ()
    entity_names: tuple[str, ...] = ()

    @classmethod
    def of(cls, view: View) -> Self:
        plans = plans_under_way(view)
        intents = [it.intent for plan in plans for it in plan.steps if isinstance(it, DeedStep)]
        names = {loosely(name): name for intent in intents for name in intent.given.names}
        return cls(
            calendar_of(view),
            view.one(CLOCK),
            view.one(WAVES_RULES),
            tuple(view.scan(CELLS)),
            tuple(view.scan(WAVES)),
            tuple(view.scan(TRAVELLERS)),
            tuple(_as_rehearsed(view, plan) for plan in plans),
            tuple(dict.fromkeys(_events_named(view, intents))),
            tuple(name for name in names.values() if entity_called(view, name)),
        )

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
        for plan in self.plans:
            draft.put(PLANS, plan)
        for event in self.events:
            draft.put(EVENTS, event)
        for name in self.entity_names:
            enter_entity(draft, name, "person")
        # The campaign's own numbers are used up, so that what is planned gets an id of its own.
        last = max((int(wave.id[1:]) for wave in self.line[:-1]), default=0)
        draft.put(COUNTERS, Counter("wave", last))
        draft.put(COUNTERS, Counter("event", max((it.number for it in self.events), default=0)))
        return draft


def _as_rehearsed(view: View, plan: Plan) -> Plan:
    """Leave out what needs more of the campaign than a scratch timescape has."""
    steps = tuple(
        DeedStep(replace(step.intent, dependents=())) if isinstance(step, DeedStep) else step
        for step in plan.steps
    )
    if SettleStep() in steps and dreamer_within(view, view.one(TRAVELLERS, plan.traveller)):
        # A dreamer never settles, and so gets no further.
        steps = tuple(takewhile(lambda step: step != SettleStep(), steps))
    return replace(plan, steps=steps)


def _events_named(view: View, intents: Sequence[Intent]) -> Iterator[Event]:
    for name in dict.fromkeys(name for it in intents for name in (it.id, it.rewrites, *it.affects)):
        with suppress(MetanowError):
            if name:
                event = find_event(view, name)
                yield Event(event.id, event.number, event.date, event.title)
