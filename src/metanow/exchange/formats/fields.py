"""An event as named cells: how TimelineJS and Chronos files carry what they have no place for."""

from collections.abc import Mapping

from metanow.campaign.exchange.listing import Listing
from metanow.exchange.cells import write_list
from metanow.exchange.sheet import SheetRow

HEADERS = ("Date", "End", "Title", "Text", "Causes", "Key", "Tags", "Place", "Id")


def cells_of(event: Listing) -> dict[str, str]:
    cells = (
        str(event.date),
        str(event.end or ""),
        event.title,
        event.text,
        write_list(event.causes),
        "yes" if event.key else "",
        write_list(event.tags),
        event.place,
        event.id,
    )
    return dict(zip(map(str.lower, HEADERS), cells, strict=True))


def row_of(line: int, cells: Mapping[str, str]) -> SheetRow:
    return SheetRow(line, [cells.get(header.lower(), "") for header in HEADERS])


def remainder(event: Listing, read_back: Mapping[str, str]) -> dict[str, list[str]]:
    """Return, for each cell that a format would change, what it reads as and what it should be."""
    return {
        name: [read_back.get(name, ""), cell]
        for name, cell in cells_of(event).items()
        if read_back.get(name, "") != cell
    }


def mended(cells: Mapping[str, str], kept: object) -> dict[str, str]:
    """Put a `remainder` back. A cell that has been edited since the export keeps its edit."""
    whole = dict(cells)
    for name, pair in kept.items() if isinstance(kept, dict) else ():
        match pair:
            case [str(read_as), str(cell)] if whole.get(name, "") == read_as:
                whole[name] = cell
    return whole
