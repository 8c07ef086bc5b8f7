"""The house rules of Waves."""

from dataclasses import dataclass
from typing import Literal

from metanow.base.records import Kind
from metanow.dates import Span


@dataclass(frozen=True)
class Speed:
    """A row of the table of speeds: the distance for a score of `least` or more."""

    least: int
    distance: Span


SPEEDS = (
    Speed(7, Span(10, "year")),
    Speed(4, Span(5, "year")),
    Speed(2, Span(1, "year")),
    Speed(1, Span(1, "month")),
    Speed(0, Span(1, "week")),
    Speed(-3, Span(2, "day")),
    Speed(-4, Span(1, "day")),
)


@dataclass(frozen=True)
class WavesRules:
    speeds: tuple[Speed, ...] = SPEEDS
    pool_limit: int = 6
    diverge_bonus: int = 1
    overrun_strength: Literal["own", "higher"] = "own"
    calm_waves_move_inertia: bool = True
    crossing_days: int | None = None
    cause_bonus: int = 0

    def distance(self, score: int) -> Span:
        """Look up a distance. Rows run from the highest score; the last takes any lower one."""
        return next((row for row in self.speeds if score >= row.least), self.speeds[-1]).distance


WAVES_RULES = Kind("waves_rules", WavesRules)
