"""The lines for the table's countdown."""

from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

from metanow.base.errors import MetanowError
from metanow.base.records import View
from metanow.campaign.about import ABOUT, WITH_DREAMERS
from metanow.campaign.command import Ask
from metanow.campaign.context import CommandContext, Snapshot
from metanow.campaign.dream.command import TableCommand
from metanow.campaign.fields import Name, whole
from metanow.campaign.seat import Seat
from metanow.rules.dream import countdown
from metanow.rules.dream.countdown import COUNTDOWN, Countdown, RunsOn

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


class CountdownState(TypedDict):
    name: str
    steps: int
    left: int
    runs_on: RunsOn


class CountdownReply(TypedDict):
    countdown: CountdownState | None


class AskCountdown(Ask):
    """The table's countdown, if it has one."""

    games = WITH_DREAMERS
    ask: Literal["countdown"] = "countdown"

    def permits(self, seat: Seat, view: View) -> bool:
        return True

    def answer(self, snapshot: Snapshot) -> CountdownReply:
        it = snapshot.view.get(COUNTDOWN)
        if it is None:
            return {"countdown": None}
        return {
            "countdown": {
                "name": it.name,
                "steps": it.steps,
                "left": it.left,
                "runs_on": it.runs_on,
            }
        }
