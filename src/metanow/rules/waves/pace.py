"""How far a free wave heads in a night: by the table of speeds, its cell's length, or a hurry."""

from bisect import bisect_right
from dataclasses import dataclass, replace
from typing import Literal

from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.records import View
from metanow.base.words import listed, sentence
from metanow.dates import Calendar, Day, Span, calendar_of, storing_calendar
from metanow.rules.waves.happenings import Hurried, PacedBy, tag
from metanow.rules.waves.house_rules import WAVES_RULES, WavesRules
from metanow.rules.waves.records import CELLS, CLOCK, WAVES, Wave, wave_label
from metanow.rules.waves.timescape import standing


@dataclass(frozen=True)
class Pacing:
    """All that sets the waves' pace, besides the line itself."""

    rules: WavesRules
    calendar: Calendar
    edges: tuple[Day, ...] = ()
    """The start of each cell, and the horizon. Only `crossing_days` needs them."""
    cell_years: int = 0

    @classmethod
    def of(cls, view: View) -> "Pacing":
        rules, calendar = view.one(WAVES_RULES), calendar_of(view)
        if not rules.crossing_days:
            return cls(rules, calendar)
        clock = view.one(CLOCK)
        edges = (*(cell.start for cell in view.scan(CELLS)), clock.horizon)
        return cls(rules, calendar, edges, clock.cell_years)

    def heading(self, wave: Wave, score: int, gap: int) -> tuple[Span, PacedBy]:
        """Return the longest of a free wave's distances. `gap` is in days, and sets a hurry's."""
        distance = self.rules.distance(score)
        if wave.is_present or not (wave.hurry or self.rules.crossing_days):
            return distance, "speeds"
        least: dict[Literal["crossing", "hurry"], int] = {
            "crossing": self._crossing(wave.date),
            "hurry": _shared_out(gap, wave.hurry) if wave.hurry else 0,
        }
        by = max(least, key=least.__getitem__)
        if wave.date + least[by] <= distance.after(wave.date, self.calendar):
            return distance, "speeds"
        return Span(least[by], "day"), by

    def _crossing(self, day: Day) -> int:
        if not self.rules.crossing_days:
            return 0
        start, end = self._cell_around(day)
        return min(_shared_out(end - start, self.rules.crossing_days), end - day)

    def _cell_around(self, day: Day) -> tuple[Day, Day]:
        place = bisect_right(self.edges, day, 1, len(self.edges) - 1)
        start, end = self.edges[place - 1 : place + 1]
        # Looking ahead, a wave may stand in a cell that the present has yet to open.
        while day >= end:
            start, end = end, self.calendar.add_years(end, self.cell_years)
        return start, end


def _shared_out(days: int, nights: int) -> int:
    """Divide and round up. Deep time is too long for a float."""
    return -(-days // nights)


def hurry(draft: Draft, wave: Wave, days: int) -> None:
    """Have a free wave arrive within so many meta days. With 0 it goes at its own pace again."""
    if wave.is_present:
        raise MetanowError("not_the_present", "The present cannot be hurried. Pick another wave.")
    if travellers := standing(draft).get(wave.id):
        raise MetanowError(
            "wave_pinned",
            f"{sentence(wave_label(wave, calendar_of(draft)))} is pinned by "
            f"{listed(it.name for it in travellers)}. Jump them away, and then hurry it.",
        )
    draft.put(WAVES, replace(wave, hurry=days))
    draft.note(Hurried(tag(wave, storing_calendar(draft)), days))
