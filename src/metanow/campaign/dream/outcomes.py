"""Commands that take a backed dream from its roll to its end."""

from typing import Literal

from pydantic import Field

from metanow.base.errors import MetanowError
from metanow.base.names import loosely, quote
from metanow.base.records import View
from metanow.base.words import listed
from metanow.campaign.command import Reply, Rolling
from metanow.campaign.context import CommandContext
from metanow.campaign.dream.command import ProposalCommand
from metanow.campaign.dream.worlds import world
from metanow.campaign.fields import KnownName, Text
from metanow.rules.dream import resolving
from metanow.rules.dream.records import DREAMERS, Attribute, Menace, ProposedDream, Relief
from metanow.rules.dream.table import find_dreamer

Choice = Literal["discard", "take", Menace, "keep", "waive", "soothe", "heal"]


class RollDream(ProposalCommand, Rolling):
    """Roll for one's own dream, once it is backed."""

    do: Literal["roll"] = "roll"

    def decide(self, context: CommandContext) -> Reply:
        proposal = self.proposed_dream_at(context.draft, "roll")
        rolled = resolving.roll(context.draft, world(context.draft), proposal, context.dice)
        return {"face": rolled.face, "succeeded": rolled.succeeded}


class Defend(ProposalCommand, Rolling):
    """Roll any attribute against an attack."""

    do: Literal["defend"] = "defend"
    attribute: Attribute = Field(description="The attribute to roll.")

    def decide(self, context: CommandContext) -> Reply:
        proposal = self.proposed_dream_at(context.draft, "defence")
        rolled = resolving.defend(
            context.draft, world(context.draft), proposal, self.attribute, context.dice
        )
        return {"face": rolled.face, "succeeded": rolled.succeeded}


class Choose(ProposalCommand):
    """Say what becomes of a failure or a 1, or pick Empathy's price."""

    do: Literal["choose"] = "choose"
    choice: Choice = Field(
        description="After a failure: take or discard. For Empathy’s price: a Menace. After a "
        "1: keep, waive, soothe or heal."
    )
    target: KnownName | None = Field(None, description="Whom to soothe or heal.")
    menace: Menace | None = Field(None, description="Which Menace to soothe.")
    mark: Text | None = Field(None, description="The painful truth or alienation to heal.")

    def decide(self, context: CommandContext) -> None:
        draft = context.draft
        match self.choice:
            case "discard":
                resolving.let_go(draft, self.proposed_dream_at(draft, "failed"), "discarded")
            case "take":
                resolving.take(draft, world(draft), self.proposed_dream_at(draft, "failed"))
            case "wakening" | "entanglement":
                resolving.pay(
                    draft, world(draft), self.proposed_dream_at(draft, "price"), self.choice
                )
            case "keep":
                resolving.keep(draft, world(draft), self.proposed_dream_at(draft, "one"))
            case _:
                proposal = self.proposed_dream_at(draft, "one")
                resolving.relieve(draft, proposal, self._relief(draft, proposal))

    def _relief(self, view: View, proposal: ProposedDream) -> Relief:
        offered = resolving.reliefs(view, proposal)
        target = find_dreamer(view, self.target).id if self.target else None
        for relief in offered:
            if relief.use == self.choice and self._names(relief, target):
                return relief
        choices = listed(["keep", *(_in_words(view, relief) for relief in offered)], "or")
        raise MetanowError("bad_choice", f"This 1 does not offer that. Choose {choices}.")

    def _names(self, relief: Relief, target: str | None) -> bool:
        if relief.mark is not None:
            same_mark = loosely(relief.mark) == loosely(self.mark or "")
            return relief.dreamer == target and same_mark and self.menace in (None, relief.menace)
        return relief.use == "waive" or (relief.dreamer, relief.menace) == (target, self.menace)


def _in_words(view: View, relief: Relief) -> str:
    if relief.use == "waive":
        return "waive"
    what = f"mark {quote(relief.mark)}" if relief.mark else f"menace {relief.menace}"
    return f"{relief.use} (target {view.one(DREAMERS, relief.dreamer).name}, {what})"
