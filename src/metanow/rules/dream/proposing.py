"""Putting a dream or a journey to the table, voting on it, and keeping it playable."""

from collections.abc import Sequence
from dataclasses import replace

from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.records import View
from metanow.base.words import count, possessive
from metanow.rules.dream import happenings as h
from metanow.rules.dream import resolving
from metanow.rules.dream.backing import tally, with_vote
from metanow.rules.dream.records import (
    DREAMERS,
    JOURNEY,
    PROPOSED_DREAM,
    Dreamer,
    Journey,
    Proposal,
    ProposedDream,
    Vote,
)
from metanow.rules.dream.table import check_active, decider, on_table
from metanow.rules.dream.world import World


def begin(draft: Draft, maker: Dreamer) -> str:
    """Check that the dreamer may propose now, and return the id for their proposal."""
    check_active(maker, "propose anything")
    if other := on_table(draft):
        whose = possessive(draft.one(DREAMERS, other.maker).name)
        raise MetanowError("table_busy", f"{whose} proposal is on the table. Settle that first.")
    return f"p{draft.next_number('proposal')}"


def propose_dream(draft: Draft, world: World, proposed_dream: ProposedDream) -> None:
    maker = draft.one(DREAMERS, proposed_dream.maker)
    target = draft.one(DREAMERS, proposed_dream.against) if proposed_dream.against else None
    if target == maker:
        raise MetanowError("bad_target", "Nobody dreams against themselves. Name another dreamer.")
    if target:
        check_active(target, "be a target")
    elif proposed_dream.menace:
        raise MetanowError("bad_target", "An attack needs a target. Say whom it is against.")
    draft.put(
        PROPOSED_DREAM, replace(proposed_dream, aim=world.check_aim(maker, proposed_dream.aim))
    )
    against = target.name if target else None
    draft.note(
        h.DreamProposed(
            maker.name,
            proposed_dream.attribute,
            proposed_dream.text,
            against,
            proposed_dream.menace,
            proposed_dream.supersedes,
        )
    )
    review(draft, world)


def propose_journey(draft: Draft, world: World, maker: Dreamer, to: str) -> Journey:
    journey = Journey(begin(draft, maker), maker.id, world.destination(maker, to))
    draft.note(h.JourneyProposed(maker.name, journey.to.words))
    return draft.put(JOURNEY, journey)


def vote(draft: Draft, world: World, proposal: Proposal, cast: Vote) -> None:
    voter = draft.one(DREAMERS, cast.voter)
    if voter.id == proposal.maker:
        raise MetanowError("own_proposal", f"{voter.name} proposed this, so the others vote on it.")
    if voter.sitting_out:
        raise MetanowError("sitting_out", f"{voter.name} is sitting out. Come back to vote.")
    come = cast.come and cast.agree and voter.in_play and isinstance(proposal, Journey)
    draft.note(h.Voted(voter.name, cast.agree, come))
    _record(draft, world, proposal, with_vote(proposal.votes, replace(cast, come=come)))


def all_agree(
    draft: Draft, world: World, proposal: Proposal, coming: Sequence[Dreamer] | None
) -> None:
    """Everybody has nodded. With no word on who is `coming`, each keeps what they had chosen."""
    chosen = [vote.voter for vote in proposal.votes if vote.come]
    ids = chosen if coming is None else [dreamer.id for dreamer in coming]
    votes = tuple(Vote(voter.id, True, voter.id in ids) for voter in tally(draft, proposal).voters)
    draft.note(h.TableAgreed())
    _record(draft, world, proposal, votes)


def end(draft: Draft, proposal: Proposal, ending: h.Ending) -> None:
    if isinstance(proposal, ProposedDream):
        resolving.let_go(draft, proposal, ending)
        return
    draft.remove(JOURNEY)
    maker = draft.one(DREAMERS, proposal.maker)
    draft.note(h.ProposalEnded(maker.name, "journey", proposal.to.words, ending))


def party(view: View, journey: Journey) -> list[Dreamer]:
    """Return who would go if the journey went now, the proposer first."""
    coming = {vote.voter for vote in journey.votes if vote.come}
    companions = [d for d in tally(view, journey).agreed if d.id in coming and d.in_play]
    return [view.one(DREAMERS, journey.maker), *companions]


def with_companions(journey: Journey, coming: Sequence[Dreamer]) -> Journey:
    """Return the journey with just these coming along. Whoever comes agrees to it."""
    votes = tuple(replace(vote, come=False) for vote in journey.votes)
    for dreamer in coming:
        check_active(dreamer, "come along")
        if dreamer.id != journey.maker:
            votes = with_vote(votes, Vote(dreamer.id, agree=True, come=True))
    return replace(journey, votes=votes)


def go(draft: Draft, world: World, journey: Journey) -> None:
    if missing := tally(draft, journey).missing:
        raise MetanowError(
            "not_agreed",
            f"Half the table must agree first. That takes {count(missing, 'more player')}.",
        )
    gone = party(draft, journey)
    draft.remove(JOURNEY)
    draft.note(h.JourneyWent(tuple(dreamer.name for dreamer in gone), journey.to.words))
    arrived = world.journey_went(gone, journey.to)
    for dreamer in gone:
        draft.put(DREAMERS, replace(dreamer, at=arrived))


def waiting_for(view: View) -> list[Dreamer]:
    """Return those who can move the proposal on. With none on the table, nobody is waited for."""
    proposal = on_table(view)
    if proposal is None:
        return []
    if isinstance(proposal, ProposedDream) and proposal.stage != "backing":
        return [decider(view, proposal)]
    votes = tally(view, proposal)
    return [view.one(DREAMERS, proposal.maker)] if votes.carried else votes.silent


def review(draft: Draft, world: World) -> None:
    """Move the proposal on as far as it goes unaided, whatever has changed around it."""
    proposal = on_table(draft)
    if proposal is None:
        return
    maker = draft.one(DREAMERS, proposal.maker)
    if isinstance(proposal, ProposedDream) and proposal.face and maker.in_play:
        _review_rolled(draft, world, proposal)
    elif not maker.is_active or _target_has_gone(draft, proposal):
        end(draft, proposal, "lapsed")
    elif proposal.stage != "roll":
        votes = tally(draft, proposal)
        if votes.lost:
            end(draft, proposal, "refused")
        elif votes.carried and isinstance(proposal, ProposedDream):
            draft.put(PROPOSED_DREAM, replace(proposal, stage="roll"))
            draft.note(h.DreamBacked(maker.name))


def _review_rolled(draft: Draft, world: World, proposed_dream: ProposedDream) -> None:
    """The die stands. Only the choices that have lost their object fall away."""
    if _target_has_gone(draft, proposed_dream):
        proposed_dream = draft.put(
            PROPOSED_DREAM, replace(proposed_dream, against=None, menace=None)
        )
    reliefs = resolving.reliefs(draft, proposed_dream)
    if proposed_dream.healing and proposed_dream.healing not in reliefs:
        proposed_dream = draft.put(
            PROPOSED_DREAM, replace(proposed_dream, stage="one", healing=None)
        )
    if (proposed_dream.stage == "one" and not reliefs) or (
        proposed_dream.stage == "defence" and not proposed_dream.menace
    ):
        resolving.succeed(draft, world, proposed_dream)


def _target_has_gone(view: View, proposal: Proposal) -> bool:
    # Sitting out is no escape from a dream that is already on the table: that would be a veto.
    if not (isinstance(proposal, ProposedDream) and proposal.against):
        return False
    target = view.get(DREAMERS, proposal.against)
    return target is None or not target.in_play


def _record(draft: Draft, world: World, proposal: Proposal, votes: tuple[Vote, ...]) -> None:
    if isinstance(proposal, ProposedDream):
        draft.put(PROPOSED_DREAM, replace(proposal, votes=votes))
    else:
        draft.put(JOURNEY, replace(proposal, votes=votes))
    review(draft, world)
