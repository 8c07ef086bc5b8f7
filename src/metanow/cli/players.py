"""What players see and ask for, at the command line."""

from pathlib import Path
from typing import Any, get_args

import click

from metanow.base.words import count
from metanow.campaign.command import Reply
from metanow.campaign.players.reveals import RemoveReveal, What
from metanow.cli.finding import campaign_argument, open_campaign
from metanow.cli.history.options import change_options, dependent_options
from metanow.cli.lines import line_command
from metanow.cli.output import heading, say, table
from metanow.cli.playing import ask, play, play_unlogged
from metanow.cli.shell import command, group, words_argument
from metanow.dates import Calendar, calendar_of, spoken
from metanow.rules.players.detectors import Grade
from metanow.rules.players.knowledge import Party, knowledge
from metanow.rules.waves.timescape import find_traveller
from metanow.views.players import words
from metanow.views.players.recap import recap

_number = click.option("--number", type=int)


@command(
    "detector",
    sends="set_detector",
    example="metanow detector chase Wardens full --range 30\nmetanow detector chase Wardens",
)
@campaign_argument
@click.argument("who")
@click.argument("grade", type=click.Choice(get_args(Grade)), required=False)
@click.option("--range", "range_years", type=int, metavar="YEARS")
def detector(campaign: Path, **fields: Any) -> None:
    """Give a traveller a detector or, with no grade, a fresh reading."""
    if fields["range_years"] and not fields["grade"]:
        raise click.UsageError("Give the grade with the range: waves or full.")
    play(campaign, "set_detector" if fields["grade"] else "read_detector", **fields)


_WHAT = {("person" if it == "entity" else it): it for it in get_args(What)}


@command(
    "reveal",
    sends="reveal",
    example='metanow reveal chase --text "The clocks run slow." --everybody\n'
    "metanow reveal chase event flood --at 1950 --to Wardens\n"
    "metanow reveal chase person Fleming --at 1944 --to Wardens\n"
    "metanow reveal chase whereabouts Magpies --to Wardens",
)
@campaign_argument
@click.argument("what", type=click.Choice(list(_WHAT)), required=False)
@words_argument("of", required=False)
@click.option("--at", metavar="DATE")
@click.option("--text")
@click.option("--to", multiple=True, metavar="TRAVELLER", help="Who is told. It can be repeated.")
@click.option("--everybody", is_flag=True, default=None)
def reveal(campaign: Path, what: str, to: tuple[str, ...], **fields: Any) -> None:
    """Give some travellers, or everybody, a dated copy of a secret.

    OF is the event, wave, date in the cell, person or place, or handout, or else the traveller.
    `read_aloud` is what a traveller notices of a wave, and `break` gives its causes too.
    """
    play(campaign, "reveal", what=_WHAT.get(what), to=list(to), **fields)


unreveal = line_command("unreveal", RemoveReveal, "id", example="metanow unreveal chase k1")


@command("players", example="metanow players chase")
@campaign_argument
def players(campaign: Path) -> None:
    """List the players' requests, their detectors, and what you have revealed."""
    ask(campaign, "players", _show_players)


@command("known", example="metanow known chase Wardens\nmetanow known chase")
@campaign_argument
@words_argument("who", required=False)
def known(campaign: Path, who: str | None) -> None:
    """Show all that a traveller's players can see or, with no name, what everybody can."""
    ask(campaign, "known", lambda _: _show_known(campaign, who), who=who)


@group("request", example="metanow request jump chase Wardens 1975")
def request() -> None:
    """Ask for a jump or a deed on a player's behalf, and answer what players ask."""


@request.command(
    "jump", sends="request_jump", example="metanow request jump chase Wardens -30 years"
)
@campaign_argument
@click.argument("who")
@words_argument("to")
@click.option("--place")
def request_jump(campaign: Path, **fields: Any) -> None:
    """Ask for a jump."""
    play_unlogged(campaign, "request_jump", "It waits for the GM.", **fields)


@request.command("deed", example="metanow request deed chase Magpies We hide the ledger.")
@campaign_argument
@click.argument("who")
@words_argument("text")
def request_deed(campaign: Path, **fields: Any) -> None:
    """Report a deed."""
    play_unlogged(campaign, "request_deed", "It waits for the GM.", **fields)


@request.command(
    "withdraw", sends="withdraw_request", example="metanow request withdraw chase Wardens"
)
@campaign_argument
@words_argument("who")
@_number
def withdraw(campaign: Path, **fields: Any) -> None:
    """Take back a request."""
    play_unlogged(campaign, "withdraw_request", "Withdrawn.", **fields)


@request.command(
    "refuse",
    sends="refuse_request",
    example='metanow request refuse chase Wardens --text "It sputters."',
)
@campaign_argument
@words_argument("who")
@_number
@click.option("--text", help="What they are told.")
def refuse(campaign: Path, **fields: Any) -> None:
    """Refuse a request."""
    play_unlogged(campaign, "refuse_request", "Refused.", **fields)


@request.command(
    "accept", sends="accept_request", example="metanow request accept chase Magpies --affects flood"
)
@campaign_argument
@words_argument("who")
@_number
@click.option("--to", metavar="DATE")
@click.option("--place")
@click.option("--force", is_flag=True, default=None)
@click.option("--text")
@click.option("--affects", multiple=True, metavar="EVENT")
@click.option("--rewrites", metavar="EVENT")
@click.option("--attempts", type=int)
@change_options
@dependent_options
def accept(campaign: Path, affects: tuple[str, ...], **fields: Any) -> None:
    """Make the jump, or record the deed."""
    play(campaign, "accept_request", affects=list(affects) or None, **fields)


def _show_known(path: Path, who: str | None) -> None:
    with open_campaign(path) as campaign, campaign.snapshot() as snapshot:
        calendar = calendar_of(snapshot.view)
        seen = knowledge(snapshot.view, find_traveller(snapshot.view, who) if who else None)
    say(f"Meta day {seen.meta_day}", bold=True)
    if seen.party:
        _show_party(seen.party, calendar)
    for chapter in recap(seen, calendar):
        heading(f"On meta day {chapter.meta_day}")
        for line in chapter.lines:
            say(line, indent=2)


def _show_party(party: Party, calendar: Calendar) -> None:
    say(f"{party.name}: {spoken(party.date, calendar)}. {words.stay_words(party)}")
    say(f"Machine: {words.machine_words(party.machine, calendar)}")
    for asked in reversed(party.requests):
        say(f"Request {asked.number}, {asked.state}: {words.request_words(asked, calendar)}")
        if asked.refusal:
            say(asked.refusal, indent=2)
    for readout in party.readouts[:1]:
        say(f"Detector, on meta day {readout.meta_day}: {words.readout_words(readout)}")
        for blip in readout.blips:
            say(
                f"{spoken(blip.date, calendar)}: {words.blip_words(blip, readout.date, calendar)}",
                indent=2,
            )


def _show_players(reply: Reply) -> None:
    say(f"{count(len(reply['requests']), 'request')} waiting.", bold=True)
    if reply["requests"]:
        table(
            ["Traveller", "Number", "Meta day", "Jump to", "Deed"],
            (
                [it.get(k) for k in ("who", "number", "meta_day", "to", "deed")]
                for it in reply["requests"]
            ),
        )
    if reply["detectors"]:
        heading("Detectors")
        table(["Traveller", "Grade", "Years"], (it.values() for it in reply["detectors"]))
    if reply["reveals"]:
        heading("Revealed")
        table(
            ["Id", "To", "Meta day", "What", "Words"],
            (
                [it["id"], it["to"] or "everybody", it["meta_day"], it["title"], it["words"]]
                for it in reply["reveals"]
            ),
        )


COMMANDS: list[click.Command] = [detector, reveal, unreveal, players, known, request]
