"""The table's countdown at the command line."""

from pathlib import Path

from metanow.campaign.command import Reply
from metanow.campaign.dream.countdown import MoveCountdown, RemoveCountdown, SetCountdown
from metanow.cli.finding import campaign_argument
from metanow.cli.lines import line_command
from metanow.cli.output import say
from metanow.cli.playing import ask
from metanow.cli.shell import group
from metanow.views.dream.countdown import time_left


@group("countdown", example="metanow countdown set ferry 24 Midnight")
def countdown() -> None:
    """Keep a countdown that the whole table sees."""


countdown.add_command(
    line_command(
        "set", SetCountdown, "steps name", example="metanow countdown set ferry 24 Midnight"
    )
)
countdown.add_command(line_command("move", MoveCountdown, example="metanow countdown move ferry"))
countdown.add_command(
    line_command("remove", RemoveCountdown, example="metanow countdown remove ferry")
)


@countdown.command("show", example="metanow countdown show ferry")
@campaign_argument
def show(campaign: Path) -> None:
    """Show how much of it is left."""
    ask(campaign, "countdown", _show)


def _show(reply: Reply) -> None:
    it = reply["countdown"]
    say(
        f"{it['name']}: {time_left(it['left'], it['runs_on'])}." if it else "There is no countdown."
    )
