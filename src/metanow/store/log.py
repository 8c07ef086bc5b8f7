"""The log: each command with its dice, what happened, and every record before and after.

Entries with the same `step` are undone and redone together. Step 0 is the scenario.
"""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import starmap
from typing import Any, Literal, TypeVar

from pydantic import TypeAdapter

from metanow.base.draft import Change
from metanow.base.happenings import Happening, dump_happening, load_happening
from metanow.base.records import Kind, MissingRecordError, View
from metanow.dice import Roll
from metanow.store.checksums import checksum, checksum_of_rows, verify
from metanow.store.connection import Connection
from metanow.store.earlier import Earlier
from metanow.store.records import StoredRecords, StoredRow, row_of

T = TypeVar("T")
State = Literal["done", "undone", "abandoned"]

_NO_LIMIT = 2**63 - 1
_DECODED_KEPT = 64
_ENTRY_COLUMNS = "number, step, state, day, time, author, command, dice, happened"
_CHANGE_COLUMNS = "kind, key, before_place, before_body, after_place, after_body"
_BEFORE, _AFTER = slice(2, 4), slice(4, 6)


@dataclass(frozen=True)
class Outcome:
    """What one entry is made from. `day` is the meta day once it has been played."""

    day: int
    dice: Sequence[Roll]
    happened: Sequence[Happening]
    changes: Sequence[Change[Any]]

    @property
    def is_logged(self) -> bool:
        return bool(self.happened) or any(change.kind.logged for change in self.changes)


@dataclass(frozen=True)
class LogEntry:
    number: int
    step: int
    state: State
    day: int
    time: str
    author: str
    _command: str
    _dice: str
    _happened: str

    @cached_property
    def command(self) -> dict[str, Any]:
        command = dict(json.loads(self._command))
        if "do" not in command:
            raise MissingRecordError(f"entry {self.number} has no command")
        return command

    @cached_property
    def dice(self) -> list[Roll]:
        return _rolls().validate_json(self._dice)

    @cached_property
    def happened(self) -> list[Happening]:
        return [load_happening(stored) for stored in json.loads(self._happened)]

    def holds(self, what: str) -> bool:
        """Say whether it has a happening of that name. This needs none of their classes."""
        return any(it["what"] == what for it in json.loads(self._happened))


@dataclass(frozen=True)
class _Redone:
    """A redo leaves the log as it once was, so this is how a table can be told of one."""

    step: int


_REDONE = Kind("redone", _Redone, logged=False)


def _verified_entry(*row: Any) -> LogEntry:
    number, step, state, *rest, stored = row
    verify(stored, checksum(step, *rest))
    return LogEntry(number, step, state, *rest)


class Log:
    def __init__(self, connection: Connection, records: StoredRecords) -> None:
        self._connection = connection
        self._records = records
        # The same row gives the same entry, with whatever it has already decoded.
        self._entry = lru_cache(_DECODED_KEPT)(_verified_entry)

    def latest(self, before: int = _NO_LIMIT, *, everything: bool = False) -> Iterator[LogEntry]:
        """Yield entries newest first: those that stand or, with `everything`, undone ones too."""
        standing = "" if everything else "state = 'done' AND"
        return self._select(f"{standing} number < ? ORDER BY number DESC", before)

    def last_of_each_step(self) -> Iterator[LogEntry]:
        """Yield one entry for each command, newest first, undone ones too."""
        step, newest = _NO_LIMIT, "step < ? ORDER BY step DESC, number DESC"
        entries = self._select(newest, step)
        while entry := next(entries, None):
            if entry.step == step:  # A skip may have thousands more, so seek past them.
                entries = self._select(newest, step)
            else:
                step = entry.step
                yield entry

    def latest_with(self, shapes: Iterable[type[Happening]]) -> Iterator[LogEntry]:
        """Yield standing entries newest first, passing over those that have no such happening."""
        names = [f'"what":{to_json(shape.what)}' for shape in shapes]
        sieve = " OR ".join(["instr(happened, ?)"] * len(names))
        return self._select(f"state = 'done' AND ({sieve}) ORDER BY number DESC", *names)

    def of_days(self, first: int, last: int) -> Iterator[LogEntry]:
        """Yield the entries that stand on those meta days, oldest first."""
        return self._select(
            "state = 'done' AND day BETWEEN ? AND ? ORDER BY day, number", first, last
        )

    def of_step(self, step: int) -> list[LogEntry]:
        return list(self._select("step = ? ORDER BY number", step))

    def entry(self, number: int) -> LogEntry | None:
        return next(self._select("number = ?", number), None)

    def to_undo(self) -> LogEntry | None:
        """Return the last entry of the step that undo would take back."""
        last = next(self.latest())
        return last if last.step else None

    def to_redo(self) -> LogEntry | None:
        """Return the last entry of the step that redo would bring back."""
        first = next(self._select("state = 'undone' ORDER BY number"), None)
        return first and next(self._select("step = ? ORDER BY number DESC", first.step))

    def view_after(self, number: int) -> View:
        """Return the records as they were just after that entry."""
        return Earlier(self._records, self._rows_before(number))

    def replaced(self, kind: Kind[T]) -> Iterator[tuple[str, T, T | None]]:
        """Yield, oldest first, each standing change to a record of this kind that was there before.

        Each is the command's verb, the record before, and the record after, or None if it went.
        """
        rows = self._connection.execute(
            "SELECT command, before_body, after_body FROM log CROSS JOIN changes ON entry = number "
            "WHERE state = 'done' AND kind = ? AND before_body IS NOT NULL ORDER BY number",
            (kind.name,),
        )
        for command, before, after in rows:
            yield json.loads(command).get("do", ""), kind.load(before), after and kind.load(after)

    def last_of_day(self, day: int) -> LogEntry | None:
        return next(self._select("state = 'done' AND day = ? ORDER BY number DESC", day), None)

    def append(
        self, step: int, time: str, author: str, command: dict[str, Any], outcome: Outcome
    ) -> None:
        """Write an outcome's records and log it, which ends any redo."""
        self._records.write(row_of(change, change.after) for change in outcome.changes)
        if not outcome.is_logged:
            return
        self._connection.execute("UPDATE log SET state = 'abandoned' WHERE state = 'undone'")
        texts = (
            command,
            [vars(roll) for roll in outcome.dice],
            [dump_happening(happened) for happened in outcome.happened],
        )
        # The scenario is never undone, so its changes would only double the file.
        changes = [
            (*row_of(change, change.before), *row_of(change, change.after)[2:])
            for change in outcome.changes
            if step and change.kind.logged
        ]
        row = (step, outcome.day, time, author, *map(to_json, texts))
        entry = self._connection.execute(
            "INSERT INTO log VALUES (NULL, ?, 'done', ?, ?, ?, ?, ?, ?, ?, ?)",
            (*row, checksum(*row), checksum_of_rows(changes)),
        ).lastrowid
        self._connection.executemany(
            "INSERT INTO changes VALUES (?, ?, ?, ?, ?, ?, ?)", ((entry, *it) for it in changes)
        )

    def undo(self, step: int) -> None:
        self._replay(step, _BEFORE, "DESC", "undone")
        self._records.write([StoredRow(_REDONE.name, "", None, None)])

    def redo(self, step: int) -> None:
        self._replay(step, _AFTER, "ASC", "done")
        self._records.write([StoredRow(_REDONE.name, "", "", _REDONE.dump(_Redone(step)))])

    def just_redone(self) -> LogEntry | None:
        """Return the newest entry, if it is there because of a redo."""
        if (redone := self._records.get(_REDONE)) is None:
            return None
        newest = next(self.latest())
        return newest if redone.step == newest.step else None

    def cut_after(self, number: int) -> None:
        """Go back to just after that entry, and forget the rest. This is for a what-if's copy."""
        self._records.write(self._rows_before(number))
        later = "FROM log WHERE number > ? OR state != 'done'"
        self._connection.execute(
            f"DELETE FROM changes WHERE entry IN (SELECT number {later})", (number,)
        )
        self._connection.execute(f"DELETE {later}", (number,))

    def _rows_before(self, number: int) -> Iterator[StoredRow]:
        """Yield, newest first, the rows that the entries after that one replaced."""
        return self._changed(_BEFORE, "state = 'done' AND number > ? ORDER BY number DESC", number)

    def _replay(self, step: int, side: slice, direction: str, state: State) -> None:
        self._records.write(self._changed(side, f"step = ? ORDER BY number {direction}", step))
        self._connection.execute("UPDATE log SET state = ? WHERE step = ?", (state, step))

    def _changed(self, side: slice, where: str, value: int) -> Iterator[StoredRow]:
        """Yield the records that those entries changed, as they were before or after."""
        column = self._connection.checksum_column("changes_checksum")
        entries = f"SELECT number, {column} FROM log WHERE {where}"
        for number, stored in self._connection.execute(entries, (value,)):
            changes = self._connection.execute(
                f"SELECT {_CHANGE_COLUMNS} FROM changes WHERE entry = ?", (number,)
            ).fetchall()
            verify(stored, checksum_of_rows(changes))
            yield from (StoredRow(*change[:2], *change[side]) for change in changes)

    def _select(self, where: str, *values: int | str) -> Iterator[LogEntry]:
        columns = f"{_ENTRY_COLUMNS}, {self._connection.checksum_column()}"
        rows = self._connection.execute(f"SELECT {columns} FROM log WHERE {where}", values)
        return starmap(self._entry, rows)


@cache
def _rolls() -> TypeAdapter[list[Roll]]:
    return TypeAdapter(list[Roll])


to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
