"""Two hundred tables on one server, against one table, at the same rate of commands."""

import asyncio
import statistics
import tempfile
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

import psutil

from benchmarks.harness import Row, slower
from benchmarks.seated import Party, Phone
from benchmarks.tables import dream_table
from metanow.server.launch import allow_many_files
from tests.serving import Server

TABLES = 200
SEATS = 5
A_SECOND = 20
SECONDS = 15
RUNS = 3
MOST_MEGABYTES = 500


async def _run(parties: list[Party]) -> float:
    """Tap at a steady rate, table after table. A tap that misses a screen raises."""
    taps = []
    for _, party in zip(range(A_SECOND * SECONDS), cycle(parties), strict=False):
        taps.append(asyncio.create_task(party.tap()))
        await asyncio.sleep(1 / A_SECOND)
    return statistics.median(await asyncio.gather(*taps))


async def _compare(club: Server, alone: Server) -> tuple[float, float, int]:
    sides = [
        [await dream_table(Phone(int(server.port), server.cookie()), SEATS) for _ in range(tables)]
        for server, tables in ((club, TABLES), (alone, 1))
    ]
    runs = [[await _run(parties) for parties in sides] for _ in range(RUNS)]
    memory = psutil.Process(club.pid).memory_info().rss
    await asyncio.gather(*(party.close() for parties in sides for party in parties))
    many, one = (statistics.median(side) for side in zip(*runs, strict=True))
    return many, one, memory


def measure() -> Iterator[Row]:
    allow_many_files()
    with tempfile.TemporaryDirectory() as folder:
        club, alone = Server(Path(folder, "club")), Server(Path(folder, "alone"))
        try:
            many, one, memory = asyncio.run(_compare(club, alone))
        finally:
            club.stop()
            alone.stop()
    work = f"{TABLES} tables of {SEATS} seats, {A_SECOND} commands a second, none lost"
    yield slower(f"{work}: median tap", many, "one table", one, at_most=2)
    megabytes = memory / 1e6
    limit = f"under {MOST_MEGABYTES} MB"
    yield Row("The same: memory", f"{megabytes:.0f} MB", "", "", limit, megabytes < MOST_MEGABYTES)
