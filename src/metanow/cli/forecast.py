"""Odds, forecasts and what-ifs at the command line."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from metanow.base.errors import MetanowError
from metanow.base.words import listed
from metanow.campaign.checking import checked
from metanow.campaign.command import Reply
from metanow.campaign.forecast.asking import AskForecast
from metanow.campaign.forecast.odds import ROLLS, AskOdds, AskOutlook
from metanow.campaign.forecast.plans import as_queues
from metanow.campaign.forecast.what_if import make_what_if
from metanow.campaign.opened import check_allowed
from metanow.campaign.seat import HOST
from metanow.campaign.what_ifs import what_if_title
from metanow.cli.finding import campaign_argument, found, open_campaign
from metanow.cli.output import heading, print_json, say, table, wants_json
from metanow.cli.plans import read_step
from metanow.cli.playing import given
from metanow.cli.saving import save
from metanow.cli.shell import command, data_folder
from metanow.rules.plans.records import PLANS
from metanow.rules.waves.house_rules import WAVES_RULES, WavesRules
from metanow.rules.waves.timescape import find_traveller
from metanow.views.forecast.chances import percent

if TYPE_CHECKING:
    from metanow.views.forecast.answers import ForecastText

_BAR = 30


@command(
    "odds",
    sends="ask odds, ask outlook",
    example="metanow odds pool --strength 0 --inertia 4 --attempts 6\n"
    "metanow odds diverge --strength 5 --inertia 4 --campaign chase\n"
    "metanow odds attack --attacker 5 --defender 3\n"
    "metanow odds outlook --strength 5 --inertia 6 --days 30",
)
@click.argument("of", type=click.Choice([*ROLLS, "outlook"]))
@click.option("--strength", type=int)
@click.option("--inertia", type=int)
@click.option("--attempts", type=int)
@click.option("--skill", type=int)
@click.option("--attacker", type=int)
@click.option("--defender", type=int)
@click.option("--days", type=int)
@click.option("--campaign", callback=found, help="Follow this campaign's house rules.")
def odds(of: str, campaign: Path | None, **options: int | None) -> None:
    """Give the exact odds of a roll, or a lone wave's outlook."""
    numbers, rules = given(options), _house_rules(campaign)
    if of == "outlook":
        reply: Reply = {**checked(AskOutlook, numbers).under(rules)}
    else:
        reply = {**checked(AskOdds, {"of": of, **numbers}).under(rules)}
    if wants_json():
        print_json({"ok": True, **reply})
        return
    for name, chances in reply.items():
        counted = "result" if of in ("diverge", "attack") else name.replace("odds", "strength")
        table((counted, "chance", "exactly", ""), _odds_rows(chances))


@command(
    "forecast",
    sends="ask forecast",
    example="metanow forecast chase --days 60\n"
    "metanow forecast chase --jump 3 Agents 1931 --attempts 4 Agents 4 --svg plan.svg",
)
@campaign_argument
@click.option("--days", type=int)
@click.option("--futures", type=int)
@click.option("--seed", type=int)
@click.option(
    "--jump",
    type=(int, str, str),
    multiple=True,
    metavar="DAY WHO TO",
    help="Plan a jump, DAY days from now. Today is 0.",
)
@click.option(
    "--attempts",
    type=(int, str, int),
    multiple=True,
    metavar="DAY WHO COUNT",
    help="Plan successful attempts. They follow that day's jumps.",
)
@click.option("--settle", type=(int, str), multiple=True, metavar="DAY WHO", help="Plan to settle.")
@click.option("--force", is_flag=True)
@click.option(
    "--step",
    type=(str, str),
    multiple=True,
    metavar="WHO STEP",
    help="Try a plan of steps, written as for `metanow plan set`.",
)
@click.option("--adopt", is_flag=True, help="Make what is tried those travellers' plans.")
@click.option(
    "--svg", type=click.Path(dir_okay=False, path_type=Path), help="Plot it to this file."
)
def forecast(
    campaign: Path,
    jump: Sequence[tuple[int, str, str]],
    attempts: Sequence[tuple[int, str, int]],
    settle: Sequence[tuple[int, str]],
    force: bool,
    step: Sequence[tuple[str, str]],
    adopt: bool,
    svg: Path | None,
    **options: int | None,
) -> None:
    """See what is coming as things stand, and beside that what another plan would do."""
    from metanow.campaign.forecast.reply import comparison_reply
    from metanow.views.forecast.answers import tell_all, tell_trial
    from metanow.views.forecast.sheet import forecast_sheet

    plan = [
        *(
            {"day": day, "do": "jump", "who": who, "to": to, "force": force}
            for day, who, to in jump
        ),
        *({"day": day, "do": "attempt", "who": who, "count": n} for day, who, n in attempts),
        *({"day": day, "do": "settle", "who": who} for day, who in settle),
    ]
    plans = [
        {"who": who, "steps": [read_step(typed) for whose, typed in step if whose == who]}
        for who in dict(step)
    ]
    ask = checked(AskForecast, {"plan": plan, "plans": plans, **given(options)})
    with open_campaign(campaign) as opened, opened.snapshot() as snapshot:
        check_allowed(ask, HOST, snapshot.view)
        title, start = snapshot.about.title, ask.start(snapshot.view)
    with _progress() as progress:
        forecasts = ask.compare(start, progress)
    tellings = tell_all(forecasts)
    if svg:
        _write_plot(svg, forecast_sheet(title, tellings))
    adopted = as_queues(ask.plan) | {str(it["who"]): it["steps"] for it in plans} if adopt else {}
    _adopt(campaign, adopted)
    if wants_json():
        print_json(comparison_reply(forecasts))
        return
    for told in tell_trial(ask, start):
        say(told)
    for telling in tellings:
        _print_telling(telling)
    if svg:
        say(f"\nPlotted to {svg}.")
    if adopted:
        say(f"\nThat is now the plan of {listed(adopted)}.")


def _adopt(campaign: Path, queues: Mapping[str, object]) -> None:
    """Give travellers these steps. Each keeps their goal."""
    with open_campaign(campaign) as opened:
        for who, steps in queues.items():
            with opened.snapshot() as snapshot:
                own = snapshot.view.get(PLANS, find_traveller(snapshot.view, who).id)
            opened.send(
                {"do": "set_plan", "who": who, "steps": steps, "goal": own.goal if own else ""}
            )


@command("what-if", example="metanow what-if chase\nmetanow what-if chase earlier.metanow --day 3")
@campaign_argument
@click.argument("path", required=False, type=click.Path(path_type=Path))
@click.option("--day", type=click.IntRange(0, 10**9), help="Copy it as this meta day ended.")
def what_if(campaign: Path, path: Path | None, day: int | None) -> None:
    """Copy a campaign to try something in. With no PATH, the copy goes in the data folder."""
    with open_campaign(campaign) as opened:
        with opened.snapshot() as snapshot:
            title = what_if_title(snapshot.about.title, day)
        path = path or data_folder().unused_path(title)
        make_what_if(opened, path, day)
    if wants_json():
        print_json({"ok": True, "title": title, "path": str(path)})
    else:
        say(f"Made “{title}” at {path}. Nothing done there touches the original.")


def _house_rules(campaign: Path | None) -> WavesRules:
    if campaign is None:
        return WavesRules()
    with open_campaign(campaign) as opened, opened.snapshot() as snapshot:
        return snapshot.view.get(WAVES_RULES) or WavesRules()


def _odds_rows(chances: dict[str, Any]) -> Iterator[tuple[str, str, str, str]]:
    for result, exactly in chances.items():
        chance = Fraction(exactly)
        written = f"{exactly:.12g}" if isinstance(exactly, float) else exactly
        yield result, percent(chance, exact=len(chances) == 1), written, "#" * round(_BAR * chance)


@contextmanager
def _progress() -> Iterator[Callable[[float], None]]:
    """Show a bar, in a terminal only, and take it away afterwards. Ctrl+C ends the work."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not sys.stderr.isatty()) as bar:
        task = bar.add_task("Playing the futures", total=1)
        yield lambda done: bar.update(task, completed=done)


def _write_plot(path: Path, svg: str) -> None:
    if path.suffix.lower() != ".svg":
        raise MetanowError("bad_path", f"A plot’s file name ends in .svg. Add that to {path}.")
    save(path, svg.encode(), force=True)


def _print_telling(telling: "ForecastText") -> None:
    heading(telling.title.upper())
    say(telling.summary)
    say(telling.method, dim=True)
    for section in telling.sections:
        heading(section.question)
        for answer in section.answers:
            say(answer.news, indent=2)
            say(f"{answer.odds} ({answer.marking})", indent=4)
        if section.note:
            say(section.note, indent=2, dim=True)


COMMANDS: list[click.Command] = [odds, forecast, what_if]
