"""Counting votes. A count is made afresh from whoever is at the table now."""

from collections.abc import Sequence
from dataclasses import dataclass

from metanow.base.records import View
from metanow.rules.dream.house_rules import DREAM_RULES
from metanow.rules.dream.records import Dreamer, Journey, Proposal, Vote
from metanow.rules.dream.table import players


@dataclass(frozen=True)
class VoteTally:
    """How the players other than the maker stand, and how many of them must agree."""

    needed: int
    agreed: list[Dreamer]
    refused: list[Dreamer]
    silent: list[Dreamer]

    @property
    def voters(self) -> list[Dreamer]:
        return [*self.agreed, *self.refused, *self.silent]

    @property
    def missing(self) -> int:
        return max(0, self.needed - len(self.agreed))

    @property
    def carried(self) -> bool:
        return not self.missing

    @property
    def lost(self) -> bool:
        return self.missing > len(self.silent)


def backing(
    view: View, maker: str, votes: Sequence[Vote], attacked: str | None = None
) -> VoteTally:
    """Count the backing for a dream. An attack's target may vote, but is never needed."""
    voters = [player for player in players(view) if player.id != maker]
    impartial = sum(voter.id != attacked for voter in voters)
    return _count(voters, votes, min(view.one(DREAM_RULES).backers, impartial))


def tally(view: View, proposal: Proposal) -> VoteTally:
    if isinstance(proposal, Journey):
        # Half of all the players must agree, and the proposer is one of that half.
        voters = [player for player in players(view) if player.id != proposal.maker]
        return _count(voters, proposal.votes, len(voters) // 2)
    attacked = proposal.against if proposal.menace else None
    return backing(view, proposal.maker, proposal.votes, attacked)


def with_vote(votes: Sequence[Vote], vote: Vote) -> tuple[Vote, ...]:
    """Return the votes with this one in place of its voter's earlier one."""
    return (*(other for other in votes if other.voter != vote.voter), vote)


def _count(voters: list[Dreamer], votes: Sequence[Vote], needed: int) -> VoteTally:
    said = {vote.voter: vote.agree for vote in votes}
    agreed, refused, silent = (
        [voter for voter in voters if said.get(voter.id) is answer]
        for answer in (True, False, None)
    )
    return VoteTally(needed, agreed, refused, silent)
