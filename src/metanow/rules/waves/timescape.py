"""Looking things up on a timescape."""

from collections import defaultdict

from metanow.base.errors import MetanowError
from metanow.base.names import find_named, fold, matching, quote
from metanow.base.records import View, sortable
from metanow.base.words import listed_in_part
from metanow.dates import (
    Calendar,
    DateHints,
    Day,
    calendar_of,
    read_date,
    spoken,
    spoken_stretch,
)
from metanow.rules.waves.records import (
    CELLS,
    CLOCK,
    PRESENT,
    TRAVELLERS,
    WAVES,
    Cell,
    Traveller,
    Wave,
)


def line(view: View) -> list[Wave]:
    """Return the waves, earliest first and the present last."""
    return view.all(WAVES)


def present(view: View) -> Wave:
    return view.one(WAVES, PRESENT)


def means_present(typed: str) -> bool:
    return fold(typed).removeprefix("the ") == PRESENT


def first_wave_from(view: View, day: Day) -> Wave | None:
    """Return the first wave that stands on or after the day."""
    return next(view.scan(WAVES, sortable(day)), None)


def wave_on(view: View, day: Day) -> Wave | None:
    wave = first_wave_from(view, day)
    return wave if wave and wave.date == day else None


def wave_under(view: View, traveller: Traveller) -> Wave:
    """Return the wave that carries the traveller: for the embedded, the present."""
    return view.one(WAVES, traveller.wave or PRESENT)


def standing(view: View) -> dict[str, list[Traveller]]:
    """Return the travellers on each pinned wave, by the wave's id."""
    by_wave = defaultdict(list)
    for traveller in view.scan(TRAVELLERS):
        if traveller.wave:
            by_wave[traveller.wave].append(traveller)
    return dict(by_wave)


def cell_at(view: View, day: Day) -> Cell:
    """Return the cell that holds the day, or the nearest one."""
    holding = next(view.scan(CELLS, stop=sortable(day + 1), backwards=True), None)
    return holding or next(view.scan(CELLS))


def cell_end(view: View, cell: Cell) -> Day:
    """Return the first day after the cell."""
    following = next(view.scan(CELLS, sortable(cell.start + 1)), None)
    return following.start if following else view.one(CLOCK).horizon


def cells_with_ends(view: View) -> list[tuple[Cell, Day]]:
    cells = view.all(CELLS)
    ends = [*(cell.start for cell in cells[1:]), view.one(CLOCK).horizon]
    return list(zip(cells, ends, strict=True))


def date_hints(view: View) -> DateHints:
    """Return what helps in reading a date that is typed into this campaign."""
    now = view.get(WAVES, PRESENT)
    return DateHints(present=now.date if now else None)


def cell_label(view: View, cell: Cell, calendar: Calendar) -> str:
    return spoken_stretch(cell.start, cell_end(view, cell), calendar)


def check_within(view: View, day: Day) -> None:
    """Refuse a date that is before the past boundary or after the present."""
    past, now = view.one(CLOCK).past, present(view).date
    if not past <= day <= now:
        edge = "before the past boundary" if day < past else "after the present"
        calendar = calendar_of(view)
        raise MetanowError(
            "outside_timescape",
            f"{spoken(day, calendar)} is {edge}. "
            f"Pick a date from {spoken(past, calendar)} to {spoken(now, calendar)}.",
        )


def find_traveller(view: View, name: str) -> Traveller:
    return find_named(name, view.scan(TRAVELLERS), "traveller")


def find_wave(view: View, named: str) -> Wave:
    """Find a wave by its id, by the date it stands on, by its name, or as "present"."""
    if wave := view.get(WAVES, PRESENT if means_present(named) else fold(named)):
        return wave
    waves = line(view)
    try:
        day = read_date(named, calendar_of(view)).day
    except MetanowError:
        found = matching(named, (wave for wave in waves if wave.name), lambda wave: wave.name)
    else:
        found = [wave for wave in waves if wave.date == day]
    if found:
        return found[0]
    calendar = calendar_of(view)
    places = listed_in_part([f"{it.id} on {spoken(it.date, calendar)}" for it in waves], 8, "or")
    raise MetanowError(
        "unknown_wave",
        f"There is no wave {quote(named)}. Name one by its id or its exact date: {places}.",
    )


def find_cell(view: View, day: Day) -> Cell:
    clock = view.one(CLOCK)
    if not clock.past <= day < clock.horizon:
        calendar = calendar_of(view)
        raise MetanowError(
            "unknown_cell",
            f"No cell holds {spoken(day, calendar)}. "
            f"Pick a date from {spoken(clock.past, calendar)} to "
            f"{spoken(clock.horizon - 1, calendar)}.",
        )
    return cell_at(view, day)
