"""The forecast against our own rules looped, and against the least that NumPy could do."""

import random
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from benchmarks.harness import Row, faster, peak_megabytes, side_by_side, slower
from metanow.base import limits
from metanow.campaign.forecast.asking import MOST_WAVE_DAYS
from metanow.campaign.opened import OpenCampaign
from metanow.campaign.scenario import create_campaign
from metanow.dice import RandomDice
from metanow.rules.waves import rolls

WAVES, FUTURES, DAYS, STRENGTH, INERTIA = 10, 10_000, 365, 5, 3
LOOPED_FUTURES = 100
MOST_MEGABYTES = 300

_PEAK_MEMORY = """
import json, sys
from pathlib import Path
from metanow.campaign.opened import OpenCampaign
with OpenCampaign(Path(sys.argv[1])) as campaign:
    json.dumps(campaign.send({"ask": "forecast", "days": sys.argv[2], "futures": sys.argv[3]}))
"""


def measure() -> Iterator[Row]:
    line = {"ask": "forecast", "days": DAYS, "futures": FUTURES, "seed": 1}
    with _campaign(WAVES, WAVES, cells=WAVES + 1) as path, OpenCampaign(path) as campaign:
        ours, looped, floor = side_by_side(lambda: campaign.send(line), _looped, _floor, rounds=3)
    work = f"Forecast: {FUTURES:,} futures, {DAYS} days, {WAVES} pinned waves"
    scaled = looped * FUTURES / LOOPED_FUTURES
    yield faster(work, ours, "the dice rules, one future at a time", scaled, at_least=100)
    yield slower(work, ours, "one NumPy draw and look-up a wave, future and day", floor, at_most=3)

    most = MOST_WAVE_DAYS
    yield _memory(WAVES, WAVES, WAVES + 1, days=30, futures=limits.FUTURES)
    yield _memory(most // limits.DAYS, most // limits.DAYS, 100, days=limits.DAYS, futures=100)
    crowd = limits.WAVES - 1
    yield _memory(crowd, 100, limits.CELLS - 1, days=most // limits.WAVES, futures=2_000)


def _looped() -> None:
    """Only the dice: no records, no moves and no log, which is as fast as plain play could be."""
    dice = RandomDice(random.Random(1))
    for _ in range(LOOPED_FUTURES * WAVES):
        strength = STRENGTH
        for _ in range(DAYS):
            if strength := rolls.accident(strength, INERTIA, 0, dice):
                strength = rolls.drift(strength, rolls.pull(INERTIA, dice))


def _floor() -> None:
    generator = np.random.default_rng(1)
    table = generator.integers(0, 77, 7700, dtype=np.int16)
    state = np.zeros((WAVES, FUTURES), np.int16)
    for _ in range(DAYS):
        state = table.take(state * 100 + generator.integers(0, 100, state.shape, dtype=np.int16))


def _memory(waves: int, pinned: int, cells: int, *, days: int, futures: int) -> Row:
    with _campaign(waves, pinned, cells) as path:
        megabytes = peak_megabytes(_PEAK_MEMORY, str(path), str(days), str(futures))
    work = f"Forecast’s peak memory: {futures:,} futures, {days:,} days, {waves:,} waves"
    target = f"under {MOST_MEGABYTES} MB"
    return Row(work, f"{megabytes:.0f} MB", "", "", target, megabytes < MOST_MEGABYTES)


@contextmanager
def _campaign(waves: int, pinned: int, cells: int) -> Iterator[Path]:
    """Spread the waves evenly over cells of 50 years, with travellers on the earliest."""
    dates = [f"{1001 + 50 * (cells - 1) * wave // waves}-01-01" for wave in range(waves)]
    scenario = {
        "timescape": {
            "past": "1000",
            "present": f"{1001 + 50 * (cells - 1)}-01-01",
            "cell_years": 50,
            "inertia": [INERTIA] * cells,
        },
        "waves": [{"date": date, "strength": STRENGTH} for date in dates],
        "travellers": [{"name": f"Party {n}", "at": at} for n, at in enumerate(dates[:pinned])],
    }
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "benchmark.metanow"
        create_campaign(path, scenario)
        yield path
