"""A folder for a file on its way in or out."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from metanow.base.errors import MetanowError


@contextmanager
def scratch_folder() -> Iterator[Path]:
    try:
        with TemporaryDirectory() as folder:
            yield Path(folder)
    except OSError as fault:
        raise MetanowError(
            "disk_full",
            f"A temporary copy cannot be written: {fault.strerror}. Free some space and try again.",
        ) from fault
