"""Telling whose calendar a file holds, and finding a calendar by its name or its path."""

import re
from pathlib import Path

from metanow.base.errors import MetanowError
from metanow.base.names import fold, quote
from metanow.base.textfiles import decode, read_bytes
from metanow.base.words import listed
from metanow.campaign.calendars import calendar_from_keys
from metanow.campaign.scenario_file import read_scenario
from metanow.exchange.calendars.adapting import adapted
from metanow.exchange.calendars.chosen import ChosenCalendar
from metanow.exchange.calendars.donjon import is_donjon, read_donjon
from metanow.exchange.calendars.fantasy_calendar import is_fantasy_calendar, read_fantasy_calendar
from metanow.exchange.calendars.ready_made import READY_MADE
from metanow.exchange.calendars.seasons_and_stars import (
    is_seasons_and_stars,
    read_seasons_and_stars,
)
from metanow.exchange.calendars.simple_calendar import is_simple_calendar, read_simple_calendar
from metanow.exchange.formats.json_table import is_json, parse_json

_TOML_CALENDAR = re.compile(r"^[ \t\[]*calendar\b", re.M)
_TOOLS = (
    (is_fantasy_calendar, read_fantasy_calendar),
    (is_simple_calendar, read_simple_calendar),
    (is_donjon, read_donjon),
    (is_seasons_and_stars, read_seasons_and_stars),
)


def find_calendar(named: str | Path) -> ChosenCalendar:
    """Return a ready-made calendar, or the one in a file."""
    key = fold(str(named)).replace("gregorian", "earth")
    if isinstance(named, str) and key in READY_MADE:
        return READY_MADE[key]
    if isinstance(named, str) and named.isalpha() and not Path(named).exists():
        raise MetanowError(
            "unknown_calendar",
            f"There is no calendar {quote(named)}. Give a file, or {listed(READY_MADE, 'or')}.",
        )
    return read_calendar_file(read_bytes(Path(named)))


def read_calendar_file(content: bytes) -> ChosenCalendar:
    text = decode(content).lstrip("\ufeff").rstrip("\x1a\x00")
    if is_json(text):
        if chosen := foreign_calendar(parse_json(text)):
            return chosen
    elif _TOML_CALENDAR.search(text) and (keys := read_scenario(text).get("calendar")):
        return ChosenCalendar(calendar_from_keys(keys), tool="a scenario")
    raise MetanowError(
        "bad_file",
        "That file holds no calendar that Metanow knows. Give the JSON of Simple Calendar, "
        "Fantasy-Calendar, Seasons & Stars or donjon, or a scenario with a [calendar].",
    )


def foreign_calendar(document: object) -> ChosenCalendar | None:
    """Return the calendar in some JSON, if it is one that another tool saved."""
    if not isinstance(document, dict):
        return None
    return next((adapted(read(document)) for is_its, read in _TOOLS if is_its(document)), None)
