"""The ends of evenings, and notes."""

from dataclasses import dataclass, field

from metanow.base.happenings import Happening, happening
from metanow.base.records import Kind, View, compound, sortable
from metanow.dates import Day
from metanow.rules.waves.records import CLOCK


@dataclass(frozen=True)
class LostEntity:
    """Somebody or something that the original history has, and some wave's history lacks."""

    entity: str
    ended: Day | None
    """None if they never came to be."""
    as_far_as: Day | None
    """The date of the foremost wave that lacks them, or None if that is the present."""


@dataclass(frozen=True)
class Evening:
    """An evening that has ended. It may end in the middle of a meta day, hence the last numbers."""

    number: int
    meta_day: int | None
    last_reveal: int = 0
    last_lines: dict[str, int] = field(default_factory=dict)
    """The number of the last line in each journal, by the traveller's id."""
    lost: tuple[LostEntity, ...] = ()


@dataclass(frozen=True)
class Note:
    """Only the seat that wrote it is shown it. Each seat counts its own."""

    seat: str
    number: int
    evening: int
    meta_day: int | None
    text: str


@happening("evening_ended")
class EveningEnded(Happening):
    number: int


EVENINGS = Kind("evening", Evening, lambda it: sortable(it.number))
# Outside the log, so that the host's undo neither erases a note nor shows that there is one.
NOTES = Kind("note", Note, lambda it: compound(it.seat, sortable(it.number)), logged=False)


def last_evening(view: View) -> Evening | None:
    return next(view.scan(EVENINGS, backwards=True), None)


def evening_under_way(view: View) -> int:
    last = last_evening(view)
    return last.number + 1 if last else 1


def meta_day_of(view: View) -> int | None:
    """Dream has no meta days."""
    clock = view.get(CLOCK)
    return clock.meta_day if clock else None
