"""Writing down the rolls of the coming days, in the order of `waves/day.py`."""

from bisect import bisect_right
from collections.abc import Callable, Hashable, Iterable
from typing import TypeVarTuple

from metanow.dates import Day
from metanow.rules.forecast import tables
from metanow.rules.forecast.start import Start
from metanow.rules.forecast.steps import (
    Key,
    OpenCell,
    Roll,
    Step,
    TakeStrength,
    Watch,
    WorkOnInertia,
    WorkOnWaves,
)
from metanow.rules.waves.movement import WaveMove
from metanow.rules.waves.outlook import ComingDay
from metanow.rules.waves.records import Wave

Fields = TypeVarTuple("Fields")


class Script:
    """The steps so far, and the `values` that they begin from."""

    def __init__(self, start: Start) -> None:
        self.steps: list[Step] = []
        self.values: dict[Key, int] = {cell.start: cell.inertia for cell in start.cells}
        self.cells = [cell.start for cell in start.cells]
        self.rolled: set[Key] = set()
        """The strengths and inertias that a die has touched."""
        self._rules = start.rules
        self._distinct: dict[Hashable, Roll] = {}

    def cell_at(self, day: Day) -> Day:
        return self.cells[bisect_right(self.cells, day, lo=1) - 1]

    def is_calm(self, wave: Wave) -> bool:
        """Say whether the wave has no strength in any future, so that it needs no dice."""
        return wave.id not in self.rolled and not self.values[wave.id]

    def watch(self, *keys: Key) -> Watch:
        watch = Watch(keys, self.rolled.isdisjoint(keys))
        self.steps.append(watch)
        return watch

    def close_day(self, today: ComingDay) -> None:
        """Step 1."""
        for wave in today.line[:-1]:
            cell = self.cell_at(wave.date)
            if wave.attempts:
                for _ in range(min(wave.attempts, self._rules.pool_limit)):
                    self._add(WorkOnWaves, tables.attempts(), cell, (wave.id,))
            elif travellers := today.standing.get(wave.id):
                table = tables.accidents(min(traveller.skill for traveller in travellers))
                if cell in self.rolled or table.can_change(self.values[cell]):
                    self._add(WorkOnWaves, table, cell, (wave.id,))

    def take_strength(self, move: WaveMove, overrun: Iterable[Wave]) -> None:
        strong = tuple(wave.id for wave in overrun if not self.is_calm(wave))
        if strong and self._rules.overrun_strength == "higher" and not move.merges:
            self._add(TakeStrength, move.wave.id, strong)

    def open_cell(self, cell: Day, band: int) -> None:
        self.cells.append(cell)
        self._add(OpenCell, cell, band)

    def work_on_waves(self, today: ComingDay) -> None:
        """Step 4."""
        for cell, waves in self._by_cell(wave for wave in today.line if not self.is_calm(wave)):
            self._add(WorkOnWaves, tables.drifts(), cell, waves)

    def work_on_inertia(self, today: ComingDay) -> None:
        """Step 5."""
        calm_waves_count = self._rules.calm_waves_move_inertia
        free = (wave for wave in today.line[:-1] if wave.id not in today.standing)
        stirring = (wave for wave in free if calm_waves_count or not self.is_calm(wave))
        for cell, waves in self._by_cell(stirring):
            self._add(WorkOnInertia, tables.stirs(calm_waves_count), cell, waves)

    def _by_cell(self, waves: Iterable[Wave]) -> Iterable[tuple[Day, tuple[str, ...]]]:
        within: dict[Day, tuple[str, ...]] = {}
        for wave in waves:
            cell = self.cell_at(wave.date)
            within[cell] = (*within.get(cell, ()), wave.id)
        return within.items()

    def _add(self, kind: Callable[[*Fields], Roll], *fields: *Fields) -> None:
        # Most days repeat the day before. Making each roll once keeps scripts small and quick.
        if (roll := self._distinct.get((kind, fields))) is None:
            roll = self._distinct[kind, fields] = kind(*fields)
            self.rolled.update(roll.writes)
        self.steps.append(roll)
