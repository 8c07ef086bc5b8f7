"""The records of a timescape."""

from dataclasses import dataclass

from metanow.base.records import Kind, sortable
from metanow.base.words import possessive
from metanow.dates import Calendar, Day, spoken_year

PRESENT = "present"
"""The id of the last wave of the line."""


@dataclass(frozen=True)
class Clock:
    """`horizon` is the first day after the last cell."""

    meta_day: int
    past: Day
    horizon: Day
    cell_years: int


@dataclass(frozen=True)
class Cell:
    """A cell lasts until the next one starts."""

    start: Day
    inertia: int
    notes: str = ""
    name: str = ""


@dataclass(frozen=True)
class Wave:
    """`maker` names the traveller whose landing started it, and `attempts` are today's."""

    id: str
    date: Day
    origin: Day
    strength: int = 0
    attempts: int = 0
    name: str = ""
    maker: str = ""
    notes: str = ""
    hurry: int = 0
    """The meta days within which it is to arrive, if it has been hurried."""

    def on(self, day: Day) -> "Wave":
        """Return it on another date. A forecast does this often, and `replace` is slow."""
        return Wave(**{**vars(self), "date": day})

    @property
    def is_present(self) -> bool:
        return self.id == PRESENT


def wave_label(wave: Wave, calendar: Calendar) -> str:
    """Return what to call a wave in the middle of a sentence."""
    if wave.is_present:
        return "the present"
    if wave.name:
        return wave.name
    whose = possessive(wave.maker) if wave.maker else "the"
    return f"{whose} wave of {spoken_year(calendar.year_of(wave.origin), calendar)}"


@dataclass(frozen=True)
class Traveller:
    """With no `wave` the traveller is embedded. `stay` tells one stay from every other."""

    number: int
    name: str
    wave: str | None = None
    arrived: Day | None = None
    stay: int | None = None
    range_years: int | None = None
    recharge_days: int | None = None
    jumped_on: int | None = None
    skill: int = 0
    notes: str = ""

    @property
    def id(self) -> str:
        return f"t{self.number}"

    @property
    def embedded(self) -> bool:
        return self.wave is None

    def days_to_recharge(self, meta_day: int) -> int:
        if self.jumped_on is None or not self.recharge_days:
            return 0
        return max(0, self.jumped_on + self.recharge_days - meta_day)


@dataclass(frozen=True)
class Reminder:
    """It falls due on a `meta_day`, or when the present reaches a `date`."""

    number: int
    text: str
    meta_day: int | None = None
    date: Day | None = None
    due: bool = False

    @property
    def id(self) -> str:
        return f"r{self.number}"


CLOCK = Kind("clock", Clock)
CELLS = Kind("cell", Cell, lambda cell: sortable(cell.start))
WAVES = Kind("wave", Wave, lambda wave: wave.id, lambda wave: sortable(wave.date))
TRAVELLERS = Kind("traveller", Traveller, lambda who: who.id, lambda who: sortable(who.number))
REMINDERS = Kind("reminder", Reminder, lambda it: it.id, lambda it: sortable(it.number))
