"""Small plots in SVG. They carry classes only, and whoever shows them gives the colours."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape

from metanow.rules.forecast.spread import Spread
from metanow.rules.waves.rolls import MAX_INERTIA, MAX_STRENGTH, MIN_INERTIA
from metanow.views.forecast.chances import share_of

WIDTH, HEIGHT = 330, 112
TRAIL_KEY = "In plots by day, the line is the average and the band holds 8 futures in 10 or more."

_TOP, _BASE = 16, 92
_LEFT, _RIGHT = 24, WIDTH - 6

Trail = Sequence[tuple[int, Spread]]
"""A spread on each of some days, soonest first."""


@dataclass(frozen=True)
class PlotScale:
    name: str
    values: range


STRENGTH = PlotScale("strength", range(MAX_STRENGTH + 1))
INERTIA = PlotScale("inertia", range(MIN_INERTIA, MAX_INERTIA + 1))


def bars(spread: Spread, scale: PlotScale) -> str:
    """Plot the chance of each value."""
    possible = (value for value in scale.values if spread.shares[value])
    told = ", ".join(f"{value}: {share_of(spread, value)}" for value in possible)
    return _plot(scale, f"The chance of each {scale.name}. {told}.", _bars(spread, scale))


def trail_plot(trail: Trail, scale: PlotScale) -> str:
    """Plot the average day by day, over the band in which the value usually lies."""
    (first, start), (last, end) = trail[0], trail[-1]
    told = (
        f"The average {scale.name} goes from {start.mean:.1f} on day {first:,} "
        f"to {end.mean:.1f} on day {last:,}."
    )
    return _plot(scale, told, _trail(trail, scale))


def text(x: float, y: float, words: object, style: str, anchor: str = "middle") -> str:
    place = f'x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}"'
    return f'<text class="{style}" {place}>{escape(str(words))}</text>'


def _plot(scale: PlotScale, told: str, marks: Iterator[str]) -> str:
    return (
        f'<svg class="odds-plot odds-{scale.name}" width="{WIDTH}" height="{HEIGHT}" '
        f'viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label="{escape(told)}">'
        f"{''.join(marks)}</svg>"
    )


def _bars(spread: Spread, scale: PlotScale) -> Iterator[str]:
    slot, tallest = WIDTH / len(scale.values), max(spread.shares)
    yield _rule(0, WIDTH, _BASE)
    for place, value in enumerate(scale.values):
        middle, share = slot * (place + 0.5), spread.shares[value]
        yield text(middle, HEIGHT - 4, value, "odds-tick")
        if share:
            height = max(1, (_BASE - _TOP) * share / tallest)
            yield (
                f'<rect class="odds-bar" x="{middle - 12:.1f}" y="{_BASE - height:.1f}" '
                f'width="24" height="{height:.1f}" rx="2"/>'
            )
        if share >= 0.01:
            brief = share_of(spread, value).replace("over ", ">")
            yield text(middle, _BASE - height - 4, brief, "odds-share")


def _trail(trail: Trail, scale: PlotScale) -> Iterator[str]:
    first, last = trail[0][0], trail[-1][0]
    least, most = scale.values[0], scale.values[-1]

    def y(value: float) -> float:
        return _BASE - (_BASE - _TOP) * (value - least) / (most - least)

    def point(day: int, value: float) -> str:
        return f"{_LEFT + (_RIGHT - _LEFT) * (day - first) / (last - first):.1f},{y(value):.1f}"

    for value in (least, (least + most) // 2, most):
        yield _rule(_LEFT, _RIGHT, y(value))
        yield text(_LEFT - 5, y(value) + 4, value, "odds-tick", "end")
    highs = [point(day, spread.usual[1]) for day, spread in trail]
    lows = [point(day, spread.usual[0]) for day, spread in reversed(trail)]
    means = [point(day, spread.mean) for day, spread in trail]
    yield f'<polygon class="odds-band" points="{" ".join(highs + lows)}"/>'
    yield f'<polyline class="odds-mean" points="{" ".join(means)}"/>'
    yield text(_LEFT, HEIGHT - 4, f"day {first:,}" if first else "today", "odds-tick", "start")
    yield text(_RIGHT, HEIGHT - 4, f"day {last:,}", "odds-tick", "end")


def _rule(left: float, right: float, y: float) -> str:
    return f'<path class="odds-rule" d="M{left} {y:.1f}H{right}"/>'
