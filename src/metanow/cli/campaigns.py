"""Making and listing campaigns."""

import os
from datetime import date
from pathlib import Path
from typing import Any, get_args

import click

from metanow.base.errors import MetanowError
from metanow.campaign.about import Game
from metanow.campaign.command import Reply
from metanow.campaign.scenario import create_campaign
from metanow.campaign.scenario_file import load_example, load_scenario
from metanow.campaign.ways import Way, played_in
from metanow.cli.calendars import remarks_on
from metanow.cli.finding import open_campaign
from metanow.cli.output import confirm, print_json, say, table, wants_json
from metanow.cli.shell import command, data_folder
from metanow.dates import read_date, written
from metanow.exchange.calendars.chosen import usual_past
from metanow.exchange.calendars.ready_made import READY_MADE
from metanow.store.file import SUFFIX


@command(
    "new",
    example='metanow new "Port Sorrel" --past 1920 --present 2020-08-01 --traveller Ada\n'
    'metanow new Vale --calendar lantern --past "400 AF" --present "1 Thaw 500 AF"\n'
    "metanow new --example chase\n"
    "metanow new port.metanow --from port.toml",
)
@click.argument("name", required=False)
@click.option(
    "--from", "source", type=click.Path(path_type=Path), metavar="FILE", help="A scenario file."
)
@click.option("--example", metavar="NAME", help="An example that comes with Metanow, like chase.")
@click.option("--title", help="What the campaign is called.")
@click.option("--game", type=click.Choice(get_args(Game), False), help="The game. [default: waves]")
@click.option("--gm", is_flag=True, default=None, help="Give a Joined campaign a GM.")
@click.option(
    "--way",
    type=click.Choice(get_args(Way), False),
    help="House rules for one evening, a few or a long campaign, or the rules exactly as written.",
)
@click.option(
    "--calendar",
    metavar="CALENDAR",
    help="julian, lantern, moons, fleet, or a calendar’s file. [default: earth]",
)
@click.option("--past", metavar="DATE", help="The earliest date. [default: a century back]")
@click.option("--present", metavar="DATE", help="The latest date. [default: today]")
@click.option("--cell-years", type=int, metavar="N", help="The length of a cell. [default: 20]")
@click.option("--inertia", metavar="LIST", help="Earliest first, like 4,6,5. [default: rolled]")
@click.option("--traveller", multiple=True, metavar="NAME", help="Add one. It may be repeated.")
def new(name: str | None, source: Path | None, example: str | None, **options: Any) -> None:
    """Make a campaign.

    A NAME that ends in .metanow is the file to make, and is never overwritten. Any other NAME is
    the title of a campaign in your data folder. Options override what a scenario says.
    """
    if source and example:
        raise click.UsageError("Give --from or --example, not both.")
    is_path = name is not None and (name.endswith(SUFFIX) or _is_in_a_folder(name))
    if source or example:
        scenario = load_scenario(source) if source else load_example(str(example))
    else:
        scenario = {"title": Path(str(name)).stem} if is_path else {}
    if name and not is_path:
        scenario["title"] = name
    remarks = _apply(scenario, options, fill_in=not (source or example))
    title = options["title"] or name or example or str(scenario.get("title", "Untitled"))
    path = Path(str(name)) if is_path else data_folder().unused_path(title)
    create_campaign(path, played_in(scenario, options["way"]))
    serve = f"metanow serve {_quoted(path, is_path)}"
    confirm("\n".join([*remarks, f"Made {path}.", f"Open it in your browser with: {serve}"]), path)


def _is_in_a_folder(name: str) -> bool:
    return os.path.isdir(os.path.dirname(name))


def _quoted(path: Path, is_path: bool) -> str:
    name = str(path) if is_path else path.stem
    return f'"{name}"' if " " in name else name


def _apply(scenario: Reply, options: Reply, *, fill_in: bool) -> list[str]:
    """Lay the options over a scenario, and return what there is to say about its calendar."""
    chosen = READY_MADE["earth"]
    if options["calendar"]:
        from metanow.exchange.calendars.reading import find_calendar

        chosen = find_calendar(options["calendar"])
        scenario["calendar"] = chosen.reply()["calendar"]
    calendar = chosen.calendar
    given = {key: value for key, value in options.items() if value not in (None, ())}
    scenario |= {key: given[key] for key in ("title", "game", "gm") if key in given}
    if "traveller" in given and isinstance(others := scenario.setdefault("travellers", []), list):
        others += [{"name": name} for name in given["traveller"]]
    timescape: Reply = {
        key: given[key] for key in ("past", "present", "cell_years") if key in given
    }
    if "inertia" in given:
        timescape["inertia"] = given["inertia"].replace(",", " ").split()
    if fill_in and scenario.get("game") != "dream":
        today = date.today().isoformat() if chosen == READY_MADE["earth"] else None
        present = timescape.setdefault("present", today or written(chosen.present, calendar))
        past = usual_past(calendar, read_date(present, calendar).day)
        timescape.setdefault("past", written(past, calendar))
    if timescape and isinstance(theirs := scenario.setdefault("timescape", {}), dict):
        theirs |= timescape
    return remarks_on(chosen, options["calendar"])


@command("list", example="metanow list")
def list_campaigns() -> None:
    """List the campaigns in your data folder."""
    folder = data_folder()
    rows = [_summary(path) for path in folder.campaign_paths()]
    if wants_json():
        print_json({"ok": True, "folder": str(folder.campaigns), "campaigns": rows})
    elif rows:
        say(f"In {folder.campaigns}:")
        keys = ("name", "title", "game", "meta_day", "fault")
        columns = ("Name", "Title", "Game", "Meta day", "Cannot be opened")
        table(columns, ([row.get(key) for key in keys] for row in rows))
    else:
        say(f"There are no campaigns in {folder.campaigns}. Make one with `metanow new`.")


def _summary(path: Path) -> Reply:
    summary: Reply = {"name": path.stem, "path": str(path)}
    try:
        with open_campaign(path, upgrade=False) as campaign, campaign.snapshot() as snapshot:
            about, last = snapshot.about, next(snapshot.log.latest())
    except MetanowError as refusal:
        return summary | {"fault": refusal.message}
    day = None if about.game == "dream" else last.day
    return summary | {"title": about.title, "game": about.game, "meta_day": day}


COMMANDS = [new, list_campaigns]
