"""A whole campaign, out to a backup or to JSON, and back into a new file.

Both travel as stored rows, so every kind of record goes along, secret or not. Tokens stay behind,
since they were never in the file, and a copy gets an id of its own to which none belongs.
"""

import json
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from metanow.base import limits
from metanow.base.errors import MetanowError
from metanow.base.textfiles import decode, read_bytes
from metanow.base.words import count
from metanow.campaign.kept import ZIP_START, unpacked
from metanow.campaign.opened import OpenCampaign
from metanow.campaign.progress import Progress, unwatched
from metanow.exchange.soundness import check_campaign, sound_rows, unsound
from metanow.store.dump import COLUMNS, HOLDING_JSON, SQLITE_START, TableRow
from metanow.store.faults import damaged
from metanow.store.file import CampaignFile
from metanow.store.log import to_json
from metanow.store.schema import FORMAT

_Rows = Callable[[str], Iterable[TableRow]]

_ROWS_BETWEEN_REPORTS = 500


def back_up(campaign: OpenCampaign, path: Path) -> None:
    with campaign.naming_the_way_out():
        campaign.file.copy_to(path, new_id=True)


def check_whole(campaign: OpenCampaign, progress: Progress = unwatched) -> dict[str, int]:
    """Refuse a campaign that is damaged anywhere. Return how many rows each table has."""
    with _every_row(campaign, "Reading every record", progress) as (file, rows):
        try:
            counts = {table: sum(1 for _ in sound_rows(table, rows(table))) for table in COLUMNS}
            check_campaign(file)
        except MetanowError as refusal:
            raise damaged(file.path) if refusal.code == "bad_backup" else refusal from None
    return counts


def found_sound(counts: dict[str, int]) -> str:
    entries = count(counts["log"], "log entry", "log entries")
    return f"No damage found, in {count(counts['records'], 'record')} and {entries}."


def write_whole(campaign: OpenCampaign, progress: Progress = unwatched) -> str:
    """Return the campaign as JSON, with one row on each line."""
    with _every_row(campaign, "Writing the JSON", progress) as (file, rows):
        parts = [f'{{\n"metanow": {FORMAT},\n"revision": {file.revision}']
        for table, columns in COLUMNS.items():
            lines = ",\n".join([_as_json(columns, row) for row in rows(table)])
            parts += [f',\n"{table}": [\n', lines, "\n]"]
    return "".join([*parts, "\n}\n"])


@contextmanager
def _every_row(
    campaign: OpenCampaign, stage: str, progress: Progress
) -> Iterator[tuple[CampaignFile, _Rows]]:
    """Check the file and give its rows, over a connection of their own, so that play goes on."""
    done = 0

    def rows(table: str) -> Iterator[TableRow]:
        nonlocal done
        for row in file.tables.rows(table):
            if done % _ROWS_BETWEEN_REPORTS == 0:
                progress(stage, done, total)
            done += 1
            yield row

    with campaign.naming_the_way_out(), closing(campaign.file.again()) as file, file.transaction():
        progress("Checking the file", 0, 0)
        file.check()
        total = sum(map(file.tables.count, COLUMNS))
        yield file, rows
    progress(stage, total, total)


def _as_json(columns: Iterable[str], row: TableRow) -> str:
    pairs = (
        f'"{column}":{value if value and column in HOLDING_JSON else to_json(value)}'
        for column, value in zip(columns, row, strict=True)
    )
    return "{" + ",".join(pairs) + "}"


def restore(source: Path, path: Path, *, salvage: bool = False) -> None:
    """Make a campaign file from a backup or from JSON. A faulty one leaves no file.

    To `salvage` is to take a damaged file's rows as they now are, if they still make a campaign.
    """
    with _reading(source, salvage) as (revision, rows), CampaignFile.creating(path) as file:
        try:
            with file.transaction(write=True):
                file.tables.fill(revision, lambda table: sound_rows(table, rows(table)))
                check_campaign(file)
        except MetanowError as refusal:
            if refusal.code != "damaged":
                raise
            raise unsound("its rows do not fit together") from None


@contextmanager
def _reading(source: Path, salvage: bool) -> Iterator[tuple[int, _Rows]]:
    start = _start_of(source)
    if not start.startswith((SQLITE_START, ZIP_START)):
        document = _document(read_bytes(source, _size(source)))
        yield document["revision"], lambda table: _from_json(table, document[table])
        return
    opened = unpacked(source) if start.startswith(ZIP_START) else closing(CampaignFile.open(source))
    with opened as backup, backup.transaction():
        if not salvage:
            backup.check()
        yield backup.tables.revision(), backup.tables.rows


def _start_of(source: Path) -> bytes:
    with suppress(OSError, ValueError), source.open("rb") as file:
        return file.read(len(SQLITE_START))
    return b""


def _size(source: Path) -> int:
    """Whatever Metanow exports it restores, so the only limit on the file is its own size."""
    return os.path.getsize(source) if os.path.isfile(source) else limits.FILE_BYTES


def _document(content: bytes) -> dict[str, Any]:
    text = decode(content)
    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as fault:
        if '"metanow"' in text[:100]:
            raise unsound(f"it is not whole JSON ({fault})") from None
        document = None
    if not isinstance(document, dict) or not isinstance(document.get("metanow"), int):
        raise MetanowError(
            "not_a_campaign",
            "That is neither a Metanow backup nor a whole campaign as JSON. A list of events is "
            "imported into a campaign, and a scenario is for starting a new one.",
        )
    if document["metanow"] > FORMAT:
        raise MetanowError(
            "newer_format", "That was exported by a newer Metanow. Upgrade Metanow to restore it."
        )
    revision = document.get("revision")
    if not (isinstance(revision, int) and 0 <= revision < 2**53):
        raise unsound("it has no “revision”")
    for table in COLUMNS:
        if not isinstance(document.get(table), list):
            raise unsound(f"it has no list of “{table}”")
    return document


def _from_json(table: str, rows: list[Any]) -> Iterator[TableRow]:
    for number, row in enumerate(rows, 1):
        if not (isinstance(row, dict) and row.keys() >= set(COLUMNS[table])):
            raise unsound(f"row {number:,} of “{table}” lacks a field")
        yield tuple(
            to_json(row[name]) if name in HOLDING_JSON and row[name] is not None else row[name]
            for name in COLUMNS[table]
        )
