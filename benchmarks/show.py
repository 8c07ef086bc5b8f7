"""How long `metanow show` takes, against importing the libraries that any such tool needs."""

import compileall
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median

import metanow
from benchmarks.harness import Row, side_by_side, slower

FLOOR = "import click, rich.console, rich.table; from pydantic import BaseModel"


def _python(*arguments: str) -> Callable[[], object]:
    return partial(subprocess.run, [sys.executable, *arguments], check=True, capture_output=True)


def measure() -> Iterator[Row]:
    # An installed package has its bytecode, even where Python is told to write none.
    compileall.compile_dir(Path(metanow.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "chase.metanow"
        metanow.create(path, example="chase").close()
        show, floor = _python("-m", "metanow", "show", str(path)), _python("-c", FLOOR)
        ours, least = side_by_side(show, floor, rounds=21, clock=time.perf_counter, pick=median)
    yield slower("`metanow show` on the example", ours, "its imports alone", least, at_most=1.5)
