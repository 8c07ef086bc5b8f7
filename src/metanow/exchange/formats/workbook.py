"""Spreadsheets saved as xlsx or ods."""

import io
from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from metanow.base.errors import MetanowError
from metanow.base.names import fold, quote, suggest
from metanow.base.words import listed_in_part
from metanow.dates import Calendar
from metanow.exchange.formats.workbook_size import check_workbook, unreadable
from metanow.exchange.headers import roles_named, table_sheet
from metanow.exchange.sheet import Sheet, SheetRow, bounded


def read_workbook(content: bytes, calendar: Calendar, tab: str | None = None) -> Sheet:
    """Read the sheet called `tab`, or else the first whose headers speak of events."""
    format = check_workbook(content)
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        tabs = [
            about.name
            for about in book.sheets_metadata
            if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible
        ]
        name, sheet = _choose(book, format, [_named(tab, tabs)] if tab else tabs, calendar)
    except CalamineError:
        raise unreadable() from None
    others = [other for other in tabs if other != name]
    unread = listed_in_part([quote(other) for other in others], 10)
    notes = [f"This is the sheet {quote(name)}. Not read: {unread}."]
    return replace(sheet, tabs=[name, *others], notes=[*notes[: len(others)], *sheet.notes])


def _named(tab: str, tabs: list[str]) -> str:
    for name in tabs:
        if fold(name) == fold(tab):
            return name
    raise MetanowError("unknown_sheet", f"There is no sheet {quote(tab)}. {suggest(tab, tabs)}")


def _choose(
    book: CalamineWorkbook, format: str, tabs: list[str], calendar: Calendar
) -> tuple[str, Sheet]:
    fullest = "", Sheet(format, (), (), calendar)
    for name in tabs:
        sheet = table_sheet(format, bounded(_rows(book, name)), calendar, "row")
        if sheet.rows and roles_named(sheet.headers) > 1:
            return name, sheet
        if not fullest[0] or len(sheet.rows) > len(fullest[1].rows):
            fullest = name, sheet
    return fullest


def _rows(book: CalamineWorkbook, name: str) -> Iterator[SheetRow]:
    sheet = book.get_sheet_by_name(name)
    if sheet.start is None:
        return
    for number, values in enumerate(sheet.to_python(), sheet.start[0] + 1):
        cells = [_as_text(value) for value in values]
        if "".join(cells).strip():
            yield SheetRow(number, cells)


def _as_text(value: object) -> str:
    if isinstance(value, date):
        return value.isoformat()[:19].removesuffix("T00:00:00")
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value)
