"""A tap reaching the host's screen and six phones, in each game."""

import asyncio
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import Row, slower
from benchmarks.seated import Party, Phone
from benchmarks.tables import bare_table, dream_table, joined_table, waves_table
from tests.serving import Server

PHONES = 6
RUNS = 3
TAPS = 100
PAUSE_SECONDS = 0.02

_MEDIAN, _PERCENTILE_95 = 0, 1
_TARGETS = (
    ("Dream", "a bare route", _MEDIAN, 4),
    ("Dream", "a bare route", _PERCENTILE_95, 5),
    ("Waves", "Dream", _MEDIAN, 2),
    ("Joined", "Dream", _MEDIAN, 2),
    ("Joined with a GM", "Dream", _MEDIAN, 2),
    ("Joined", "Dream", _PERCENTILE_95, 4),
    ("Joined with a GM", "Dream", _PERCENTILE_95, 4),
)


async def _run(party: Party) -> tuple[float, float]:
    """Return the median and the 95th percentile of a run of taps."""
    times = []
    for _ in range(TAPS):
        times.append(await party.tap())
        await asyncio.sleep(PAUSE_SECONDS)
    return statistics.median(times), statistics.quantiles(times, n=20)[-1]


async def _compare(server: Server, bare_port: int) -> dict[str, list[float]]:
    """Return each table's median and 95th percentile, as the medians of its runs."""

    def host() -> Phone:
        return Phone(int(server.port), server.cookie())

    tables = {
        "a bare route": await bare_table(bare_port, PHONES + 1),
        "Dream": await dream_table(host(), PHONES),
        "Waves": await waves_table(host(), PHONES),
        "Joined": await joined_table(host(), PHONES, gm=False),
        "Joined with a GM": await joined_table(host(), PHONES, gm=True),
    }
    runs = [{name: await _run(party) for name, party in tables.items()} for _ in range(RUNS)]
    await asyncio.gather(*(party.close() for party in tables.values()))
    return {
        name: [statistics.median(run[name][figure] for run in runs) for figure in (0, 1)]
        for name in tables
    }


def measure() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder, "data"))
        command = [sys.executable, "-m", "benchmarks.bare_server", str(Path(folder, "bare.db"))]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as bare:
            try:
                figures = asyncio.run(_compare(server, int(bare.stdout.readline())))
            finally:
                bare.terminate()
                server.stop()
    for game, floor, figure, limit in _TARGETS:
        work = f"A tap in {game}, {('median', '95th percentile')[figure]}"
        yield slower(work, figures[game][figure], floor, figures[floor][figure], at_most=limit)
