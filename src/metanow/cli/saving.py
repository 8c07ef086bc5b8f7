"""Saving what a command has made."""

from pathlib import Path

from metanow.base.errors import MetanowError
from metanow.base.whole_files import write_file


def save(path: Path, content: bytes, *, force: bool) -> None:
    """Write a new file. One that is there already is replaced only by force."""
    try:
        write_file(path, content, replace=force)
    except MetanowError as refusal:
        if refusal.code != "exists":
            raise
        raise already_there(path) from None


def already_there(path: Path) -> MetanowError:
    return MetanowError("exists", f"{path} exists. Pick another name, or add --force.")
