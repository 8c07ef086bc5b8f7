"""Where the waves go in one meta day (steps 2 and 3). No die has a say in it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from metanow.dates import Day, Span
from metanow.rules.waves.happenings import PacedBy
from metanow.rules.waves.pace import Pacing
from metanow.rules.waves.records import Wave

_ONE_DAY = Span(1, "day")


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
    distance: Span = _ONE_DAY
    """How far it headed."""
    paced_by: PacedBy = "speeds"

    @property
    def moved(self) -> Wave:
        """Return the wave as it stands afterwards, with the shortest hurry that is left."""
        moved = self.wave.on(self.to)
        if not (moved.hurry or self.overrun):
            return moved
        hurries = [it for it in (moved.hurry - 1, *(w.hurry for w in self.overrun)) if it > 0]
        return replace(moved, hurry=0 if self.reached else min(hurries, default=0))

    @property
    def score(self) -> int:
        return len(self.ahead) - self.behind

    @property
    def merges(self) -> bool:
        return self.reached is not None and self.reached.is_present


def moves(line: Sequence[Wave], pinned: Collection[str], pacing: Pacing) -> Iterator[WaveMove]:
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
            move = _free_move(waves[place], tuple(waves[place + 1 :]), place, pinned, pacing)
            yield move
            after = place + 1 + len(move.overrun)
            if move.merges:
                del waves[place:after]
                continue
            waves[place : after + bool(move.reached)] = [move.moved]
        place += 1


def _free_move(
    wave: Wave, ahead: tuple[Wave, ...], behind: int, pinned: Collection[str], pacing: Pacing
) -> WaveMove:
    stops = (other for other in ahead if other.is_present or other.id in pinned)
    gap = next(stops).date - wave.date if wave.hurry else 0
    distance, paced_by = pacing.heading(wave, len(ahead) - behind, gap)
    to, overrun, reached = distance.after(wave.date, pacing.calendar), 0, None
    for other in ahead:
        if other.date > to:
            break
        if other.is_present or other.id in pinned:
            to, reached = other.date, other
            break
        overrun += 1
    return WaveMove(wave, to, ahead, behind, False, ahead[:overrun], reached, distance, paced_by)
