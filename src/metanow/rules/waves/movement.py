"""Where the waves go in one meta day (steps 2 and 3). No die has a say in it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from metanow.dates import Calendar, Day
from metanow.rules.waves.house_rules import WavesRules
from metanow.rules.waves.records import Wave


@dataclass(frozen=True)
class WaveMove:
    """One wave's move. Every wave in it is as it stood just before."""

    wave: Wave
    to: Day
    ahead: tuple[Wave, ...]
    """The waves after it in the line."""
    behind: int
    pinned: bool = False
    overrun: tuple[Wave, ...] = ()
    """The free waves that it ran over."""
    reached: Wave | None = None
    """The pinned wave that it stopped on, or the present that it merged into."""

    @property
    def score(self) -> int:
        return len(self.ahead) - self.behind

    @property
    def merges(self) -> bool:
        return self.reached is not None and self.reached.is_present


def moves(
    line: Sequence[Wave], pinned: Collection[str], rules: WavesRules, calendar: Calendar
) -> Iterator[WaveMove]:
    """Yield the day's moves in order, given the line and the ids of the pinned waves."""
    waves = list(line)
    for place in reversed(range(len(waves))):
        wave = waves[place]
        if wave.id in pinned:
            yield WaveMove(wave, wave.date + 1, tuple(waves[place + 1 :]), place, pinned=True)
            waves[place] = wave.on(wave.date + 1)

    place = 0
    while place < len(waves):
        if waves[place].id not in pinned:
            move = _free_move(
                waves[place], tuple(waves[place + 1 :]), place, pinned, rules, calendar
            )
            yield move
            after = place + 1 + len(move.overrun)
            if move.merges:
                del waves[place:after]
                continue
            waves[place : after + bool(move.reached)] = [move.wave.on(move.to)]
        place += 1


def _free_move(
    wave: Wave,
    ahead: tuple[Wave, ...],
    behind: int,
    pinned: Collection[str],
    rules: WavesRules,
    calendar: Calendar,
) -> WaveMove:
    target = rules.distance(len(ahead) - behind).after(wave.date, calendar)
    for met, other in enumerate(ahead):
        if other.date > target:
            return WaveMove(wave, target, ahead, behind, overrun=ahead[:met])
        if other.is_present or other.id in pinned:
            return WaveMove(wave, other.date, ahead, behind, overrun=ahead[:met], reached=other)
    return WaveMove(wave, target, ahead, behind)
