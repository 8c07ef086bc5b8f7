"""Sending one line of the protocol for a subcommand, and printing what came of it."""

from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

import click

from metanow.base.errors import MetanowError
from metanow.base.words import count
from metanow.campaign.backups import Backups
from metanow.campaign.command import Reply
from metanow.campaign.opened import OpenCampaign
from metanow.campaign.progress import watching_commands
from metanow.cli.dice import send_asking
from metanow.cli.finding import calendar_in, open_campaign
from metanow.cli.output import print_json, say, wants_json
from metanow.cli.progress import progress_bar
from metanow.cli.read_aloud import print_read_aloud
from metanow.cli.shell import data_folder
from metanow.dates import Calendar, calendar_of
from metanow.views.report import Report, report
from metanow.views.retracing import retraced
from metanow.views.telling import Sentence

NULL = object()
"""A field sent as null. One that is None stands for an option not given, and is left out."""

_MAY_BE_SLOW = ("hold_all",)

working_option = click.option("--working", is_flag=True, help="Show every look-up and die.")


def play(
    path: Path, verb: str, /, *, ask_dice: bool | None = None, working: bool = False, **fields: Any
) -> Reply:
    """Carry out a command and report it or, with `--json`, print its reply."""
    line = _line("do", verb, fields)
    with open_campaign(path) as campaign:
        roll_backups(campaign)
        with ExitStack() as stack:
            if verb in _MAY_BE_SLOW:
                stack.enter_context(watching_commands(stack.enter_context(progress_bar())))
            reply = send_asking(campaign, line) if ask_dice else campaign.send(line)
        if wants_json():
            print_json(reply)
            return reply
        with campaign.snapshot() as snapshot:
            calendar = calendar_of(snapshot.view)
            retracing = retraced(snapshot.log, reply, calendar)
            reports = [report(entry, calendar) for entry in snapshot.log.of_step(reply["revision"])]
            if retracing:
                say(retracing)
            else:
                _print_step(reports, working=working)
                if reports:
                    print_read_aloud(snapshot.view, reports[-1].entry)
    return reply


def play_unlogged(path: Path, verb: str, news: str, /, **fields: Any) -> None:
    """Carry out a command that leaves no log entry to report, and say `news` instead."""
    with open_campaign(path) as campaign:
        roll_backups(campaign)
        reply = campaign.send(_line("do", verb, fields))
    if wants_json():
        print_json(reply)
    else:
        say(news)


def roll_backups(campaign: OpenCampaign) -> None:
    """Keep the rolling backups of a campaign in the data folder. A failed one stops no play."""
    folder = data_folder()
    if campaign.file.path.absolute().parent == folder.campaigns:
        with suppress(MetanowError, OSError):
            Backups(folder).roll(campaign.file)


def ask(path: Path, what: str, show: Callable[[Reply], None], /, **fields: Any) -> None:
    """Ask something, and have `show` print the reply or, with `--json`, print it as it is."""
    with open_campaign(path) as campaign:
        reply = campaign.send(_line("ask", what, fields))
    (print_json if wants_json() else show)(reply)


def ask_dated(
    path: Path, what: str, show: Callable[[Reply, Calendar], None], /, **fields: Any
) -> None:
    """Do as `ask` does, for a `show` that speaks the reply's dates."""
    with open_campaign(path) as campaign:
        reply, calendar = campaign.send(_line("ask", what, fields)), calendar_in(campaign)
    print_json(reply) if wants_json() else show(reply, calendar)


def print_report(told: Report, *, working: bool, lead: str = "") -> None:
    say(lead + told.title, bold=told.begins_day)
    for sentence in told.news:
        _print_sentence(sentence)
    if not working:
        return
    for text in told.working:
        say(text, indent=4, dim=True)
    for roll in told.dice:
        typed = " (typed)" if roll.typed else ""
        say(f"d{roll.sides} = {roll.face}{typed}: {roll.purpose}", indent=4, dim=True)


def given(fields: Mapping[str, Any]) -> Reply:
    """Leave out the options that were not given."""
    return {name: None if it is NULL else it for name, it in fields.items() if it is not None}


def _line(key: str, word: str, fields: Reply) -> Reply:
    return {key: word, **given(fields)}


def _print_step(reports: list[Report], *, working: bool) -> None:
    """Report the last entry whole. Of the days that a skip passed, tell only the alerts."""
    if not reports:
        say("Nothing changed.")
        return
    *passed, last = reports
    if passed:
        say(f"Skipped {count(len(reports), 'meta day')}.")
    for told in passed:
        if working or any(sentence.weight == "alert" for sentence in told.news):
            print_report(told, working=working)
    print_report(last, working=working)


def _print_sentence(sentence: Sentence) -> None:
    if sentence.weight == "alert":
        say(f"! {sentence.text}", indent=2, fg="yellow")
    else:
        say(sentence.text, indent=2)
