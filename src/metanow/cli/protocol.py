"""The protocol itself, for bots and scripts."""

import json
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO

import click

from metanow.base import limits
from metanow.base.errors import MetanowError
from metanow.campaign.characters import seat_of
from metanow.campaign.checking import read_json
from metanow.campaign.command import Reply
from metanow.campaign.opened import OpenCampaign
from metanow.campaign.seat import HOST, Seat
from metanow.cli.dice import dice_options
from metanow.cli.fields import fields_argument
from metanow.cli.finding import campaign_argument, open_campaign
from metanow.cli.output import print_json, say, wants_json
from metanow.cli.playing import ask, play, roll_backups, working_option
from metanow.cli.shell import command

_SECONDS_BETWEEN_LOOKS_AT_BACKUPS = 60
_LONGEST_LINE = limits.COMMAND_BYTES + len(b"\r\n")


@command("pipe", example="""echo '{"ask": "state"}' | metanow pipe chase""", json=False)
@campaign_argument
@click.option("--who", metavar="NAME", help="Act as this character’s seat, and not as the host.")
def pipe(campaign: Path, who: str | None) -> None:
    """Read one JSON object a line, and write one reply a line.

    Once you have a command's reply, a crash cannot lose it. A refusal changes nothing, and only
    the end of the input stops the reading.
    """
    with open_campaign(campaign) as opened:
        seat, backup_due = HOST if who is None else _seat(opened, who), 0.0
        for line in _lines(sys.stdin.buffer):
            if (now := time.monotonic()) >= backup_due:
                roll_backups(opened)
                backup_due = now + _SECONDS_BETWEEN_LOOKS_AT_BACKUPS
            try:
                reply = opened.send(read_json(line), seat)
            except MetanowError as refusal:
                reply = refusal.reply()
            click.echo(json.dumps(reply))


def _seat(opened: OpenCampaign, who: str | None) -> Seat:
    with opened.snapshot() as snapshot:
        return seat_of(snapshot.view, who)


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Yield each line. Of one that is too long, only enough is kept to show that it is."""
    while line := stream.readline(_LONGEST_LINE):
        rest = line
        while len(rest) == _LONGEST_LINE and not rest.endswith(b"\n"):
            rest = stream.readline(_LONGEST_LINE)
        yield line.removesuffix(b"\n").removesuffix(b"\r")


@command(
    "do",
    example="metanow do chase add_traveller name=Ada at=1931 range_years=30\n"
    "metanow do chase edit_traveller who=Ada range_years:=null",
)
@campaign_argument
@click.argument("verb")
@fields_argument
@dice_options
@working_option
def do(campaign: Path, verb: str, fields: Reply, **options: Any) -> None:
    """Carry out any command of the protocol.

    Write FIELD=TEXT for text, dates and numbers, and FIELD:=JSON for lists, tables and null.
    """
    play(campaign, verb, **options | fields)


@command("ask", example="metanow ask chase log limit=3", json=False)
@campaign_argument
@click.argument("what")
@fields_argument
def ask_anything(campaign: Path, what: str, fields: Reply) -> None:
    """Ask anything of the protocol, and print the reply as JSON.

    Fields are written as for `metanow do`.
    """
    ask(campaign, what, print_json, **fields)


@command("feed", example="metanow feed chase\nmetanow feed chase --who Wardens --json")
@campaign_argument
@click.option("--who", metavar="NAME", help="Whose seat. Left out: the table screen’s.")
@click.option("--after", metavar="CURSOR", help="Begin after this cursor, which --json gives.")
@click.option("--follow", is_flag=True, help="Go on as play does, until Ctrl-C.")
def feed(campaign: Path, who: str | None, after: str | None, follow: bool) -> None:
    """Print what one seat has been told, and nothing that is kept from it."""
    from metanow.hosting.following import follow_feed, has_news, read_feed

    with open_campaign(campaign) as opened:
        asked = opened, _seat(opened, who), after
        for reply in follow_feed(*asked) if follow else [read_feed(*asked)]:
            if wants_json():
                click.echo(json.dumps({"ok": True, **reply}))
                continue
            if not has_news(reply):
                say("There is nothing to tell yet.")
            for item in reply["items"]:
                say("\n".join(filter(None, (item["heading"], item["text"]))))


COMMANDS = [pipe, do, ask_anything, feed]
