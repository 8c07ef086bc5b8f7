"""An invented calendar against the Gregorian, and the far future against year 1."""

import random
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.harness import Row, side_by_side, slower
from metanow.campaign.calendars import calendar_from_keys
from metanow.campaign.opened import OpenCampaign
from metanow.campaign.scenario import create_campaign
from metanow.dates import Calendar, written
from metanow.dice import RandomDice
from metanow.screens.picture.files import saved_picture

DATES, WAVES, EVENTS, ROUNDS = 20_000, 30, 300, 15

# Its year is as long as Earth's, so that both campaigns have as much to do.
_INVENTED: dict[str, Any] = {
    "months": [
        *({"name": f"Month{letter}", "days": 36} for letter in "abcdefghij"),
        {"name": "Lantern Days", "days": 5, "festival": True, "outside_week": True},
        {"name": "Lost Night", "days": 0, "leap_days": 1, "festival": True},
    ],
    "leap": [4, -100, 400],
    "eras": [{"name": "AF", "start": 1}, {"name": "NE", "start": 1500}],
    "before": "BF",
}


def measure() -> Iterator[Row]:
    invented = calendar_from_keys(_INVENTED)
    far, near = side_by_side(
        *(partial(_convert, invented, it) for it in (10**10, 1)), rounds=ROUNDS
    )
    work = f"{DATES:,} days to dates and back, in year 10 billion"
    yield slower(work, far, "in year 1", near, at_most=1.3)

    with TemporaryDirectory() as folder, ExitStack() as stack:
        both = [
            stack.enter_context(_campaign(Path(folder) / f"{number}.metanow", keys))
            for number, keys in enumerate((_INVENTED, None))
        ]
        works: dict[str, Callable[[OpenCampaign], object]] = {
            "A picture": _picture,
            "A forecast": lambda it: it.send({"ask": "forecast", "futures": 1000, "seed": 1}),
            "A day, and its undoing": _day,
        }
        for name, do in works.items():
            ours, earths = side_by_side(*(partial(do, it) for it in both), rounds=ROUNDS)
            yield slower(f"{name}, in an invented calendar", ours, "Gregorian", earths, at_most=1.3)


def _convert(calendar: Calendar, year: int) -> None:
    first = calendar.to_day(year)
    for day in range(first, first + DATES):
        calendar.to_day(*calendar.to_civil(day))


def _campaign(path: Path, keys: dict[str, Any] | None) -> OpenCampaign:
    calendar = calendar_from_keys(keys)

    def spread(count: int) -> list[str]:
        first, last = calendar.to_day(1000), calendar.to_day(1900)
        return [written(first + (last - first) * n // count, calendar) for n in range(count)]

    scenario = {
        "calendar": keys,
        "timescape": {"past": "1000", "present": "2000", "cell_years": 50, "inertia": [4] * 21},
        "waves": [{"date": date, "strength": 2} for date in spread(WAVES)],
        "travellers": [{"name": f"T{n}", "at": date} for n, date in enumerate(spread(3))],
        "events": [{"date": date, "title": f"Event {n}"} for n, date in enumerate(spread(EVENTS))],
    }
    create_campaign(path, scenario)
    return OpenCampaign(path, RandomDice(random.Random(1)))


def _picture(campaign: OpenCampaign) -> str:
    with campaign.snapshot() as snapshot:
        return saved_picture(snapshot)


def _day(campaign: OpenCampaign) -> None:
    campaign.send({"do": "next_day"})
    campaign.send({"do": "undo"})
