"""Playing Dream at the command line."""

from pathlib import Path
from typing import Any, get_args

import click

from metanow.campaign.dream.outcomes import Choice
from metanow.campaign.dream.stories import NewStory
from metanow.cli.dice import dice_options
from metanow.cli.finding import campaign_argument, open_campaign
from metanow.cli.history.options import change_options
from metanow.cli.lines import line_command
from metanow.cli.output import say, table, wants_json
from metanow.cli.playing import play, play_unlogged
from metanow.cli.shell import command, words_argument
from metanow.rules.dream.proposing import waiting_for
from metanow.rules.dream.records import ATTRIBUTES, MENACES
from metanow.screens.story.saving import story_page
from metanow.views.dream.moves import moves
from metanow.views.dream.scene import scene
from metanow.views.dream.story import as_markdown, tale

_ATTRIBUTE = click.Choice(ATTRIBUTES, case_sensitive=False)
_MENACE = click.Choice(MENACES, case_sensitive=False)
_who = click.argument("who")


def _move(path: Path, verb: str, /, **fields: Any) -> None:
    """Play a move, then say what the table is waiting for and what the choices are."""
    play(path, verb, **fields)
    if wants_json():
        return
    with open_campaign(path) as campaign, campaign.snapshot() as snapshot:
        if not (now := scene(snapshot.view)):
            return
        for sentence in (*now.notes, now.waiting):
            say(sentence)
        waited = waiting_for(snapshot.view)
        if now.proposal.stage not in ("backing", "journey"):
            table(("Choice", ""), ((m.label, m.detail) for m in moves(snapshot.view, waited[0])))


@command(
    "dream",
    sends="dream",
    example='metanow dream ferry Ana foresight "I have always had the master key."\n'
    'metanow dream ferry Bo empathy "Ana trusts me." --against Ana --menace entanglement',
)
@campaign_argument
@_who
@click.argument("attribute", type=_ATTRIBUTE, metavar="ATTRIBUTE")
@words_argument("text")
@click.option("--against", metavar="DREAMER")
@click.option("--menace", type=_MENACE)
@click.option("--supersedes", metavar="DREAM")
@click.option("--affects", metavar="EVENT", multiple=True)
@click.option("--rewrites", metavar="EVENT")
@change_options
def dream(campaign: Path, affects: tuple[str, ...], **fields: Any) -> None:
    """Propose a dream, with foresight, selfhood or empathy."""
    _move(campaign, "dream", affects=list(affects) or None, **fields)


@command("journey", example="metanow journey ferry Ana the morning before the fog")
@campaign_argument
@_who
@words_argument("to")
def journey(campaign: Path, **fields: Any) -> None:
    """Propose a journey to a date, or to a time named in words."""
    _move(campaign, "journey", **fields)


@command(
    "vote", sends="vote", example="metanow vote ferry Bo yes\nmetanow vote ferry Cy yes --come"
)
@campaign_argument
@_who
@click.argument("agree", type=bool, metavar="yes|no")
@click.option("--come", is_flag=True)
def vote(campaign: Path, **fields: Any) -> None:
    """Vote on a dream or a journey, or answer the offer of a heal."""
    _move(campaign, "vote", **fields)


@command(
    "agree",
    sends="table_agrees",
    example="metanow agree ferry\nmetanow agree ferry --coming Bo --coming Cy",
)
@campaign_argument
@click.option("--coming", metavar="DREAMER", multiple=True)
def agree(campaign: Path, coming: tuple[str, ...]) -> None:
    """Vote yes for the whole table."""
    _move(campaign, "table_agrees", coming=list(coming) or None)


@command("withdraw", example="metanow withdraw ferry Ana")
@campaign_argument
@_who
def withdraw(campaign: Path, who: str) -> None:
    """Take back a proposal, before its die is rolled."""
    _move(campaign, "withdraw", who=who)


@command("go", example="metanow go ferry Ana")
@campaign_argument
@_who
def go(campaign: Path, who: str) -> None:
    """Set off on a journey that half the table has agreed to."""
    _move(campaign, "go", who=who)


@command("roll", example="metanow roll ferry Ana\nmetanow roll ferry Ana --dice 4")
@campaign_argument
@_who
@dice_options
def roll(campaign: Path, **fields: Any) -> None:
    """Roll for a dream that has been backed."""
    _move(campaign, "roll", **fields)


@command(
    "choose",
    sends="choose",
    example="metanow choose ferry Ana take\n"
    "metanow choose ferry Bo soothe --target Ana --menace wakening",
)
@campaign_argument
@_who
@click.argument("choice", type=click.Choice(get_args(Choice), False), metavar="CHOICE")
@click.option("--target", metavar="DREAMER")
@click.option("--menace", type=_MENACE)
@click.option("--mark", metavar="TEXT")
def choose(campaign: Path, **fields: Any) -> None:
    """Say what becomes of a failure or a 1.

    After a failure, CHOICE is take or discard. Empathy's price is wakening or entanglement.
    After a 1 it is keep, waive, soothe or heal.
    """
    _move(campaign, "choose", **fields)


@command("defend", example="metanow defend ferry Ana selfhood")
@campaign_argument
@_who
@click.argument("attribute", type=_ATTRIBUTE, metavar="ATTRIBUTE")
@dice_options
def defend(campaign: Path, **fields: Any) -> None:
    """Roll any attribute against an attack."""
    _move(campaign, "defend", **fields)


@command("define", example='metanow define ferry Ana alienation "Mirrors are slow to show me."')
@campaign_argument
@_who
@click.argument("kind", type=click.Choice(("painful_truth", "alienation"), False))
@words_argument("text")
def define(campaign: Path, **fields: Any) -> None:
    """Write a painful truth or an alienation that is owed."""
    play(campaign, "define", **fields)


@command(
    "fray", sends="fray", example='metanow fray ferry "The clock in the saloon runs backwards."'
)
@campaign_argument
@words_argument("text")
@click.option("--who", metavar="DREAMER")
def fray(campaign: Path, **fields: Any) -> None:
    """Say how the dream frayed when Menace was last gained."""
    play(campaign, "fray", **fields)


@command("story", example="metanow story ferry > ferry.md", json=False)
@campaign_argument
@click.option("--number", type=int, metavar="N", help="An earlier story. The first is 1.")
@click.option("--html", is_flag=True, help="Print it as one web page that stands alone.")
def story(campaign: Path, number: int | None, html: bool) -> None:
    """Print the story as Markdown."""
    with open_campaign(campaign) as opened, opened.snapshot() as snapshot:
        told = tale(snapshot, number)
        text = story_page(snapshot, told) if html else as_markdown(told)
    click.echo(text) if html else say(text.rstrip())


new_story = line_command("new-story", NewStory, example="metanow new-story ferry")


@command("pause", example="metanow pause ferry")
@campaign_argument
def pause(campaign: Path) -> None:
    """Stop play for everybody."""
    play_unlogged(campaign, "pause", "Play is paused.")


@command("resume", example="metanow resume ferry")
@campaign_argument
def resume(campaign: Path) -> None:
    """Carry on after a pause."""
    play_unlogged(campaign, "resume", "Play goes on.")


COMMANDS = [
    *(dream, journey, vote, agree, withdraw, go, roll, choose, defend),
    *(define, fray, story, new_story, pause, resume),
]
