"""Playing with history: briefings, deeds, questions and journals."""

import re
from pathlib import Path
from typing import Any

import click

from metanow.cli.dice import dice_options
from metanow.cli.finding import campaign_argument
from metanow.cli.history import show
from metanow.cli.history.options import (
    day_option,
    feature_options,
    never_option,
    play_or_preview,
    text_or_null,
    version_options,
)
from metanow.cli.options import many
from metanow.cli.playing import ask, ask_dated, play
from metanow.cli.shell import command, group, words_argument


@command(
    "brief",
    sends="ask briefing",
    example="metanow brief chase Wardens\nmetanow brief chase Wardens --on 1945",
)
@campaign_argument
@words_argument("who", required=False)
@click.option("--on", "date", metavar="DATE")
@click.option("--limit", type=int, metavar="N")
@day_option
def brief(campaign: Path, **fields: Any) -> None:
    """Say what it is like where a traveller stands.

    It leads with what differs from their memory, and with the changes that are on their way.
    """
    ask_dated(campaign, "briefing", show.show_briefing, **fields)


@command(
    "world",
    sends="ask world",
    example="metanow world chase 1945\nmetanow world chase present --day 2",
)
@campaign_argument
@words_argument("date")
@day_option
def world(campaign: Path, **fields: Any) -> None:
    """List history as people on a date remember it."""
    ask(campaign, "world", show.show_world, **fields)


@command(
    "deed",
    sends="deed",
    example='metanow deed chase Magpies "They steal the dish" --rewrites mould\n'
    'metanow deed chase Wardens "They warn the ministry" --affects d-day',
)
@campaign_argument
@click.argument("who")
@words_argument("text", required=False)
@many("--affects", "affects", "EVENT")
@click.option("--rewrites", metavar="EVENT")
@never_option
@click.option("--attempts", type=int, metavar="N")
@click.option("--title")
@click.option("--id")
@version_options
def deed(campaign: Path, text: str | None, did_not_happen: bool, **fields: Any) -> None:
    """Record what a traveller does to history today."""
    play_or_preview(campaign, "deed", text=text_or_null(text, did_not_happen), **fields)


@command("questions", sends="ask questions", example="metanow questions chase")
@campaign_argument
@day_option
def questions(campaign: Path, **fields: Any) -> None:
    """List what you must decide, and why."""
    ask(campaign, "questions", show.show_agenda, **fields)


@group("question", example="metanow question roll chase mould")
def question() -> None:
    """Roll for a question, or answer it.

    QUESTION is an event, or the id that `metanow questions` gives, such as v12.
    """


def _named(question: str) -> dict[str, Any]:
    return {"id" if re.fullmatch("v[0-9]+", question) else "event": question}


@question.command("roll", example="metanow question roll chase mould --dice 7")
@campaign_argument
@words_argument("question")
@dice_options
def roll(campaign: Path, question: str, **fields: Any) -> None:
    """Roll a d10 against its threshold. That only advises."""
    play(campaign, "roll_question", **_named(question), **fields)


@question.command(
    "holds", example="metanow question holds chase mould\nmetanow question holds chase --all"
)
@campaign_argument
@words_argument("question", required=False)
@click.option("--all", "every", is_flag=True, help="Every question, the waiting ones too.")
def holds(campaign: Path, question: str | None, every: bool) -> None:
    """It happens as before."""
    if question and not every:
        play(campaign, "answer", answer="holds", **_named(question))
    elif every and not question:
        play(campaign, "hold_all")
    else:
        raise click.UsageError("Give either a question or --all.")


@question.command(
    "bends", sends="answer", example='metanow question bends chase mould "A rival finds it"'
)
@campaign_argument
@click.argument("question")
@words_argument("text")
@feature_options
def bends(campaign: Path, question: str, **fields: Any) -> None:
    """It comes to the same result by another route."""
    play(campaign, "answer", answer="bends", **_named(question), **fields)


@question.command(
    "breaks",
    sends="answer",
    example='metanow question breaks chase mould "The dish is washed up"\n'
    "metanow question breaks chase mould --did-not-happen",
)
@campaign_argument
@click.argument("question")
@words_argument("text", required=False)
@never_option
@version_options
def breaks(
    campaign: Path, question: str, text: str | None, did_not_happen: bool, **fields: Any
) -> None:
    """It goes another way, or does not happen."""
    text_field = text_or_null(text, did_not_happen)
    play_or_preview(
        campaign, "answer", answer="breaks", text=text_field, **_named(question), **fields
    )


@question.command("reverts", sends="answer", example="metanow question reverts chase mould --to v3")
@campaign_argument
@words_argument("question")
@click.option("--to", "version", metavar="VERSION")
def reverts(campaign: Path, question: str, version: str | None) -> None:
    """It goes as it did in another version."""
    play(campaign, "answer", answer="reverts", version=version, **_named(question))


@command("journal", sends="ask journal", example="metanow journal chase Wardens")
@campaign_argument
@words_argument("who")
@click.option("--limit", type=int, metavar="N")
@day_option
def journal(campaign: Path, **fields: Any) -> None:
    """Lay a traveller's journal beside the local truth."""
    ask_dated(campaign, "journal", show.show_journal, **fields)


@command("learn", example="metanow learn chase Wardens mould\nmetanow learn chase Wardens")
@campaign_argument
@click.argument("who")
@click.argument("events", nargs=-1)
def learn(campaign: Path, who: str, events: tuple[str, ...]) -> None:
    """Let a traveller learn how events went where they stand.

    With no EVENTS, they learn all that differs from what they remember.
    """
    play(campaign, "learn", who=who, events=list(events) or None)


COMMANDS: list[click.Command] = [brief, world, deed, questions, question, journal, learn]
