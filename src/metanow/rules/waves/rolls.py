"""Every dice rule of Waves, each written once. Play, exact odds and forecasts all call these."""

from collections.abc import Iterable
from typing import NamedTuple

from metanow.dice import Dice

MAX_STRENGTH = 10
MIN_INERTIA, MAX_INERTIA = 1, 7
ACCIDENT_PROOF = 6
"""No accident happens in an inertia this high."""


def band(cells_after: int, cells: int) -> int:
    """Return the quarter of time that a cell lies in: 0 is the most modern, 3 the distant past."""
    return 4 * cells_after // cells


def new_inertia(band: int, dice: Dice) -> int:
    """Return the inertia of a new cell. The older the time, the more set in its ways."""
    match band:
        case 0:
            return min(dice.several(2, 6, "the lower counts"))
        case 1:
            return dice.roll(6, "as it falls")
        case 2:
            return dice.roll(6, "plus 1") + 1
        case _:
            return max(dice.several(2, 6, "the higher counts, plus 1")) + 1


def attempt(strength: int, inertia: int, dice: Dice) -> int:
    """Return a wave's strength after one successful attempt to change events."""
    if dice.roll(10, "against the wave’s strength") <= strength:
        return strength
    if dice.total(2, 6, "against the inertia") <= inertia:
        return strength
    return strength + 1


def accident(strength: int, inertia: int, skill: int, dice: Dice) -> int:
    """Return a pinned wave's strength after a day on which nobody there tried to change events."""
    if inertia >= ACCIDENT_PROOF:
        return strength
    if dice.roll(6, "against the inertia") - skill <= inertia:
        return strength
    if dice.roll(10, "against the wave’s strength") <= strength:
        return strength
    return strength + 1


class Pull(NamedTuple):
    """The two thresholds that all the waves of one cell are held against."""

    inertia_threshold: int
    wave_threshold: int


def pull(inertia: int, dice: Dice) -> Pull:
    """Roll how hard a cell's inertia works on its waves today."""
    inertia_threshold = 10 + inertia - dice.roll(10, "for the inertia threshold")
    return Pull(inertia_threshold, dice.roll(10, "for the wave threshold"))


def drift(strength: int, pull: Pull) -> int:
    """Return a wave's strength after its cell's inertia has worked on it."""
    if strength == 0:
        return 0
    if pull.inertia_threshold <= strength < pull.wave_threshold:
        return strength + 1
    if pull.wave_threshold <= strength < pull.inertia_threshold:
        return strength - 1
    return strength


def stirring(strengths: Iterable[int], calm_waves_count: bool) -> int | None:
    """Return the greatest strength among a cell's free waves, or None if they leave it alone."""
    return max((s for s in strengths if s or calm_waves_count), default=None)


def change_threshold(inertia: int, strongest: int) -> int:
    if strongest > 5:
        return inertia
    return inertia - 1 if strongest > 1 else inertia - 2


def stir(inertia: int, threshold: int, dice: Dice) -> int:
    """Return a cell's inertia after the free waves in it have worked on it."""
    higher = max(dice.several(2, 6, "against the change threshold"))
    if higher > threshold:
        return min(inertia + 1, MAX_INERTIA)
    if higher < threshold:
        return max(inertia - 1, MIN_INERTIA)
    return inertia


def threshold(strength: int, inertia: int, bonus: int) -> int:
    """Return the highest face of a d10 on which history diverges."""
    return bonus + strength - inertia


def diverges(threshold: int, dice: Dice) -> bool:
    return dice.roll(10, "against the threshold") <= threshold
