"""Commands for a dreamer whose deeds a wave has wiped."""

from typing import Literal

from pydantic import Field

from metanow.campaign.command import Reply, Rolling
from metanow.campaign.context import CommandContext
from metanow.campaign.dream.worlds import world
from metanow.campaign.fields import Text
from metanow.campaign.joined.command import JoinedMove
from metanow.rules.joined import losses


class RollToKeep(JoinedMove, Rolling):
    """Roll Selfhood to keep one of the dreams that a wave has wiped."""

    do: Literal["roll_to_keep"] = "roll_to_keep"
    dream: Text | None = Field(None, description="Its id or its text, if several were wiped.")

    def decide(self, context: CommandContext) -> Reply:
        rolled = losses.roll_to_keep(
            context.draft, self.dreamer(context.draft), self.dream, context.dice
        )
        return {"face": rolled.face, "succeeded": rolled.succeeded}


class PayToKeep(JoinedMove):
    """Keep the dream for a point of Entanglement, after the roll has failed."""

    do: Literal["pay_to_keep"] = "pay_to_keep"

    def decide(self, context: CommandContext) -> None:
        losses.pay_to_keep(context.draft, world(context.draft), self.dreamer(context.draft))


class LetGo(JoinedMove):
    """Keep none of the wiped dreams, before the roll or after it has failed."""

    do: Literal["let_go"] = "let_go"

    def decide(self, context: CommandContext) -> None:
        losses.let_go(context.draft, self.dreamer(context.draft))
