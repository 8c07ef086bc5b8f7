"""The length of a game: the pace that suits it, and what that pace means in play."""

from dataclasses import replace
from typing import Literal

from metanow.base.draft import Draft
from metanow.base.records import View
from metanow.base.words import count
from metanow.dates import calendar_of, spoken_year
from metanow.rules.waves.house_rules import WAVES_RULES
from metanow.rules.waves.outlook import meetings
from metanow.rules.waves.records import CELLS, CLOCK, WAVES, Wave
from metanow.rules.waves.timescape import present

Length = Literal["evening", "few", "long", "written"]

# About how many meta days a change takes to cross the whole timescape.
_DAYS_ACROSS = {"evening": 6, "few": 15, "long": 40}
_DAYS_LOOKED_AHEAD = 2_000


def crossing_days(length: Length, cells: int) -> int | None:
    return max(1, round(_DAYS_ACROSS[length] / cells)) if length in _DAYS_ACROSS else None


def pace_words(view: View, length: Length) -> str:
    """Say how long a lone wave takes to reach the present of a timescape that is just laid out."""
    draft, calendar = Draft(view), calendar_of(view)
    past, now = view.one(CLOCK).past, present(view).date
    year = calendar.year_of(past + (now - past) // 4)
    day = max(past, calendar.to_day(year))
    if day == now:
        return ""
    rules = view.one(WAVES_RULES)
    draft.put(WAVES_RULES, replace(rules, crossing_days=crossing_days(length, view.count(CELLS))))
    draft.put(WAVES, Wave("w1", day, day))
    meeting = next(meetings(draft, _DAYS_LOOKED_AHEAD), None)
    days = count(meeting.in_days if meeting else _DAYS_LOOKED_AHEAD, "meta day")
    return (
        f"A change made in {spoken_year(year, calendar)} reaches the present in "
        f"{'about' if meeting else 'over'} {days}."
    )
