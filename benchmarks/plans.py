"""A day with 20 planning travellers, against the same commands given by hand."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import metanow
from benchmarks.harness import Row, side_by_side, slower

TRAVELLERS, DAYS = 20, 5
NAMES = [f"Rival {number}" for number in range(TRAVELLERS)]


def measure() -> Iterator[Row]:
    scenario = {
        "timescape": {"past": "1900", "present": "2020", "inertia": [4] * 7},
        "travellers": [{"name": name} for name in NAMES],
        "events": [{"date": str(year), "title": f"Event {year}"} for year in range(1901, 2020)],
    }
    plans = [
        {"who": name, "steps": [it for day in range(DAYS) for it in _steps(name, day)]}
        for name in NAMES
    ]
    with (
        TemporaryDirectory() as folder,
        metanow.create(Path(folder) / "planned.metanow", scenario | {"plans": plans}) as planned,
        metanow.create(Path(folder) / "by-hand.metanow", scenario) as by_hand,
    ):
        days = iter(range(DAYS))

        def play_by_hand() -> None:
            day = next(days)
            for name in NAMES:
                for step in _steps(name, day):
                    by_hand.send({"who": name, **step})
            by_hand.do("next_day")

        ours, theirs = side_by_side(
            lambda: planned.do("next_day"), play_by_hand, rounds=DAYS, pick=sum
        )
        if _dates(planned) != _dates(by_hand):
            raise AssertionError("The two campaigns did not play the same days.")
    work = f"A day with {TRAVELLERS} planning travellers"
    yield slower(work, ours / DAYS, "the same commands by hand", theirs / DAYS, at_most=1.5)


def _steps(name: str, day: int) -> list[dict[str, Any]]:
    year = 1901 + NAMES.index(name) * DAYS + day
    return [
        {"do": "jump", "to": f"{year}-06-01"},
        {"do": "deed", "text": f"{name} meddles in {year}."},
        {"do": "attempt", "count": 2},
    ]


def _dates(campaign: metanow.Campaign) -> list[str]:
    timescape = campaign.ask("state")["timescape"]
    return [it["date"] for it in (*timescape["waves"], *timescape["travellers"])]
