"""Looking at a calendar, and renaming its months and eras."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from metanow.base.errors import MetanowError
from metanow.base.names import matching, quote, suggest
from metanow.base.words import count
from metanow.campaign.calendars import calendar_names
from metanow.cli.finding import campaign_argument, open_campaign
from metanow.cli.output import print_json, say, table, wants_json
from metanow.cli.playing import ask_dated, play
from metanow.cli.shell import group
from metanow.dates import Calendar, calendar_of, example_date, spoken
from metanow.views.calendar_year import summary

if TYPE_CHECKING:
    from metanow.exchange.calendars.chosen import ChosenCalendar


@group("calendar", example="metanow calendar show chase")
def calendar() -> None:
    """Show a calendar, try one from a file, or rename its months."""


@calendar.command("show", example="metanow calendar show chase")
@campaign_argument
def show(campaign: Path) -> None:
    """Show a campaign's calendar."""
    ask_dated(campaign, "calendar", lambda _, its: _print_calendar(its))


@calendar.command(
    "preview", example="metanow calendar preview lantern\nmetanow calendar preview world.json"
)
@click.argument("source", metavar="CALENDAR")
def preview(source: str) -> None:
    """Show a calendar before starting a campaign in it with `metanow new --calendar`.

    CALENDAR is earth, julian, lantern, moons or fleet, or a file: the JSON of Simple Calendar,
    Fantasy-Calendar, Seasons & Stars or donjon, or a scenario.
    """
    from metanow.exchange.calendars.reading import find_calendar

    chosen = find_calendar(source)
    if wants_json():
        print_json({"ok": True, **chosen.reply()})
        return
    _print_calendar(chosen.calendar)
    for line in remarks_on(chosen, source):
        say(line)


@calendar.command("rename", example='metanow calendar rename vale Thaw "First Melt"')
@campaign_argument
@click.argument("old")
@click.argument("new")
def rename(campaign: Path, old: str, new: str) -> None:
    """Rename a month, a festival, an era or a weekday. Every date takes it up, and no day moves."""
    its = _calendar_in(campaign)
    named = calendar_names(its)
    if not (found := matching(old, named, lambda it: it[1])):
        hint = suggest(old, (name for _, name in named))
        raise MetanowError("bad_calendar", f"The calendar has no {quote(old)}. {hint}")
    noun, name = found[0]
    if noun == "era" and name == its.before:
        play(campaign, "rename_calendar", before=new)
        return
    names = [it for kind, it in named if kind == noun and (noun, it) != ("era", its.before)]
    fields: dict[str, Any] = {f"{noun}s": [new if it == name else it for it in names]}
    play(campaign, "rename_calendar", **fields)


def remarks_on(chosen: "ChosenCalendar", source: str) -> list[str]:
    """Say what was left behind of a calendar's file, and how to bring its notes."""
    lines = [f"Read as {chosen.tool}."] if chosen.tool else []
    lines += chosen.remarks
    if chosen.notes:
        notes = count(len(chosen.notes), "dated note")
        lines.append(f'For its {notes} as events, run: metanow import CAMPAIGN "{source}"')
    return lines


def _calendar_in(campaign: Path) -> Calendar:
    with open_campaign(campaign) as opened, opened.snapshot() as snapshot:
        return calendar_of(snapshot.view)


def _print_calendar(its: Calendar) -> None:
    say(summary(its))
    kinds = {(True, True): "festival, outside the week", (True, False): "festival"}
    rows = (
        (it.name, it.days, it.leap_days or "", kinds.get((it.festival, it.outside_week), ""))
        for it in its.months
    )
    table(("Month", "Days", "Leap days", "Kind"), rows)
    if its.weekdays:
        say(f"Weekdays: {', '.join(its.weekdays)}.")
    eras = [f"{era.name} from year {era.start:,}" for era in its.eras]
    if eras := [f"{its.before} before year 1"] * bool(its.before) + eras:
        say(f"Eras: {', '.join(eras)}.")
    say(f"A date is written like {spoken(example_date(its), its)}.")


COMMANDS = [calendar]
