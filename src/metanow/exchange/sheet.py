"""A sheet: the rows and named columns into which every format is read."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from metanow.base import limits
from metanow.base.errors import MetanowError
from metanow.base.words import sentence
from metanow.dates import Calendar

# Room for a campaign's worth of events among titles, folders and repeats.
MOST_ROWS = 2 * limits.EVENTS
MOST_CELLS = 10_000_000
# How much of a sheet is looked at to guess what its columns hold.
ROWS_SAMPLED = 200
COLUMNS_SEARCHED = 200
PEOPLE_COLUMNS = ("title", "type", "text", "aliases", "id", "born", "died")


class SheetRow(NamedTuple):
    """`line` is where its file has it. A `fault` says why it could not be cut into cells."""

    line: int
    cells: Sequence[str] = ()
    fault: str = ""

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class Sheet:
    format: str
    headers: Sequence[str]
    rows: Sequence[SheetRow]
    calendar: Calendar
    """The campaign's, in which its dates are read."""
    passed_over: int = 0
    notes: Sequence[str] = ()
    unit: str = "line"
    """What a row's `line` counts."""
    clean: Callable[[str], str] = str.strip
    """Turns a cell into plain text. It is run only on the columns that are used."""
    has_columns: bool = False
    """Whether the headers are the file's own, and so open to choice."""
    tabs: Sequence[str] = ()
    """The sheets of a workbook, this one first."""
    tool: str = ""
    """The program that saved it, if its columns tell."""
    paths: Sequence[str] = ()
    """If each `line` is a vault's note, the path of each."""
    people: Sequence[SheetRow] = ()
    """A vault's people and places, in PEOPLE_COLUMNS."""
    date_properties: Sequence[str] = ()
    """Those that date a vault's notes, for the GM to choose from."""

    @property
    def noun(self) -> str:
        """What a GM would call one of its rows."""
        return "note" if self.paths else "row"

    def where(self, line: int) -> str:
        return self.paths[line - 1] if self.paths else f"{sentence(self.unit)} {line}"

    @property
    def counts_year_zero(self) -> bool:
        """Whether -489 is 490 BCE."""
        return self.tool == "Wikidata"

    def sample(self, column: int) -> list[str]:
        """Return a column's first filled cells."""
        cells = (self.clean(row.cell(column)) for row in self.rows[:ROWS_SAMPLED])
        return [cell for cell in cells if cell]

    def mostly(self, column: int, holds: Callable[[str], bool]) -> bool:
        cells = self.sample(column)
        return bool(cells) and 2 * sum(map(holds, cells)) >= len(cells)


@dataclass
class Columns:
    """Each role's column, counted from 0. `could_be_date` is for the GM to choose from."""

    of: dict[str, int]
    further: dict[str, list[int]] = field(default_factory=dict)
    """Columns that stand in for an empty date or title, or add to the text or the people."""
    could_be_date: Sequence[int] = ()
    lives: tuple[str, ...] = ()
    """Those of "born" and "died" that hold dates, so that a row is somebody."""

    @property
    def has_date(self) -> bool:
        return self.dates_events or bool(self.lives)

    @property
    def dates_events(self) -> bool:
        return "date" in self.of or "year" in self.of

    @property
    def used(self) -> set[int]:
        return {*self.of.values(), *(it for more in self.further.values() for it in more)}

    def free(self, sheet: Sheet) -> list[int]:
        return sorted(set(range(min(len(sheet.headers), COLUMNS_SEARCHED))) - self.used)


def bounded(rows: Iterable[SheetRow]) -> list[SheetRow]:
    kept = list(islice(rows, MOST_ROWS + 1))
    if len(kept) > MOST_ROWS:
        raise MetanowError(
            "limit",
            f"The file has over {MOST_ROWS:,} rows, and a campaign holds at most "
            f"{limits.EVENTS:,} events. Import a part of it.",
        )
    return kept
