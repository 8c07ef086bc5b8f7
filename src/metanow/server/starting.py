"""Starting a campaign from the home page: by the short form, or from an example."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from html import escape
from typing import Annotated, Any

from fastapi import APIRouter, Request
from pydantic import AfterValidator
from starlette.responses import HTMLResponse

from metanow.base import limits
from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.records import Blank, View
from metanow.base.words import count, sentence
from metanow.campaign.about import WITH_DREAMERS, WITH_TIMESCAPE, Game
from metanow.campaign.calendars import calendar_from_keys
from metanow.campaign.checking import checked, read_json
from metanow.campaign.command import Fields, Reply
from metanow.campaign.context import CommandContext
from metanow.campaign.fields import Date, Name, Notes, Years
from metanow.campaign.scenario_file import load_example
from metanow.campaign.waves.setup import TimescapeSetup
from metanow.campaign.ways import Way, played_in
from metanow.dates import CALENDAR, Calendar, Day, written
from metanow.dice import RandomDice, TableDice
from metanow.exchange.calendars.chosen import ChosenCalendar, usual_past
from metanow.rules.dream.house_rules import DREAM_RULES, DreamRules
from metanow.rules.waves.house_rules import WAVES_RULES, WavesRules
from metanow.rules.waves.records import CELLS
from metanow.server.access import Host
from metanow.server.bodies import Json, PickedName
from metanow.server.pages import go_to_table
from metanow.views.waves.length import way_words

_MOST_EVEN_CELLS = 300
_EVEN_CELLS_NEAR_THE_PRESENT = 5
_SCENARIO_KEY = re.compile(r"^[\w.\[\]]+: ")

router = APIRouter()


def _numbers(typed: str) -> str:
    if not re.fullmatch(r"[1-7\s,;]*", typed):
        raise ValueError("Give a number from 1 to 7 for each cell, like 4 6 5, or leave it empty.")
    return typed


class NewCampaign(Fields):
    """The short form. It is turned into a scenario."""

    title: Name = "A new campaign"
    game: Game = "waves"
    gm: bool = False
    calendar: dict[str, Any] | None = None
    notes_follow: bool = False
    """The page has the calendar's dated notes to import before it goes to the campaign."""
    past: Date | None = None
    present: Date | None = None
    cell_years: Years = 20
    inertia: Annotated[Notes, AfterValidator(_numbers)] = ""
    travellers: Notes = ""
    length: Way = "written"

    def _ends(self, calendar: Calendar) -> tuple[Day, Day]:
        present = self.present.day if self.present else ChosenCalendar(calendar).present
        usual = calendar.to_day(1900) if calendar.earthly else usual_past(calendar, present)
        return self.past.day if self.past else usual, present

    def timescape(self) -> Reply:
        calendar = calendar_from_keys(self.calendar)
        past, present = self._ends(calendar)
        inertia = [int(digit) for digit in self.inertia if digit.isdigit()] or None
        ends = {"past": written(past, calendar), "present": written(present, calendar)}
        years = calendar.year_of(present) - calendar.year_of(past)
        # Whoever gives an inertia for each of a great many even cells does want them all.
        if years // self.cell_years <= max(_MOST_EVEN_CELLS - 1, len(inertia or ())):
            return {**ends, "cell_years": self.cell_years, "inertia": inertia}
        starts = self._eras(calendar, past, present)
        if inertia and len(inertia) != len(starts):
            raise MetanowError(
                "bad_cells", f"These dates make {len(starts)} cells. Give an inertia for each."
            )
        cells = [
            {"start": written(start, calendar), "inertia": inertia[place] if inertia else None}
            for place, start in enumerate(starts)
        ]
        return {**ends, "cell_years": self.cell_years, "cells": cells}

    def _eras(self, calendar: Calendar, past: Day, present: Day) -> list[Day]:
        """Cut deep time into cells: even ones near the present, then each ten times as far back."""
        year = calendar.year_of(present) // self.cell_years * self.cell_years
        near = [self.cell_years * cells for cells in range(_EVEN_CELLS_NEAR_THE_PRESENT + 1)]
        far = [near[-1] * 10**power for power in range(1, len(str(limits.YEARS)))]
        starts = (calendar.to_day(year - back) for back in reversed(near + far))
        return [past, *(start for start in starts if start > past)]

    def scenario(self) -> Reply:
        scenario: Reply = {"title": self.title, "game": self.game, "gm": self.gm}
        if self.game in WITH_TIMESCAPE:
            scenario |= {"calendar": self.calendar, "timescape": self.timescape()}
        if self.game == "waves":
            names = filter(str.strip, self.travellers.split(","))
            scenario["travellers"] = [{"name": name} for name in names]
        return scenario


def _read_form(body: object) -> tuple[NewCampaign, View]:
    """Read the form's dates in its calendar. Return it, and a view that holds that calendar."""
    view = Draft(Blank())
    keys = body.get("calendar") if isinstance(body, dict) else None
    view.put(CALENDAR, calendar_from_keys(keys))
    return checked(NewCampaign, body, view=view), view


@router.post("/new")
def new(site: Host, body: Json) -> Reply:
    form, _ = _read_form(body)
    scenario = played_in(form.scenario(), form.length)
    with _in_the_forms_words():
        reply = go_to_table(site.registry.create(scenario, form.title))
    waits = form.notes_follow and form.game in WITH_TIMESCAPE
    return {"ok": True, "table": reply["go"]} if waits else reply


@contextmanager
def _in_the_forms_words() -> Iterator[None]:
    """Whoever fills in the form has seen no scenario, so its keys would mean nothing to them."""
    try:
        yield
    except MetanowError as refusal:
        plain = _SCENARIO_KEY.sub("", refusal.message).replace("`", "")
        message = sentence(plain.replace("past boundary", "earliest date"))
        raise MetanowError(refusal.code, message) from None


class PickedExample(PickedName):
    way: Way | None = None


@router.post("/new-example")
def new_example(site: Host, body: Json) -> Reply:
    picked = checked(PickedExample, body)
    scenario = played_in(load_example(picked.name), picked.way)
    return go_to_table(site.registry.create(scenario, picked.name))


def _laid_out(form: NewCampaign, view: View) -> View:
    """Lay out the form's timescape on a draft that is thrown away."""
    context = CommandContext(view, TableDice((), RandomDice()))
    context.draft.put(WAVES_RULES, WavesRules())
    with _in_the_forms_words():
        checked(TimescapeSetup, form.timescape(), view=view).lay_out(context)
    return context.draft


@router.get("/pace-reading")
def pace_reading(request: Request, _: Host) -> HTMLResponse:
    """Say what the form's length of game means. Other fields tell of their own faults."""
    query, reading = request.query_params, ""
    keys = ("game", "past", "present", "cell_years", "length")
    typed = {key: query[key] for key in keys if key in query}
    with suppress(MetanowError):
        form, view = _read_form(typed | {"calendar": read_json(query.get("calendar") or "null")})
        game = Draft(_laid_out(form, view) if form.game in WITH_TIMESCAPE else view)
        if form.game in WITH_DREAMERS:
            game.put(DREAM_RULES, DreamRules())
        reading = way_words(game, form.length)
    return HTMLResponse(escape(reading))


@router.post("/roll-inertia")
def roll_inertia(_: Host, body: Json) -> Reply:
    """Roll for the form's cells, so that the GM sees the numbers before keeping them."""
    form, view = _read_form(body)
    laid_out = _laid_out(form.model_copy(update={"inertia": ""}), view)
    rolled = [str(cell.inertia) for cell in laid_out.scan(CELLS)]
    said = f"Rolled {count(len(rolled), 'cell')}."
    return {"ok": True, "fill": {"inertia": " ".join(rolled)}, "said": said}
