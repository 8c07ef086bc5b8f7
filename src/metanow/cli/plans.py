"""Plans at the command line."""

from pathlib import Path

import click

from metanow.base.errors import MetanowError
from metanow.base.names import quote
from metanow.base.records import View
from metanow.campaign.checking import read_json
from metanow.campaign.command import Reply
from metanow.campaign.opened import check_allowed
from metanow.campaign.plans.commands import DelayPlan, PlayPlan
from metanow.campaign.plans.state import plan_state
from metanow.campaign.seat import HOST
from metanow.campaign.waves.days import Hurry, NextDay
from metanow.cli.finding import campaign_argument, open_campaign
from metanow.cli.lines import line_command
from metanow.cli.output import heading, print_json, say, wants_json
from metanow.cli.playing import play
from metanow.cli.shell import group
from metanow.dates import calendar_of
from metanow.rules.plans.records import PLANS, Plan
from metanow.rules.waves.records import TRAVELLERS
from metanow.views.plans.schedule import idle_notes, schedule

_TAKES = {"jump": "to", "deed": "text", "attempt": "count", "attempts": "count"}


def read_step(typed: str) -> Reply:
    """Read "jump 1925", "deed They burn it", "attempt 3", "wait 2", "settle", or a step's JSON."""
    word, _, rest = typed.strip().partition(" ")
    word, rest = word.lower(), rest.strip()
    if word.startswith("{"):
        step: Reply = read_json(typed)
        return step
    if word == "wait":
        return {"wait": rest or 1}
    if word == "settle" and not rest:
        return {"do": word}
    if word in _TAKES:
        rest = rest.removeprefix("to ") if word == "jump" else rest
        return {"do": word.removesuffix("s")} | ({_TAKES[word]: rest} if rest else {})
    raise MetanowError(
        "bad_field",
        f"{quote(typed)} is not a step. Put each in quotes, like "
        '"jump 1925", "deed They burn it", "attempt 3", "wait 2" or "settle".',
    )


@group("plan", example='metanow plan set chase Wardens "jump 1960" "wait 2" "jump +5 years"')
def plan() -> None:
    """Set, show, play or delay what a traveller will do."""


@plan.command(
    "set",
    sends="set_plan",
    example='metanow plan set chase Wardens "jump 1960" "deed They burn the leaflets." "wait 2"',
)
@campaign_argument
@click.argument("who")
@click.argument("steps", nargs=-1)
@click.option("--goal", metavar="TEXT")
@click.option("--flees", is_flag=True)
def set_plan(
    campaign: Path, who: str, steps: tuple[str, ...], goal: str | None, flees: bool
) -> None:
    """Give a traveller a plan, in place of any that they had. With no STEPS they have none.

    A step is "jump DATE", "deed TEXT", "attempt N", "wait N", "settle", or its line as JSON.
    """
    play(campaign, "set_plan", who=who, steps=list(map(read_step, steps)), goal=goal, flees=flees)


@plan.command("show", example="metanow plan show chase")
@campaign_argument
def show_plans(campaign: Path) -> None:
    """Show each plan, and when each of its steps will come."""
    with open_campaign(campaign) as opened, opened.snapshot() as snapshot:
        view = snapshot.view
        check_allowed(NextDay.model_construct(), HOST, view)
        plans = {view.one(TRAVELLERS, it.traveller).name: it for it in view.all(PLANS)}
        if wants_json():
            states = [
                {"who": who, **plan_state(it, calendar_of(view))} for who, it in plans.items()
            ]
            print_json({"ok": True, "plans": states})
            return
        for name, it in plans.items():
            _print_plan(view, name, it)
        if not plans:
            say("Nobody has a plan.")
        for traveller, note in idle_notes(view).items():
            say(f"{view.one(TRAVELLERS, traveller).name}: {note}")


def _print_plan(view: View, name: str, it: Plan) -> None:
    heading(f"{name}: {it.goal}" if it.goal else name)
    for row in schedule(view, it):
        say(f"{row.number}. {row.words} {row.fault}".strip(), indent=2)
    if it.flees:
        say("They flee from a wave.", indent=2, dim=True)


plan.add_command(line_command("play", PlayPlan, "who", example="metanow plan play chase Wardens"))
plan.add_command(
    line_command("delay", DelayPlan, "who", example="metanow plan delay chase Wardens --days 2")
)

COMMANDS = [plan, line_command("hurry", Hurry, "wave days", example="metanow hurry chase w1 3")]
