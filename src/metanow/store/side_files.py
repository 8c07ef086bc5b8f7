"""SQLite's side files, which it finds by the campaign's name alone.

The journal (`-wal`) holds the latest commands. If the campaign is deleted or renamed while open,
the journal stays behind: the commands are not in the file, and any new file of that name would
take them in.
"""

import os
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

ENDINGS = ("-wal", "-shm", "-journal")


def side_file(path: Path, ending: str = "-wal") -> Path:
    return Path(f"{os.path.realpath(path)}{ending}")


def set_leftovers_aside(path: Path) -> None:
    """Make a free name safe for a file to take."""
    stamp = datetime.now(UTC).strftime("%Y-%m-%dT%H%M%S.%f")
    for ending in ENDINGS:
        leftover = side_file(path, ending)
        with suppress(FileNotFoundError):
            if ending == "-shm" or not leftover.stat().st_size:  # These hold no play.
                leftover.unlink()
            else:
                leftover.rename(f"{leftover}.left-over-{stamp}")


class OpenedFiles:
    """Which files an open campaign's name led to, so as to notice when it no longer does."""

    def __init__(self, path: Path) -> None:
        self._path, self._journal_path = Path(os.path.realpath(path)), side_file(path)
        self._file, self._journal = _look(self._path), _look(self._journal_path)

    def is_unchanged(self) -> bool:
        file = _look(self._path)
        if not _is_same(file, self._file):
            return False
        if self._journal and not _is_same(_look(self._journal_path), self._journal):
            return False
        self._file = file
        return True

    def untouched_nearby(self) -> Path | None:
        """Return the file's name now, if it is in the same folder and nothing else has used it."""
        with suppress(OSError):
            for path in self._path.parent.iterdir():
                if self._file and not path.is_symlink() and _is_same(it := _look(path), self._file):
                    unwritten = it and it.st_mtime_ns == self._file.st_mtime_ns
                    return path if unwritten and not side_file(path).exists() else None
        return None

    def remove_side_files(self) -> None:
        """Clear the old name, once all that its journal held is in the file."""
        if _is_same(_look(self._journal_path), self._journal):
            for ending in ENDINGS:
                with suppress(OSError):
                    side_file(self._path, ending).unlink()


def _look(path: Path) -> os.stat_result | None:
    try:
        return path.stat()
    except OSError:
        return None


def _is_same(one: os.stat_result | None, other: os.stat_result | None) -> bool:
    return one is not None and other is not None and os.path.samestat(one, other)
