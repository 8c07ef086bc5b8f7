"""Turning what goes wrong with a file into a message that says what to do."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import ValidationError

from metanow.base.errors import MetanowError
from metanow.base.records import MissingRecordError
from metanow.store.checksums import AlteredError

_GARBLED = (
    AlteredError,
    ValidationError,
    json.JSONDecodeError,
    UnicodeDecodeError,
    MissingRecordError,
)


def not_a_campaign(path: Path) -> MetanowError:
    return MetanowError(
        "not_a_campaign",
        f"{path} is not a Metanow campaign. Pick a .metanow file, or make one with `metanow new`.",
    )


def damaged(path: Path) -> MetanowError:
    return MetanowError(
        "damaged",
        f"{path} is damaged. Restore a backup from the home page, or with `metanow backups`.",
    )


def gone(path: Path) -> MetanowError:
    return MetanowError("file_gone", f"{path} was deleted or moved while it was open.")


@contextmanager
def explained(path: Path, writing_to: Path | None = None) -> Iterator[None]:
    """Damage is laid to `path`, and a failure to write to the copy, if one is being made."""
    try:
        yield
    except sqlite3.ProgrammingError:
        raise
    except sqlite3.Error as fault:
        raise _explain(path, writing_to or path, fault) from fault
    except _GARBLED as fault:
        raise damaged(path) from fault


def _explain(path: Path, written: Path, fault: sqlite3.Error) -> MetanowError:
    match getattr(fault, "sqlite_errorcode", 0) & 0xFF:
        case sqlite3.SQLITE_NOTADB:
            return not_a_campaign(path)
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            return MetanowError("busy", f"Another program is holding {path}. Try again shortly.")
        case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
            return MetanowError(
                "disk_full",
                f"The disk that holds {written} is full or failing, so nothing was changed. "
                "Free some space and try again.",
            )
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
            return MetanowError(
                "read_only",
                f"Metanow may not write to {written} or its folder, so nothing was changed. "
                "Allow writing, or copy the file somewhere else.",
            )
        case _:
            return damaged(path)
