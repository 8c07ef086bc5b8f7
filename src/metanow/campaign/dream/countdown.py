"""The lines for the table's countdown."""

from typing import Annotated, Literal

from pydantic import Field

from metanow.base.errors import MetanowError
from metanow.campaign.about import ABOUT
from metanow.campaign.context import CommandContext
from metanow.campaign.dream.command import TableCommand
from metanow.campaign.fields import Name, whole
from metanow.rules.dream import countdown
from metanow.rules.dream.countdown import Countdown, RunsOn

MOST_STEPS = 100


class SetCountdown(TableCommand):
    """Start a countdown that everybody sees, in place of any other. It blocks nothing."""

    do: Literal["set_countdown"] = "set_countdown"
    name: Name = Field(description="What it counts down to, such as “Midnight”.")
    steps: Annotated[int, *whole(1, MOST_STEPS, "How many steps it has.")]
    runs_on: RunsOn = Field(
        "dreams",
        description="What takes a step off: each dream that is rolled, each round of Joined, or "
        "only the host’s hand.",
    )

    def decide(self, context: CommandContext) -> None:
        if self.runs_on == "rounds" and context.draft.one(ABOUT).game != "joined":
            raise MetanowError("wrong_game", "Dream has no rounds. Count dreams, or by hand.")
        started = Countdown(self.name, self.steps, self.steps, self.runs_on)
        countdown.put_countdown(context.draft, started)


class MoveCountdown(TableCommand):
    """Run the countdown down by hand, or wind it back."""

    do: Literal["move_countdown"] = "move_countdown"
    steps: Annotated[int, *whole(-MOST_STEPS, MOST_STEPS, "Less than 0 winds it back.")] = 1

    def decide(self, context: CommandContext) -> None:
        countdown.move(context.draft, self.steps)


class RemoveCountdown(TableCommand):
    """Remove the countdown."""

    do: Literal["remove_countdown"] = "remove_countdown"

    def decide(self, context: CommandContext) -> None:
        countdown.remove(context.draft)
