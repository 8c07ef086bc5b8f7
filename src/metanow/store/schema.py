"""The layout of a campaign file, and the checks made on opening one."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from functools import cache
from pathlib import Path

from metanow.base.errors import MetanowError
from metanow.store import checksums
from metanow.store.faults import not_a_campaign

FORMAT = 2
FIRST_WITH_CHECKSUMS = 2
APPLICATION_ID = int.from_bytes(b"MNOW")

SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};

CREATE TABLE file (
    id TEXT NOT NULL, revision INTEGER NOT NULL, checksum INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE records (
    kind TEXT NOT NULL, key TEXT NOT NULL, place TEXT NOT NULL, body TEXT NOT NULL,
    checksum INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (kind, key)
) WITHOUT ROWID;
CREATE INDEX records_in_order ON records (kind, place);

CREATE TABLE log (
    number INTEGER PRIMARY KEY,
    step INTEGER NOT NULL,
    state TEXT NOT NULL CHECK (state IN ('done', 'undone', 'abandoned')),
    day INTEGER NOT NULL,
    time TEXT NOT NULL,
    author TEXT NOT NULL,
    command TEXT NOT NULL,
    dice TEXT NOT NULL,
    happened TEXT NOT NULL,
    checksum INTEGER NOT NULL DEFAULT 0,
    changes_checksum INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX log_by_state ON log (state);
CREATE INDEX log_by_step ON log (step);
CREATE INDEX log_by_day ON log (state, day);

CREATE TABLE changes (
    entry INTEGER NOT NULL, kind TEXT NOT NULL, key TEXT NOT NULL,
    before_place TEXT, before_body TEXT, after_place TEXT, after_body TEXT,
    PRIMARY KEY (entry, kind, key)
) WITHOUT ROWID;

CREATE TABLE requests (
    id TEXT PRIMARY KEY, reply TEXT NOT NULL, checksum INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;
"""


def _add_checksums(connection: sqlite3.Connection) -> None:
    for table, column, _ in checksums.COLUMNS:
        connection.execute(f"ALTER TABLE {table} ADD COLUMN {column} INTEGER NOT NULL DEFAULT 0")
    # A Metanow 1.0.0 that has the file open does not look at its format again, and must not write.
    connection.execute(
        "CREATE TRIGGER no_older_writer BEFORE UPDATE OF revision ON file "
        "WHEN new.checksum = old.checksum BEGIN SELECT RAISE(ABORT, 'upgraded'); END"
    )


UPGRADES: dict[int, Callable[[sqlite3.Connection], None]] = {1: _add_checksums}
"""For each older format, the step to the next."""


def read_format(connection: sqlite3.Connection, path: Path) -> int:
    """Return a campaign's format version, refusing any file that this Metanow cannot read."""
    (application,) = connection.execute("PRAGMA application_id").fetchone()
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if application != APPLICATION_ID or version < 1:
        raise not_a_campaign(path)
    if version > FORMAT:
        raise MetanowError(
            "newer_format",
            f"{path} was saved by a newer Metanow (format {version}; this one reads up to "
            f"{FORMAT}). Upgrade Metanow to open it. The file has not been touched.",
        )
    return int(version)


def upgrade(connection: sqlite3.Connection, path: Path) -> None:
    for version in range(read_format(connection, path), FORMAT):
        UPGRADES[version](connection)
    checksums.write_all(connection)
    connection.execute(f"PRAGMA user_version = {FORMAT}")


def layout_of(connection: sqlite3.Connection) -> set[str]:
    """Return a line for each column of each table and index."""
    columns = connection.execute(
        "SELECT m.name, c.cid, c.name, upper(c.type), c.pk "
        "FROM sqlite_master m, pragma_table_info(m.name) c WHERE m.type = 'table' UNION ALL "
        "SELECT m.name, c.seqno, c.name, 'INDEXED', 0 "
        "FROM sqlite_master m, pragma_index_info(m.name) c WHERE m.type = 'index'"
    )
    return {" ".join(map(str, column)) for column in columns}


@cache
def current_layout() -> set[str]:
    with closing(sqlite3.connect(":memory:")) as blank:
        blank.executescript(SCHEMA)
        return layout_of(blank)
