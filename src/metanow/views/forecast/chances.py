"""Chances in words."""

from fractions import Fraction

from metanow.base.words import count
from metanow.rules.forecast.spread import Spread, margin


def percent(chance: Fraction | float, *, exact: bool = True) -> str:
    """Return "33%". Only the impossible is 0% and only the certain 100%.

    A share of sampled futures is not `exact`: what none of them showed may still be possible.
    """
    if exact and chance in (0, 1):
        return f"{int(chance) * 100}%"
    if chance < 0.01:
        return "under 1%"
    if chance > 0.99:
        return "over 99%"
    return f"{float(chance):.0%}"


def share_of(spread: Spread, value: int) -> str:
    """Word one share. One that is not certain may still have been rounded up to 1."""
    return percent(spread.shares[value], exact=spread.is_certain)


def in_words(subject: str, spread: Spread) -> str:
    """Return "Its strength is most likely 4 (60%), and usually 3 to 4."."""
    likeliest, (low, high) = spread.likeliest, spread.usual
    if spread.is_certain:
        return f"{subject} is {likeliest}."
    usually = f", and usually {low} to {high}" if low < high else ""
    return f"{subject} is most likely {likeliest} ({share_of(spread, likeliest)}){usually}."


def sampling(futures: int) -> str:
    points = 100 * margin(futures)
    return (
        f"Sampled chances come from {count(futures, 'future')}, and 19 times in 20 are right to "
        f"within {points:.{1 if points < 10 else 0}f} percentage points."
    )
