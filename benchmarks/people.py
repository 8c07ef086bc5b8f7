"""People and places must cost what a command changes, and not what a campaign holds."""

from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.harness import Row, side_by_side, slower
from metanow.campaign.opened import OpenCampaign
from metanow.campaign.scenario import create_campaign
from metanow.dates import GREGORIAN, written

MANY, FEW = (2_000, 100_000), (20, 100)
TOUCHED = 1_000
ROUNDS = 15

_START = GREGORIAN.to_day(1700)
_SCENE = {
    "timescape": {"past": "1600", "present": "2300", "cell_years": 100, "inertia": [4] * 8},
    "travellers": [{"name": "Ada", "at": "2200"}],
}


def _events(people: int, total: int) -> Iterator[dict[str, Any]]:
    """Each person is born. Of the rest, a tenth move somebody, and a tenth feature them.

    A lone person is in every event.
    """
    for n in range(total):
        name = f"P{n % people}"
        event: dict[str, Any] = {
            "id": f"e{n}",
            "date": written(_START + n, GREGORIAN),
            "title": "E",
        }
        if n < people:
            event["begins"] = [name]
        elif n // people % 10 == 1:
            event["facts"] = [{"of": name, "aspect": "home", "value": f"Town {n}"}]
        elif n // people % 10 == 2 or people == 1:
            event["features"] = [name]
        yield event


def _opened(stack: ExitStack, folder: str, people: int, total: int) -> OpenCampaign:
    path = Path(folder) / f"{people}-{total}.metanow"
    entities = [{"name": f"P{n}"} for n in range(people)]
    create_campaign(path, {**_SCENE, "entities": entities, "events": list(_events(people, total))})
    return stack.enter_context(OpenCampaign(path))


def _kill(campaign: OpenCampaign, date: str, *, falls: bool = False) -> None:
    death = {"do": "add_event", "wave": "2200", "date": date, "title": "A death", "ends": ["P0"]}
    campaign.send(death | {"all_dependents": falls})


def _kill_and_undo(campaign: OpenCampaign, *, falls: bool) -> None:
    _kill(campaign, written(_START, GREGORIAN), falls=falls)
    campaign.send({"do": "undo"})


def measure() -> Iterator[Row]:
    with TemporaryDirectory() as folder, ExitStack() as stack:
        both = [_opened(stack, folder, *size) for size in (MANY, FEW)]
        line = {"ask": "briefing", "who": "Ada"}
        for campaign in both:
            _kill(campaign, "2100")
            assert campaign.send(line)["here_and_now"][0]["status"] == "ended"
        many, few = side_by_side(*(partial(it.send, line) for it in both), rounds=ROUNDS)
        work = f"A briefing, with {MANY[0]:,} people among {MANY[1]:,} events"
        yield slower(work, many, f"{FEW[0]} among {FEW[1]}", few, at_most=2)

        lives = [_opened(stack, folder, 1, 1 + events) for events in (TOUCHED, TOUCHED // 10)]
        for falls, does in ((False, "puts in question"), (True, "takes with it")):
            long, short = side_by_side(*(partial(_kill_and_undo, it, falls=falls) for it in lives))
            work = f"A death that {does} {TOUCHED:,} events, and its undo"
            yield slower(work, long, f"{TOUCHED // 10}", short, at_most=15)
