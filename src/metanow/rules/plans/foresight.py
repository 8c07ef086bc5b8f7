"""What the GM can foresee: the coming days as planned. No player may be shown any of it."""

from dataclasses import dataclass, replace
from functools import lru_cache

from metanow.base.memo import memoized
from metanow.base.records import View
from metanow.rules.plans.following import Tried
from metanow.rules.plans.lookahead import Lookahead
from metanow.rules.plans.outset import Outset
from metanow.rules.plans.records import plans_under_way
from metanow.rules.waves.outlook import ComingDay, Meeting, coming_days, meetings_within


@dataclass(frozen=True)
class Foresight:
    meetings: tuple[Meeting, ...]
    steps: tuple[tuple[int, Tried], ...]
    """Each step that is tried, and in how many days. Today is 0."""
    tomorrow: ComingDay


@memoized
def foresight(view: View, days: int) -> Foresight:
    """Look ahead so many days, and at least one. Attempts move no wave, so these have none."""
    outset = Outset.of(view)
    waves = tuple(replace(wave, attempts=0) for wave in outset.line)
    return _foresight_from(replace(outset, line=waves), days)


def planned_meetings(view: View, days: int) -> tuple[Meeting, ...]:
    """Return, soonest first, each time within so many days that a wave reaches somebody."""
    if days and plans_under_way(view):
        return foresight(view, days).meetings
    return meetings_within(view, days)


def planned_tomorrow(view: View) -> ComingDay:
    """Return tonight's moves. They may include a wave that a planned jump has yet to start."""
    return foresight(view, 1).tomorrow if plans_under_way(view) else next(coming_days(view, 1))


@lru_cache(maxsize=32)
def _foresight_from(outset: Outset, days: int) -> Foresight:
    ahead, steps = Lookahead(outset), list[tuple[int, Tried]]()
    nights: list[ComingDay] = []
    while not nights or (len(nights) < days and (ahead.plans or not ahead.today.is_still)):
        steps += ((len(nights), tried) for tried in ahead.follow_plans())
        nights.append(ahead.pass_night())
    return Foresight(tuple(it for day in nights for it in day.meetings), tuple(steps), nights[0])
