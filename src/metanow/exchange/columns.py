"""Choosing which column holds which part of an event."""

import re
from collections.abc import Mapping

from metanow.base.errors import MetanowError
from metanow.base.names import fold, quote, suggest
from metanow.dates import find_era
from metanow.exchange.cells import is_address, read_list, yes_or_no
from metanow.exchange.date_columns import holds_dates, settle_dates
from metanow.exchange.dating import time_of_day
from metanow.exchange.headers import ROLES, meaning
from metanow.exchange.people_columns import LIFE_ROLES, PEOPLE_ROLES, holds_people, settle_lives
from metanow.exchange.sheet import COLUMNS_SEARCHED, Columns, Sheet
from metanow.exchange.word_columns import settle_words

NO_COLUMN = "none"

_WORDED = ("title", "text", "place", "tags")


def column_name(sheet: Sheet, column: int) -> str:
    """Return the name by which a column is shown and asked for."""
    header = sheet.headers[column]
    is_first = fold(header) not in map(fold, sheet.headers[:column])
    return header if header and is_first else f"column {column + 1}"


def choose_columns(sheet: Sheet, asked: Mapping[str, str]) -> Columns:
    """Take the columns that were `asked` for, and guess the rest by header and by content."""
    chosen = {role: _find(sheet, role, name) for role, name in asked.items()}
    # Aeon has one column for when an event starts and when a character is born.
    shared = LIFE_ROLES if sheet.tool == "Aeon Timeline" else ()
    taken = {it for role, it in chosen.items() if it is not None and role not in shared}
    named = _by_header(sheet, taken)
    of = {role: columns[0] for role, columns in named.items() if role not in chosen}
    columns = Columns(of | {role: column for role, column in chosen.items() if column is not None})
    if sheet.has_columns:
        for role in [role for role in of if not _lives_up_to_its_header(sheet, columns, role)]:
            del columns.of[role]
    settle_dates(sheet, columns, chosen, named.get("date", []))
    settle_lives(sheet, columns, chosen, named)
    if columns.lives and "people" in columns.of and "title" not in {*columns.of, *chosen}:
        chosen["title"] = columns.of["title"] = columns.of.pop("people")
    settle_words(sheet, columns, chosen, named)
    _settle_people(sheet, columns, chosen, named)
    if "needs" in columns.of and "needs" not in chosen and _needs_no_event(sheet, columns.of):
        del columns.of["needs"]
    if "causes" in columns.of and "causes" not in chosen and _is_prose(sheet, columns.of):
        del columns.of["causes"]
    return columns


def _settle_people(
    sheet: Sheet, columns: Columns, chosen: Mapping[str, int | None], named: Mapping[str, list[int]]
) -> None:
    of = columns.of
    if "people" not in of or "people" in chosen:
        return
    # A column headed "Person" is the title of a table that has no other.
    if not of.keys() & {"title", "text"} and "title" not in chosen:
        of["title"] = of.pop("people")
    else:
        more = (it for it in named["people"] if it not in columns.used)
        columns.further["people"] = [it for it in more if holds_people(sheet, "people", it)]


def left_out(sheet: Sheet, columns: Columns) -> list[str]:
    """Name the columns that hold something of which no use is made."""
    used = columns.used
    # Outside the tools that have types of row, a type only tells a heading from an event.
    if not sheet.tool and "type" in columns.of:
        used.discard(columns.of["type"])
    unused = [column for column in range(len(sheet.headers)) if column not in used]
    return [
        column_name(sheet, column)
        for column in (unused[:COLUMNS_SEARCHED] if sheet.has_columns else ())
        if any((cell := row.cell(column)) and sheet.clean(cell) for row in sheet.rows)
    ]


def _find(sheet: Sheet, role: str, name: str) -> int | None:
    if role not in ROLES:
        raise MetanowError("bad_field", f"An event has no {quote(role)}. {suggest(role, ROLES)}")
    headers = [fold(header) for header in sheet.headers]
    if name.strip() and fold(name) in headers:
        return headers.index(fold(name))
    if fold(name) in ("", NO_COLUMN):
        return None
    number = re.fullmatch(r"(?:column )?(\d{1,9})", fold(name))
    if number and 1 <= int(number[1]) <= len(headers):
        return int(number[1]) - 1
    hint = suggest(name, filter(None, sheet.headers))
    raise MetanowError("unknown_column", f"There is no column {quote(name)}. {hint}")


def _by_header(sheet: Sheet, taken: set[int]) -> dict[str, list[int]]:
    """Return the columns that each role's names are on: filled ones first, then by rank."""
    found = sorted(
        (not sheet.sample(column), meant[1], column, meant[0])
        for column, header in enumerate(sheet.headers[:COLUMNS_SEARCHED])
        if column not in taken and (meant := meaning(header))
    )
    named: dict[str, list[int]] = {}
    for *_, column, role in found:
        if not (sheet.has_columns and role in _WORDED and sheet.mostly(column, is_address)):
            named.setdefault(role, []).append(column)
    return named


def _lives_up_to_its_header(sheet: Sheet, columns: Columns, role: str) -> bool:
    """A "Key" may be a code, a "To" a person, a "Time" a date, and an "Era" the Bronze Age."""
    column, calendar = columns.of[role], sheet.calendar
    cells = sheet.sample(column)
    if role in PEOPLE_ROLES:
        return "needs_people" in columns.of or holds_people(sheet, role, column)
    match role:
        case "key":
            return len(set(cells)) < 2 or any(yes_or_no(cell) is not None for cell in cells)
        case "end":
            return fold(sheet.headers[column]) != "to" or holds_dates(sheet, column)
        case "time":
            return not cells or any(time_of_day(cell, calendar) is not None for cell in cells)
        case "era":
            return any(find_era(cell, calendar) for cell in set(cells))
    return True


def _is_prose(sheet: Sheet, of: Mapping[str, int]) -> bool:
    """A column called "cause" often says "old age". It counts only if it names an event."""
    return fold(sheet.headers[of["causes"]]) == "cause" and _names_no_event(sheet, of, "causes")


def _needs_no_event(sheet: Sheet, of: Mapping[str, int]) -> bool:
    """Beside "Needs people", as Metanow writes it, an empty one is no stray."""
    return "needs_people" not in of and _names_no_event(sheet, of, "needs")


def _names_no_event(sheet: Sheet, of: Mapping[str, int], role: str) -> bool:
    naming = [of[it] for it in ("id", "title") if it in of]
    names = {fold(row.cell(column)) for row in sheet.rows for column in naming}
    cells = (sheet.clean(row.cell(of[role])) for row in sheet.rows)
    return not any(fold(c) in names for cell in cells if cell for c in (cell, *read_list(cell)))
