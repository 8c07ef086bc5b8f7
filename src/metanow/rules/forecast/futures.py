"""A forecast: an exact course, and what the sampled futures made of it."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from metanow.rules.forecast import tables
from metanow.rules.forecast.course import Course, Sweep, plot_course
from metanow.rules.forecast.playing import Shares, sample
from metanow.rules.forecast.spread import Spread, margin
from metanow.rules.forecast.start import Moves, Start
from metanow.rules.forecast.steps import Watch

Progress = Callable[[float], None]
"""It is told how much of the work is done, from 0 to 1, and may raise to end the work."""

_PLOTTING_IN_FUTURES = 2_000
"""Plotting the course takes about as long as playing this many futures."""


@dataclass(frozen=True)
class Forecast:
    course: Course
    futures: int
    seed: int
    shares: Mapping[Watch, Shares]

    @property
    def margin(self) -> float:
        return margin(self.futures)

    def spread(self, watch: Watch) -> Spread:
        return Spread(tuple(self.shares[watch].tolist()), watch.certain)

    def chance_to_diverge(self, sweep: Sweep) -> float:
        chances = tables.divergences(self.course.start.rules.diverge_bonus).ravel()
        return min(1.0, float(self.shares[sweep.watch][: len(chances)] @ chances))


def foresee(
    start: Start, days: int, futures: int, seed: int, plan: Moves, progress: Progress
) -> Forecast:
    plotting = _PLOTTING_IN_FUTURES / (_PLOTTING_IN_FUTURES + futures)

    def report(done: float) -> None:
        # Hand Python's lock to any thread that wants it, such as another table's on the server.
        time.sleep(0)
        progress(done)

    course = plot_course(start, days, plan, after_day=lambda day: report(plotting * day / days))
    steps, values = course.script.steps, course.script.values
    shares = sample(steps, values, futures, seed, lambda n: report(plotting + (1 - plotting) * n))
    return Forecast(course, futures, seed, shares)
