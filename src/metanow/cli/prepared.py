"""What a GM prepares, at the command line: drafts, handouts and prompts."""

from pathlib import Path
from typing import Any

import click

from metanow.base.textfiles import decode, read_bytes
from metanow.base.words import count
from metanow.campaign.command import Reply
from metanow.campaign.prepared.drafts import RemoveDraft, UseDraft
from metanow.campaign.prepared.handouts import AddHandout, EditHandout, RemoveHandout
from metanow.campaign.prompts.lines import RemovePrompts
from metanow.cli.finding import campaign_argument
from metanow.cli.history.options import change_options, never_option
from metanow.cli.lines import line_command
from metanow.cli.options import flag, together
from metanow.cli.output import say
from metanow.cli.playing import NULL, ask, play
from metanow.cli.shell import group, words_argument

_draft_options = together(
    click.option("--text"),
    click.option("--answer", type=click.Choice(["breaks", "bends"], case_sensitive=False)),
    change_options,
    flag("--all-dependents"),
)


@group("draft", example="metanow draft list chase")
def draft() -> None:
    """Write outcomes of an event beforehand, and use them.

    DRAFT is a draft's id or name.
    """


@draft.command(
    "add",
    sends="add_draft",
    example='metanow draft add chase mould "It is thrown out" --text "The dish is washed."',
)
@campaign_argument
@click.argument("event")
@words_argument("name")
@_draft_options
def add_draft(campaign: Path, **fields: Any) -> None:
    """Write a way that an event might go. With no --text, it does not happen."""
    play(campaign, "add_draft", **fields)


@draft.command("edit", sends="edit_draft", example="metanow draft edit chase o1 --answer bends")
@campaign_argument
@words_argument("draft")
@click.option("--event")
@click.option("--name")
@_draft_options
@never_option
def edit_draft(campaign: Path, did_not_happen: bool, text: str | None, **fields: Any) -> None:
    """Change a draft. What is left out stays as it is."""
    if did_not_happen and text:
        raise click.UsageError("Give either --text or --did-not-happen.")
    play(campaign, "edit_draft", text=NULL if did_not_happen else text, **fields)


@draft.command("list", sends="ask drafts", example="metanow draft list chase")
@campaign_argument
@words_argument("event", required=False)
def list_drafts(campaign: Path, event: str | None) -> None:
    """List the drafts of one event, or of all."""
    ask(campaign, "drafts", _show_drafts, event=event)


def _show_drafts(reply: Reply) -> None:
    for it in reply["drafts"]:
        say(f"{it['id']}  {it['name']} ({it['event']} {it['answer']})", bold=True)
        say(it["text"] or "It does not happen.", indent=2)
        if it["notice"]:
            say(f"People notice: {it['notice']}", indent=2)
    if not reply["drafts"]:
        say("There are no drafts. Write one with `metanow draft add`.")


draft.add_command(line_command("use", UseDraft, "draft", example="metanow draft use chase o1"))
draft.add_command(
    line_command("remove", RemoveDraft, "draft", example="metanow draft remove chase o1")
)


@group("handout", example="metanow handout list chase")
def handout() -> None:
    """Write handouts beforehand. `metanow reveal` gives one to the players."""


@handout.command("list", sends="ask handouts", example="metanow handout list chase")
@campaign_argument
def list_handouts(campaign: Path) -> None:
    """List the handouts that are ready."""
    ask(campaign, "handouts", _show_handouts)


def _show_handouts(reply: Reply) -> None:
    for it in reply["handouts"]:
        say(f"{it['id']}  {it['name']}", bold=True)
        say(it["text"], indent=2)
        if it["notes"]:
            say(it["notes"], indent=2, dim=True)
    if not reply["handouts"]:
        say("There are no handouts. Write one with `metanow handout add`.")


for _command in (
    line_command("add", AddHandout, "name text", example='metanow handout add chase Note "Run."'),
    line_command(
        "edit", EditHandout, "handout", example="metanow handout edit chase h1 --name Tip"
    ),
    line_command("remove", RemoveHandout, "handout", example="metanow handout remove chase h1"),
):
    handout.add_command(_command)


@group("prompt", example="metanow prompt draw chase accidents --who Wardens")
def prompt() -> None:
    """Draw questions and seeds from tables, or edit the tables."""


@prompt.command("draw", sends="ask prompt", example="metanow prompt draw chase bends --count 3")
@campaign_argument
@words_argument("table")
@click.option("--who", metavar="NAME")
@click.option("--event")
@click.option("--on", "date", metavar="DATE")
@click.option("--count", type=int, metavar="N")
@click.option("--seed", type=int, metavar="N")
def draw(campaign: Path, **fields: Any) -> None:
    """Draw from a table, with the campaign's people and places filled in."""
    ask(campaign, "prompt", _show_prompts, **fields)


def _show_prompts(reply: Reply) -> None:
    for it in reply["prompts"]:
        say(it)


@prompt.command("list", sends="ask prompt_tables", example="metanow prompt list chase --whole")
@campaign_argument
@click.option("--whole", is_flag=True, help="Print every prompt too.")
def list_tables(campaign: Path, whole: bool) -> None:
    """List the tables."""

    def show(reply: Reply) -> None:
        for it in reply["tables"]:
            say(f"{it['name']}: {count(len(it['prompts']), 'prompt')}. {it['about']}", bold=whole)
            for line in it["prompts"] if whole else ():
                say(line, indent=2)

    ask(campaign, "prompt_tables", show)


@prompt.command(
    "set",
    sends="set_prompts",
    example='metanow prompt set chase accidents "{who} treads on a moth." --add',
)
@campaign_argument
@click.argument("table")
@click.argument("prompts", nargs=-1)
@click.option("--from", "file", type=click.Path(path_type=Path), help="A file with one a line.")
@flag("--add")
def set_table(campaign: Path, prompts: tuple[str, ...], file: Path | None, **fields: Any) -> None:
    """Give a table these prompts, each in quotation marks. A new name makes a new table."""
    lines = "\n".join((*prompts, decode(read_bytes(file)) if file else ""))
    play(campaign, "set_prompts", prompts=lines, **fields)


prompt.add_command(
    line_command("remove", RemovePrompts, "table", example="metanow prompt remove chase accidents")
)

COMMANDS: list[click.Command] = [draft, handout, prompt]
