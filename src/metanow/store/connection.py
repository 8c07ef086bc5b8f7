"""Connecting to a campaign file, with the settings that its guarantees rest on."""

import os
import sqlite3
from pathlib import Path
from typing import Any
from urllib.parse import quote
from weakref import WeakSet

from metanow.store.checksums import checksum
from metanow.store.waiting import SECONDS_TO_WAIT


class Connection(sqlite3.Connection):
    """A connection that can close its cursors. One left half read would pin an old snapshot."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._cursors: WeakSet[sqlite3.Cursor] = WeakSet()
        self.has_checksums = True

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        cursor = super().execute(sql, parameters)
        self._cursors.add(cursor)
        return cursor

    def close_cursors(self) -> None:
        for cursor in list(self._cursors):
            cursor.close()
        self._cursors.clear()

    def checksum_column(self, name: str = "checksum") -> str:
        """Return what to select for a row's checksum. A file of format 1 has none."""
        return name if self.has_checksums else "NULL"

    def begin_writing(self) -> None:
        """Take the write lock, or fail at once: the caller waits, and lets readers by meanwhile."""
        self.execute("PRAGMA busy_timeout = 0")
        try:
            self.execute("BEGIN IMMEDIATE")
        finally:
            self.execute(f"PRAGMA busy_timeout = {SECONDS_TO_WAIT * 1000}")


def connect(path: Path, *, frozen: bool = False) -> Connection:
    """Open a file that exists. A `frozen` one is only read, and gets no side files."""
    connection = sqlite3.connect(
        f"{uri_of(str(path.absolute()))}?{'immutable=1' if frozen else 'mode=rw'}",
        uri=True,
        timeout=SECONDS_TO_WAIT,
        isolation_level=None,
        check_same_thread=False,
        factory=Connection,
    )
    try:
        connection.create_function("crc", -1, checksum, deterministic=True)
        connection.execute("PRAGMA synchronous = FULL")
        # Without this, macOS leaves a commit in the drive's cache. Other systems ignore it.
        connection.execute("PRAGMA fullfsync = ON")
    except BaseException:
        connection.close()
        raise
    return connection


def uri_of(name: str) -> str:
    r"""Escape a file's whole name. SQLite refuses the usual URI of \\server\share, with a host."""
    return f"file:{quote(os.fsencode(name), safe='')}"


def is_writable(path: Path) -> bool:
    effective = os.access in os.supports_effective_ids
    real = path.resolve()
    return all(os.access(it, os.W_OK, effective_ids=effective) for it in (real, real.parent))
