"""The GM's overrides: travellers, waves, cells and the ends of the timescape."""

from pathlib import Path
from typing import Any

import click

from metanow.campaign.waves.overrides import (
    AddCell,
    AddWave,
    EditCell,
    EditTimescape,
    EditWave,
    RemoveCell,
    RemoveWave,
)
from metanow.campaign.waves.parties import Rejoin, Split
from metanow.campaign.waves.travellers import RemoveTraveller
from metanow.cli.finding import campaign_argument
from metanow.cli.lines import line_command
from metanow.cli.options import together
from metanow.cli.playing import NULL, play
from metanow.cli.shell import group, words_argument


def _or_none(_ctx: click.Context, _param: click.Parameter, typed: str | None) -> object:
    return NULL if typed and typed.lower() == "none" else typed


_sheet_options = together(
    click.option("--range", "range_years", metavar="YEARS|none", callback=_or_none),
    click.option("--recharge", "recharge_days", metavar="DAYS|none", callback=_or_none),
    click.option("--skill", type=int),
    click.option("--place", metavar="TEXT"),
    click.option("--notes", metavar="TEXT"),
)


@group("traveller", example="metanow traveller add chase Ada --at 1931")
def traveller() -> None:
    """Add, edit or remove a traveller, or split and rejoin a party."""


@traveller.command(
    "add", sends="add_traveller", example="metanow traveller add chase Ada --range 30 --recharge 1"
)
@campaign_argument
@words_argument("name")
@click.option("--at", metavar="DATE")
@_sheet_options
def add_traveller(campaign: Path, **fields: Any) -> None:
    """Add a traveller: somebody alone, or a party that always jumps together."""
    play(campaign, "add_traveller", **fields)


@traveller.command(
    "edit",
    sends="edit_traveller",
    example="metanow traveller edit chase Wardens --skill 1 --range none",
)
@campaign_argument
@words_argument("who")
@click.option("--name")
@_sheet_options
def edit_traveller(campaign: Path, **fields: Any) -> None:
    """Change a traveller's name, place, machine, skill or notes."""
    play(campaign, "edit_traveller", **fields)


traveller.add_command(
    line_command("remove", RemoveTraveller, "who", example="metanow traveller remove chase Wardens")
)


traveller.add_command(
    line_command(
        "split",
        Split,
        "who name",
        example="metanow traveller split chase Wardens Scouts --place Oxford",
    )
)
traveller.add_command(
    line_command(
        "rejoin", Rejoin, "who into", example="metanow traveller rejoin chase Scouts Wardens"
    )
)


@group("wave", example="metanow wave edit chase w1 --strength 4")
def wave() -> None:
    """Add, edit or remove a wave.

    A WAVE is named by its id, its name or the date it stands on, or as "present".
    """


wave.add_command(
    line_command(
        "add",
        AddWave,
        "date",
        example='metanow wave add chase 1950 --strength 3 --name "The Ripple"',
    )
)


wave.add_command(
    line_command(
        "edit", EditWave, "wave", example='metanow wave edit chase w1 --strength 4 --date "+1 year"'
    )
)


wave.add_command(line_command("remove", RemoveWave, "wave", example="metanow wave remove chase w1"))


@group("cell", example="metanow cell edit chase 1945 --inertia 6")
def cell() -> None:
    """Add, edit or remove a cell.

    A CELL is named by any date inside it.
    """


cell.add_command(
    line_command("add", AddCell, "start", example="metanow cell add chase 1945 --inertia 2")
)


cell.add_command(
    line_command("edit", EditCell, "cell", example="metanow cell edit chase 1945 --inertia 6")
)


cell.add_command(
    line_command("remove", RemoveCell, "cell", example="metanow cell remove chase 1945")
)


timescape = line_command("timescape", EditTimescape, example="metanow timescape chase --past 1850")


COMMANDS = [traveller, wave, cell, timescape]
