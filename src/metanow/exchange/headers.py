"""The names that people give to columns, and finding the row that holds them."""

import re
from collections.abc import Sequence
from dataclasses import replace

from metanow.base.names import fold, quote
from metanow.base.words import count, sentence
from metanow.dates import Calendar
from metanow.exchange.cells import read_cell
from metanow.exchange.dating import looks_like_date
from metanow.exchange.sheet import Sheet, SheetRow

# For each part of an event, the headers that mean it, the likeliest first.
_HEADERS = {
    "date": "date, start date, start, when, begin, begins, begin date, date start, event date, "
    "date time, dates, timestamp, point in time, start time, datum, fecha, data, quand, wann",
    "year": "year, start year, year start, years, yr, jahr, année, año, ano, anno, jaar, rok",
    "month": "month, start month, monat, mois, mes, mês, mese, maand, miesiąc",
    "day": "day, start day, day of month, jour, día, dia, giorno, dag, dzień",
    "time": "time, time of day, uhrzeit, heure, hora",
    "era": "era, bc ad, ad bc, bce ce, ce bce",
    "end": "end date, end, ends, until, finish, finish date, date end, to",
    "end_year": "end year, year end",
    "end_month": "end month",
    "end_day": "end day",
    "title": "title, headline, event, label, name, event name, event title, what, what happened, "
    "events, subject, topic, milestone, titel, ereignis, titre, événement, título, evento, titolo, "
    "gebeurtenis, tytuł, wydarzenie",
    "text": "text, description, desc, summary, details, detail, body, content, story, comment, "
    "comments, beschreibung, descripción, descrição, descrizione, beschrijving, opis",
    "causes": "causes, caused by, blocked by, depends on, cause",
    "key": "key, key event, is key",
    "tags": "tags, tag, group, category, categories, keywords",
    "place": "place, location, where, ort, lieu, lugar",
    "people": "people, characters, participants, participant, persons, cast, features, featuring, "
    "character, person, who, observers, observer",
    "born": "born, birth, births, date of birth, birth date, birth year",
    "died": "died, death, deaths, date of death, death date, death year",
    "facts": "facts",
    "needs": "needs",
    "needs_people": "needs people",
    "notes": "notes, private notes, gm notes, note",
    "id": "id, event id, unique id, display id, internal id",
    "type": "type, item type",
}
# A header that only ends in one of these, such as "battleLabel", ranks after all those above.
_ENDINGS = {"label": "title", "title": "title", "name": "title", "description": "text"}
_NOT_OF_THE_EVENT = {"first", "last", "sur", "user", "file", "author", "source", "image"}
_LAST_RANK = 100
ROLES = tuple(_HEADERS)

_ROWS_SEARCHED = 50
_WIKIDATA_MOMENT = re.compile(r"[+-]?\d{4,}-\d\d-\d\d(T00:00:00Z)?")
_RDF_LITERAL = re.compile(r'"?(.*?)"?(?:@[a-z]{2,3}(?:-\w+)?|\^\^<[^<>]*>)', re.S)


def _bare(header: str) -> str:
    return re.sub(r"\([^()]*\)|\[[^\[\]]*\]|[\W_]", "", fold(header[:100]))


_MEANINGS = {
    _bare(header): (role, rank)
    for role, headers in _HEADERS.items()
    for rank, header in enumerate(headers.split(", "))
}


def meaning(header: str) -> tuple[str, int] | None:
    """Return the role that a header names, and its rank among that role's names."""
    bare = _bare(header)
    if found := _MEANINGS.get(bare):
        return found
    for rank, (ending, role) in enumerate(_ENDINGS.items(), _LAST_RANK):
        if bare.endswith(ending) and bare.removesuffix(ending) not in _NOT_OF_THE_EVENT:
            # What a "placeLabel" or a "Category Name" holds is a place or a category.
            stem, _ = _MEANINGS.get(bare.removesuffix(ending), (role, 0))
            return stem if role == "title" and stem in ("place", "tags", "type") else role, rank
    return None


def same_header(one: str, other: str) -> bool:
    return _bare(one) == _bare(other)


def roles_named(cells: Sequence[str]) -> int:
    """Count the roles that a row names. One with a number for a cell is data, and names none."""
    if any(re.match(r"\W*\d+\b(?! ?[a-z]{4})", cell) for cell in cells[:200]):
        return 0
    return len({found[0] for cell in cells[:200] if (found := _MEANINGS.get(_bare(cell)))})


def find_header(rows: Sequence[SheetRow], calendar: Calendar) -> int | None:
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
        if not named[index] and any(_is_dated(cell, calendar) for cell in filled[:200]):
            break
        if named[index] or header is None or not named[header]:
            header = index
    return header


def _is_dated(cell: str, calendar: Calendar) -> bool:
    return bool(re.search(r"\d\d", cell)) or looks_like_date(cell, calendar)


def table_sheet(
    format: str, rows: Sequence[SheetRow], calendar: Calendar, unit: str = "line"
) -> Sheet:
    """Make a sheet of a table's filled rows, with or without a header and titles above it."""
    at = find_header(rows, calendar)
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
    return with_tool(
        Sheet(
            format, headers, body, calendar, passed_over, notes, unit, read_cell, has_columns=True
        )
    )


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


def with_tool(sheet: Sheet) -> Sheet:
    """Say which program saved a table, where its headers or its cells tell."""
    names = set(map(_bare, sheet.headers))
    if {"year", "headline", "media"} <= names:
        sheet = replace(sheet, tool="TimelineJS")
    elif {"type", "label", "startdate"} <= names:
        sheet = replace(sheet, tool="Aeon Timeline")
    elif _is_from_wikidata(sheet):
        sheet = replace(sheet, tool="Wikidata", clean=_read_rdf_cell)
    return replace(sheet, format=f"{sheet.tool} {sheet.format}".strip())


def _is_from_wikidata(sheet: Sheet) -> bool:
    """A query's results have its entities' addresses, or their labels and dates at midnight."""
    cells = [cell for row in sheet.rows[:_ROWS_SEARCHED] for cell in row.cells[:200]]
    moments = [found for cell in cells if (found := _WIKIDATA_MOMENT.search(cell[:40]))]
    if moments and any("wikidata.org/entity/" in cell for cell in cells):
        return True
    labelled = any(re.search("[a-z]Label$", header) for header in sheet.headers)
    return labelled and any(moment[1] for moment in moments)


def _read_rdf_cell(cell: str) -> str:
    """Its TSV keeps the language or the type of each value: "Marathon"@en."""
    if "wikidata.org/.well-known/genid/" in cell:  # How it writes "unknown value".
        return ""
    literal = _RDF_LITERAL.fullmatch(cell) if len(cell) < 2000 else None
    return read_cell(literal[1] if literal else cell)
