"""Where the night has left the GM with something to invent: accidents, and long quiet sweeps."""

from collections.abc import Iterable
from dataclasses import dataclass

from metanow.base.happenings import Happening
from metanow.base.memo import memoized
from metanow.base.records import View
from metanow.dates import Day, calendar_of
from metanow.rules.history.events import events_between
from metanow.rules.waves.happenings import AccidentRolled, WaveRan
from metanow.rules.waves.records import TRAVELLERS, WAVES, Wave

LONG_YEARS = 5


@dataclass(frozen=True)
class QuietSweep:
    """The days with no events that a wave has passed over."""

    wave: Wave
    first: Day
    last: Day


def accident_makers(view: View, happened: Iterable[Happening]) -> list[str]:
    """Return a name for each wave on which somebody changed something by accident."""
    names = [
        it.names[0]
        for it in happened
        if isinstance(it, AccidentRolled) and it.strength > it.wave.strength
    ]
    still_here = {it.name for it in view.scan(TRAVELLERS)} if names else ()
    return [name for name in dict.fromkeys(names) if name in still_here]


def quiet_sweep(view: View, happened: Iterable[Happening]) -> QuietSweep | None:
    """Return that of the strongest wave which has just gone another long time with no event."""
    starts: dict[str, Day] = {}
    for it in happened:
        if isinstance(it, WaveRan) and it.wave.strength:
            starts[it.wave.id] = min(it.wave.date, starts.get(it.wave.id, it.wave.date))
    return _quietest(view, tuple(starts.items())) if starts else None


@memoized
def _quietest(view: View, starts: tuple[tuple[str, Day], ...]) -> QuietSweep | None:
    calendar, found = calendar_of(view), []
    for wave_id, start in starts:
        if (wave := view.get(WAVES, wave_id)) and wave.strength:
            latest = next(events_between(view, wave.origin, wave.date, backwards=True), None)
            since = latest.day if latest else wave.origin
            long = calendar.add_years(since, LONG_YEARS) - since
            if (wave.date - since) // long > max(0, start - since) // long:
                found.append(QuietSweep(wave, since + 1, wave.date))
    return max(found, key=lambda it: it.wave.strength, default=None)
