"""An event as named cells: how TimelineJS and Chronos files carry what they have no place for."""

from collections.abc import Mapping
from typing import NamedTuple

from metanow.campaign.exchange.listing import Listing
from metanow.dates import GREGORIAN, Calendar, spoken
from metanow.exchange.cells import write_list
from metanow.exchange.people_cells import people_cells
from metanow.exchange.sheet import SheetRow

HEADERS = ("Date", "End", "Title", "Text", "Causes", "Key", "Tags", "Place", "Id")
PEOPLE_HEADERS = ("People", "Born", "Died", "Facts", "Needs", "Needs people")
"""These are written only for a history that has any people or needs."""
HEADERS_READ = (*HEADERS, "Time", *PEOPLE_HEADERS)

_STAND_IN = "stand_in"


class Exported(NamedTuple):
    """A file's text, and sentences on what its format could not hold."""

    text: str
    notes: tuple[str, ...] = ()


def cells_of(event: Listing, calendar: Calendar) -> dict[str, str]:
    cells = (
        spoken(event.date, calendar),
        spoken(event.end, calendar) if event.end else "",
        event.title,
        event.text,
        write_list(event.causes),
        "yes" if event.key else "",
        write_list(event.tags),
        event.place,
        event.id,
    )
    named = dict(zip(map(str.lower, HEADERS), cells, strict=True))
    if event.names or event.needs:
        named.update(zip(map(str.lower, PEOPLE_HEADERS), people_cells(event), strict=True))
    return named


def row_of(line: int, cells: Mapping[str, str]) -> SheetRow:
    return SheetRow(line, [cells.get(header.lower(), "") for header in HEADERS_READ])


def remainder(
    event: Listing, read_back: Mapping[str, str], calendar: Calendar
) -> dict[str, object]:
    """Return, for each cell that a format would change, what it reads as and what it should be."""
    kept: dict[str, object] = {
        name: [read_back.get(name, ""), cell]
        for name, cell in cells_of(event, calendar).items()
        if read_back.get(name, "") != cell
    }
    return kept if calendar == GREGORIAN else kept | {_STAND_IN: True}


def has_stand_in_dates(kept: object) -> bool:
    return isinstance(kept, dict) and bool(kept.get(_STAND_IN))


def mended_row(line: int, cells: Mapping[str, str], kept: object) -> SheetRow:
    """Put a `remainder` back. A cell that has been edited since the export keeps its edit."""
    whole = dict(cells)
    for name, pair in kept.items() if isinstance(kept, dict) else ():
        match pair:
            case [str(read_as), str(cell)] if whole.get(name, "") == read_as:
                whole[name] = cell
            case _ if name in ("date", "end") and has_stand_in_dates(kept):
                fault = "Its Earth date only stood in for ours, and was changed. Redate it here."
                return SheetRow(line, fault=fault)
    return row_of(line, whole)
