"""Cells that mean "as above": a ditto mark, or a year that is written once for its months."""

from collections.abc import Iterable, Iterator

from metanow.exchange.sheet import Columns, Sheet, SheetRow

_DITTOS = {'"', "''", "“", "”", "„", "〃", "ditto", "do.", "same", "as above"}
_ROLES = ("date", "year", "month", "day", "place")


def filled_down(
    rows: Iterable[SheetRow], sheet: Sheet, columns: Columns, notes: dict[str, str]
) -> Iterator[SheetRow]:
    """Yield the rows with such cells written out, and add to `notes` if there are any."""
    # What a program saved, or a list, has no such cells.
    by_hand = sheet.has_columns and not sheet.tool
    of = {role: columns.of[role] for role in _ROLES if by_hand and role in columns.of}
    above = dict.fromkeys(of, "")
    for row in rows:
        taken = {}
        for role, column in of.items():
            cell = row.cell(column).strip()
            if above[role] and cell.lower() in _DITTOS:
                taken[column] = above[role]
                notes["ditto"] = "A ditto mark was read as the cell above it."
            elif above[role] and role == "year" and not cell and _has_month(row, sheet, of):
                taken[column] = above[role]
                notes["year above"] = "Rows with a month and no year were given the year above."
            else:
                above[role] = cell
        yield _with_cells(row, taken) if taken else row


def _has_month(row: SheetRow, sheet: Sheet, of: dict[str, int]) -> bool:
    return "month" in of and bool(sheet.clean(row.cell(of["month"])))


def _with_cells(row: SheetRow, cells: dict[int, str]) -> SheetRow:
    width = max(len(row.cells), max(cells) + 1)
    return row._replace(cells=[cells.get(column, row.cell(column)) for column in range(width)])
