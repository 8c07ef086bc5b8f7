"""CSV and its kin: cells between commas, semicolons, tabs or bars."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import islice

from metanow.base.errors import MetanowError
from metanow.campaign.exchange.listing import Listing
from metanow.dates import Calendar
from metanow.exchange.cells import without_markdown, write_cell
from metanow.exchange.dating import looks_like_date
from metanow.exchange.formats.fields import HEADERS, PEOPLE_HEADERS, cells_of
from metanow.exchange.headers import find_header, roles_named, table_sheet
from metanow.exchange.sheet import MOST_CELLS, Sheet, SheetRow, bounded

_FORMATS = {"\t": "TSV", ";": "CSV", ",": "CSV", "|": "a table"}
_EXCELS_HINT = re.compile(r'"?sep=.?"?\s*', re.I)
_MARKDOWN_RULE = re.compile(r"[\s|:]*-[\s|:-]*")
_PROSE_COMMA = re.compile(r", |\d,\d{3}\b")
_LINES_TRIED = 200


def read_table(lines: Sequence[str], calendar: Calendar) -> Sheet | None:
    """Return the table that the lines hold, or None if they are more like a plain list."""
    tops = {mark: list(islice(_rows(lines[:_LINES_TRIED], mark), 50)) for mark in _FORMATS}
    mark = max(tops, key=lambda mark: _fit(tops[mark]))
    if not _is_table(lines, tops[mark], mark, calendar):
        return None
    _check_size(lines, mark)
    if mark == "|":
        lines = [without_markdown(line) for line in lines]
    return table_sheet(_FORMATS[mark], bounded(_rows(lines, mark)), calendar)


def _fit(rows: Sequence[SheetRow]) -> tuple[int, float]:
    """Score a separator: by the headers that it shows, then by the share of rows that it cuts."""
    cut = [row for row in rows if len(row.cells) > 1]
    named = max((roles_named(row.cells) for row in cut), default=0)
    return named, round(len(cut) / max(len(rows), 1), 1)


def _is_table(lines: Sequence[str], top: Sequence[SheetRow], mark: str, calendar: Calendar) -> bool:
    """Programs put no space after a comma, so "soon, the flood" is a list's line, not a header."""
    named, share = _fit(top)
    if named < 2 and share < 0.5:
        return False
    at = find_header(top, calendar)
    header = top[at or 0]
    typed = mark == "," and ", " in lines[header.line - 1]
    even = all(len(row.cells) <= len(header.cells) for row in top[at:])
    if at is not None:
        # Under a typed "date, title", a further comma belongs to the date or to the title.
        return not typed or (named > 0 and (even or len(header.cells) > 2))
    if mark == "," and (not even or any(_PROSE_COMMA.search(lines[r.line - 1]) for r in top)):
        return False
    return any(looks_like_date(cell, calendar) for row in top for cell in row.cells[:20])


def _check_size(lines: Sequence[str], mark: str) -> None:
    if sum(line.count(mark) for line in lines) > MOST_CELLS:
        raise MetanowError(
            "limit", f"The file has over {MOST_CELLS:,} cells. Remove the columns you do not need."
        )


def _rows(lines: Sequence[str], mark: str) -> Iterator[SheetRow]:
    """Yield the filled rows. A stray quote spoils its own line, and never swallows the next."""
    start = 0
    while start < len(lines):
        first = start
        rest = (lines[index] + "\n" for index in range(first, len(lines)))
        reader = csv.reader(rest, delimiter=mark, skipinitialspace=True, strict=True)
        try:
            for cells in reader:
                if "".join(cells).strip() and not _is_furniture(lines[start], mark):
                    yield SheetRow(start + 1, cells)
                start = first + reader.line_num
        except csv.Error:
            yield _loosely(start + 1, lines[start], mark)
            start += 1


def _is_furniture(line: str, mark: str) -> bool:
    return bool(_EXCELS_HINT.fullmatch(line) or (mark == "|" and _MARKDOWN_RULE.fullmatch(line)))


def _loosely(number: int, line: str, mark: str) -> SheetRow:
    if line.count('"') % 2:
        return SheetRow(number, fault="A quotation mark opens here and never closes. Close it.")
    try:
        return SheetRow(number, next(csv.reader([line], delimiter=mark, skipinitialspace=True)))
    except csv.Error:
        return SheetRow(number, fault="A cell there is far too long. Shorten it.")


def write_csv(events: Sequence[Listing], calendar: Calendar) -> str:
    # Without the byte order mark, Excel would take the file for Windows-1252.
    written = io.StringIO()
    written.write("\ufeff")
    writer = csv.writer(written)
    headers = (*HEADERS, *PEOPLE_HEADERS) if any(it.names or it.needs for it in events) else HEADERS
    writer.writerow(headers)
    for cells in (cells_of(event, calendar) for event in events):
        writer.writerow(write_cell(cells.get(header.lower(), "")) for header in headers)
    return written.getvalue()
