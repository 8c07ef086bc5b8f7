"""A lone wave's exact outlook against two libraries of dice odds.

The rivals are written from the manual in each library's own way, and share no code with Metanow.
"""

import warnings
from collections.abc import Iterator
from fractions import Fraction
from functools import cache

import dyce
import icepool

from benchmarks.harness import Row, faster, side_by_side
from metanow.rules.forecast import lone, odds

STRENGTH, INERTIA, DAYS = 5, 6, 365


def measure() -> Iterator[Row]:
    rivals = {"icepool": by_icepool, "dyce": by_dyce}
    runs = (lambda way=way: way(STRENGTH, INERTIA, DAYS) for way in (_from_cold, *rivals.values()))
    ours, *theirs = side_by_side(*runs, rounds=5)
    best, name = min(zip(theirs, rivals, strict=True))
    work = f"Exact outlook, {DAYS} days, tables built from cold"
    yield faster(work, ours, f"{name}, the faster of {' and '.join(rivals)}", best, at_least=15)

    mine = _from_cold(STRENGTH, INERTIA, 30)
    others = [rival(STRENGTH, INERTIA, 30) for rival in rivals.values()]
    gap = max(abs(mine[s] - other.get(s, 0)) for other in others for s in mine)
    against = f"{name}: {float(others[list(rivals).index(name)][0]):.12f}"
    work = "Exact outlook, chance of strength 0 on day 30"
    yield Row(work, f"{mine[0]:.12f}", against, f"out by {gap:.0e}", "10 places", gap < 5e-11)


def _from_cold(strength: int, inertia: int, days: int) -> dict[int, float]:
    for cached in (*vars(odds).values(), *vars(lone).values()):
        getattr(cached, "cache_clear", bool)()
    return lone.lone_outlook(strength, inertia, days, calm_waves_count=True).strength


def drifted(strength: int, inertia: int, a: int, b: int) -> int:
    if strength == 0:
        return 0
    inertia_threshold = 10 + inertia - a
    return strength + (inertia_threshold <= strength < b) - (b <= strength < inertia_threshold)


def stirred(strength: int, inertia: int, higher: int) -> tuple[int, int]:
    threshold = inertia - 1 + (strength > 5) - (strength <= 1)
    return strength, max(1, min(7, inertia + (higher > threshold) - (higher < threshold)))


def by_icepool(strength: int, inertia: int, days: int) -> dict[int, Fraction]:
    higher = icepool.d6.highest(2)

    @cache
    def day(strength: int, inertia: int) -> icepool.Die:
        after = icepool.map(drifted, strength, inertia, icepool.d10, icepool.d10)
        return icepool.map(stirred, after, inertia, higher)

    end = icepool.Die([(strength, inertia)]).map(day, star=True, repeat=days).marginals[0]
    return {outcome: end.probability(outcome) for outcome in end}


def by_dyce(strength: int, inertia: int, days: int) -> dict[int, Fraction]:
    def expand(rule, *dice: dyce.H) -> dyce.H:
        return dyce.expand(
            lambda *faces: rule(*(face.outcome for face in faces)),
            *dice,
            min_path_probability=Fraction(0),
        )

    @cache
    def day(pair: tuple[int, int]) -> dyce.H:
        after = expand(lambda a, b: drifted(*pair, a, b), dyce.H(10), dyce.H(10))
        return expand(lambda s, face: stirred(s, pair[1], face), after, higher)

    with warnings.catch_warnings(action="ignore"):  # It calls `expand` experimental.
        higher = expand(max, dyce.H(6), dyce.H(6))
        pairs = dyce.H({(strength, inertia): 1})
        for _ in range(days):
            pairs = expand(day, pairs)
        end = expand(lambda pair: pair[0], pairs)
    return {outcome: Fraction(ways, end.total) for outcome, ways in end.items()}
