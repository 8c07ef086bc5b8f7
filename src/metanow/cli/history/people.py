"""People and places: who is alive and who rules, and adding, changing or merging them."""

from pathlib import Path
from typing import Any, get_args

import click

from metanow.cli.finding import campaign_argument
from metanow.cli.history import show_people
from metanow.cli.history.options import day_option
from metanow.cli.options import many, together
from metanow.cli.output import wants_json
from metanow.cli.playing import ask, play
from metanow.cli.shell import group, words_argument
from metanow.rules.history.entities.records import EntityKind

_kind = click.option("--kind", type=click.Choice(get_args(EntityKind), case_sensitive=False))
_on = click.option("--on", "date", metavar="DATE")
_sheet_options = together(
    _kind,
    many("--also-called", "aliases", "NAME"),
    click.option("--notes"),
    click.option("--from-tag", metavar="TAG"),
    click.option("--from-place", metavar="PLACE"),
)


@group("people", example="metanow people list chase --on 1945")
def people() -> None:
    """List, add, edit, merge or remove people and places.

    Groups and things are kept here too. NAME is any of their names.
    """


@people.command("add", sends="add_entity", example="metanow people add chase Carrow --kind place")
@campaign_argument
@words_argument("name")
@_sheet_options
def add(campaign: Path, **fields: Any) -> None:
    """Add a person, a place, a group or a thing."""
    play(campaign, "add_entity", **fields)


@people.command("list", sends="ask entities", example="metanow people list chase --on 1945")
@campaign_argument
@words_argument("search", required=False)
@_on
@_kind
@day_option
def list_all(campaign: Path, **fields: Any) -> None:
    """Say how each stands in the world on a date."""
    ask(campaign, "entities", show_people.show_entities, **fields)


@people.command("show", sends="ask entity", example="metanow people show chase Rosa")
@campaign_argument
@words_argument("name")
@day_option
def show_one(campaign: Path, name: str, **fields: Any) -> None:
    """Show their life in each history, and what depends on them."""
    ask(campaign, "entity", show_people.show_entity, entity=name, **fields)


@people.command(
    "edit", sends="edit_entity", example='metanow people edit chase Rosa --also-called "Gran"'
)
@campaign_argument
@words_argument("who")
@click.option("--name")
@_sheet_options
def edit(campaign: Path, who: str, **fields: Any) -> None:
    """Rename or change them. Other names that are given replace the old ones."""
    _play_and_tell_uses(campaign, "edit_entity", entity=who, **fields)


@people.command(
    "merge", sends="merge_entities", example="metanow people merge chase Rosie --into Rosa"
)
@campaign_argument
@words_argument("name")
@click.option("--into", required=True, metavar="NAME")
def merge(campaign: Path, name: str, into: str) -> None:
    """Make two into one, which has the events and the names of both."""
    _play_and_tell_uses(campaign, "merge_entities", entity=name, into=into)


@people.command("remove", example="metanow people remove chase Rosa")
@campaign_argument
@words_argument("name")
def remove(campaign: Path, name: str) -> None:
    """Remove them. Their events stay, and Undo brings them back."""
    _play_and_tell_uses(campaign, "remove_entity", entity=name)


def _play_and_tell_uses(campaign: Path, verb: str, **fields: Any) -> None:
    reply = play(campaign, verb, **fields)
    if not wants_json():
        show_people.show_uses(reply["uses"])


@people.command("loose-ends", sends="ask loose_ends", example="metanow people loose-ends chase")
@campaign_argument
@_on
@day_option
def loose_ends(campaign: Path, **fields: Any) -> None:
    """List the events that happened with somebody who was not there."""
    ask(campaign, "loose_ends", show_people.show_loose_ends, **fields)


@people.command("labels", example="metanow people labels chase")
@campaign_argument
def labels(campaign: Path) -> None:
    """List the tags and places that could become people and places.

    To make one, give `metanow people add` its --from-tag or --from-place.
    """
    ask(campaign, "labels", show_people.show_labels)


COMMANDS: list[click.Command] = [people]
