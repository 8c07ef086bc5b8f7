"""How a strength or an inertia is spread over the futures."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import accumulate
from math import sqrt
from typing import SupportsFloat

from metanow.rules.waves.rolls import MAX_STRENGTH


@dataclass(frozen=True)
class Spread:
    """The chance of each value, counting from 0."""

    shares: tuple[float, ...]
    exact: bool

    @classmethod
    def of(cls, odds: Mapping[int, SupportsFloat]) -> "Spread":
        """Return the spread of some exact odds."""
        return cls(tuple(float(odds.get(value, 0)) for value in range(MAX_STRENGTH + 1)), True)

    @property
    def mean(self) -> float:
        return sum(value * share for value, share in enumerate(self.shares))

    @property
    def likeliest(self) -> int:
        return self.shares.index(max(self.shares))

    @property
    def is_certain(self) -> bool:
        return self.exact and sum(share > 0 for share in self.shares) == 1

    @property
    def usual(self) -> tuple[int, int]:
        """The range that is left when a tenth of the futures is cut from each end."""
        totals = list(accumulate(self.shares))
        return sum(total < 0.1 for total in totals), sum(total <= 0.9 for total in totals)


def margin(futures: int) -> float:
    """Return how far a sampled share may be out, 19 times in 20. A share of a half is the worst."""
    return 1.96 * sqrt(0.5 * 0.5 / futures)
