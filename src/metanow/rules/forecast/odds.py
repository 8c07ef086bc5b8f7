"""The exact odds of single rolls. They need no NumPy, so any screen can afford them."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from functools import cache, partial

from metanow.dice import chain, exact_odds
from metanow.rules.dream.rolls import attack
from metanow.rules.waves import rolls

Odds = Mapping[int, Fraction]
"""The chance of each strength or inertia that can come of a roll."""


@cache
def attempt_odds(strength: int, inertia: int) -> Odds:
    return exact_odds(partial(rolls.attempt, strength, inertia))


@cache
def pool_odds(strength: int, inertia: int, attempts: int, pool_limit: int) -> Odds:
    """Return the odds of a wave's strength once a day's attempts have been rolled."""
    odds: Odds = {strength: Fraction(1)}
    for _ in range(min(attempts, pool_limit)):
        after: defaultdict[int, Fraction] = defaultdict(Fraction)
        for before, chance in odds.items():
            for result, step in attempt_odds(before, inertia).items():
                after[result] += chance * step
        odds = dict(after)
    return odds


@cache
def accident_odds(strength: int, inertia: int, skill: int) -> Odds:
    return exact_odds(partial(rolls.accident, strength, inertia, skill))


@cache
def pull_odds(inertia: int) -> Mapping[rolls.Pull, Fraction]:
    return exact_odds(partial(rolls.pull, inertia))


@cache
def drift_odds(strength: int, inertia: int) -> Odds:
    """Return the odds of a wave's strength once its cell's inertia has worked on it for a day."""
    return chain(pull_odds(inertia), lambda pull, _: rolls.drift(strength, pull))


def stir_odds(strongest: int, inertia: int, calm_waves_count: bool) -> Odds:
    """Return the odds of a cell's inertia once its free waves have worked on it for a day."""
    if rolls.stirring([strongest], calm_waves_count) is None:
        return {inertia: Fraction(1)}
    return _stir_odds(inertia, rolls.change_threshold(inertia, strongest))


@cache
def _stir_odds(inertia: int, threshold: int) -> Odds:
    return exact_odds(partial(rolls.stir, inertia, threshold))


@cache
def diverge_chance(threshold: int) -> Fraction:
    return exact_odds(partial(rolls.diverges, threshold)).get(True, Fraction(0))


@cache
def attack_odds(attacker: int, defender: int) -> Mapping[str, Fraction]:
    """Return the odds that a Dream attack lands, backfires or fails."""
    return exact_odds(partial(attack, attacker, defender))


def chance_of_rise(odds: Odds, strength: int) -> Fraction:
    return sum((chance for after, chance in odds.items() if after > strength), Fraction(0))
