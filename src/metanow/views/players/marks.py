"""Where things go in the two small pictures that players have."""

from metanow.dates import Calendar
from metanow.rules.players.detectors import Blip, Readout
from metanow.rules.players.knowledge import Knowledge
from metanow.rules.players.reveals import RevealedItem

_MILESTONES = 6
_HALF_OF_THE_DIAL = 47


def dial_place(readout: Readout, blip: Blip, calendar: Calendar) -> str:
    """Return how far across a detector's dial a wave stands. Its owner is in the middle."""
    reach = calendar.add_years(readout.date, readout.detector.range_years or 1) - readout.date
    return f"{50 + _HALF_OF_THE_DIAL * (blip.date - readout.date) / reach:.1f}%"


def milestones(known: Knowledge) -> list[tuple[int, RevealedItem]]:
    """Return the things most lately told, each with its meta day, in the order of their dates."""
    latest: dict[tuple[str, str], tuple[int, RevealedItem]] = {}
    for told in known.told:
        for item in reversed(told.copy.items):
            latest.setdefault((item.when, item.text), (told.meta_day, item))
    return sorted(list(latest.values())[:_MILESTONES], key=lambda pair: pair[1].day)
