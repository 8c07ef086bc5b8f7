"""The dice rules of Dream, each written once."""

from typing import Literal

from metanow.dice import Dice

BEST_SCORE = 5
"""A 6 always fails, so a higher attribute gains nothing."""


def needs(score: int) -> int:
    """Return the highest face that succeeds. A 1 always does."""
    return max(1, min(score, BEST_SCORE))


def roll(score: int, dice: Dice) -> tuple[int, bool]:
    """Roll an attribute, and return the face and whether it succeeded."""
    face = dice.roll(6, f"needing {needs(score)} or less")
    return face, face <= needs(score)


def defence_needs(score: int, attack_face: int) -> int:
    """A defence must succeed, and be at or below the attacker's face as well."""
    return min(needs(score), attack_face)


def defend(score: int, attack_face: int, dice: Dice) -> tuple[int, bool]:
    return roll(defence_needs(score, attack_face), dice)


def attack(attacker: int, defender: int, dice: Dice) -> Literal["lands", "backfires", "fails"]:
    """Play a whole attack between two attribute scores. An attacker's 1 is kept."""
    face, succeeded = roll(attacker, dice)
    if not succeeded:
        return "fails"
    _, held = defend(defender, face, dice)
    return "backfires" if held else "lands"
