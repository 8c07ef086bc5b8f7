"""Noticing a date that lies far from the others, as a mistyped year does."""

from collections.abc import Sequence

from metanow.dates.calendar import Calendar, Day

_LEAST_GAP_YEARS = 150
_GAP_TO_SPREAD = 5
_FEWEST_TO_COMPARE = 3


def strays(
    days: Sequence[Day], calendar: Calendar, timescape: tuple[Day, Day] | None = None
) -> list[int]:
    """Return the positions of the days that are far from most of the rest, or from the timescape.

    A day inside the timescape is no stray. Nor is any, where the days as a whole lie elsewhere or
    spread over ages: then there is nothing to tell a slip by.
    """
    near = [timescape] if timescape else []
    if len(days) >= _FEWEST_TO_COMPARE:
        ordered = sorted(days)
        outer = max(1, len(days) // 10)
        near.append((ordered[outer], ordered[-1 - outer]))
    least = _LEAST_GAP_YEARS * calendar.mean_year
    reaches = []
    for first, last in near:
        gap = max(least, (last - first) * (1 if (first, last) == timescape else _GAP_TO_SPREAD))
        reaches.append((first - gap, last + gap))
    return [
        position
        for position, day in enumerate(days)
        if reaches and not any(first <= day <= last for first, last in reaches)
    ]
