"""The table's countdown at the command line."""

from metanow.campaign.dream.countdown import MoveCountdown, RemoveCountdown, SetCountdown
from metanow.cli.lines import line_command
from metanow.cli.shell import group


@group("countdown", example="metanow countdown set ferry 24 Midnight")
def countdown() -> None:
    """Keep a countdown that the whole table sees. `metanow show` tells how much is left."""


countdown.add_command(
    line_command(
        "set", SetCountdown, "steps name", example="metanow countdown set ferry 24 Midnight"
    )
)
countdown.add_command(line_command("move", MoveCountdown, example="metanow countdown move ferry"))
countdown.add_command(
    line_command("remove", RemoveCountdown, example="metanow countdown remove ferry")
)
