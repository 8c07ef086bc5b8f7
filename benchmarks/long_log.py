"""Whether a campaign slows down as its log grows."""

import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

import metanow
from benchmarks.harness import Row, side_by_side, slower
from metanow.base.records import Blank
from metanow.campaign.context import CommandContext
from metanow.campaign.opened import OpenCampaign, commit
from metanow.campaign.protocol import read_line
from metanow.dates import GREGORIAN
from metanow.dice import TableDice

LONG, SHORT = 100_000, 100
REPEATS = 50


def _campaign(path: Path, entries: int) -> Path:
    """Log so many edits of the notes. They share a transaction only to be made sooner."""
    metanow.create(path, example="chase").close()
    with OpenCampaign(path) as campaign, campaign.file.transaction(write=True):
        for left in reversed(range(entries)):
            command = read_line({"do": "edit_campaign", "notes": f"{left} to go"}, view=Blank())
            context = CommandContext(campaign.file.records, TableDice((), None))
            command.decide(context)
            campaign.file.advance()
            commit(campaign.file, context, command.as_logged(GREGORIAN))
    return path


def _opening(path: Path) -> Callable[[], None]:
    def run() -> None:
        for _ in range(REPEATS):
            with metanow.open(path) as campaign:
                campaign.ask("state")

    return run


def _doing(campaign: metanow.Campaign, verb: str, **fields: object) -> Callable[[], object]:
    return lambda: [campaign.do(verb, **fields) for _ in range(REPEATS)]


def _row(work: str, *sides: Callable[[], object]) -> Row:
    long, short = (
        it / REPEATS for it in side_by_side(*sides, clock=time.perf_counter, pick=median)
    )
    return slower(f"{work}, with {LONG:,} log entries", long, f"with {SHORT}", short, at_most=1.5)


def measure() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        paths = [_campaign(Path(folder) / f"{size}.metanow", size) for size in (LONG, SHORT)]
        yield _row("Opening", *map(_opening, paths))
        with metanow.open(paths[0]) as long, metanow.open(paths[1]) as short:
            both = (long, short)
            yield _row("One command", *(_doing(it, "attempt", who="Magpies") for it in both))
            yield _row("Undo", *(_doing(it, "undo") for it in both))
