"""Commands that put a proposal to the table, and decide whether it goes ahead."""

from typing import Literal

from pydantic import Field

from metanow.base.errors import MetanowError
from metanow.base.records import View
from metanow.campaign.about import ABOUT
from metanow.campaign.command import Reply
from metanow.campaign.context import CommandContext
from metanow.campaign.dream.command import DreamerCommand, OnProposal, ProposalCommand
from metanow.campaign.dream.worlds import timescape, world
from metanow.campaign.entities.fields import ChangeFields
from metanow.campaign.fields import Id, KnownName, Place, Text
from metanow.campaign.seat import Seat
from metanow.rules.dream import proposing, resolving
from metanow.rules.dream.dreams import find_dream
from metanow.rules.dream.records import Aim, Attribute, Journey, Menace, ProposedDream, Vote
from metanow.rules.dream.table import find_dreamer, stage
from metanow.rules.history.entities.changes import NONE_GIVEN
from metanow.rules.joined.aiming import keep_changes


class ProposeDream(ChangeFields, DreamerCommand):
    """Propose how things could be different. Only in Joined can it name people and places."""

    do: Literal["dream"] = "dream"
    attribute: Attribute = Field(description="The attribute to roll.")
    text: Text = Field(description="How things could be different.")
    against: KnownName | None = Field(None, description="Another dreamer, whom it is against.")
    menace: Menace | None = Field(
        None, description="Against another, this makes it an attack for that Menace."
    )
    supersedes: Text | None = Field(None, description="An older dream, by its id or its text.")
    affects: list[Id] = Field([], description="In Joined, later events that it bears on.")
    rewrites: Id | None = Field(
        None, description="In Joined, an event of today's or, with `reach_back`, an earlier one."
    )

    def decide(self, context: CommandContext) -> Reply:
        draft = context.draft
        maker, joined = find_dreamer(draft, self.who), draft.one(ABOUT).game == "joined"
        line = self.unmarked(draft, "text") if joined else self
        changes = line.changes()
        if not joined and (changes.names or changes.new):
            raise MetanowError(
                "wrong_game",
                "Naming people and places needs a timescape, as in Joined. Leave it out.",
            )
        proposed_dream = ProposedDream(
            proposing.begin(draft, maker),
            maker.id,
            self.attribute,
            line.text,
            against=self.against and find_dreamer(draft, self.against).id,
            menace=self.menace,
            supersedes=self.supersedes and find_dream(draft, self.supersedes).id,
            aim=Aim(tuple(self.affects), self.rewrites),
        )
        proposing.propose_dream(draft, world(draft, context.seat), proposed_dream)
        if joined and changes != NONE_GIVEN:
            secrets = timescape(draft, context.seat).secrets
            keep_changes(draft, proposed_dream.id, changes, secrets=secrets)
        return {"proposal": proposed_dream.id}


class ProposeJourney(DreamerCommand):
    """Propose to travel bodily to another time."""

    do: Literal["journey"] = "journey"
    to: Place = Field(description='A date. In Joined, also "meet Bo". In Dream, any phrase.')

    def decide(self, context: CommandContext) -> Reply:
        maker = find_dreamer(context.draft, self.who)
        journey = proposing.propose_journey(
            context.draft, world(context.draft, context.seat), maker, self.to
        )
        return {"proposal": journey.id}


class CastVote(ProposalCommand):
    """Agree to a dream or a journey, or refuse. This also answers the offer of a heal."""

    do: Literal["vote"] = "vote"
    agree: bool = Field(description="True to agree, and false to refuse.")
    come: bool = Field(False, description="Go along on the journey.")

    def decide(self, context: CommandContext) -> None:
        draft = context.draft
        if stage(draft) == "consent":
            resolving.answer_heal(draft, self.proposed_dream_at(draft, "consent"), self.agree)
            return
        vote = Vote(find_dreamer(draft, self.who).id, self.agree, self.come)
        proposing.vote(draft, world(draft), self.proposal_at(draft, "backing", "journey"), vote)


class TableAgrees(OnProposal):
    """Vote yes for everybody at once."""

    do: Literal["table_agrees"] = "table_agrees"
    coming: list[KnownName] | None = Field(None, description="Who goes along on the journey.")

    def decide(self, context: CommandContext) -> None:
        draft = context.draft
        proposal = self.proposal_at(draft, "backing", "journey")
        coming = None if self.coming is None else [find_dreamer(draft, n) for n in self.coming]
        proposing.all_agree(draft, world(draft), proposal, coming)


class Withdraw(ProposalCommand):
    """Take back one's own proposal, before a die is rolled."""

    do: Literal["withdraw"] = "withdraw"

    def decide(self, context: CommandContext) -> None:
        proposal = self.own_proposal_at(context.draft, "backing", "roll", "journey")
        proposing.end(context.draft, proposal, "withdrawn")


class Go(ProposalCommand):
    """Set off on one's own journey, once half the table agrees."""

    do: Literal["go"] = "go"
    coming: list[KnownName] | None = Field(
        None, description="For the host: who goes along. Left out, those who chose to."
    )

    def permits(self, seat: Seat, view: View) -> bool:
        return self.coming is None and super().permits(seat, view)

    def decide(self, context: CommandContext) -> None:
        journey = self.own_proposal_at(context.draft, "journey")
        assert isinstance(journey, Journey)
        if self.coming is not None:
            coming = [find_dreamer(context.draft, name) for name in self.coming]
            journey = proposing.with_companions(journey, coming)
        proposing.go(context.draft, world(context.draft, context.seat), journey)
