"""A long walk in memory, which changes the table under every stage of a proposal.

Play through a campaign file is too slow to reach the rare stages often.
"""

import random
from typing import get_args

from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.records import Blank
from metanow.campaign.about import ABOUT, About
from metanow.campaign.context import CommandContext
from metanow.campaign.protocol import read_line
from metanow.dice import RandomDice
from metanow.rules.dream.house_rules import DREAM_RULES, DreamRules
from metanow.rules.dream.proposing import waiting_for
from metanow.rules.dream.records import ATTRIBUTES, DREAMERS, MENACES, PROPOSED_DREAM, Stage
from metanow.rules.dream.table import stage
from metanow.views.dream.moves import moves
from metanow.views.dream.scene import scene

NAMES = ["Ana", "Bo", "Cy", "Di"]


def play(records, line):
    """Carry out a line, and say whether it was accepted."""
    command = read_line(line, view=Blank())
    context = CommandContext(records, command.table_dice(RandomDice()))
    try:
        command.decide(context)
    except MetanowError:
        return False
    for change in context.draft.cut()[0]:
        if change.after is None:
            records.remove(change.kind, change.key)
        else:
            records.put(change.kind, change.after)
    return True


def disturbance(pick):
    who, sheet = pick(NAMES), {"foresight": 4, "selfhood": 2, "empathy": 4}
    return pick(
        [
            *[{"do": "add_dreamer", "name": name, **sheet} for name in NAMES],
            {"do": "remove_dreamer", "who": who},
            {"do": "sit_out", "who": who, "out": pick([True, False, False])},
            {"do": "edit_dreamer", "who": who, pick(MENACES): pick(range(5))},
            {
                "do": "edit_dreamer",
                "who": who,
                "alienations": pick([[], ["Cold"], ["Cold", "Far"]]),
            },
            {
                "do": "edit_dreamer",
                "who": who,
                "status": "dreaming",
                "can_heal": pick([True, False]),
            },
            {"do": "set_rules", "backers": pick(range(4)), "menace_limit": pick([2, 4, 6])},
            {"do": "new_story"},
        ]
    )


def proposal(pick):
    dream = {"do": "dream", "who": pick(NAMES), "text": "So it is."}
    dream["attribute"] = pick([*ATTRIBUTES, "empathy", "empathy"])
    against = dream | {"against": pick(NAMES)}
    attack = against | {"menace": pick(MENACES)}
    return pick([dream, against, attack, attack, {"do": "journey", "who": pick(NAMES), "to": 1931}])


def test_somebody_can_always_move_and_no_die_is_rolled_twice():
    generator, records = random.Random(1), Draft(Blank())
    pick, disturbed, faces = generator.choice, set(), {}
    records.put(ABOUT, About("Walk", "dream", gm=False))
    records.put(DREAM_RULES, DreamRules(mark_every=2))
    proposed = 0
    for _ in range(4000):
        now = stage(records)
        offered = [
            [m for m in moves(records, d) if m.label != "Withdraw"] for d in waiting_for(records)
        ]
        assert now == "idle" or (offered and all(offered) and scene(records))
        if generator.random() < 0.4:
            disturbed |= {now} if play(records, disturbance(pick)) else set()
        elif now == "idle":
            proposed += play(records, proposal(pick))
        else:
            move = pick(pick(offered))
            assert play(records, move.line | ({"dice": [pick([1, 1, 3, 6])]} if move.rolls else {}))
        if (wish := records.get(PROPOSED_DREAM)) and (wish.face or wish.id in faces):
            assert faces.setdefault(wish.id, wish.face) == wish.face
        assert all(d.track(m).level >= 0 for d in records.all(DREAMERS) for m in MENACES)
    assert proposed >= 200
    assert disturbed == set(get_args(Stage))
