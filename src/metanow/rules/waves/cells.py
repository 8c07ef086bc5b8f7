"""Cutting time into cells, and recutting it during play."""

from collections.abc import Sequence
from dataclasses import replace

from metanow.base import limits
from metanow.base.draft import Draft
from metanow.base.edits import Altered, Edited
from metanow.base.errors import MetanowError
from metanow.base.records import View
from metanow.dates import (
    Calendar,
    Day,
    calendar_of,
    spoken,
    spoken_stretch,
    storing_calendar,
)
from metanow.dice import Dice
from metanow.rules.waves import rolls
from metanow.rules.waves.happenings import CellOpened, InertiaRolled
from metanow.rules.waves.records import CELLS, CLOCK, PRESENT, WAVES, Cell, Clock, Wave, wave_label
from metanow.rules.waves.timescape import cell_at, cell_end, cell_label, line, present


def even_starts(
    past: Day, now: Day, cell_years: int, at_least: int = 1, *, calendar: Calendar
) -> list[Day]:
    """Return the starts of as many equal cells as it takes to reach the present."""
    needed = max(0, calendar.year_of(now) - calendar.year_of(past)) // cell_years + 1
    if needed > 1 and calendar.add_years(past, (needed - 1) * cell_years) > now:
        needed -= 1
    if max(needed, at_least) > limits.CELLS:
        raise MetanowError(
            "limit",
            f"That makes {max(needed, at_least):,} cells, and a campaign holds at most "
            f"{limits.CELLS:,}. Make the cells longer, or list them with their own start dates.",
        )
    # Each starts where the last one ends: from 29 February that is not `past` plus so many years.
    starts = [past]
    while (end := calendar.add_years(starts[-1], cell_years)) <= now or len(starts) < at_least:
        starts.append(end)
    return starts


def lay_out(
    draft: Draft, cells: Sequence[tuple[Day, int | None]], now: Day, cell_years: int, dice: Dice
) -> None:
    """Begin a timescape from the start and inertia of each cell, rolling what is not given."""
    limits.check_room(len(cells), limits.CELLS, "cells")
    starts = [start for start, _ in cells]
    calendar = calendar_of(draft)
    ends = [*starts[1:], calendar.add_years(starts[-1], cell_years)]
    if now < starts[0]:
        raise MetanowError(
            "outside_timescape",
            f"The present ({spoken(now, calendar)}) is before the past boundary "
            f"({spoken(starts[0], calendar)}). "
            "Swap them, or pick a later present.",
        )
    if now >= ends[-1]:
        raise MetanowError(
            "bad_cells",
            f"The cells end on {spoken(ends[-1] - 1, calendar)}, "
            f"short of the present ({spoken(now, calendar)}). "
            "Add a cell, or make cell_years larger.",
        )
    draft.put(CLOCK, Clock(0, starts[0], ends[-1], cell_years))
    draft.put(WAVES, Wave(PRESENT, now, now))
    for place, ((start, inertia), end) in enumerate(zip(cells, ends, strict=True), 1):
        if end <= start:
            raise MetanowError(
                "bad_cells",
                f"The cell of {spoken(end, calendar)} is listed after that of "
                f"{spoken(start, calendar)}. "
                "List them earliest first, each with a date of its own.",
            )
        band = rolls.band(len(cells) - place, len(cells))
        draft.put(CELLS, Cell(start, inertia or _roll_inertia(draft, start, end, band, dice)))


def reach_present(draft: Draft, dice: Dice) -> None:
    """Add cells for as long as the present stands beyond the last one."""
    now, clock = present(draft).date, draft.one(CLOCK)
    calendar = calendar_of(draft)
    if calendar.year_of(now) > limits.YEARS:
        raise MetanowError(
            "limit",
            f"The present would pass the year {limits.YEARS:,}, the last that there is. "
            "Play fewer days, or move the present back.",
        )
    if now < clock.horizon:
        return
    needed = len(even_starts(clock.horizon, now, clock.cell_years, calendar=calendar))
    limits.check_room(len(draft.all(CELLS)) + needed, limits.CELLS, "cells")
    storing = storing_calendar(draft)
    while now >= clock.horizon:
        start, end = clock.horizon, calendar.add_years(clock.horizon, clock.cell_years)
        cell = draft.put(CELLS, Cell(start, _roll_inertia(draft, start, end, 0, dice)))
        clock = draft.put(CLOCK, replace(clock, horizon=end))
        draft.note(CellOpened(spoken_stretch(start, end, storing), cell.inertia))


def _roll_inertia(draft: Draft, start: Day, end: Day, band: int, dice: Dice) -> int:
    label = spoken_stretch(start, end, storing_calendar(draft))
    throw = dice.about(f"the inertia of {label}")
    inertia = rolls.new_inertia(band, throw)
    draft.note(InertiaRolled(label, band, throw.faces, inertia))
    return inertia


def add_cell(draft: Draft, start: Day, inertia: int | None, notes: str, name: str = "") -> None:
    """Start a cell on the day: by splitting the one there, or by adding one at either end."""
    clock, around = draft.one(CLOCK), cell_at(draft, start)
    calendar = calendar_of(draft)
    if around.start == start:
        raise MetanowError(
            "bad_cells",
            f"A cell already starts on {spoken(start, calendar)}. Edit it, or pick another day.",
        )
    limits.check_room(len(draft.all(CELLS)) + 1, limits.CELLS, "cells")
    horizon = (
        calendar.add_years(start, clock.cell_years) if start >= clock.horizon else clock.horizon
    )
    draft.put(CLOCK, replace(clock, past=min(start, clock.past), horizon=horizon))
    cell = draft.put(CELLS, Cell(start, inertia or around.inertia, notes, name))
    storing = storing_calendar(draft)
    draft.note(
        Edited("added", f"the cell {cell_label(draft, cell, storing)}, of inertia {cell.inertia}")
    )


def cell_name_on(view: View, day: Day) -> str:
    """Return the name of the cell that holds the day, if there is one and it has one."""
    return cell_at(view, day).name if day >= view.one(CLOCK).past else ""


def remove_cell(draft: Draft, cell: Cell) -> None:
    """Give the cell's time to the one before it or, for the first, to the one after."""
    clock, end = draft.one(CLOCK), cell_end(draft, cell)
    if (cell.start, end) == (clock.past, clock.horizon):
        raise MetanowError("bad_cells", "That is the only cell. Add another before removing it.")
    storing = storing_calendar(draft)
    draft.note(Edited("removed", f"the cell {cell_label(draft, cell, storing)}"))
    draft.remove(CELLS, CELLS.key(cell))
    if cell.start == clock.past:
        _restart(draft, cell_at(draft, end), clock.past)


def move_cell_start(draft: Draft, cell: Cell, start: Day) -> None:
    if cell.start == draft.one(CLOCK).past:
        move_past(draft, start)
        return
    earliest, end = cell_at(draft, cell.start - 1).start + 1, cell_end(draft, cell)
    if not earliest <= start < end:
        calendar = calendar_of(draft)
        raise MetanowError(
            "bad_cells",
            f"That would swallow a whole cell. Pick a start from {spoken(earliest, calendar)} to "
            f"{spoken(end - 1, calendar)}, or remove a cell first.",
        )
    storing = storing_calendar(draft)
    moved = Altered("start", spoken(cell.start, storing), spoken(start, storing))
    draft.note(Edited("changed", f"the cell {cell_label(draft, cell, storing)}", (moved,)))
    _restart(draft, cell, start)


def move_past(draft: Draft, past: Day) -> None:
    """Move the past boundary. The first cell stretches to meet it, and any left outside go."""
    clock, first = draft.one(CLOCK), line(draft)[0]
    if past > first.date:
        calendar = calendar_of(draft)
        raise MetanowError(
            "outside_timescape",
            f"That would leave {wave_label(first, calendar)} outside, "
            f"on {spoken(first.date, calendar)}. "
            "Pick an earlier boundary, or move the wave first.",
        )
    keep = cell_at(draft, past)
    for cell in list(draft.scan(CELLS, stop=CELLS.order(keep))):
        draft.remove(CELLS, CELLS.key(cell))
    _restart(draft, keep, past)
    draft.put(CLOCK, replace(clock, past=past))
    storing = storing_calendar(draft)
    moved = Altered("past boundary", spoken(clock.past, storing), spoken(past, storing))
    draft.note(Edited("changed", "the timescape", (moved,)))


def _restart(draft: Draft, cell: Cell, start: Day) -> None:
    draft.remove(CELLS, CELLS.key(cell))
    draft.put(CELLS, replace(cell, start=start))
