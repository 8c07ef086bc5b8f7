"""The next wave to reach somebody, worked out quickly enough for a screen that is always live."""

from dataclasses import dataclass
from functools import lru_cache, partial

from metanow.rules.forecast.course import Arrival, Course, plot_course
from metanow.rules.forecast.playing import spread_of
from metanow.rules.forecast.spread import Spread
from metanow.rules.forecast.start import Start
from metanow.rules.plans.foresight import planned_meetings

FUTURES = 2_000
_WAVE_DAYS = 150
_LOOK_UPS = 20_000


@dataclass(frozen=True)
class NextArrival:
    """`after` is the wave's strength once that day is over, if it is still there."""

    arrival: Arrival
    strength: Spread
    after: Spread | None


def days_in_sight(start: Start) -> int:
    return max(1, _WAVE_DAYS // len(start.line))


@lru_cache(maxsize=32)
def next_arrival(start: Start) -> NextArrival | None:
    """Return the first arrival within `days_in_sight`. Of several on one day, the strongest's."""
    meeting = next(iter(planned_meetings(start.scratch(), days_in_sight(start))), None)
    if meeting is None:
        return None
    course = plot_course(start, meeting.in_days, {}, trails=False)
    arrival = max(course.arrivals, key=lambda it: (it.wave.strength, it.wave.attempts))
    return _with_odds(course, arrival)


def arrival_of(start: Start, wave: str, days: int) -> NextArrival | None:
    """Return the first arrival of a wave, or of whichever overruns it, within so many days."""
    course = plot_course(start, days, {}, trails=False)
    fates, since = {fate.wave.id: fate for fate in course.fates}, 0
    while True:
        for arrival in course.arrivals:
            if arrival.wave.id == wave and arrival.day >= since:
                return _with_odds(course, arrival)
        if (by := fates[wave].by) is None:
            return None
        wave, since = by.id, fates[wave].day


def _with_odds(course: Course, arrival: Arrival) -> NextArrival:
    fate = next(fate for fate in course.fates if fate.wave.id == arrival.wave.id)
    spread = partial(spread_of, script=course.script, effort=_LOOK_UPS, futures=FUTURES)
    after = spread(fate.strength) if fate.fate == "lives" else None
    return NextArrival(arrival, spread(arrival.strength), after)
