"""The exact outlook of one free wave that stays alone in one cell."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from metanow.rules.forecast import odds
from metanow.rules.forecast.tables import INERTIAS, STRENGTHS
from metanow.rules.waves import rolls


@dataclass(frozen=True)
class Outlook:
    """The chance of each strength and each inertia. Nothing in it is sampled."""

    strength: dict[int, float]
    inertia: dict[int, float]


def lone_outlook(strength: int, inertia: int, days: int, calm_waves_count: bool) -> Outlook:
    """Return how a wave and its cell stand after so many days of steps 4 and 5."""
    all_days = np.linalg.matrix_power(_one_day(calm_waves_count), days)
    joint = all_days[_place(strength, inertia)].reshape(len(STRENGTHS), len(INERTIAS))
    joint = joint / joint.sum()
    return Outlook(
        dict(zip(STRENGTHS, joint.sum(axis=1).tolist(), strict=True)),
        dict(zip(INERTIAS, joint.sum(axis=0).tolist(), strict=True)),
    )


@cache
def _one_day(calm_waves_count: bool) -> NDArray[np.float64]:
    """Return the chance of going from each pair of strength and inertia to each other."""
    pairs = len(STRENGTHS) * len(INERTIAS)
    drifting, stirring = np.zeros((2, pairs, pairs))
    for inertia in INERTIAS:
        pulls = [(pull, float(chance)) for pull, chance in odds.pull_odds(inertia).items()]
        for strength in STRENGTHS:
            before = _place(strength, inertia)
            drifts = [0.0] * len(STRENGTHS)
            for pull, chance in pulls:
                drifts[rolls.drift(strength, pull)] += chance
            drifting[before, _place(0, inertia) :: len(INERTIAS)] = drifts
            for after, share in odds.stir_odds(strength, inertia, calm_waves_count).items():
                stirring[before, _place(strength, after)] = share
    return drifting @ stirring


def _place(strength: int, inertia: int) -> int:
    return strength * len(INERTIAS) + INERTIAS.index(inertia)
