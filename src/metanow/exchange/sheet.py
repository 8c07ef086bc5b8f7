"""A sheet: the rows and named columns into which every format is read."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from metanow.base import limits
from metanow.base.errors import MetanowError

# Room for a campaign's worth of events among titles, folders and repeats.
MOST_ROWS = 2 * limits.EVENTS
MOST_CELLS = 10_000_000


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


def bounded(rows: Iterable[SheetRow]) -> list[SheetRow]:
    kept = list(islice(rows, MOST_ROWS + 1))
    if len(kept) > MOST_ROWS:
        raise MetanowError(
            "limit",
            f"The file has over {MOST_ROWS:,} rows, and a campaign holds at most "
            f"{limits.EVENTS:,} events. Import a part of it.",
        )
    return kept
