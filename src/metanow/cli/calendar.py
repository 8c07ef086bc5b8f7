"""`metanow calendar`: a campaign's calendar, the dates in it, and its names."""

from pathlib import Path

import click

from metanow.base.errors import MetanowError
from metanow.base.names import loosely, quote, suggest
from metanow.base.words import listed
from metanow.campaign.command import Reply
from metanow.cli.finding import calendar_in, campaign_argument, open_campaign
from metanow.cli.output import say, table
from metanow.cli.playing import ask_dated, play
from metanow.cli.shell import group
from metanow.dates import Calendar, LeapCycle, Month, example_date, spoken


@group("calendar", example="metanow calendar show chase")
def calendar_commands() -> None:
    """Show a campaign's calendar, or change a name in it."""


@calendar_commands.command("show", sends="ask calendar", example="metanow calendar show chase")
@campaign_argument
def show(campaign: Path) -> None:
    """List its months, leap years, eras and weekdays."""
    ask_dated(campaign, "calendar", _show_calendar)


@calendar_commands.command("rename", example='metanow calendar rename vale Thaw "First Melt"')
@campaign_argument
@click.argument("old")
@click.argument("new")
def rename(campaign: Path, old: str, new: str) -> None:
    """Rename a month, an era or a weekday in a calendar of your own. No day moves."""
    with open_campaign(campaign) as opened:
        calendar = calendar_in(opened)
    lists = {
        "months": [month.name for month in calendar.months],
        "eras": [era.name for era in calendar.eras],
        "before": [calendar.before] * bool(calendar.before),
        "weekdays": list(calendar.weekdays),
    }
    for field, names in lists.items():
        if loosely(old) in map(loosely, names):
            place = (
                names.index(old) if old in names else list(map(loosely, names)).index(loosely(old))
            )
            names[place] = new
            fields: Reply = {field: new if field == "before" else names}
            play(campaign, "rename_calendar", **fields)
            return
    hint = suggest(old, (name for names in lists.values() for name in names))
    raise MetanowError("bad_calendar", f"Nothing in the calendar is called {quote(old)}. {hint}")


def _show_calendar(_: Reply, calendar: Calendar) -> None:
    kind = (
        f"The {calendar.preset.title()} calendar" if calendar.earthly else "A calendar of its own"
    )
    say(f"{kind}. A date looks like {spoken(example_date(calendar), calendar)}.", bold=True)
    numbers = {month: number for number, month in enumerate(calendar.numbered_months, 1)}
    rows = [
        (numbers.get(position, ""), month.name, month.days, _remarks(month))
        for position, month in enumerate(calendar.months, 1)
    ]
    table(("No.", "Month", "Days", ""), rows)
    say(f"Leap years: {_leap_words(calendar)}.")
    eras = [f"{era.name} from year {era.start}" for era in calendar.eras]
    if eras := [f"{calendar.before} before year 1"] * bool(calendar.before) + eras:
        say(f"Eras: {listed(eras)}.")
    say(f"Week: {listed(calendar.weekdays) or 'seven days'}.")


def _remarks(month: Month) -> str:
    remarks = (
        month.festival and "a festival",
        month.outside_week and "outside the week",
        month.leap_days and f"{month.days + month.leap_days} in a leap year",
    )
    return ", ".join(str(remark) for remark in remarks if remark)


def _leap_words(calendar: Calendar) -> str:
    rule = calendar.leap
    if isinstance(rule, LeapCycle):
        return f"years {listed(rule.years)} of every {rule.cycle}" if rule.years else "none"
    every = ", ".join(f"{'not ' * (divisor < 0)}every {abs(divisor)}" for divisor in rule)
    offset = f", counted from year {calendar.leap_offset}" if calendar.leap_offset else ""
    return every + offset if every else "none"


COMMANDS: list[click.Command] = [calendar_commands]
