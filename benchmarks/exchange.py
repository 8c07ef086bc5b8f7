"""Importing a large spreadsheet: the time must grow in step with the rows, in bounded memory."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from click.testing import CliRunner

from benchmarks.harness import Row, peak_megabytes, side_by_side, slower
from metanow.campaign.scenario import create_campaign
from metanow.cli.main import main
from tests.earth import iso, to_day

FEW, MANY = 10_000, 100_000
MOST_MEGABYTES = 500

_SCENARIO = {"timescape": {"past": "1700", "present": "2020-08-01"}}

# The command line, in a process of its own so that the peak is the import's alone. Its terminal
# is a forced one, so the progress bar is drawn.
_MEASURED = """
import os, sys
os.environ["FORCE_COLOR"] = "1"
from metanow.cli.main import main
assert not main(["import", *sys.argv[1:]], standalone_mode=False)
"""


def _spreadsheet(rows: int) -> bytes:
    """Rows in no order of date. Every fourth event has the day before's as its cause."""
    lines = ["Date,Title,Text,Causes,Tags,Place"]
    for row in range(rows):
        n = row * 7919 % rows
        cause = f"Event {n - 1}" if n % 4 == 1 else ""
        text = f"<p>What came of event {n}, as the people of the port still tell it.</p>"
        lines.append(f'{iso(to_day(1700) + n)},Event {n},"{text}",{cause},sea; town,Port Sorrel')
    return "\n".join(lines).encode()


@contextmanager
def _arguments(content: bytes) -> Iterator[list[str]]:
    """Give the paths of a new campaign and of a file to import into it."""
    with TemporaryDirectory() as folder:
        create_campaign(path := Path(folder) / "port.metanow", _SCENARIO)
        (file := Path(folder) / "events.csv").write_bytes(content)
        yield [str(path), str(file)]


def _import(content: bytes, rows: int) -> None:
    with _arguments(content) as paths:
        shown = CliRunner().invoke(main, ["import", *paths], env={"FORCE_COLOR": "1"}).output
    assert "━" in shown, "no progress bar was drawn"
    assert f"Imported {rows:,} events" in shown, shown[-500:]


def _peak_megabytes(content: bytes) -> float:
    with _arguments(content) as paths:
        return peak_megabytes(_MEASURED, *paths)


def measure() -> Iterator[Row]:
    work = f"Importing {MANY:,} rows of CSV"
    files = {rows: _spreadsheet(rows) for rows in (MANY, FEW)}
    peak = _peak_megabytes(files[MANY])
    many, few = side_by_side(*(partial(_import, files[rows], rows) for rows in files), rounds=3)
    yield slower(work, many, f"{FEW:,} rows", few, at_most=12)
    met = peak < MOST_MEGABYTES
    yield Row(f"{work}: memory", f"{peak:,.0f} MB", "", "", f"under {MOST_MEGABYTES} MB", met)
