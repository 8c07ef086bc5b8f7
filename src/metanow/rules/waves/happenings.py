"""What happens on a timescape."""

from dataclasses import dataclass
from typing import Literal

from metanow.base.happenings import Happening, happening
from metanow.dates import Calendar, Day, Span
from metanow.rules.waves.records import Wave, wave_label

PacedBy = Literal["speeds", "crossing", "hurry"]
"""What set a free wave's distance."""


@dataclass(frozen=True)
class WaveTag:
    """A wave as it was at the time."""

    id: str
    label: str
    date: Day
    strength: int


def tag(wave: Wave, calendar: Calendar) -> WaveTag:
    return WaveTag(wave.id, wave_label(wave, calendar), wave.date, wave.strength)


@happening("jumped")
class Jumped(Happening):
    traveller: str
    name: str
    start: Day
    wave: WaveTag
    joined: bool
    forced: bool


@happening("settled")
class Settled(Happening):
    traveller: str
    name: str


@happening("attempts_noted")
class AttemptsNoted(Happening):
    name: str
    wave: WaveTag
    count: int
    total: int


@happening("attempt_rolled")
class AttemptRolled(Happening):
    wave: WaveTag
    inertia: int
    faces: tuple[int, ...]
    strength: int


@happening("pool_closed")
class PoolClosed(Happening):
    wave: WaveTag
    attempts: int
    rolled: int
    strength: int


@happening("accident_rolled")
class AccidentRolled(Happening):
    wave: WaveTag
    names: tuple[str, ...]
    inertia: int
    skill: int
    faces: tuple[int, ...]
    strength: int


@happening("wave_stepped")
class WaveStepped(Happening):
    wave: WaveTag


@happening("wave_ran")
class WaveRan(Happening):
    wave: WaveTag
    to: Day
    ahead: int
    behind: int
    distance: Span
    overran: tuple[WaveTag, ...]
    stopped: bool
    paced_by: PacedBy = "speeds"


@happening("hurried")
class Hurried(Happening):
    wave: WaveTag
    days: int


@happening("wave_broke")
class WaveBroke(Happening):
    """A mover stopped on a pinned wave, or merged into the present."""

    wave: WaveTag
    reached: WaveTag
    names: tuple[str, ...]
    transformed: tuple[str, ...]

    @property
    def is_felt(self) -> bool:
        """Whether it transformed anybody, or had any strength."""
        return bool(self.transformed or self.wave.strength)

    @property
    def stops_skip(self) -> bool:
        return True


@happening("strength_taken")
class StrengthTaken(Happening):
    wave: WaveTag
    strength: int


@happening("inertia_rolled")
class InertiaRolled(Happening):
    cell: str
    band: int
    faces: tuple[int, ...]
    inertia: int


@happening("cell_opened")
class CellOpened(Happening):
    """The present moved past the last cell."""

    cell: str
    inertia: int


@happening("cell_pulled")
class CellPulled(Happening):
    cell: str
    inertia: int
    faces: tuple[int, ...]
    inertia_threshold: int
    wave_threshold: int


@happening("wave_drifted")
class WaveDrifted(Happening):
    wave: WaveTag
    inertia_threshold: int
    wave_threshold: int
    strength: int


@happening("cell_stirred")
class CellStirred(Happening):
    cell: str
    start: Day
    before: int
    strongest: int
    threshold: int
    faces: tuple[int, ...]
    inertia: int


@happening("day_began")
class DayBegan(Happening):
    meta_day: int
    present: Day


@dataclass(frozen=True)
class StrengthMoved:
    """A wave as it was, and its strength afterwards. With none, it has left the line."""

    wave: WaveTag
    strength: int | None


@dataclass(frozen=True)
class InertiaMoved:
    cell: str
    before: int
    after: int


@happening("skipped")
class Skipped(Happening):
    """What the days of a skip came to, and the earlier ones on which something was notable."""

    days: int
    waves: tuple[StrengthMoved, ...]
    cells: tuple[InertiaMoved, ...]
    notable_days: tuple[int, ...]
    more_notable_days: int


@happening("divergence_rolled")
class DivergenceRolled(Happening):
    strength: int
    inertia: int
    threshold: int
    face: int
    diverges: bool


@happening("reminder_fell_due")
class ReminderFellDue(Happening):
    text: str

    @property
    def stops_skip(self) -> bool:
        return True
