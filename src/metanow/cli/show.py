"""`metanow show`: how a campaign stands."""

from pathlib import Path

import click

from metanow.campaign.command import Reply
from metanow.cli.finding import calendar_in, campaign_argument, open_campaign
from metanow.cli.output import heading, print_json, say, wants_json
from metanow.cli.read_aloud import print_read_aloud
from metanow.cli.shell import command
from metanow.cli.waves.show import show_timescape
from metanow.dates import Calendar


@command("show", sends="ask state", example="metanow show chase\nmetanow show chase --day 0 --json")
@campaign_argument
@click.option("--day", "meta_day", type=int, metavar="N")
@click.option("--notes", is_flag=True, help="Also print the opening and the GM's private notes.")
def show(campaign: Path, meta_day: int | None, notes: bool) -> None:
    """Show how a campaign stands."""
    with open_campaign(campaign) as opened:
        state = opened.send({"ask": "state", "meta_day": meta_day})
        calendar = calendar_in(opened)
    if wants_json():
        print_json(state)
        return
    say(f"{state['title']} ({state['game'].title()})", bold=True)
    _show_parts(campaign, state, notes, calendar)
    if "timescape" in state and meta_day is None:
        with open_campaign(campaign) as opened, opened.snapshot() as snapshot:
            today = state["timescape"]["meta_day"]
            print_read_aloud(snapshot.view, next(snapshot.log.of_days(today, today)))
    for title, text in (("Opening", state["opening"]), ("Private notes", state["notes"])):
        if notes and text:
            heading(title)
            say(text, indent=2)


def _show_parts(campaign: Path, state: Reply, notes: bool, calendar: Calendar) -> None:
    # A game's commands are imported only when there is something of it to show.
    if "timescape" in state:
        show_timescape(state["timescape"], calendar, notes=notes)
    if state.get("questions"):
        from metanow.cli.history import show_questions

        show_questions(campaign, state)
    if "dream" in state:
        from metanow.cli.dream import show_dream

        show_dream(campaign, state)


COMMANDS = [show]
