"""The odds that stand beside the GM's buttons."""

from dataclasses import dataclass

from metanow.base.memo import memoized
from metanow.base.records import View
from metanow.base.words import count
from metanow.rules.forecast import odds
from metanow.rules.forecast.spread import Spread
from metanow.rules.waves import rolls
from metanow.rules.waves.house_rules import WAVES_RULES, WavesRules
from metanow.rules.waves.records import Wave
from metanow.rules.waves.timescape import standing
from metanow.views.forecast.chances import in_words, percent
from metanow.views.forecast.plots import INERTIA, STRENGTH, PlotScale


@dataclass(frozen=True)
class RollOdds:
    name: str
    words: str
    spread: Spread
    scale: PlotScale = STRENGTH


@memoized
def tonight(view: View, wave: Wave, inertia: int) -> str:
    """Say what closing the day may do to a pinned wave."""
    if wave.is_present:
        return ""
    if wave.attempts:
        limit = view.one(WAVES_RULES).pool_limit
        pool = odds.pool_odds(wave.strength, inertia, wave.attempts, limit)
        rise = odds.chance_of_rise(pool, wave.strength)
        likeliest = Spread.of(pool).likeliest
        likely = f", most likely to {likeliest}" if likeliest > wave.strength else ""
        return f"Chance that strength rises: {percent(rise)}{likely}."
    skill = min(traveller.skill for traveller in standing(view)[wave.id])
    rise = odds.chance_of_rise(odds.accident_odds(wave.strength, inertia, skill), wave.strength)
    return f"Chance of an accident: {percent(rise)}." if rise else "No accident can happen."


def divergence(strength: int, inertia: int, rules: WavesRules) -> str:
    threshold = rolls.threshold(strength, inertia, rules.diverge_bonus)
    chance = percent(odds.diverge_chance(threshold))
    working = f"{rules.diverge_bonus} + strength {strength} − inertia {inertia} = {threshold}"
    return (
        f"The threshold is {working.replace('-', '−')}, "
        f"so the chance that history diverges is {chance}."
    )


def every_roll(
    strength: int, inertia: int, *, attempts: int, skill: int, days: int, rules: WavesRules
) -> list[RollOdds]:
    """Return the odds of each roll that a wave can face, and its outlook if it is left alone."""
    from metanow.rules.forecast.lone import lone_outlook

    outlook = lone_outlook(strength, inertia, days, rules.calm_waves_move_inertia)
    pool = odds.pool_odds(strength, inertia, attempts, rules.pool_limit)
    alone = f"{count(days, 'day')} free and alone"
    each = (
        (f"After {count(attempts, 'attempt')}", pool, STRENGTH),
        ("After the roll for an accident", odds.accident_odds(strength, inertia, skill), STRENGTH),
        ("After one day’s pull of inertia", odds.drift_odds(strength, inertia), STRENGTH),
        (f"After {alone}", outlook.strength, STRENGTH),
        (f"Its cell after {alone}", outlook.inertia, INERTIA),
    )
    spreads = ((name, Spread.of(chances), scale) for name, chances, scale in each)
    return [
        RollOdds(name, in_words(scale.name.title(), spread), spread, scale)
        for name, spread, scale in spreads
    ]
