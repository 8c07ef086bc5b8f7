"""Playing Waves: what travellers do, and the passing of days."""

from pathlib import Path
from typing import Any

import click

from metanow.campaign.waves.travellers import Attempt, Jump, Settle
from metanow.cli.dice import dice_options
from metanow.cli.finding import campaign_argument
from metanow.cli.lines import line_command
from metanow.cli.playing import ask_dated, play, working_option
from metanow.cli.shell import command, words_argument
from metanow.cli.waves.show import show_reminders

jump = line_command(
    "jump",
    Jump,
    "who to",
    example="metanow jump chase Wardens 1 Aug 1977\n"
    "metanow jump chase Wardens -2 weeks --force\n"
    "metanow jump chase Wardens present",
)


settle = line_command("settle", Settle, "who", example="metanow settle chase Wardens")


attempt = line_command(
    "attempt",
    Attempt,
    "who count",
    example="metanow attempt chase Magpies\nmetanow attempt chase Magpies 3",
)


@command(
    "day",
    example="metanow day chase\n"
    "metanow day chase --ask-dice\n"
    "metanow day chase --dice 1,4,5 --roll-rest --working",
)
@campaign_argument
@dice_options
@working_option
def day(campaign: Path, **fields: Any) -> None:
    """Play the next meta day, and give the morning's report."""
    play(campaign, "next_day", **fields)


@command("skip", example="metanow skip chase\nmetanow skip chase 30 --no-stop")
@campaign_argument
@click.argument("days", type=int, required=False)
@click.option("--no-stop", is_flag=True, help="Play all the days, whatever happens.")
@dice_options
@working_option
def skip(campaign: Path, no_stop: bool, **fields: Any) -> None:
    """Play meta days until something needs the GM.

    It stops when a wave reaches a traveller or the present, when a reminder falls due, or after
    DAYS (365 if left out). One undo takes it all back.
    """
    play(campaign, "skip", stop=not no_stop, **fields)


@command(
    "diverge",
    sends="roll_divergence",
    example="metanow diverge chase w1\nmetanow diverge chase --strength 5 --inertia 4 --dice 2",
)
@campaign_argument
@words_argument("wave", required=False)
@click.option("--strength", type=int)
@click.option("--inertia", type=int)
@dice_options
def diverge(campaign: Path, **fields: Any) -> None:
    """Roll whether history diverges at a key event."""
    play(campaign, "roll_divergence", **fields)


@command(
    "remind",
    sends="add_reminder",
    example='metanow remind chase "The spare machine is ready" --in 10\n'
    'metanow remind chase "The trial opens" --on "+3 weeks"',
)
@campaign_argument
@words_argument("text")
@click.option("--in", "days", type=int, metavar="DAYS")
@click.option("--on", "date", metavar="DATE")
def remind(campaign: Path, text: str, days: int | None, date: str | None) -> None:
    """Set a reminder."""
    if (days is None) == (date is None):
        raise click.UsageError("Say when, with either --in DAYS or --on DATE.")
    play(campaign, "add_reminder", text=text, days=days, date=date)


@command("reminders", example="metanow reminders chase\nmetanow reminders chase --dismiss r1")
@campaign_argument
@click.option("--dismiss", metavar="ID", help="Remove this one, due or not.")
def reminders(campaign: Path, dismiss: str | None) -> None:
    """List the reminders, or dismiss one."""
    if dismiss is None:
        ask_dated(campaign, "state", show_reminders)
    else:
        play(campaign, "remove_reminder", id=dismiss)


COMMANDS = [jump, settle, attempt, day, skip, diverge, remind, reminders]
