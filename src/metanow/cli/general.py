"""The commands that every game has."""

from pathlib import Path
from typing import Any

import click

from metanow.base.names import quote
from metanow.campaign.command import Reply
from metanow.campaign.general import AskLog
from metanow.campaign.retracing import Redo, Undo
from metanow.cli.fields import fields_argument
from metanow.cli.finding import campaign_argument, open_campaign
from metanow.cli.lines import line_command
from metanow.cli.output import heading, print_json, say, table, wants_json
from metanow.cli.playing import ask, play, print_report, working_option
from metanow.cli.shell import command, words_argument
from metanow.dates import calendar_of, with_names
from metanow.views.report import report

undo = line_command("undo", Undo, example="metanow undo chase")


redo = line_command("redo", Redo, example="metanow redo chase")


@command("log", sends="ask log", example="metanow log chase\nmetanow log chase --limit 1 --working")
@campaign_argument
@click.option("--limit", type=click.IntRange(1, 1000), default=20)
@click.option(
    "--day", type=click.IntRange(0, 10**9), metavar="N", help="Stop at the end of this meta day."
)
@click.option("--undone", is_flag=True)
@working_option
def log(campaign: Path, limit: int, day: int | None, undone: bool, working: bool) -> None:
    """Tell what has happened, ending with the latest."""
    with open_campaign(campaign) as opened, opened.snapshot() as snapshot:
        last = None if day is None else snapshot.log.last_of_day(day)
        upto: Reply = {"before": last.number + 1} if last else {}
        asked = AskLog(limit=limit, undone=undone, **upto)
        if wants_json():
            print_json(
                with_names({"ok": True, **asked.answer(snapshot)}, calendar_of(snapshot.view))
            )
            return
        entries, more = asked.entries(snapshot)
        if more:
            say("There are earlier entries. Raise --limit, or give an earlier --day.", dim=True)
        calendar = calendar_of(snapshot.view)
        for entry in reversed(entries):
            mark = "" if entry.state == "done" else "(undone) "
            print_report(report(entry, calendar), working=working, lead=mark)


def _speeds(_ctx: click.Context, _param: click.Parameter, rows: tuple[str, ...]) -> list[Reply]:
    if faulty := [row for row in rows if "=" not in row]:
        raise click.BadParameter(f'{quote(faulty[0])} is not a row. Write it like "4=5 years".')
    return [dict(zip(("least", "distance"), row.split("=", 1), strict=True)) for row in rows]


@command(
    "rules",
    example="metanow rules chase\n"
    "metanow rules sallow way=written\n"
    "metanow rules chase pool_limit=4 overrun_strength=higher\n"
    'metanow rules chase --speed "1=1 year" --speed "0=1 week"',
)
@campaign_argument
@fields_argument
@click.option(
    "--speed",
    multiple=True,
    metavar="SCORE=DISTANCE",
    callback=_speeds,
    help="A row of a new table of speeds. Repeat it for each row.",
)
def rules(campaign: Path, fields: Reply, speed: list[Reply]) -> None:
    """Show the house rules, or change them."""
    if fields or speed:
        play(campaign, "set_rules", **{"speeds": speed or None, **fields})
    else:
        ask(campaign, "state", _show_rules)


def _show_rules(state: Reply) -> None:
    settings = dict(state["rules"])
    speeds = settings.pop("speeds", ())
    table(("House rule", "Value"), ((name, str(it).lower()) for name, it in settings.items()))
    if speeds:
        heading("Speeds (the last row also takes any lower score)")
        table(("Ahead less behind, at least", "Distance"), (row.values() for row in speeds))


@command("notes", example='metanow notes chase\nmetanow notes chase "The clerk is a spy."')
@campaign_argument
@words_argument("text", required=False)
@click.option("--replace", is_flag=True, help="Put TEXT in place of the notes, or clear them.")
def notes(campaign: Path, text: str | None, replace: bool) -> None:
    """Read the GM's private notes, or add a line to them."""
    if text is None and not replace:
        ask(campaign, "state", lambda state: say(state["notes"] or "There are no notes yet."))
        return
    with open_campaign(campaign) as opened, opened.snapshot() as snapshot:
        kept = "" if replace else snapshot.about.notes
    play(campaign, "edit_campaign", notes=f"{kept}\n{text or ''}")


@command("about", sends="edit_campaign", example='metanow about chase --title "The long chase"')
@campaign_argument
@click.option("--title")
@click.option("--opening", metavar="TEXT")
@click.option("--keep-what-if", "what_if", flag_value=False, default=None)
def about(campaign: Path, **fields: Any) -> None:
    """Read or change the title and the opening situation."""
    if all(value is None for value in fields.values()):
        ask(campaign, "state", lambda state: say(f"{state['title']}\n\n{state['opening']}".strip()))
    else:
        play(campaign, "edit_campaign", **fields)


COMMANDS = [undo, redo, log, rules, notes, about]
