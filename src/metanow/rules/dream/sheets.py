"""Making dreamers, and changing who is at the table."""

from collections.abc import Mapping
from dataclasses import replace

from metanow.base import limits
from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.names import check_unused
from metanow.base.words import count
from metanow.rules.dream import happenings as h
from metanow.rules.dream.house_rules import DREAM_RULES, DreamRules
from metanow.rules.dream.menace import note_status
from metanow.rules.dream.proposing import end, review
from metanow.rules.dream.records import DREAMERS, FATE_OF, MENACES, Attribute, Dreamer, Status
from metanow.rules.dream.rolls import BEST_SCORE
from metanow.rules.dream.table import on_table
from metanow.rules.dream.world import World

Scores = Mapping[Attribute, int]


def points_left(scores: Scores, rules: DreamRules) -> int:
    return rules.attribute_points - sum(score - 1 for score in scores.values())


def check_scores(scores: Scores, rules: DreamRules) -> list[str]:
    """Refuse scores that cost too much. Return warnings about those that are merely unwise."""
    left = points_left(scores, rules)
    if left < 0:
        raise MetanowError(
            "too_many_points",
            f"The three attributes may total {rules.attribute_points + len(scores)} at most, "
            f"and these total {sum(scores.values())}. Take off {count(-left, 'point')}.",
        )
    unspent = [f"{count(left, 'point')} left unspent."] if left else []
    return unspent + [
        f"{attribute.title()} above {BEST_SCORE} gains nothing: a 6 always fails."
        for attribute, score in scores.items()
        if score > BEST_SCORE
    ]


def add(draft: Draft, world: World, name: str, scores: Scores, home: str | None) -> Dreamer:
    others = draft.all(DREAMERS)
    limits.check_room(len(others) + 1, limits.TRAVELLERS, "dreamers")
    check_unused(name, others, "dreamer")
    three = scores["foresight"], scores["selfhood"], scores["empathy"]
    dreamer = draft.put(DREAMERS, Dreamer(f"d{draft.next_number('dreamer')}", name, *three))
    draft.note(h.DreamerJoined(name, *three))
    world.dreamer_added(dreamer, home)
    table_changed(draft, world)
    return dreamer


def correct(draft: Draft, world: World, before: Dreamer, after: Dreamer) -> None:
    """Put a corrected sheet in place of the old one. Nothing frays, and nothing is owed for it."""
    check_unused(
        after.name,
        (d for d in draft.all(DREAMERS) if d.id != before.id),
        "dreamer",
        was=before.name,
    )
    moved = any(after.track(menace).level != before.track(menace).level for menace in MENACES)
    if moved and after.status == before.status:
        after = replace(after, status=_status_by_levels(after, draft.one(DREAM_RULES)))
    draft.put(DREAMERS, after)
    if after.name != before.name:
        world.dreamer_renamed(after)
    note_status(draft, world, after, before.status)
    table_changed(draft, world)


def sit_out(draft: Draft, world: World, dreamer: Dreamer, out: bool) -> None:
    if dreamer.sitting_out != out:
        draft.put(DREAMERS, replace(dreamer, sitting_out=out))
        draft.note(h.SatOut(dreamer.name, out))
        table_changed(draft, world)


def remove(draft: Draft, world: World, dreamer: Dreamer) -> None:
    if (proposal := on_table(draft)) and proposal.maker == dreamer.id:
        end(draft, proposal, "lapsed")
    draft.remove(DREAMERS, dreamer.id)
    world.dreamer_removed(dreamer)
    table_changed(draft, world)


def table_changed(draft: Draft, world: World) -> None:
    """Call this after any change to players, sheets or house rules, so that play can go on."""
    review(draft, world)
    world.table_changed()


def _status_by_levels(dreamer: Dreamer, rules: DreamRules) -> Status:
    full = (menace for menace in MENACES if dreamer.track(menace).level >= rules.menace_limit)
    return next((FATE_OF[menace] for menace in full), "dreaming")
