"""A calendar for a new campaign, with whatever came along with it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from metanow.campaign.calendars import calendar_keys
from metanow.campaign.command import Reply
from metanow.dates import Calendar, Day, written

_USUAL_YEARS = 100
_USUAL_PRESENT = 500


class Note(NamedTuple):
    """A dated note from a calendar's file. It has no `day` if the calendar lacks its date."""

    day: Day | None
    title: str
    text: str = ""
    end: Day | None = None
    tags: tuple[str, ...] = ()


@dataclass(frozen=True)
class ChosenCalendar:
    """`tool` is what saved it, and `remarks` say what was left behind or changed."""

    calendar: Calendar
    title: str = ""
    tool: str = ""
    today: Day | None = None
    notes: Sequence[Note] = ()
    remarks: Sequence[str] = ()

    @property
    def present(self) -> Day:
        """A present to begin with."""
        if self.today is not None:
            return self.today
        if self.calendar.earthly:
            return self.calendar.to_day(2020, 8, 1)
        latest_era = self.calendar.eras[-1].start if self.calendar.eras else 1
        return self.calendar.to_day(latest_era - 1 + _USUAL_PRESENT)

    def reply(self) -> Reply:
        return {
            "calendar": calendar_keys(self.calendar) or {"preset": "gregorian"},
            "title": self.title,
            "format": self.tool,
            "past": written(usual_past(self.calendar, self.present), self.calendar),
            "present": written(self.present, self.calendar),
            "dated_notes": len(self.notes),
            "notes": list(self.remarks),
        }


def usual_past(calendar: Calendar, present: Day) -> Day:
    """Go back a century, to the start of a decade, so that the cells begin on round years."""
    year = calendar.year_of(present) - _USUAL_YEARS
    # In a young world, play begins with its first year.
    if not calendar.earthly and present > 1 and year < 10:
        return 1
    return calendar.to_day(year - year % 10)
