"""A dreamer's sheet in words: what each number means, and what a roll or a price comes to."""

from fractions import Fraction
from functools import cache

from metanow.base.words import listed
from metanow.dice import exact_odds
from metanow.rules.dream import rolls
from metanow.rules.dream.house_rules import DreamRules
from metanow.rules.dream.menace import after_gaining
from metanow.rules.dream.records import MARK_OF, Attribute, Dreamer, Menace
from metanow.rules.forecast.odds import attack_odds
from metanow.views.dream.telling import A_MARK
from metanow.views.forecast.chances import percent

MEANINGS: dict[Attribute | Menace, str] = {
    "foresight": "I had it, or I was ready",
    "selfhood": "I was always this way",
    "empathy": "somebody acts otherwise",
    "wakening": "how far you have drifted out of the dream",
    "entanglement": "how tightly the dream holds you",
}


@cache
def roll_chance(score: int) -> Fraction:
    return exact_odds(lambda dice: rolls.roll(score, dice)[1])[True]


def roll_odds(score: int) -> str:
    return percent(roll_chance(score))


def attack_chances(attacker: int, defender: int) -> str:
    odds = attack_odds(attacker, defender)
    return f"{percent(odds.get('lands', 0))} lands, {percent(odds['backfires'])} backfires"


def price(dreamer: Dreamer, menace: Menace, rules: DreamRules) -> str:
    """Return "Wakening 3 → 4, and an alienation"."""
    after = after_gaining(dreamer, menace, rules)
    was, now = dreamer.track(menace), after.track(menace)
    also = [A_MARK[MARK_OF[menace]]] * (now.owed > was.owed) + ["out of play"] * (not after.in_play)
    step = f"{menace.title()} {was.level} → {now.level}"
    return f"{step}, and {listed(also)}" if also else step


def standing(dreamer: Dreamer) -> str:
    """Say what keeps a dreamer from dreaming, if anything does."""
    reasons = [] if dreamer.in_play else [dreamer.status]
    return listed(reasons + ["sitting out"] * dreamer.sitting_out)
