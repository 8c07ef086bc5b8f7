"""The course of the coming days: where the waves go, which is exact, and what is worth counting."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from math import ceil
from operator import attrgetter
from typing import Literal

from metanow.base.draft import Draft
from metanow.base.records import View
from metanow.dates import Day
from metanow.dice import RandomDice
from metanow.rules.forecast import tables
from metanow.rules.forecast.script import Script
from metanow.rules.forecast.start import KeyEvent, Moves, Start
from metanow.rules.forecast.steps import Key, Watch
from metanow.rules.plans.foresight import planned_meetings
from metanow.rules.plans.lookahead import Lookahead
from metanow.rules.waves.cells import reach_present
from metanow.rules.waves.happenings import InertiaRolled
from metanow.rules.waves.movement import WaveMove
from metanow.rules.waves.outlook import ComingDay, Meeting
from metanow.rules.waves.records import CELLS, CLOCK, PRESENT, WAVES, Wave
from metanow.rules.waves.timescape import line

Ending = Literal["lives", "overrun", "merges"]

MOST_SWEEPS = 500
_MOST_MARKS = 40
_MOST_POINTS = 5_000
_WAVE_DAYS_BEYOND = 5_000


@dataclass(frozen=True)
class Fate:
    """How a wave ends, or how it stands on the last day. `wave` is as it was to begin with."""

    wave: Wave
    fate: Ending
    day: int
    date: Day
    strength: Watch
    by: Wave | None = None


@dataclass(frozen=True)
class Arrival:
    """A wave reaching travellers, the present, or travellers on the present."""

    wave: Wave
    day: int
    date: Day
    travellers: tuple[str, ...]
    at_present: bool
    strength: Watch


@dataclass(frozen=True)
class Sweep:
    """A wave passing a key event. The watch is on the event's cell and the wave together."""

    event: KeyEvent
    wave: Wave
    day: int
    watch: Watch


@dataclass(frozen=True)
class Era:
    """A cell on the last day. One that is still to open has no inertia `today`."""

    start: Day
    end: Day
    today: int | None
    inertia: Watch


@dataclass
class Course:
    """Days are counted from now. `trails` hold what was watched along the way, by day."""

    start: Start
    days: int
    script: Script
    ending: View
    """Where the waves and travellers stand on the last day. Its strengths mean nothing."""
    fates: list[Fate] = field(default_factory=list)
    arrivals: list[Arrival] = field(default_factory=list)
    sweeps: list[Sweep] = field(default_factory=list)
    more_sweeps: bool = False
    eras: list[Era] = field(default_factory=list)
    trails: defaultdict[Key, dict[int, Watch]] = field(default_factory=lambda: defaultdict(dict))

    @property
    def present(self) -> Day:
        return self.ending.one(WAVES, PRESENT).date

    def arrival_beyond(self) -> Meeting | None:
        """Look some way past the last day for the next wave to reach somebody."""
        days = _WAVE_DAYS_BEYOND // len(line(self.ending))
        return next(iter(planned_meetings(self.ending, days)), None)


def plot_course(
    start: Start,
    days: int,
    plan: Moves,
    *,
    trails: bool = True,
    after_day: Callable[[int], None] = lambda _: None,
) -> Course:
    """Move the waves through the days, and write down every roll that they would make."""
    plotter = _Plotter(start, days)
    for day in range(days):
        plotter.follow(plan.get(day, ()))
        if trails and day % plotter.days_between_marks == 0:
            plotter.mark()
        plotter.play_day()
        after_day(day + 1)
    return plotter.finish()


class _Plotter:
    def __init__(self, start: Start, days: int) -> None:
        self._script = Script(start)
        self._ahead = Lookahead(start)
        self._course = Course(start, days, self._script, ending=self._ahead.scratch())
        self._horizon = start.clock.horizon
        self._born: dict[str, Wave] = {}
        self._fates: dict[str, Fate] = {}
        self._meet_new_waves()

    @property
    def _today(self) -> ComingDay:
        return self._ahead.today

    @property
    def days_between_marks(self) -> int:
        """Marks are fewer on a crowded timescape, where each one counts more things."""
        things = len(self._today.line) + len(self._script.cells)
        return ceil(self._course.days / max(1, min(_MOST_MARKS, _MOST_POINTS // things)))

    def follow(self, planned: Iterable[Callable[[Draft], None]]) -> None:
        """Make the moves that are being tried today, and then follow the travellers' plans."""
        for make in planned:
            self._ahead.make(make)
            self._meet_new_waves()
        if self._ahead.follow_plans():
            self._meet_new_waves()

    def mark(self) -> None:
        """Count every strength and inertia as it stands today."""
        waves = (wave.id for wave in self._today.line[:-1])
        keys: list[Key] = [*waves, *self._script.cells]
        for key in keys:
            self._course.trails[key][self._today.in_days] = self._script.watch(key)

    def play_day(self) -> None:
        self._script.close_day(self._today)
        self._ahead.pass_night()
        stood = {meeting.move.wave.id: meeting.travellers for meeting in self._today.meetings}
        for move in self._today.moves:
            self._sweep(move)
            if move.reached or move.overrun:
                self._collide(move, tuple(who.name for who in stood.get(move.wave.id, ())))
        if self._today.line[-1].date >= self._horizon:
            self._open_cells()
        self._script.work_on_waves(self._today)
        self._script.work_on_inertia(self._today)

    def finish(self) -> Course:
        course, cells = self._course, self._script.cells
        self.mark()
        *waves, present = self._today.line
        for wave in waves:
            self._end(wave, "lives", course.trails[wave.id][course.days])
        self._ahead.scratch()
        course.fates = [self._fates[wave] for wave in self._born if wave != present.id]
        course.eras = [
            Era(start, end, self._script.values.get(start), course.trails[start][course.days])
            for start, end in zip(cells, [*cells[1:], self._horizon], strict=True)
        ]
        return course

    def _meet_new_waves(self) -> None:
        for wave in self._today.line:
            if wave.id not in self._born:
                self._born[wave.id] = wave
                self._script.values[wave.id] = wave.strength

    def _sweep(self, move: WaveMove) -> None:
        course, date = self._course, attrgetter("day")
        events = course.start.key_events
        if not events or course.more_sweeps or self._is_harmless(move.wave):
            return
        first, stop = (bisect_right(events, day, key=date) for day in (move.wave.date, move.to))
        room = MOST_SWEEPS - len(course.sweeps)
        course.more_sweeps = stop - first > room
        for event in events[first : min(stop, first + room)]:
            watch = self._script.watch(self._script.cell_at(event.day), move.wave.id)
            course.sweeps.append(Sweep(event, move.wave, self._today.in_days, watch))

    def _is_harmless(self, wave: Wave) -> bool:
        chances = tables.divergences(self._course.start.rules.diverge_bonus)
        return self._script.is_calm(wave) and not chances[:, 0].any()

    def _collide(self, move: WaveMove, names: tuple[str, ...]) -> None:
        overrun = list(move.overrun)
        if move.reached:
            strength = self._script.watch(move.wave.id)
            self._course.arrivals.append(
                Arrival(move.wave, self._today.in_days, move.to, names, move.merges, strength)
            )
            if move.merges:
                self._end(replace(move.wave, date=move.to), "merges", strength)
            else:
                overrun.append(move.reached)
        for wave in overrun:
            self._end(wave, "overrun", self._script.watch(wave.id), move.wave)
        self._script.take_strength(move, overrun)

    def _end(
        self,
        wave: Wave,
        fate: Ending,
        strength: Watch,
        by: Wave | None = None,
    ) -> None:
        day = self._today.in_days
        self._fates[wave.id] = Fate(self._born[wave.id], fate, day, wave.date, strength, by)
        self._course.trails[wave.id][day] = strength

    def _open_cells(self) -> None:
        """Let play's own rule cut the new cells. Its dice are dropped: each future rolls anew."""
        scratch = self._ahead.scratch()
        reach_present(scratch, RandomDice())
        changes, happened = scratch.cut()
        opened = [change.after for change in changes if change.kind is CELLS and change.after]
        bands = [it.band for it in happened if isinstance(it, InertiaRolled)]
        for cell, band in zip(opened, bands, strict=True):
            self._script.open_cell(cell.start, band)
        self._horizon = scratch.one(CLOCK).horizon
