"""Where the waves will be if nobody jumps. This is exact, since no die moves a wave.

It knows nothing of plans, so a detector may use it. The GM looks ahead with `plans/foresight.py`.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from metanow.base.memo import memoized
from metanow.base.records import View
from metanow.rules.waves.movement import WaveMove, moves
from metanow.rules.waves.pace import Pacing
from metanow.rules.waves.records import Traveller, Wave
from metanow.rules.waves.timescape import line, standing


@dataclass(frozen=True)
class Meeting:
    """A wave reaching travellers or the present, so many meta days from now."""

    in_days: int
    move: WaveMove
    travellers: tuple[Traveller, ...]


@dataclass(frozen=True)
class ComingDay:
    """One day's moves, and how things stand after them. Strengths are still today's."""

    in_days: int
    moves: tuple[WaveMove, ...]
    meetings: tuple[Meeting, ...]
    line: tuple[Wave, ...]
    standing: Mapping[str, Sequence[Traveller]]

    @property
    def is_still(self) -> bool:
        """Say whether no wave is left that could reach anybody."""
        return all(wave.is_present or wave.id in self.standing for wave in self.line)


def coming_days(view: View, days: int) -> Iterator[ComingDay]:
    today = ComingDay(0, (), (), tuple(line(view)), standing(view))
    return _days_from(today, Pacing.of(view), days)


def meetings(view: View, days: int) -> Iterator[Meeting]:
    """Yield, soonest first, each time within so many days that a wave reaches somebody."""
    return _meetings_in(coming_days(view, days))


@memoized
def meetings_within(view: View, days: int) -> tuple[Meeting, ...]:
    """Return all of those, for a screen. Attempts move no wave, so the waves here have none."""
    waves = tuple(replace(wave, attempts=0) for wave in line(view))
    company = tuple((wave, tuple(travellers)) for wave, travellers in standing(view).items())
    return _meetings_of(waves, company, Pacing.of(view), days)


@lru_cache(maxsize=64)
def _meetings_of(
    waves: tuple[Wave, ...],
    company: tuple[tuple[str, tuple[Traveller, ...]], ...],
    pacing: Pacing,
    days: int,
) -> tuple[Meeting, ...]:
    return tuple(_meetings_in(_days_from(ComingDay(0, (), (), waves, dict(company)), pacing, days)))


def _days_from(day: ComingDay, pacing: Pacing, days: int) -> Iterator[ComingDay]:
    for _ in range(days):
        day = day_after(day, pacing)
        yield day


def _meetings_in(days: Iterator[ComingDay]) -> Iterator[Meeting]:
    for day in days:
        yield from day.meetings
        if day.is_still:
            return


def day_after(day: ComingDay, pacing: Pacing) -> ComingDay:
    in_days = day.in_days + 1
    waves = {wave.id: wave for wave in day.line}
    stand = dict(day.standing)
    made = tuple(moves(day.line, day.standing, pacing))
    met = []
    for move in made:
        waves[move.wave.id] = move.moved
        for wave in move.overrun:
            del waves[wave.id]
        if move.reached:
            met.append(Meeting(in_days, move, tuple(stand.get(move.reached.id, ()))))
        if move.merges:
            del waves[move.wave.id]
        elif move.reached:
            del waves[move.reached.id]
            stand[move.wave.id] = stand.pop(move.reached.id)
    return ComingDay(in_days, made, tuple(met), tuple(waves.values()), stand)
