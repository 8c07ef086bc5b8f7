"""From a backed dream's roll to its end.

Each step stores where it has got to, so a die is on record before anybody chooses what to do
about it. The caller has checked the stage, and whose move it is.
"""

from dataclasses import replace

from metanow.base.draft import Draft
from metanow.base.records import View
from metanow.dice import Dice
from metanow.rules.dream import countdown, rolls
from metanow.rules.dream import happenings as h
from metanow.rules.dream.dreams import come_true
from metanow.rules.dream.menace import gain, lose, remove_mark
from metanow.rules.dream.records import (
    DREAMERS,
    MARK_OF,
    MENACES,
    PRICE_OF,
    PROPOSED_DREAM,
    Attribute,
    Dreamer,
    Menace,
    ProposedDream,
    Relief,
)
from metanow.rules.dream.table import targets
from metanow.rules.dream.world import World


def roll_attribute(
    draft: Draft, dreamer: Dreamer, attribute: Attribute, dice: Dice
) -> h.AttributeRolled:
    """Roll one of the dreamer's attributes, in front of the table."""
    score = dreamer.score(attribute)
    face, succeeded = rolls.roll(score, dice.about(f"{attribute.title()} for {dreamer.name}"))
    number, needed = draft.next_number("roll"), rolls.needs(score)
    rolled = h.AttributeRolled(number, dreamer.name, attribute, face, needed, succeeded)
    draft.note(rolled)
    return rolled


def roll(draft: Draft, world: World, proposal: ProposedDream, dice: Dice) -> h.AttributeRolled:
    maker = draft.one(DREAMERS, proposal.maker)
    world.dream_rolled(maker)
    rolled = roll_attribute(draft, maker, proposal.attribute, dice)
    countdown.count(draft, "dreams")
    proposal = replace(proposal, face=rolled.face)
    if not rolled.succeeded:
        draft.put(PROPOSED_DREAM, replace(proposal, stage="failed"))
    elif rolled.face == 1 and reliefs(draft, proposal):
        draft.put(PROPOSED_DREAM, replace(proposal, stage="one"))
    else:
        succeed(draft, world, proposal)
    return rolled


def succeed(draft: Draft, world: World, proposal: ProposedDream) -> None:
    if proposal.menace:
        draft.put(PROPOSED_DREAM, replace(proposal, stage="defence"))
    else:
        come_true(draft, world, proposal)


def let_go(draft: Draft, proposal: ProposedDream, ending: h.Ending) -> None:
    draft.remove(PROPOSED_DREAM)
    draft.note(
        h.ProposalEnded(draft.one(DREAMERS, proposal.maker).name, "dream", proposal.text, ending)
    )


def take(draft: Draft, world: World, proposal: ProposedDream) -> None:
    """Take a failed dream anyway."""
    draft.note(h.DreamTaken(draft.one(DREAMERS, proposal.maker).name))
    if price := PRICE_OF.get(proposal.attribute):
        pay(draft, world, proposal, price)
    else:
        draft.put(PROPOSED_DREAM, replace(proposal, stage="price"))


def pay(draft: Draft, world: World, proposal: ProposedDream, price: Menace) -> None:
    # The dream comes first: it holds even if its price puts the dreamer out of play.
    come_true(draft, world, proposal)
    gain(draft, world, draft.one(DREAMERS, proposal.maker), price)


def keep(draft: Draft, world: World, proposal: ProposedDream) -> None:
    draft.note(h.OneKept(draft.one(DREAMERS, proposal.maker).name))
    succeed(draft, world, proposal)


def reliefs(view: View, proposal: ProposedDream) -> list[Relief]:
    """Return everything that this dream's 1 could remove."""
    maker = view.one(DREAMERS, proposal.maker)
    if own := PRICE_OF.get(proposal.attribute):
        return [Relief("waive", maker.id, own)] if maker.track(own).level else []
    tracks = [(o.id, menace, o.track(menace)) for o in targets(view, maker) for menace in MENACES]
    soothings = [Relief("soothe", other, menace) for other, menace, track in tracks if track.level]
    heals = [
        Relief("heal", other, menace, mark)
        for other, menace, track in tracks
        for mark in dict.fromkeys(track.marks)
    ]
    return soothings + (heals if maker.can_heal else [])


def relieve(draft: Draft, proposal: ProposedDream, relief: Relief) -> None:
    """Give the dream up for one of its `reliefs`. A heal waits for consent first."""
    maker, target = draft.one(DREAMERS, proposal.maker), draft.one(DREAMERS, relief.dreamer)
    if relief.mark is None:
        let_go(draft, proposal, "given_up")
        lose(draft, target, relief.menace, maker)
    else:
        draft.put(PROPOSED_DREAM, replace(proposal, stage="consent", healing=relief))
        draft.note(h.HealOffered(maker.name, target.name, relief.mark))


def answer_heal(draft: Draft, proposal: ProposedDream, consented: bool) -> None:
    relief = proposal.healing
    assert relief and relief.mark
    maker, target = draft.one(DREAMERS, proposal.maker), draft.one(DREAMERS, relief.dreamer)
    mark = MARK_OF[relief.menace]
    draft.note(h.HealAnswered(target.name, maker.name, mark, relief.mark, consented))
    if not consented:
        draft.put(PROPOSED_DREAM, replace(proposal, stage="one", healing=None))
        return
    let_go(draft, proposal, "given_up")
    remove_mark(draft, target, relief.menace, relief.mark)
    draft.put(DREAMERS, replace(maker, can_heal=False))


def defend(
    draft: Draft, world: World, proposal: ProposedDream, attribute: Attribute, dice: Dice
) -> h.AttributeRolled:
    assert proposal.against and proposal.menace and proposal.face
    attacker, defender = draft.one(DREAMERS, proposal.maker), draft.one(DREAMERS, proposal.against)
    score = defender.score(attribute)
    face, held = rolls.defend(score, proposal.face, dice.about(f"the defence of {defender.name}"))
    number, needed = draft.next_number("roll"), rolls.defence_needs(score, proposal.face)
    rolled = h.AttributeRolled(number, defender.name, attribute, face, needed, held, defending=True)
    draft.note(rolled)
    if held:
        draft.remove(PROPOSED_DREAM)
        draft.note(h.AttackBackfired(attacker.name, defender.name, proposal.text))
    else:
        come_true(draft, world, proposal)
    gain(draft, world, attacker if held else defender, proposal.menace)
    return rolled
