"""Making, opening and copying a campaign file, and its transactions."""

import json
import os
import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

from metanow.base.errors import MetanowError
from metanow.base.memo import Memo
from metanow.base.records import Kind, View
from metanow.base.whole_files import appearing_at, cannot_write
from metanow.store import checksums, schema
from metanow.store.checksums import checksum, verify
from metanow.store.connection import Connection, connect, is_writable
from metanow.store.dump import Tables
from metanow.store.faults import damaged, explained, gone, not_a_campaign
from metanow.store.log import Log, to_json
from metanow.store.records import StoredRecords
from metanow.store.remembered import Remembered
from metanow.store.side_files import ENDINGS, OpenedFiles, set_leftovers_aside, side_file
from metanow.store.waiting import patiently

SUFFIX = ".metanow"

_SURPRISES = (ValueError, LookupError, TypeError, AttributeError, StopIteration, RuntimeError)


class CampaignFile:
    """An open file. Use it inside a `transaction`, from any thread.

    One of an older format is read as it is, and must be upgraded before it is written to.
    """

    def __init__(self, path: Path, connection: Connection) -> None:
        self.path = path
        self.records = StoredRecords(connection)
        self.log = Log(connection, self.records)
        self.tables = Tables(connection)
        self._connection = connection
        self._lock = threading.Lock()
        self._memo = Memo()
        self._advanced_to: int | None = None
        self._closed = False
        self._opened_files: OpenedFiles | None = None
        self._read_format()

    @classmethod
    def open(cls, path: Path, *, at_rest: bool = False) -> "CampaignFile":
        """Say `at_rest` of a file that nothing writes to, such as a backup, to only read it."""
        if not os.path.exists(path):
            raise MetanowError(
                "no_such_campaign",
                f"There is no campaign at {path}. Check the name, or make one with `metanow new`.",
            )
        if not os.path.isfile(path):
            raise not_a_campaign(path)
        # A read-only file would get read-only side files, which outlast its own protection.
        frozen = (at_rest or not is_writable(path)) and not side_file(path).exists()
        with explained(path):
            connection = connect(path, frozen=frozen)
            try:
                file = cls(path, connection)
            except BaseException:
                connection.close()
                raise
        file._opened_files = OpenedFiles(path)
        return file

    def again(self) -> "CampaignFile":
        """Open the file a second time, for long reading that should hold up nobody."""
        self._check_open()
        if not self.is_in_place():
            raise gone(self.path)
        return CampaignFile.open(self.path)

    @classmethod
    @contextmanager
    def creating(cls, path: Path) -> Iterator["CampaignFile"]:
        """Give a new, empty file to fill. It appears at `path` whole, or not at all."""
        with new_campaign_at(path) as unfinished, closing(connect(unfinished)) as connection:
            connection.executescript(schema.SCHEMA)
            connection.execute("INSERT INTO file (id, revision) VALUES ('', 0)")
            file = cls(path, connection)
            file._take_new_id()
            yield file
            connection.execute("PRAGMA journal_mode = WAL")

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[None]:
        """See one moment of the file. What is written is on disk once this ends, or is dropped."""
        if write:
            patiently(partial(self._begin, write=True))
        else:
            self._begin(write=False)
        try:
            with explained(self.path), self._committing():
                self._read_format()  # Another program may have upgraded the file.
                yield
        finally:
            self._lock.release()

    def _begin(self, *, write: bool) -> None:
        """Take this object's lock and begin, or fail and leave the lock free for readers."""
        self._lock.acquire()
        try:
            with explained(self.path):
                self._check_open()
                if not write:
                    self._connection.execute("BEGIN")
                elif self.is_in_place():
                    self._connection.begin_writing()
                else:
                    raise gone(self.path)
        except BaseException:
            self._lock.release()
            raise

    @contextmanager
    def _committing(self) -> Iterator[None]:
        self._advanced_to = None
        self.records.kinds_written.clear()
        try:
            yield
            self._connection.close_cursors()
            self._connection.commit()
            if self._advanced_to is not None:
                self._memo.move_to(self._advanced_to, self.records.kinds_written)
        except BaseException as fault:
            self._connection.close_cursors()
            self._connection.rollback()
            # A garbled index raises nothing itself. It hides rows, and a rule trips on that.
            if isinstance(fault, _SURPRISES) and not self._has_integrity():
                raise damaged(self.path) from fault
            raise

    @property
    def id(self) -> str:
        return self._about()[0]

    @property
    def revision(self) -> int:
        """A number that rises with every commit, undo and redo included."""
        return self._about()[1]

    def advance(self) -> None:
        file_id, revision = self._about()
        self._connection.execute(
            "UPDATE file SET revision = ?, checksum = ?",
            (revision + 1, checksum(file_id, revision + 1)),
        )
        self._advanced_to = revision + 1

    def remembered(self) -> View:
        """Return the records for a transaction that only reads. This view reads each one once."""
        self._memo.move_to(self.revision)
        return Remembered(self.records, self._memo)

    def reply_to(self, request: str) -> dict[str, Any] | None:
        select = f"SELECT reply, {self._connection.checksum_column()} FROM requests WHERE id = ?"
        if (found := self._connection.execute(select, (request,)).fetchone()) is None:
            return None
        reply, stored = found
        verify(stored, checksum(request, reply))
        return dict(json.loads(reply))

    def keep_reply(self, request: str, reply: dict[str, Any]) -> None:
        row = (request, to_json(reply))
        self._connection.execute("INSERT INTO requests VALUES (?, ?, ?)", (*row, checksum(*row)))

    def set_throughout(self, kind: Kind[Any], field: str, value: str) -> None:
        """Give a kind's records this value now and all through the log. This is for a new copy."""
        bodies = ("records", "body"), ("changes", "before_body"), ("changes", "after_body")
        for table, body in bodies:
            self._connection.execute(
                f"UPDATE {table} SET {body} = json_set({body}, ?, ?) WHERE kind = ?",
                (f"$.{field}", value, kind.name),
            )
        checksums.write_all(self._connection)

    def copy_to(self, path: Path, *, new_id: bool, even_if_damaged: bool = False) -> None:
        """Copy the file safely while it is in use. Call this outside any transaction."""
        with new_campaign_at(path) as unfinished, closing(connect(unfinished)) as connection:
            with self._lock, explained(self.path, writing_to=path):
                self._check_open()
                self._connection.backup(connection)
            # The copy is checked in place of the file, so that play need not wait.
            with explained(self.path, writing_to=path):
                copy = CampaignFile(self.path, connection)
                if not even_if_damaged:
                    copy.check()
                if new_id:
                    copy._take_new_id()

    def check(self) -> None:
        """Refuse the file if any part of it is not as it was written. Call it in a transaction."""
        if self.is_current and not schema.current_layout() <= schema.layout_of(self._connection):
            raise damaged(self.path)
        if not self._has_integrity():
            raise damaged(self.path)
        if self._connection.has_checksums:
            checksums.verify_all(self._connection)

    def checkpoint(self) -> None:
        """Move what SQLite's side files hold into the file. Call this outside any transaction."""
        with self._lock, explained(self.path):
            self._check_open()
            if self.is_in_place():
                self._connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
                self.is_in_place()  # It notes the time of that write.

    @property
    def is_current(self) -> bool:
        return self.format == schema.FORMAT

    def upgrade(self, back_up: Callable[[], None]) -> None:
        """Bring an older format up to date, in one transaction and after a backup."""
        if self.is_current:
            return
        with self.transaction(write=True):
            # This fails if the file may not be written to, and so spares it a needless backup.
            self._connection.execute("DELETE FROM requests WHERE 0")
        if not self.is_current:
            back_up()
            with self.transaction(write=True):
                schema.upgrade(self._connection, self.path)
            self.format = schema.FORMAT

    def is_in_place(self) -> bool:
        """Say whether `path` still leads to this file. If not, what is written would be lost."""
        return self._opened_files is None or self._opened_files.is_unchanged()

    def follow_renaming(self) -> Path | None:
        """If the file was only renamed, move its latest commands into it, and return its path."""
        with self._lock, suppress(MetanowError), explained(self.path):
            self._check_open()
            if self._opened_files and (path := self._opened_files.untouched_nearby()):
                _, written, moved = self._connection.execute(
                    "PRAGMA wal_checkpoint(PASSIVE)"
                ).fetchone()
                if written == moved:
                    self._opened_files.remove_side_files()
                    return path
        return None

    def close(self) -> None:
        if not self.is_in_place():
            self.follow_renaming()
        with self._lock:
            self._closed = True
            self._connection.close()

    def _read_format(self) -> None:
        self.format = schema.read_format(self._connection, self.path)
        self._connection.has_checksums = self.format >= schema.FIRST_WITH_CHECKSUMS

    def _take_new_id(self) -> None:
        self._connection.execute("UPDATE file SET id = ?", (secrets.token_hex(16),))
        if self._connection.has_checksums:
            self._connection.execute("UPDATE file SET checksum = crc(id, revision)")

    def _has_integrity(self) -> bool:
        return self._connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]

    def _check_open(self) -> None:
        if self._closed:
            raise MetanowError("closed", f"{self.path} has been closed. Open it again.")

    def _about(self) -> tuple[str, int]:
        select = f"SELECT id, revision, {self._connection.checksum_column()} FROM file"
        if (found := self._connection.execute(select).fetchone()) is None:
            raise damaged(self.path)
        file_id, revision, stored = found
        verify(stored, checksum(file_id, revision))
        return str(file_id), int(revision)


@contextmanager
def new_campaign_at(path: Path) -> Iterator[Path]:
    """Give an empty file beside `path`, and move it there afterwards, never over another."""
    if path.suffix != SUFFIX:
        raise MetanowError(
            "bad_path", f"A campaign’s file name ends in {SUFFIX}. Add that to {path}."
        )
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except (OSError, ValueError) as fault:
        raise cannot_write(path, fault) from fault
    with appearing_at(path) as unfinished:
        try:
            with explained(path):
                yield unfinished
        finally:
            for ending in ENDINGS:
                side_file(unfinished, ending).unlink(missing_ok=True)
        if not path.exists():
            set_leftovers_aside(path)
