"""The house rules of Dream."""

from dataclasses import dataclass

from metanow.base.records import Kind


@dataclass(frozen=True)
class DreamRules:
    attribute_points: int = 7
    backers: int = 2
    menace_limit: int = 6
    mark_every: int = 4


DREAM_RULES = Kind("dream_rules", DreamRules)
