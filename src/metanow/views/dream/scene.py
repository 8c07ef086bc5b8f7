"""What lies on the table, in words, for one dreamer or for everybody round one screen."""

from collections.abc import Sequence
from dataclasses import dataclass

from metanow.base.records import View
from metanow.base.words import count, listed, possessive
from metanow.campaign.dream.command import waiting_sentence
from metanow.dates import calendar_of, with_names
from metanow.rules.dream.backing import VoteTally, tally
from metanow.rules.dream.dreams import ending_is_near, story_number
from metanow.rules.dream.house_rules import DREAM_RULES
from metanow.rules.dream.menace import latest_fray
from metanow.rules.dream.proposing import party
from metanow.rules.dream.records import (
    DREAMERS,
    DREAMS,
    MARK_OF,
    Dreamer,
    Fray,
    Journey,
    Proposal,
    ProposedDream,
)
from metanow.rules.dream.table import on_table
from metanow.views.dream.news import News
from metanow.views.dream.sheet import price
from metanow.views.dream.telling import A_MARK

_NUMBERS = {1: "One more is", 2: "Two more are", 3: "Three more are"}


@dataclass(frozen=True)
class ProposalScene:
    proposal: Proposal
    heading: str
    text: str
    notes: tuple[str, ...]
    """What is at stake, and how the votes stand."""
    waiting: str
    """Whom the table is waiting for. It is empty for the one whose own move it is."""

    def as_seen_by(self, me: Dreamer, waited_for: Sequence[Dreamer]) -> "ProposalScene":
        heading = _heading(self.proposal, None) if self.proposal.maker == me.id else self.heading
        waiting = "" if me.id in [it.id for it in waited_for] else self.waiting
        return ProposalScene(self.proposal, heading, self.text, self.notes, waiting)


@dataclass(frozen=True)
class Invited:
    """What the table may take up or leave."""

    fray: Fray | None
    story_to_read: int | None
    ending_is_near: bool


def invited(view: View, lately: News) -> Invited:
    ended = lately.story_just_ended
    fray = None if on_table(view) or ended else latest_fray(view)
    return Invited(
        fray if fray and not fray.told and lately.is_fresh(fray) else None,
        story_number(view) - 1 if ended else None,
        ending_is_near(view),
    )


def scene(view: View, lately: News | None = None) -> ProposalScene | None:
    proposal = on_table(view)
    if proposal is None:
        return None
    maker = view.one(DREAMERS, proposal.maker)
    heading, waiting = _heading(proposal, maker), waiting_sentence(view, proposal)
    if isinstance(proposal, Journey):
        going = f"Going so far: {listed(dreamer.name for dreamer in party(view, proposal))}."
        notes = (votes_in_words(tally(view, proposal)), going)
        return ProposalScene(
            proposal,
            heading,
            f"To {with_names(proposal.to.words, calendar_of(view))}",
            notes,
            waiting,
        )
    said = _notes(view, proposal, maker)
    if proposal.stage == "one" and lately and (heal := lately.declined):
        said += (f"{heal.who} declined the heal. It is not used up, and {heal.by} chooses again.",)
    return ProposalScene(proposal, heading, proposal.text, said, waiting)


def _heading(proposal: Proposal, maker: Dreamer | None) -> str:
    """Given no maker, it is the reader's own."""
    if isinstance(proposal, Journey):
        return f"{maker.name} proposes a journey" if maker else "Your journey"
    whose = f"{maker.name} dreams" if maker else "Your dream"
    return f"{whose}, with {proposal.attribute.title()}"


def votes_in_words(votes: VoteTally) -> str:
    """Return "Cy agrees. Di says no. One more is needed."."""
    said = [
        f"{listed(voter.name for voter in voters)} {verbs[len(voters) > 1]}."
        for voters, verbs in (
            (votes.agreed, ("agrees", "agree")),
            (votes.refused, ("says no", "say no")),
        )
        if voters
    ]
    if votes.carried:
        return " ".join([*said, "That is enough." if said else "Nobody else needs to agree."])
    if not said:
        return f"{count(votes.needed, 'other player')} must agree."
    return " ".join([*said, f"{_NUMBERS.get(votes.missing, f'{votes.missing} more are')} needed."])


def _notes(view: View, proposed_dream: ProposedDream, maker: Dreamer) -> tuple[str, ...]:
    notes = []
    if proposed_dream.against:
        notes.append(
            _stakes(view, proposed_dream, maker, view.one(DREAMERS, proposed_dream.against))
        )
    if older := proposed_dream.supersedes and view.get(DREAMS, proposed_dream.supersedes):
        notes.append(f"It would replace “{older.text}”")
    if proposed_dream.stage == "backing":
        notes.append(votes_in_words(tally(view, proposed_dream)))
    if heal := proposed_dream.healing:
        whose = possessive(view.one(DREAMERS, heal.dreamer).name)
        mark = A_MARK[MARK_OF[heal.menace]]
        notes.append(f"{maker.name} would give this up to heal {mark} of {whose}: “{heal.mark}”")
    return tuple(notes)


def _stakes(view: View, proposed_dream: ProposedDream, maker: Dreamer, target: Dreamer) -> str:
    if not proposed_dream.menace:
        return f"It is against {target.name}."
    if proposed_dream.stage in ("failed", "price"):
        return f"The attack missed. Taken, it changes the world but costs {target.name} nothing."
    lands, backfires = (
        price(d, proposed_dream.menace, view.one(DREAM_RULES)) for d in (target, maker)
    )
    return (
        f"An attack on {target.name}. If it lands: {possessive(target.name)} {lands}. "
        f"If it backfires: {possessive(maker.name)} {backfires}."
    )
