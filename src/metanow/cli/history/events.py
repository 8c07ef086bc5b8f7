"""Finding, adding and changing events."""

from pathlib import Path
from typing import Any, get_args

import click

from metanow.base.words import count, listed
from metanow.cli.finding import campaign_argument, open_campaign
from metanow.cli.history import show
from metanow.cli.history.options import (
    change_options,
    day_option,
    dependent_options,
    never_option,
    play_or_preview,
    text_or_null,
    version_options,
)
from metanow.cli.options import flag, many, together
from metanow.cli.output import say, wants_json
from metanow.cli.playing import NULL, ask, ask_dated, play
from metanow.cli.shell import command, group, words_argument
from metanow.rules.history.finding import Only
from metanow.rules.history.jotting import doubt_about, read_jotting


@command(
    "events",
    sends="ask events",
    example="metanow events chase\nmetanow events chase moon --only changed\n"
    "metanow events chase --seen-from Wardens",
)
@campaign_argument
@words_argument("search", required=False)
@click.option("--only", type=click.Choice(get_args(Only)))
@click.option("--tag")
@click.option("--place")
@click.option("--featuring", metavar="NAME")
@click.option("--seen-from", metavar="WHERE")
@click.option("--since", metavar="DATE")
@click.option("--until", metavar="DATE")
@click.option("--after", metavar="EVENT")
@click.option("--limit", type=int, default=200, show_default=True, metavar="N")
@day_option
def events(campaign: Path, **fields: Any) -> None:
    """List or search the events."""
    ask(campaign, "events", show.show_events, **fields)


@group("event", example='metanow event add chase "1931, the flood"')
def event() -> None:
    """Add, show, edit, rewrite or remove an event.

    EVENT is its id, or its exact title.
    """


_sheet_options = together(
    click.option("--text"),
    many("--cause", "causes", "EVENT"),
    many("--affects", "affects", "EVENT"),
    click.option("--key/--not-key", default=None),
    click.option("--end", metavar="DATE"),
    click.option("--place"),
    many("--tag", "tags", "TAG"),
    click.option("--notes"),
    flag("--reorder"),
    change_options,
    many("--needs", "needs", "EVENT"),
    many("--needs-person", "needs_entities", "NAME"),
)


@event.command(
    "add",
    sends="add_event",
    example='metanow event add chase "1931, the flood"\n'
    'metanow event add chase "May 1932, the inquiry" --cause the-flood --place London',
)
@campaign_argument
@words_argument("line")
@_sheet_options
@click.option("--wave")
@dependent_options
@click.option("--id")
def add(campaign: Path, line: str, **fields: Any) -> None:
    """Add an event. LINE is a date, a comma and a title."""
    with open_campaign(campaign) as opened, opened.snapshot() as snapshot:
        jotted = read_jotting(snapshot.view, line)
        doubt = doubt_about(snapshot.view, jotted.reading)
    reply = play(campaign, "add_event", date=jotted.date, title=jotted.title, **fields)
    if not wants_json():
        say(f"Its id is {reply['id']}. {doubt}".rstrip(), indent=2)


@event.command("show", sends="ask event", example="metanow event show chase mould")
@campaign_argument
@words_argument("event")
@day_option
def show_one(campaign: Path, **fields: Any) -> None:
    """Show its versions, who remembers each, its causes and its effects."""
    ask_dated(campaign, "event", show.show_event, **fields)


@event.command(
    "edit", sends="edit_event", example='metanow event edit chase mould --date 1929 --cause ""'
)
@campaign_argument
@words_argument("event")
@click.option("--title")
@click.option("--date")
@flag("--confirm")
@click.option("--version")
@_sheet_options
def edit(campaign: Path, end: str | None, **fields: Any) -> None:
    """Change it in every history.

    Causes, effects and tags that are given replace the old ones, and "" clears a field.
    """
    play(campaign, "edit_event", end=NULL if end == "" else end, **fields)


@event.command(
    "rewrite",
    sends="rewrite",
    example='metanow event rewrite chase mould "It is lost" --wave present',
)
@campaign_argument
@click.argument("event")
@words_argument("text", required=False)
@click.option("--wave", required=True)
@never_option
@version_options
def rewrite(campaign: Path, text: str | None, did_not_happen: bool, **fields: Any) -> None:
    """Say how it went in one wave's history."""
    play_or_preview(campaign, "rewrite", text=text_or_null(text, did_not_happen), **fields)


@event.command(
    "correct",
    sends="correct",
    example='metanow event correct chase mould "It is lost" --version v3',
)
@campaign_argument
@click.argument("event")
@words_argument("text")
@click.option("--version")
def correct(campaign: Path, **fields: Any) -> None:
    """Fix a typo in one version. Nothing changes in the fiction."""
    play(campaign, "correct", **fields)


@event.command("remove", example="metanow event remove chase mould")
@campaign_argument
@words_argument("event")
def remove(campaign: Path, event: str) -> None:
    """Remove it from every history. Undo brings it back."""
    reply = play(campaign, "remove_event", event=event)
    if wants_json():
        return
    if gone := [count(reply[f"{it}s"], it) for it in ("deed", "question") if reply[f"{it}s"]]:
        say(f"{listed(gone)} went with it.", indent=2)
    if reply["effects"]:
        say(f"These no longer depend on it: {', '.join(reply['effects'])}.", indent=2)


COMMANDS: list[click.Command] = [events, event]
