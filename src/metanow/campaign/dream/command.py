"""What the commands of Dream have in common: who may send them, and when."""

from typing import Annotated

from pydantic import Field

from metanow.base.errors import MetanowError
from metanow.base.names import fold
from metanow.base.records import View
from metanow.base.words import listed
from metanow.campaign.about import WITH_DREAMERS
from metanow.campaign.command import Command
from metanow.campaign.fields import KnownName, Name
from metanow.campaign.seat import Seat
from metanow.rules.dream.proposing import waiting_for
from metanow.rules.dream.records import DREAMERS, Dreamer, Proposal, ProposedDream, Stage
from metanow.rules.dream.table import decider, find_dreamer, on_table

DreamerName = Annotated[KnownName, Field(description="The dreamer’s name.")]

TASKS: dict[Stage, str] = {
    "backing": "say whether the dream sounds possible",
    "roll": "roll",
    "failed": "take the dream or let it go",
    "price": "pick the price",
    "one": "choose what to do with the 1",
    "consent": "accept or decline the heal",
    "defence": "defend",
    "journey": "decide on the journey",
}


def dreamer_in(seat: Seat, view: View) -> Dreamer | None:
    return view.get(DREAMERS, seat.character) if seat.character else None


def plays(seat: Seat, view: View, who: str) -> bool:
    """Say whether `who` names this seat's own dreamer."""
    dreamer = dreamer_in(seat, view)
    return dreamer is not None and fold(dreamer.name) == fold(who)


def waiting_sentence(view: View, proposal: Proposal) -> str:
    names = listed(dreamer.name for dreamer in waiting_for(view))
    return f"Waiting for {names} to {TASKS[proposal.stage]}."


class TableCommand(Command):
    """A command of Dream's that only the host may send."""

    games = WITH_DREAMERS


class DreamerCommand(TableCommand):
    """A command that a seat may send for its own dreamer, and the host for anybody."""

    who: DreamerName

    def permits(self, seat: Seat, view: View) -> bool:
        return plays(seat, view, self.who)


class OnProposal(TableCommand):
    """A command about the proposal on the table."""

    proposal: Name | None = Field(None, description="Refuse unless this one is on the table.")
    stage: Stage | None = Field(None, description="Refuse unless it is still at this stage.")

    def proposal_at(self, view: View, *stages: Stage) -> Proposal:
        proposal = on_table(view)
        if self.proposal and (proposal is None or proposal.id != self.proposal):
            raise MetanowError("stale", "That proposal has left the table. See what is there now.")
        if proposal is None:
            raise MetanowError(
                "wrong_stage", "Nothing is on the table. Propose a dream or a journey first."
            )
        if self.stage not in (None, proposal.stage):
            raise MetanowError("stale", f"That is settled. {waiting_sentence(view, proposal)}")
        if proposal.stage not in stages:
            raise MetanowError("wrong_stage", f"Not now. {waiting_sentence(view, proposal)}")
        return proposal


class ProposalCommand(DreamerCommand, OnProposal):
    """One dreamer's part in the proposal on the table."""

    def proposed_dream_at(self, view: View, *stages: Stage) -> ProposedDream:
        """Return the dream, if it is at one of these stages and the move is this dreamer's."""
        dreamer, proposed_dream = find_dreamer(view, self.who), self.proposal_at(view, *stages)
        assert isinstance(proposed_dream, ProposedDream)
        if decider(view, proposed_dream) != dreamer:
            raise MetanowError(
                "not_yours",
                f"That is not for {dreamer.name}. {waiting_sentence(view, proposed_dream)}",
            )
        return proposed_dream

    def own_proposal_at(self, view: View, *stages: Stage) -> Proposal:
        dreamer, proposal = find_dreamer(view, self.who), self.proposal_at(view, *stages)
        if proposal.maker != dreamer.id:
            maker = view.one(DREAMERS, proposal.maker).name
            raise MetanowError("not_yours", f"{maker} proposed this, so that is up to {maker}.")
        return proposal
