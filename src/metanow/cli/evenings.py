"""Evenings: ending one, scene notes, and “Previously…”."""

from pathlib import Path

import click

from metanow.campaign.command import Reply
from metanow.cli.finding import campaign_argument, open_campaign
from metanow.cli.output import confirm, print_json, say, table, wants_json
from metanow.cli.playing import ask, play, play_unlogged
from metanow.cli.saving import save
from metanow.cli.shell import command, group, words_argument
from metanow.views.evenings.previously import previously as tell_previously


@group("evening", example="metanow evening note chase Ada lied.\nmetanow evening end chase")
def evening() -> None:
    """Keep scene notes, and end an evening."""


@command("end", sends="end_evening", example='metanow evening end chase --note "Open on the quay."')
@campaign_argument
@click.option("--note", metavar="TEXT")
def end(campaign: Path, note: str | None) -> None:
    """Mark the end of an evening's play in the log, and make a backup."""
    reply = play(campaign, "end_evening", note=note)
    if not wants_json():
        say("A backup is made." if reply["backed_up"] else f"No backup: {reply['backup_fault']}")


@command("note", example="metanow evening note chase Ada lied to the clerk.")
@campaign_argument
@words_argument("text")
@click.option("--replace", "number", type=int, metavar="N", help="Reword the note of this number.")
def note(campaign: Path, text: str, number: int | None) -> None:
    """Jot a scene note, which no player sees."""
    verb = "add_note" if number is None else "edit_note"
    play_unlogged(campaign, verb, "Noted.", text=text, number=number)


@command("remove-note", example="metanow evening remove-note chase 1")
@campaign_argument
@click.argument("number", type=int)
def remove_note(campaign: Path, number: int) -> None:
    """Remove a scene note, for good."""
    play_unlogged(campaign, "remove_note", "Removed.", number=number)


@command("notes", example="metanow evening notes chase")
@campaign_argument
def notes(campaign: Path) -> None:
    """List your scene notes."""
    ask(campaign, "evenings", _show_notes)


def _show_notes(reply: Reply) -> None:
    say(f"Evening {reply['under_way']} is under way.")
    rows = [(it["number"], it["evening"], it["meta_day"], it["text"]) for it in reply["notes"]]
    table(("Note", "Evening", "Meta day", "Text"), rows) if rows else say("There are no notes.")


@command("previously", example="metanow previously chase\nmetanow previously chase --who Wardens")
@campaign_argument
@click.option("--evening", type=int, metavar="N", help="Which. Left out: the last that ended.")
@click.option("--who", metavar="NAME", help='Tell only what this traveller, or "everybody", knows.')
@click.option("-o", "--output", type=click.Path(path_type=Path), help="Save it as Markdown.")
@click.option("--force", is_flag=True, help="Replace that file if it is there.")
def previously(
    campaign: Path, evening: int | None, who: str | None, output: Path | None, force: bool
) -> None:
    """Tell the last evening in a few lines, and how things stand."""
    with open_campaign(campaign) as opened, opened.snapshot() as snapshot:
        told = tell_previously(snapshot, evening, who)
    if output:
        save(output, told.markdown.encode(), force=force)
        confirm(f"Saved {output}.", output)
    elif wants_json():
        print_json({"ok": True, "evening": told.evening, "text": told.text})
    else:
        say(told.text.rstrip())


for subcommand in (note, notes, remove_note, end):
    evening.add_command(subcommand)

COMMANDS = [evening, previously]
