"""Checksums, by which a changed byte is seen even where it leaves the file readable."""

import sqlite3
import zlib
from collections.abc import Iterable

_CHANGES_OF_AN_ENTRY = """(
    SELECT coalesce(sum(crc(kind, key, before_place, before_body, after_place, after_body)), 0)
    FROM changes WHERE entry = number
)"""

# Each checksum's table and column, and what it must equal. An entry's number and state are held
# by the indexes. Its changes share one checksum, since one apiece would swell every backup.
COLUMNS = (
    ("file", "checksum", "crc(id, revision)"),
    ("records", "checksum", "crc(kind, key, place, body)"),
    ("log", "checksum", "crc(step, day, time, author, command, dice, happened)"),
    ("log", "changes_checksum", _CHANGES_OF_AN_ENTRY),
    ("requests", "checksum", "crc(id, reply)"),
)


class AlteredError(Exception):
    """A row is not as it was written."""


def checksum(*values: object) -> int:
    return zlib.crc32("\n".join(["" if it is None else str(it) for it in values]).encode())


def checksum_of_rows(rows: Iterable[Iterable[object]]) -> int:
    return sum(checksum(*row) for row in rows)


def verify(stored: int | None, found: int) -> None:
    """Nothing is `stored` in a file of format 1."""
    if stored is not None and stored != found:
        raise AlteredError


def write_all(connection: sqlite3.Connection) -> None:
    for table, column, value in COLUMNS:
        connection.execute(f"UPDATE {table} SET {column} = {value}")


def verify_all(connection: sqlite3.Connection) -> None:
    for table, column, value in COLUMNS:
        if connection.execute(f"SELECT 1 FROM {table} WHERE {column} IS NOT {value}").fetchone():
            raise AlteredError
