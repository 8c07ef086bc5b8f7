"""`metanow dreamer`: making dreamers and correcting their sheets."""

from pathlib import Path
from typing import Any, get_args

import click

from metanow.campaign.dream.dreamers import RemoveDreamer
from metanow.cli.finding import campaign_argument
from metanow.cli.lines import line_command
from metanow.cli.output import say, wants_json
from metanow.cli.playing import play
from metanow.cli.shell import F, group, words_argument
from metanow.rules.dream.records import ATTRIBUTES, MENACES, Status


@group("dreamer", example="metanow dreamer add ferry Ana 4 3 3")
def dreamer() -> None:
    """Add, correct or remove a dreamer, or have one sit out."""


@dreamer.command("add", sends="add_dreamer", example="metanow dreamer add ferry Ana 4 3 3")
@campaign_argument
@click.argument("name")
@click.argument("foresight", type=int)
@click.argument("selfhood", type=int)
@click.argument("empathy", type=int)
@click.option("--home", metavar="DATE")
def add(campaign: Path, **fields: Any) -> None:
    """Make a dreamer. The three attributes total 10 at most."""
    reply = play(campaign, "add_dreamer", **fields)
    for warning in () if wants_json() else reply["warnings"]:
        say(warning, indent=2, fg="yellow")


def _number_options(function: F) -> F:
    for key in reversed((*ATTRIBUTES, *MENACES)):
        function = click.option(f"--{key}", type=int, metavar="N")(function)
    return function


@dreamer.command(
    "edit", sends="edit_dreamer", example="metanow dreamer edit ferry Ana --wakening 2"
)
@campaign_argument
@words_argument("who")
@click.option("--name")
@_number_options
@click.option("--status", type=click.Choice(get_args(Status)))
@click.option("--can-heal/--has-healed", default=None)
def edit(campaign: Path, **fields: Any) -> None:
    """Correct a sheet. `metanow do edit_dreamer` reaches its marks and counts too."""
    play(campaign, "edit_dreamer", **fields)


@dreamer.command("sit-out", example="metanow dreamer sit-out ferry Ana --back")
@campaign_argument
@words_argument("who")
@click.option("--back", is_flag=True, help="Come back to the table.")
def sit_out(campaign: Path, who: str, back: bool) -> None:
    """Leave a player out of the votes while they are away."""
    play(campaign, "sit_out", who=who, out=not back)


dreamer.add_command(
    line_command("remove", RemoveDreamer, "who", example="metanow dreamer remove ferry Ana")
)
