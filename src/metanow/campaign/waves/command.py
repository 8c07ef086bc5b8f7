"""What the commands of Waves have in common."""

from metanow.base.records import View
from metanow.campaign.about import WITH_TIMESCAPE
from metanow.campaign.command import Command
from metanow.dates import Day, calendar_of, read_target
from metanow.rules.waves.timescape import means_present, present


class TimescapeCommand(Command):
    games = WITH_TIMESCAPE


def read_place(view: View, typed: str, start: Day | None = None) -> Day:
    """Read a date, "present", or a distance such as "-30 years" from `start` or the present."""
    now = present(view).date
    if means_present(typed):
        return now
    return read_target(typed, now if start is None else start, calendar_of(view))
