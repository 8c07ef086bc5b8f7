"""A scenario's `[timescape]`."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from metanow.base.errors import MetanowError
from metanow.base.words import count
from metanow.campaign.command import Fields
from metanow.campaign.context import CommandContext
from metanow.campaign.fields import Date, Inertia, Label, PrivateNotes, Years
from metanow.dates import Calendar, Day, calendar_of, spoken
from metanow.rules.waves import cells
from metanow.rules.waves.records import CELLS
from metanow.rules.waves.timescape import cell_at

CellName = Annotated[Label, Field(description="What the cell is called, such as The Age of Salt.")]


class CellSetup(Fields):
    start: Date = Field(description="Its first day.")
    inertia: Inertia | None = Field(None, description="Its inertia. Left out, it is rolled.")
    name: CellName = ""
    notes: PrivateNotes = ""


class TimescapeSetup(Fields):
    past: Date | None = Field(None, description="The earliest date of play.")
    present: Date = Field(description="The latest date of play.")
    cell_years: Years = Field(20, description="The length of a cell, in years. Left out: 20.")
    inertia: list[Inertia] | None = Field(
        None, description="Each cell’s inertia, earliest first. Left out, it is rolled."
    )
    cells: list[CellSetup] | None = Field(None, description="Cells with their own start dates.")

    def lay_out(self, context: CommandContext) -> None:
        calendar = calendar_of(context.draft)
        chosen = self._listed(self.cells, calendar) if self.cells else self._even(calendar)
        cells.lay_out(context.draft, chosen, self.present.day, self.cell_years, context.dice)
        for listed in self.cells or ():
            cell = cell_at(context.draft, listed.start.day)
            context.draft.put(CELLS, replace(cell, name=listed.name, notes=listed.notes))

    def _listed(self, listed: list[CellSetup], calendar: Calendar) -> list[tuple[Day, int | None]]:
        if self.inertia is not None:
            raise MetanowError("bad_cells", "It has both `inertia` and `cells`. Keep one of them.")
        if self.past and self.past.day != listed[0].start.day:
            raise MetanowError(
                "bad_cells",
                f"The first cell starts on {spoken(listed[0].start.day, calendar)}, but `past` is "
                f"{spoken(self.past.day, calendar)}. Make them the same.",
            )
        return [(cell.start.day, cell.inertia) for cell in listed]

    def _even(self, calendar: Calendar) -> list[tuple[Day, int | None]]:
        if self.past is None:
            raise MetanowError("bad_field", "`past` is missing. Add the earliest date of play.")
        given = self.inertia or []
        starts = cells.even_starts(
            self.past.day, self.present.day, self.cell_years, len(given), calendar=calendar
        )
        if self.inertia is None:
            return [(start, None) for start in starts]
        if len(given) < len(starts):
            raise MetanowError(
                "bad_cells",
                f"`inertia` has {count(len(given), 'number')}, but it takes "
                f"{count(len(starts), 'cell')} to reach the present. "
                "Add the rest, or leave it out to have it rolled.",
            )
        return list(zip(starts, given, strict=True))
