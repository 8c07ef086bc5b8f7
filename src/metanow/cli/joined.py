"""Joined at the command line."""

from pathlib import Path
from typing import Any, get_args

import click

from metanow.base.words import count, listed
from metanow.campaign.command import Reply
from metanow.campaign.joined.answers import PassQuestion
from metanow.campaign.joined.losses import LetGo, PayToKeep, RollToKeep
from metanow.campaign.joined.setup import SetHome
from metanow.cli.finding import campaign_argument
from metanow.cli.history.options import change_options
from metanow.cli.lines import line_command
from metanow.cli.output import heading, say, table
from metanow.cli.playing import ask, ask_dated, given, play
from metanow.cli.shell import command, group
from metanow.cli.waves.show import spoken_again
from metanow.dates import Calendar
from metanow.rules.history.records import Answer

_who = click.argument("who")
_event = click.argument("event")
_text = click.option("--text")
_which = click.option("--event", help="Which question, if several answers are waiting.")


@command(
    "become-joined",
    sends="become_joined",
    example="metanow become-joined chase --no-gm\n"
    "metanow become-joined ferry --past 1940 --present 1962-10-30",
)
@campaign_argument
@click.option("--gm/--no-gm", default=None)
@click.option("--past", metavar="DATE")
@click.option("--present", metavar="DATE")
@click.option("--cell-years", type=int, metavar="N")
def become_joined(campaign: Path, gm: bool | None, **timescape: Any) -> None:
    """Turn a Waves or Dream campaign into a Joined one."""
    play(campaign, "become_joined", gm=gm, timescape=given(timescape) or None)


home = line_command("home", SetHome, "who date", example="metanow home sallow Ana 1981")


@command("round", example="metanow round sallow")
@campaign_argument
def round_(campaign: Path) -> None:
    """Show who has dreamed in this round, and what is waiting."""
    ask(campaign, "round", _show_round)


def _show_round(reply: Reply) -> None:
    say(f"Meta day {reply['meta_day']}.", bold=True)
    leads = {"dreamed": "Dreamed", "yet_to_dream": "Yet to dream", "may_keep": "May keep a dream"}
    for key, lead in leads.items():
        if reply[key]:
            say(f"{lead}: {listed(reply[key])}.")
    if reply["next_to_answer"]:
        say(f"The next question is for {reply['next_to_answer']}.")
    if reply["answers"]:
        heading("Answers before the table")
        keys = ("event", "who", "answer", "text", "needed")
        rows = ((*(it[key] for key in keys), listed(it["agreed"])) for it in reply["answers"])
        table(("Event", "By", "Answer", "Text", "Backers needed", "Backed by"), rows)
    for offer in reply["offers"]:
        say(f"On offer for a Wakening: {offer['title']} ({offer['when']}).")


@command("here", example="metanow here sallow Ana")
@campaign_argument
@_who
@click.option("--search", metavar="WORDS", help="List only the events that have these words.")
def here(campaign: Path, who: str, search: str | None) -> None:
    """Show a dreamer's date, and the events that a dream could aim at."""
    ask_dated(campaign, "here", _show_here, who=who, search=search or "")


def _show_here(reply: Reply, calendar: Calendar) -> None:
    if reply["date"] is None:
        say(f"{reply['who']} has left play.")
        return
    pool = "" if reply["pool"] is None else f", with {count(reply['pool'], 'attempt')} in the pool"
    say(f"{reply['who']} is on {spoken_again(reply['date'], calendar)}{pool}.", bold=True)
    titles = {
        "behind": "Earlier, to rewrite from afar",
        "today": "Today, to rewrite",
        "ahead": "Ahead, to affect",
    }
    for key, title in titles.items():
        if reply.get(key):
            heading(title)
            table(("Id", "Date", "Event"), ((e["id"], e["date"], e["title"]) for e in reply[key]))
    if reply["more"]:
        say("There are more. Find one with --search.")
    if loss := reply["loss"]:
        heading("To pay for or let go" if loss["failed"] else "Wiped, and one may be kept")
        table(("Id", "Dream"), ((it["dream"], it["text"]) for it in loss["dreams"]))


@group("keep", example="metanow keep roll sallow Ana")
def keep() -> None:
    """Keep one of the dreams that a wave has wiped, or let them go."""


keep.add_command(
    line_command("roll", RollToKeep, "who", example="metanow keep roll sallow Ana --dream p3")
)


keep.add_command(line_command("pay", PayToKeep, "who", example="metanow keep pay sallow Ana"))


keep.add_command(line_command("none", LetGo, "who", example="metanow keep none sallow Ana"))


@group("ballot", example="metanow ballot propose sallow Ana report holds")
def ballot() -> None:
    """With no GM, put an answer to the table and back it."""


@ballot.command(
    "propose", sends="propose_answer", example="metanow ballot propose sallow Ana report holds"
)
@campaign_argument
@_who
@_event
@click.argument("answer", type=click.Choice(get_args(Answer), case_sensitive=False))
@_text
@click.option("--version")
@change_options
def propose(campaign: Path, **fields: Any) -> None:
    """Propose an answer to the open question on an event."""
    play(campaign, "propose_answer", **fields)


@ballot.command("vote", example="metanow ballot vote sallow Bo yes")
@campaign_argument
@_who
@click.argument("agree", type=bool, metavar="yes|no")
@_which
def vote(campaign: Path, **fields: Any) -> None:
    """Back another player's answer, or refuse."""
    play(campaign, "back_answer", **fields)


@ballot.command("agree", example="metanow ballot agree sallow")
@campaign_argument
@_which
def agree(campaign: Path, event: str | None) -> None:
    """Back an answer for the whole table."""
    play(campaign, "table_backs_answer", event=event)


@ballot.command("withdraw", example="metanow ballot withdraw sallow Ana")
@campaign_argument
@_who
@_which
def withdraw(campaign: Path, **fields: Any) -> None:
    """Take an answer back."""
    play(campaign, "withdraw_answer", **fields)


ballot.add_command(
    line_command("pass", PassQuestion, "who", example="metanow ballot pass sallow Ana")
)


@command(
    "buy",
    sends="buy_divergence",
    example='metanow buy sallow Ana report --text "Ash tells the truth."',
)
@campaign_argument
@_who
@_event
@_text
@change_options
def buy(campaign: Path, **fields: Any) -> None:
    """Have a dreamer break an open question, for a point of Wakening."""
    play(campaign, "buy_divergence", **fields)


@command("offer", sends="offer_question", example="metanow offer sallow report")
@campaign_argument
@_event
@click.option("--withdraw", is_flag=True)
def offer(campaign: Path, **fields: Any) -> None:
    """As the GM, show the dreamers a question that they may pay to break."""
    play(campaign, "offer_question", **fields)


COMMANDS = [become_joined, home, round_, here, keep, ballot, buy, offer]
