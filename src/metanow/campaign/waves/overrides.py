"""The GM's overrides: waves, cells and the ends of the timescape, set by hand."""

from dataclasses import replace
from typing import Any, Literal

from pydantic import Field

from metanow.base.edits import Edited, edit
from metanow.base.errors import MetanowError
from metanow.campaign.command import Reply, Rolling
from metanow.campaign.context import CommandContext
from metanow.campaign.fields import (
    CellDate,
    Date,
    Inertia,
    Place,
    PrivateNotes,
    Strength,
    WaveName,
    WaveTitle,
    Years,
)
from metanow.campaign.listeners import listeners
from metanow.campaign.waves.command import TimescapeCommand, read_place
from metanow.campaign.waves.setup import CellName
from metanow.campaign.waves.travellers import Attempts
from metanow.dates import spoken, storing_calendar
from metanow.rules.waves import cells, placing
from metanow.rules.waves.records import CELLS, CLOCK, WAVES, Cell, Wave, wave_label
from metanow.rules.waves.timescape import cell_label, find_cell, find_wave, present


class SetStrength(TimescapeCommand):
    """Set a wave's strength."""

    do: Literal["set_strength"] = "set_strength"
    wave: WaveName
    strength: Strength

    def decide(self, context: CommandContext) -> None:
        wave = find_wave(context.draft, self.wave)
        if _edit_wave(context, wave, strength=self.strength) == wave:
            storing = storing_calendar(context.draft)
            _note_unchanged(context, f"{wave_label(wave, storing)} at strength {wave.strength}")


class AddWave(TimescapeCommand):
    """Start a free wave on a date that has none."""

    do: Literal["add_wave"] = "add_wave"
    date: Date = Field(description="Where it stands.")
    strength: Strength = 0
    origin: Date | None = Field(None, description="Where it began. Left out: its date.")
    name: WaveTitle = ""
    notes: PrivateNotes = ""

    def decide(self, context: CommandContext) -> Reply:
        wave = placing.start_wave(context.draft, listeners(context.draft), self.date.day)
        origin = (self.origin or self.date).day
        if origin > wave.date:
            raise MetanowError("bad_date", "A wave begins on or before its date. Move the origin.")
        wave = replace(wave, origin=origin, **self.given("strength", "name", "notes"))
        context.draft.put(WAVES, wave)
        storing = storing_calendar(context.draft)
        context.draft.note(
            Edited("added", f"{wave_label(wave, storing)}, on {spoken(wave.date, storing)}")
        )
        return {"id": wave.id}


class EditWave(TimescapeCommand, Rolling):
    """Change a wave. Fields left out stay as they are. Its travellers move with it."""

    do: Literal["edit_wave"] = "edit_wave"
    wave: WaveName
    date: Place | None = Field(
        None,
        description='Move it, with its travellers, to a date or by a distance such as "+2 years".',
    )
    strength: Strength = 0
    attempts: Attempts = Field(0, description="Today's attempts, waiting to be rolled.")
    name: WaveTitle = ""
    notes: PrivateNotes = ""

    def decide(self, context: CommandContext) -> None:
        wave = find_wave(context.draft, self.wave)
        wave = _edit_wave(context, wave, **self.given("strength", "attempts", "name", "notes"))
        if self.date and (day := read_place(context.draft, self.date, wave.date)) != wave.date:
            placing.place_wave(context.draft, listeners(context.draft), wave, day, context.dice)


class RemoveWave(TimescapeCommand):
    """Remove a free wave, and the changes to history that only it carried."""

    do: Literal["remove_wave"] = "remove_wave"
    wave: WaveName

    def decide(self, context: CommandContext) -> None:
        placing.remove_wave(
            context.draft, listeners(context.draft), find_wave(context.draft, self.wave)
        )


class SetInertia(TimescapeCommand):
    """Set the inertia of the cell that holds a date."""

    do: Literal["set_inertia"] = "set_inertia"
    cell: CellDate
    inertia: Inertia

    def decide(self, context: CommandContext) -> None:
        cell = find_cell(context.draft, self.cell.day)
        if _edit_cell(context, cell, inertia=self.inertia) == cell:
            label = cell_label(context.draft, cell, storing_calendar(context.draft))
            _note_unchanged(context, f"the cell {label} at inertia {cell.inertia}")


class AddCell(TimescapeCommand):
    """Start a cell on a date: split the cell there, or add one at either end."""

    do: Literal["add_cell"] = "add_cell"
    start: Date = Field(description="Its first day.")
    inertia: Inertia | None = Field(
        None, description="Its inertia. Left out: that of the nearest cell."
    )
    name: CellName = ""
    notes: PrivateNotes = ""

    def decide(self, context: CommandContext) -> None:
        cells.add_cell(context.draft, self.start.day, self.inertia, self.notes, self.name)


class EditCell(TimescapeCommand):
    """Change the cell that holds a date. Fields left out stay as they are."""

    do: Literal["edit_cell"] = "edit_cell"
    cell: CellDate
    start: Date | None = Field(None, description="Move its first day here.")
    inertia: Inertia = 1
    name: CellName = ""
    notes: PrivateNotes = ""

    def decide(self, context: CommandContext) -> None:
        cell = find_cell(context.draft, self.cell.day)
        cell = _edit_cell(context, cell, **self.given("inertia", "name", "notes"))
        if self.start and self.start.day != cell.start:
            cells.move_cell_start(context.draft, cell, self.start.day)


class RemoveCell(TimescapeCommand):
    """Remove the cell that holds a date. Its neighbour takes over its years."""

    do: Literal["remove_cell"] = "remove_cell"
    cell: CellDate

    def decide(self, context: CommandContext) -> None:
        cells.remove_cell(context.draft, find_cell(context.draft, self.cell.day))


class EditTimescape(TimescapeCommand, Rolling):
    """Move the past boundary or the present, or set the length of cells still to come."""

    do: Literal["edit_timescape"] = "edit_timescape"
    past: Date | None = Field(None, description="Move the past boundary here.")
    present: Date | None = Field(None, description="Move the present here.")
    cell_years: Years = Field(20, description="The length of cells still to come, in years.")

    def decide(self, context: CommandContext) -> None:
        draft = context.draft
        clock = edit(draft, CLOCK, draft.one(CLOCK), "the timescape", **self.given("cell_years"))
        past = self.past.day if self.past else clock.past
        # Widen first and narrow last, so that both ends can move past each other's old place.
        if past < clock.past:
            cells.move_past(draft, past)
        if self.present and self.present.day != (now := present(draft)).date:
            placing.place_wave(draft, listeners(draft), now, self.present.day, context.dice)
        if past > clock.past:
            cells.move_past(draft, past)


def _note_unchanged(context: CommandContext, subject: str) -> None:
    """Log it all the same, or an undo meant for this would take back the command before."""
    context.draft.note(Edited("left", subject))


def _edit_wave(context: CommandContext, wave: Wave, **fields: Any) -> Wave:
    if wave.is_present and fields.keys() & {"strength", "name"}:
        raise MetanowError(
            "not_the_present", "The present has no strength or name to set. Pick another wave."
        )
    return edit(
        context.draft, WAVES, wave, wave_label(wave, storing_calendar(context.draft)), **fields
    )


def _edit_cell(context: CommandContext, cell: Cell, **fields: Any) -> Cell:
    storing = storing_calendar(context.draft)
    return edit(
        context.draft, CELLS, cell, f"the cell {cell_label(context.draft, cell, storing)}", **fields
    )
