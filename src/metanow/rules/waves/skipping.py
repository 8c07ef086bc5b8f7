"""Summing up a skip, whose last morning tells nothing of the days before it."""

from collections.abc import Sequence

from metanow.base.happenings import Happening
from metanow.base.records import View
from metanow.dates import Day, storing_calendar
from metanow.rules.waves.happenings import CellStirred, InertiaMoved, Skipped, StrengthMoved, tag
from metanow.rules.waves.records import CLOCK, WAVES
from metanow.rules.waves.timescape import line

MOST_DAYS_TOLD = 30


class SkipSummary:
    """Begin it before the first day, and show it what each day brought."""

    def __init__(self, view: View) -> None:
        self.days = 0
        self._view = view
        self._waves = line(view)[:-1]
        self._cells: dict[Day, InertiaMoved] = {}
        self._notable: list[int] = []

    def add_day(self, happened: Sequence[Happening]) -> None:
        self.days += 1
        if any(it.notable for it in happened):
            self._notable.append(self._view.one(CLOCK).meta_day)
        for it in happened:
            if isinstance(it, CellStirred):
                first = self._cells.get(it.start, it)
                self._cells[it.start] = InertiaMoved(it.cell, first.before, it.inertia)

    def as_happening(self) -> Skipped:
        waves = []
        storing = storing_calendar(self._view)
        for was in self._waves:
            wave = self._view.get(WAVES, was.id)
            if (strength := wave.strength if wave else None) != was.strength:
                waves.append(StrengthMoved(tag(was, storing), strength))
        cells = [it for _, it in sorted(self._cells.items()) if it.before != it.after]
        earlier = [day for day in self._notable if day != self._view.one(CLOCK).meta_day]
        told = tuple(earlier[-MOST_DAYS_TOLD:])
        return Skipped(self.days, tuple(waves), tuple(cells), told, len(earlier) - len(told))
