"""Where history is seen from: a party, the present or a date."""

from dataclasses import dataclass

from metanow.base.errors import MetanowError
from metanow.base.names import named, quote, suggest
from metanow.base.records import View
from metanow.campaign.waves.command import read_place
from metanow.dates import Calendar, Day, spoken
from metanow.rules.history.world import book_on
from metanow.rules.waves.records import TRAVELLERS, Traveller
from metanow.rules.waves.timescape import means_present, wave_under


@dataclass(frozen=True)
class Viewpoint:
    """A day that has come. It may be that of a traveller, or of the present."""

    day: Day
    traveller: Traveller | None = None
    present: bool = False

    def words(self, calendar: Calendar) -> str:
        """Return "Wardens, 9 Jun 1944", "the present, 6 Mar 2000" or just the date."""
        name = self.traveller.name if self.traveller else "the present" if self.present else ""
        return f"{name}, {spoken(self.day, calendar)}" if name else spoken(self.day, calendar)


def read_viewpoint(view: View, typed: str) -> Viewpoint:
    """Read a traveller's name, "present" or a date."""
    if traveller := named(typed, view.scan(TRAVELLERS)):
        return Viewpoint(wave_under(view, traveller).date, traveller)
    try:
        day = read_place(view, typed)
    except MetanowError as fault:
        if any(map(str.isdigit, typed)):
            raise
        hint = suggest(typed, ["present", *(who.name for who in view.scan(TRAVELLERS))])
        raise MetanowError(
            "bad_date", f"{quote(typed)} is neither a traveller nor a date. {hint}"
        ) from fault
    # This refuses a day that is still to come.
    book_on(view, day)
    return Viewpoint(day, present=means_present(typed))
