"""Starting a campaign from the home page: by the short form, or from an example."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from fastapi import APIRouter
from pydantic import AfterValidator

from metanow.base import limits
from metanow.base.errors import MetanowError
from metanow.base.records import Blank
from metanow.base.words import count, sentence
from metanow.campaign.about import WITH_TIMESCAPE, Game
from metanow.campaign.checking import checked
from metanow.campaign.command import Fields, Reply
from metanow.campaign.context import CommandContext
from metanow.campaign.fields import Date, Name, Notes, Years
from metanow.campaign.scenario_file import load_example
from metanow.campaign.waves.setup import TimescapeSetup
from metanow.dates import Day, iso, read_date, to_civil, to_day
from metanow.dice import RandomDice, TableDice
from metanow.rules.waves.records import CELLS
from metanow.server.access import Host
from metanow.server.bodies import Json, PickedName
from metanow.server.pages import go_to_table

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
    past: Date = read_date("1900")
    present: Date = read_date("2020-08-01")
    cell_years: Years = 20
    inertia: Annotated[Notes, AfterValidator(_numbers)] = ""
    travellers: Notes = ""

    def timescape(self) -> Reply:
        inertia = [int(digit) for digit in self.inertia if digit.isdigit()] or None
        ends = {"past": str(self.past), "present": str(self.present)}
        years = to_civil(self.present.day)[0] - to_civil(self.past.day)[0]
        # Whoever gives an inertia for each of a great many even cells does want them all.
        if years // self.cell_years <= max(_MOST_EVEN_CELLS - 1, len(inertia or ())):
            return {**ends, "cell_years": self.cell_years, "inertia": inertia}
        starts = self._eras()
        if inertia and len(inertia) != len(starts):
            raise MetanowError(
                "bad_cells", f"These dates make {len(starts)} cells. Give an inertia for each."
            )
        cells = [
            {"start": iso(start), "inertia": inertia[place] if inertia else None}
            for place, start in enumerate(starts)
        ]
        return {**ends, "cell_years": self.cell_years, "cells": cells}

    def _eras(self) -> list[Day]:
        """Cut deep time into cells: even ones near the present, then each ten times as far back."""
        year = to_civil(self.present.day)[0] // self.cell_years * self.cell_years
        near = [self.cell_years * cells for cells in range(_EVEN_CELLS_NEAR_THE_PRESENT + 1)]
        far = [near[-1] * 10**power for power in range(1, len(str(limits.YEARS)))]
        starts = (to_day(year - back) for back in reversed(near + far))
        return [self.past.day, *(start for start in starts if start > self.past.day)]

    def scenario(self) -> Reply:
        scenario: Reply = {"title": self.title, "game": self.game, "gm": self.gm}
        if self.game in WITH_TIMESCAPE:
            scenario["timescape"] = self.timescape()
        if self.game == "waves":
            names = filter(str.strip, self.travellers.split(","))
            scenario["travellers"] = [{"name": name} for name in names]
        return scenario


@router.post("/new")
def new(site: Host, body: Json) -> Reply:
    form = checked(NewCampaign, body)
    with _in_the_forms_words():
        return go_to_table(site.registry.create(form.scenario(), form.title))


@contextmanager
def _in_the_forms_words() -> Iterator[None]:
    """Whoever fills in the form has seen no scenario, so its keys would mean nothing to them."""
    try:
        yield
    except MetanowError as refusal:
        plain = _SCENARIO_KEY.sub("", refusal.message).replace("`", "")
        message = sentence(plain.replace("past boundary", "earliest date"))
        raise MetanowError(refusal.code, message) from None


@router.post("/new-example")
def new_example(site: Host, body: Json) -> Reply:
    name = checked(PickedName, body).name
    return go_to_table(site.registry.create(load_example(name), name))


@router.post("/roll-inertia")
def roll_inertia(_: Host, body: Json) -> Reply:
    """Roll for the form's cells, so that the GM sees the numbers before keeping them."""
    timescape = checked(NewCampaign, body).model_copy(update={"inertia": ""}).timescape()
    context = CommandContext(Blank(), TableDice((), RandomDice()))
    with _in_the_forms_words():
        checked(TimescapeSetup, timescape).lay_out(context)
    rolled = [str(cell.inertia) for cell in context.draft.scan(CELLS)]
    said = f"Rolled {count(len(rolled), 'cell')}."
    return {"ok": True, "fill": {"inertia": " ".join(rolled)}, "said": said}
