"""Writing a file so that it appears whole or not at all, even on a full disk or in a crash."""

import errno
import os
import secrets
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from metanow.base.errors import MetanowError


def write_file(path: Path, content: bytes, *, replace: bool = False, flush: bool = True) -> None:
    """Write a new file. One that is there already is refused, unless it is to be replaced.

    Waiting for the disk is slow, so thousands of files that can be made again need not `flush`.
    """
    if replace and os.path.exists(path) and not os.path.isfile(path):
        # A pipe or a device holds nothing to lose, and must not be swapped for a file.
        with _explained(path):
            path.write_bytes(content)
        return
    with appearing_at(path, replace=replace, flush=flush) as unfinished:
        unfinished.write_bytes(content)


@contextmanager
def appearing_at(path: Path, *, replace: bool = False, flush: bool = True) -> Iterator[Path]:
    """Give an empty file to fill, and move it to `path` once it is on disk."""
    with _explained(path):
        if not replace and os.path.lexists(path):
            raise already_there(path)
        target = Path(os.path.realpath(path))
        unfinished = target.with_name(f".unfinished-{secrets.token_hex(6)}")
        unfinished.touch(exist_ok=False)
        try:
            if replace and target.exists():
                if not os.access(target, os.W_OK):
                    raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
                with suppress(OSError):  # Not every file system has permissions.
                    shutil.copymode(target, unfinished)
            yield unfinished
            if flush:
                _flush(unfinished, os.O_RDWR)
            if replace:
                unfinished.replace(target)
            else:
                _name_anew(unfinished, path)
        finally:
            unfinished.unlink(missing_ok=True)
    if flush:
        with suppress(OSError):  # Windows cannot open a folder.
            _flush(target.parent, os.O_RDONLY)


def already_there(path: Path) -> MetanowError:
    return MetanowError(
        "exists", f"{path} already exists, and Metanow never overwrites one. Pick another name."
    )


def cannot_write(path: Path, fault: OSError | ValueError) -> MetanowError:
    full = getattr(fault, "errno", None) in (errno.ENOSPC, errno.EFBIG, errno.EDQUOT)
    way_out = "Free some space and try again." if full else "Pick another name or folder."
    reason = getattr(fault, "strerror", None) or fault
    return MetanowError("bad_path", f"{path} cannot be written: {reason}. {way_out}")


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as fault:
        raise cannot_write(path, fault) from fault


def _name_anew(unfinished: Path, path: Path) -> None:
    """Give the file its name, unless another program has just taken that."""
    try:
        try:
            os.link(unfinished, path)
        except OSError:  # A memory stick has no links, so there the name is reserved first.
            path.touch(exist_ok=False)
            unfinished.replace(path)
    except FileExistsError:
        raise already_there(path) from None


def _flush(path: Path, mode: int) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":  # There, fsync stops at the drive's own cache.
            import fcntl

            with suppress(OSError):
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)
