"""Looking round the table: who is there, what lies on it, and who is being waited for."""

from metanow.base.errors import MetanowError
from metanow.base.names import find_named
from metanow.base.records import View
from metanow.rules.dream.records import (
    DREAMERS,
    JOURNEY,
    PROPOSED_DREAM,
    Dreamer,
    Proposal,
    ProposedDream,
    Stage,
)


def find_dreamer(view: View, name: str) -> Dreamer:
    return find_named(name, view.all(DREAMERS), "dreamer")


def players(view: View) -> list[Dreamer]:
    """Return everybody who counts in a vote. Leaving play does not stop that; sitting out does."""
    return [dreamer for dreamer in view.all(DREAMERS) if not dreamer.sitting_out]


def targets(view: View, dreamer: Dreamer) -> list[Dreamer]:
    """Return those whom the dreamer may dream against, soothe or heal."""
    return [other for other in view.all(DREAMERS) if other.is_active and other.id != dreamer.id]


def on_table(view: View) -> Proposal | None:
    return view.get(PROPOSED_DREAM) or view.get(JOURNEY)


def stage(view: View) -> Stage:
    proposal = on_table(view)
    return proposal.stage if proposal else "idle"


def decider(view: View, proposed_dream: ProposedDream) -> Dreamer:
    """Return the one dreamer whose move it is, once a dream has been backed."""
    if proposed_dream.healing:
        return view.one(DREAMERS, proposed_dream.healing.dreamer)
    if proposed_dream.against and proposed_dream.stage in ("price", "defence"):
        return view.one(DREAMERS, proposed_dream.against)
    return view.one(DREAMERS, proposed_dream.maker)


def check_active(dreamer: Dreamer, so: str) -> None:
    """Refuse a dreamer who has left play or sits out. `so` is what they then cannot do."""
    if not dreamer.in_play:
        raise MetanowError(
            "left_play",
            f"{dreamer.name} is {dreamer.status} and has left play, so cannot {so}. "
            "Their player still votes.",
        )
    if dreamer.sitting_out:
        raise MetanowError(
            "sitting_out", f"{dreamer.name} is sitting out, so cannot {so} until they come back."
        )
