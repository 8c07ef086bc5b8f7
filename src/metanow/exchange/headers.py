"""The names that people give to columns, and finding the row that holds them."""

import re
from collections.abc import Sequence

from metanow.base.names import fold, quote
from metanow.base.words import count, sentence
from metanow.exchange.cells import read_cell
from metanow.exchange.dating import looks_like_date
from metanow.exchange.sheet import Sheet, SheetRow

# For each part of an event, the headers that mean it, the likeliest first.
_HEADERS = {
    "date": "date, start date, start, when, begin, begins, begin date, event date, date time, "
    "dates, datum, fecha",
    "year": "year, start year, years, yr, jahr, année, año",
    "month": "month, start month, monat, mois, mes",
    "day": "day, start day, day of month, jour, día",
    "era": "era, bc ad, ad bc, bce ce, ce bce",
    "end": "end date, end, ends, until, finish, finish date",
    "end_year": "end year",
    "end_month": "end month",
    "end_day": "end day",
    "title": "title, headline, event, label, name, event name, event title, what, what happened, "
    "events, subject, titel, ereignis, titre, événement, título, evento",
    "text": "text, description, summary, details, detail, body, content, story",
    "causes": "causes, caused by, blocked by, depends on, cause",
    "key": "key, key event, is key",
    "tags": "tags, tag, group, category, categories, keywords",
    "place": "place, location, where",
    "notes": "notes, private notes, gm notes, note",
    "id": "id, event id, unique id, display id, internal id",
    "type": "type, item type",
}
ROLES = tuple(_HEADERS)

_ROWS_SEARCHED = 50


def _bare(header: str) -> str:
    return re.sub(r"\([^()]*\)|\[[^\[\]]*\]|[\W_]", "", fold(header[:100]))


_MEANINGS = {
    _bare(header): (role, rank)
    for role, headers in _HEADERS.items()
    for rank, header in enumerate(headers.split(", "))
}


def meaning(header: str) -> tuple[str, int] | None:
    """Return the role that a header names, and its rank among that role's names."""
    return _MEANINGS.get(_bare(header))


def same_header(one: str, other: str) -> bool:
    return _bare(one) == _bare(other)


def roles_named(cells: Sequence[str]) -> int:
    """Count the roles that a row names. One with a number for a cell is data, and names none."""
    if any(re.match(r"\W*\d+\b(?! ?[a-z]{4})", cell) for cell in cells[:200]):
        return 0
    return len({found[0] for cell in cells[:200] if (found := meaning(cell))})


def find_header(rows: Sequence[SheetRow]) -> int | None:
    """Return the index of the header among a file's first rows."""
    top = rows[:_ROWS_SEARCHED]
    named = [roles_named(row.cells) for row in top]
    if max(named, default=0) > 1:
        return named.index(max(named))
    # Headers in other words: the last row of words alone above the first with a number.
    header = None
    for index, row in enumerate(top):
        filled = [cell for cell in row.cells if cell.strip()]
        if len(filled) < 2:
            continue
        if not named[index] and any(map(_is_dated, filled[:200])):
            break
        if named[index] or header is None or not named[header]:
            header = index
    return header


def _is_dated(cell: str) -> bool:
    return bool(re.search(r"\d\d", cell)) or looks_like_date(cell[:100])


def table_sheet(format: str, rows: Sequence[SheetRow], unit: str = "line") -> Sheet:
    """Make a sheet of a table's filled rows, with or without a header and titles above it."""
    at = find_header(rows)
    if at is None:
        width = max((len(row.cells) for row in rows), default=0)
        start = next((i for i, row in enumerate(rows) if not _is_title(row)), 0)
        headers = [""] * width
        notes = ["There is no header row, so the columns were chosen by what they hold."]
    else:
        start, headers = at + 1, [" ".join(read_cell(cell).split()) for cell in rows[at].cells]
        notes = _odd_columns(headers, rows[start:])
        if not roles_named(headers):
            notes.insert(0, f"{sentence(unit)} {rows[at].line} was taken as the header.")
    body = [_fitted(row, len(headers)) for row in rows[start:] if _is_data(row, headers)]
    passed_over = len(rows) - len(body) - (at is not None)
    format = _dialect(headers) + format
    return Sheet(format, headers, body, passed_over, notes, unit, read_cell, has_columns=True)


def _is_title(row: SheetRow) -> bool:
    return sum(bool(cell.strip()) for cell in row.cells) == 1


def _is_data(row: SheetRow, headers: Sequence[str]) -> bool:
    """Tell data from a comment, and from the header again where two files were joined."""
    first = row.cell(0).strip()
    if first.startswith("#") and not any(re.search(r"\d", cell) for cell in row.cells[1:]):
        return False
    if not (headers and first.lstrip("\ufeff").lower() == headers[0].lower()):
        return True
    return not (any(headers) and row.cells and all(map(same_header, row.cells, headers)))


def _fitted(row: SheetRow, width: int) -> SheetRow:
    if not any(cell.strip() for cell in row.cells[width:]):
        return row
    return row._replace(
        fault=f"It has {count(len(row.cells), 'cell')}, and the header has {width}. "
        "Put quotes round any text that holds the separator."
    )


def _odd_columns(headers: Sequence[str], rows: Sequence[SheetRow]) -> list[str]:
    notes, seen = [], set()
    for column, header in enumerate(headers[:200]):
        if not header and any(row.cell(column).strip() for row in rows[:1000]):
            notes.append(f"Column {column + 1} has no name.")
        elif header and fold(header) in seen:
            notes.append(f"Column {column + 1} repeats the name {quote(header)}.")
        seen.add(fold(header))
    return notes


def _dialect(headers: Sequence[str]) -> str:
    names = set(map(_bare, headers))
    if {"year", "headline", "media"} <= names:
        return "TimelineJS "
    return "Aeon Timeline " if {"type", "label", "startdate"} <= names else ""
