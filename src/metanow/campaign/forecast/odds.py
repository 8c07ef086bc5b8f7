"""Asking for exact odds."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator
from typing_extensions import TypedDict

from metanow.base import limits
from metanow.base.words import listed
from metanow.campaign.about import WITH_TIMESCAPE
from metanow.campaign.command import Ask
from metanow.campaign.context import Snapshot
from metanow.campaign.fields import Inertia, Skill, Strength, whole
from metanow.rules.forecast import odds
from metanow.rules.waves import rolls
from metanow.rules.waves.house_rules import WAVES_RULES, WavesRules

Attribute = Annotated[int, *whole(1, 100)]

ROLLS = {
    "pool": ("strength", "inertia", "attempts"),
    "accident": ("strength", "inertia", "skill"),
    "drift": ("strength", "inertia"),
    "diverge": ("strength", "inertia"),
    "attack": ("attacker", "defender"),
}
"""The fields of each roll. All but `skill` must be given."""


class OddsReply(TypedDict):
    """The chance of each result that can occur, as a fraction such as "5/12"."""

    odds: dict[str, str]


class OutlookReply(TypedDict):
    """The chance of each strength and of each inertia that can occur."""

    strength: dict[str, float]
    inertia: dict[str, float]


class AskOdds(Ask):
    """The exact odds of one roll, as fractions, under the campaign's house rules."""

    ask: Literal["odds"] = "odds"
    of: Literal["pool", "accident", "drift", "diverge", "attack"] = Field(description="Which roll.")
    strength: Strength = Field(0, description="The wave’s strength, for every roll but `attack`.")
    inertia: Inertia = Field(1, description="Its cell’s inertia, for every roll but `attack`.")
    attempts: Annotated[int, *whole(0, 1000)] = Field(
        0, description="For `pool`: the day’s successful attempts."
    )
    skill: Skill = Field(0, description="For `accident`: the lowest skill there.")
    attacker: Attribute = Field(1, description="For `attack`: the attribute that is rolled.")
    defender: Attribute = Field(1, description="For `attack`: the attribute that defends.")

    @model_validator(mode="after")
    def _has_the_fields_of_its_roll(self) -> Self:
        given, wanted = self.model_fields_set - {"ask", "of"}, ROLLS[self.of]
        if missing := [name for name in wanted if name not in given | {"skill"}]:
            raise ValueError(f"The odds of {self.of} need {listed(missing)} as well.")
        if spare := sorted(given - set(wanted)):
            raise ValueError(f"The odds of {self.of} take no {listed(spare, 'or')}. Leave it out.")
        return self

    def answer(self, snapshot: Snapshot) -> OddsReply:
        return self.under(snapshot.view.get(WAVES_RULES) or WavesRules())

    def under(self, rules: WavesRules) -> OddsReply:
        chances = sorted(self._chances(rules).items())
        return {"odds": {str(result): str(chance) for result, chance in chances if chance}}

    def _chances(self, rules: WavesRules) -> Mapping[Any, Fraction]:
        strength, inertia = self.strength, self.inertia
        match self.of:
            case "pool":
                return odds.pool_odds(strength, inertia, self.attempts, rules.pool_limit)
            case "accident":
                return odds.accident_odds(strength, inertia, self.skill)
            case "drift":
                return odds.drift_odds(strength, inertia)
            case "diverge":
                threshold = rolls.threshold(strength, inertia, rules.diverge_bonus)
                chance = odds.diverge_chance(threshold)
                return {"diverges": chance, "converges": 1 - chance}
            case "attack":
                return odds.attack_odds(self.attacker, self.defender)


class AskOutlook(Ask):
    """The exact odds of a free wave's strength and its cell's inertia, after days alone there."""

    games = WITH_TIMESCAPE
    ask: Literal["outlook"] = "outlook"
    strength: Strength
    inertia: Inertia
    days: Annotated[int, *whole(0, limits.DAYS)] = Field(
        30, description="The days that an outlook covers. Left out: 30."
    )

    def answer(self, snapshot: Snapshot) -> OutlookReply:
        return self.under(snapshot.view.one(WAVES_RULES))

    def under(self, rules: WavesRules) -> OutlookReply:
        from metanow.rules.forecast.lone import lone_outlook

        calm_waves_count = rules.calm_waves_move_inertia
        outlook = lone_outlook(self.strength, self.inertia, self.days, calm_waves_count)
        return {"strength": _possible(outlook.strength), "inertia": _possible(outlook.inertia)}


def _possible(chances: Mapping[int, float]) -> dict[str, float]:
    return {str(value): chance for value, chance in chances.items() if chance}
