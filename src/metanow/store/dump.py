"""A campaign file's rows as they are stored, for moving a whole campaign to another file."""

import sqlite3
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from metanow.store import checksums

SQLITE_START = b"SQLite format 3\x00"

# Replies kept for resends are left behind: they belong to the pages of another table.
COLUMNS = {
    "records": ("kind", "key", "place", "body"),
    "log": ("number", "step", "state", "day", "time", "author", "command", "dice", "happened"),
    "changes": ("entry", "kind", "key", "before_place", "before_body", "after_place", "after_body"),
}
HOLDING_JSON = frozenset({"body", "command", "dice", "happened", "before_body", "after_body"})

TableRow = tuple[Any, ...]


@dataclass(frozen=True)
class Tables:
    """Use it inside a transaction."""

    _connection: sqlite3.Connection

    def rows(self, table: str) -> Iterable[TableRow]:
        return self._select(", ".join(COLUMNS[table]), table)

    def revision(self) -> int:
        """Return the revision as it is stored, whatever its checksum says."""
        return int(
            self._select("coalesce(max(CAST(revision AS INTEGER)), 0)", "file").fetchone()[0]
        )

    def count(self, table: str) -> int:
        return int(self._select("count(*)", table).fetchone()[0])

    def fill(self, revision: int, rows_of: Callable[[str], Iterable[TableRow]]) -> None:
        """Fill a new file, with the rows that are given for each table."""
        self._connection.execute("UPDATE file SET revision = ?", (revision,))
        for table, columns in COLUMNS.items():
            names, marks = ", ".join(columns), ", ".join("?" * len(columns))
            insert = f"INSERT INTO {table} ({names}) VALUES ({marks})"
            self._connection.executemany(insert, rows_of(table))
        checksums.write_all(self._connection)

    def _select(self, columns: str, table: str) -> sqlite3.Cursor:
        # In a file from elsewhere the name might be a view's, which could run without end.
        found = self._connection.execute("SELECT type FROM sqlite_master WHERE name = ?", (table,))
        if found.fetchone() != ("table",):
            raise sqlite3.DatabaseError(f"no table {table}")
        return self._connection.execute(f"SELECT {columns} FROM {table}")
