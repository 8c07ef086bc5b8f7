"""The dice rules as tables, so that one look-up plays a roll in every future at once.

A roll becomes a lottery of equally likely tickets. A table holds what each ticket gives for each
strength and inertia, found by playing the rule itself.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property, partial
from math import lcm
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from metanow.dice import exact_odds
from metanow.rules.forecast import odds
from metanow.rules.waves import rolls

T = TypeVar("T")

Values = NDArray[np.uint16]
"""One strength, inertia or ticket for each future. A single one stands for all of them."""

STRENGTHS = range(rolls.MAX_STRENGTH + 1)
INERTIAS = range(rolls.MIN_INERTIA, rolls.MAX_INERTIA + 1)


@dataclass(frozen=True, eq=False)
class RuleTable:
    """`results` is indexed by inertia, strength and ticket. There is no inertia 0."""

    results: Values

    @cached_property
    def tickets(self) -> int:
        return int(self.results.shape[2])

    def look_up(self, strength: Values, inertia: Values, ticket: Values) -> Values:
        # Every place is in range, and "wrap" is the quickest way of not checking it.
        places = strength * self.tickets + ticket
        if len(inertia) == 1:
            return self._by_inertia[int(inertia[0])].take(places, mode="wrap")
        return self.results.take(inertia * (len(STRENGTHS) * self.tickets) + places, mode="wrap")

    def can_change(self, inertia: int) -> bool:
        """Say whether any ticket changes any strength in this inertia."""
        return inertia in self._lively

    @cached_property
    def _by_inertia(self) -> list[Values]:
        return list(self.results)

    @cached_property
    def _lively(self) -> set[int]:
        return {i for i in INERTIAS if (self.results[i].T != STRENGTHS).any()}


@cache
def attempts() -> RuleTable:
    return _tabulate(odds.attempt_odds)


@cache
def accidents(skill: int) -> RuleTable:
    return _tabulate(partial(odds.accident_odds, skill=skill))


@cache
def drifts() -> RuleTable:
    """Here a ticket is one pair of dice, so waves that share a ticket share their cell's pull."""
    pulls = _lotteries([odds.pull_odds(inertia) for inertia in INERTIAS])
    return _table(
        [rolls.drift(s, pull) for pull in of_cell] for of_cell in pulls for s in STRENGTHS
    )


@cache
def stirs(calm_waves_count: bool) -> RuleTable:
    return _tabulate(partial(odds.stir_odds, calm_waves_count=calm_waves_count))


@cache
def new_inertias(band: int) -> Values:
    return np.array(_lotteries([exact_odds(partial(rolls.new_inertia, band))])[0], np.uint16)


@cache
def divergences(bonus: int) -> NDArray[np.float64]:
    """Return the chance that history diverges, by inertia and strength."""
    chances = np.zeros((INERTIAS.stop, len(STRENGTHS)))
    for inertia in INERTIAS:
        thresholds = (rolls.threshold(strength, inertia, bonus) for strength in STRENGTHS)
        chances[inertia] = [odds.diverge_chance(threshold) for threshold in thresholds]
    return chances


def _tabulate(rule: Callable[[int, int], odds.Odds]) -> RuleTable:
    return _table(_lotteries([rule(s, inertia) for inertia in INERTIAS for s in STRENGTHS]))


def _table(rows: Iterable[list[int]]) -> RuleTable:
    results = np.array(list(rows), np.uint16).reshape(len(INERTIAS), len(STRENGTHS), -1)
    results = np.pad(results, [(INERTIAS.start, 0), (0, 0), (0, 0)])
    assert results.size <= np.iinfo(results.dtype).max, "a look-up would overflow"
    return RuleTable(results)


def _lotteries(all_odds: Sequence[Mapping[T, Fraction]]) -> list[list[T]]:
    """Write out each set of odds as equally likely results, the same number for all."""
    tickets = lcm(*(chance.denominator for each in all_odds for chance in each.values()))
    return [
        [result for result, chance in each.items() for _ in range(int(chance * tickets))]
        for each in all_odds
    ]
