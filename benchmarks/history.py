"""History's costs must not grow with the events that a command leaves alone."""

from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.harness import Row, side_by_side, slower, within
from metanow.campaign.opened import OpenCampaign
from metanow.campaign.scenario import create_campaign
from tests.earth import iso, to_day

FEW, MANY, CHAIN = 100, 100_000, 10_000
ROUNDS = 15

_START = to_day(1900)
_SCENE = {
    "timescape": {"past": "1600", "present": "2300", "cell_years": 100, "inertia": [4] * 8},
    "waves": [{"date": date} for date in ("1900", "2100", "2200")],
    "travellers": [{"name": "Ada", "at": "1900"}, {"name": "Bo", "at": "2150"}],
}


def _event(name: str, day: int, *causes: str) -> dict[str, Any]:
    return {"id": name, "date": iso(day), "title": f"What came of {name}", "causes": list(causes)}


def _chain(length: int) -> list[dict[str, Any]]:
    later = (_event(f"e{n}", _START + n, f"e{n - 1}") for n in range(1, length))
    return [_event("e0", _START), *later]


def _events(total: int) -> list[dict[str, Any]]:
    """A chain that one day sweeps, with the rest in linked pairs, half before it and half after."""
    rest = (
        _event(f"r{n}", to_day(1620 if n % 4 < 2 else 1910) + n, *([f"r{n - 1}"] if n % 2 else []))
        for n in range(total - FEW)
    )
    return [*_chain(FEW), *rest]


def _time(campaigns: list[OpenCampaign], line: dict[str, Any]) -> list[float]:
    """Time one line on each campaign. A command is undone between rounds, off the clock."""
    best = [float("inf")] * len(campaigns)
    for turn in range(ROUNDS):
        for campaign in campaigns if turn and "do" in line else ():
            campaign.send({"do": "undo"})
        times = side_by_side(*(partial(it.send, line) for it in campaigns), rounds=1)
        best = list(map(min, best, times))
    return best


def _opened(stack: ExitStack, folder: str, events: list[dict[str, Any]]) -> OpenCampaign:
    path = Path(folder) / f"{len(events)}.metanow"
    create_campaign(path, {**_SCENE, "events": events})
    return stack.enter_context(OpenCampaign(path))


def measure() -> Iterator[Row]:
    with TemporaryDirectory() as folder, ExitStack() as stack:
        both = [_opened(stack, folder, _events(total)) for total in (MANY, FEW)]

        def compared(work: str, line: dict[str, Any]) -> Row:
            many, few = _time(both, line)
            return slower(f"{work}, among {MANY:,} events", many, f"among {FEW}", few, at_most=2)

        yield compared("A deed", {"do": "deed", "who": "Ada", "text": "No.", "rewrites": "e0"})
        for campaign in both:
            campaign.send({"do": "jump", "who": "Ada", "to": "present"})
        yield compared(f"A day that sweeps {FEW - 1} events", {"do": "next_day"})
        yield compared("An answer", {"do": "answer", "event": "e1", "answer": "breaks"})
        yield compared("A briefing", {"ask": "briefing", "who": "Bo"})
        yield compared("The first 50 of the list", {"ask": "events", "limit": 50})

        search = partial(both[0].send, {"ask": "events", "search": "nowhere", "limit": 50})
        yield within(f"A search of all {MANY:,} events", *side_by_side(search), seconds=0.3)

        chains = (_opened(stack, folder, _chain(length)) for length in (CHAIN, CHAIN // 10))
        long, short = side_by_side(*(partial(_question_and_settle, it) for it in chains), rounds=1)
        work = f"Putting a chain of {CHAIN:,} causes in question, and settling it"
        yield slower(work, long, f"a chain of {CHAIN // 10:,}", short, at_most=15)


def _question_and_settle(campaign: OpenCampaign) -> None:
    campaign.send({"do": "rewrite", "wave": "2100", "event": "e0", "text": None})
    assert campaign.send({"ask": "state"})["questions"][-1]["state"] == "waiting"
    campaign.send({"do": "answer", "event": "e1", "answer": "holds"})
    assert campaign.send({"ask": "state"})["questions"] == []
