"""Words about history that the screens and the command line share."""

from collections.abc import Sequence

from metanow.base.words import listed
from metanow.rules.forecast.odds import diverge_chance
from metanow.rules.history.records import Threshold
from metanow.views.forecast.chances import percent


def odds(threshold: Threshold) -> str:
    """Say what the dice would make of a question."""
    value = threshold.value
    if value < 1:
        return "The dice cannot make this diverge, but you may."
    faces = "a 1" if value == 1 else f"{min(value, 10)} or less"
    return f"It diverges on {faces} of a d10: {percent(diverge_chance(value))}."


def threshold_sum(threshold: Threshold, cause_bonus: int = 0) -> str:
    bonus = threshold.value - cause_bonus - threshold.strength + threshold.inertia
    terms = f"{bonus} + strength {threshold.strength} − inertia {threshold.inertia}"
    more = f", and {cause_bonus} more since a cause has changed" if cause_bonus else ""
    return f"Threshold {threshold.value}: {terms}, on the day it was asked{more}.".replace("-", "−")


def advice(face: int, threshold: int, *, priced: bool = False) -> str:
    if face <= threshold and priced:
        return f"Rolled {face}: it diverges. Say how it breaks, or pay to keep it."
    if face <= threshold:
        return f"Rolled {face}: it diverges. Say how it breaks."
    return f"Rolled {face}: it converges. Let it hold, or bend it."


def how_still(without: Sequence[str]) -> str:
    return f"How does it still happen, without {_quoted(without)}?"


def lacks(needs: Sequence[str]) -> str:
    return f"It cannot do without {_quoted(needs)}, so it diverges with no die."


def _quoted(names: Sequence[str]) -> str:
    return listed(f"“{it}”" for it in names)


def arose(made: str, by: str, meta_day: int, answer: str | None, answered_on: int | None) -> str:
    """Say how a version came to be."""
    if made == "original":
        return "The original history."
    if made == "deed":
        return f"A deed by {by}, on meta day {meta_day}."
    if made == "rewrite":
        return f"Written into the history of {by}, on meta day {meta_day}."
    asked = f"Put in question by {by} on meta day {meta_day}"
    if answer is None:
        return f"{asked}, and not yet decided."
    verb = {"holds": "held", "bends": "bent", "breaks": "broke"}.get(answer, "reverted to this")
    return f"{asked}; it {verb}{'' if answered_on == meta_day else f' on day {answered_on}'}."
