"""Thousands of unanswered questions must not slow the taps and the pages that leave them alone."""

import asyncio
import statistics
import time
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.harness import Row, slower
from benchmarks.seated import Json, Phone
from benchmarks.tables import open_screens, seat_with_travellers
from tests.serving import Server

EVENTS, MANY, FEW = 3_000, 4_600, 40
PHONES = 6
ROUNDS = 9

_FIRST_YEAR, _EVENTS_A_YEAR = 1901, 30


def scenario() -> Json:
    """Each event hangs on the one at half its number: a few questions are open, and most wait."""
    events = [
        {
            "id": f"e{number}",
            "date": f"{_year_of(number)}-06-{number % _EVENTS_A_YEAR + 1:02d}",
            "title": f"What came of number {number}",
            "causes": [f"e{number // 2}"] if number else [],
        }
        for number in range(EVENTS)
    ]
    return {
        "timescape": {"past": "1900", "present": "2020", "inertia": [4] * 7},
        "travellers": [{"name": "Ada", "at": "2005"}, {"name": "Bo"}],
        "events": events,
    }


def _year_of(number: int) -> int:
    return _FIRST_YEAR + number // _EVENTS_A_YEAR


def raising(pending: int) -> Iterator[Json]:
    """Yield the lines that leave about so many questions in Ada's history and in one behind it."""
    hers = min(EVENTS, pending * 3 // 4)
    behind = str(_year_of(MANY - EVENTS))
    cause = _with_effects(hers, EVENTS)
    yield {"do": "rewrite", "wave": "2005", "event": cause, "text": "No."}
    yield {"do": "add_wave", "date": behind}
    cause = _with_effects(pending - hers, MANY - EVENTS)
    yield {"do": "rewrite", "wave": behind, "event": cause, "text": "Never."}


def _with_effects(wanted: int, among: int) -> str:
    """Return the event on which about so many of the first events hang, near or far."""
    effects = [0] * among
    for number in range(among - 1, 0, -1):
        effects[number // 2] += effects[number] + 1
    return f"e{min(range(among), key=lambda number: abs(effects[number] - wanted))}"


@dataclass
class Evening:
    """A campaign with the GM's screen and the phones open on it."""

    slug: str
    host: Phone
    player: Phone
    screens: list[Phone]
    questions: list[Json]

    def work(self) -> dict[str, Callable[[], Awaitable[object]]]:
        """Each page is loaded just after a change, so that nothing in it is ready made."""
        request = {"do": "request_deed", "who": "Ada", "text": "We open the door."}
        first = next(it for it in self.questions if it["state"] == "open")
        answer = {"do": "answer", "id": first["id"], "answer": "breaks", "text": "Otherwise."}
        return {
            "A player's request": partial(self.player.send, request),
            "The GM's page": partial(self.host.get, f"/table/{self.slug}/timescape"),
            "An answer": partial(self.host.send, answer),
            "To decide": partial(self.host.get, f"/table/{self.slug}/decide"),
            "An undo": partial(self.host.send, {"do": "undo"}),
            "A briefing": partial(self.host.get, f"/table/{self.slug}/briefing?who=Ada"),
        }


async def _evening(server: Server, pending: int) -> Evening:
    host, slug = Phone(int(server.port), server.cookie()), server.create(scenario())
    players = await seat_with_travellers(host, slug, ["t1", "t2"] * (PHONES // 2))
    for line in raising(pending):
        await host.send(line)
    questions = (await host.send({"ask": "state"}))["questions"]
    screens = await open_screens(host, slug, "timescape", players)
    return Evening(slug, host, players[0], screens, questions)


async def _seconds(work: Callable[[], Awaitable[object]]) -> float:
    """A tap is answered once every screen has been drawn again, so this includes the drawing."""
    start = time.perf_counter()
    await work()
    return time.perf_counter() - start


async def _compare(server: Server) -> list[Row]:
    many, few = both = [await _evening(server, pending) for pending in (MANY, FEW)]
    taken: dict[str, tuple[list[float], list[float]]] = {name: ([], []) for name in many.work()}
    for _ in range(ROUNDS):
        for side, evening in enumerate(both):
            for name, work in evening.work().items():
                taken[name][side].append(await _seconds(work))
            await evening.host.send({"do": "refuse_request", "who": "Ada"})
    crowded, floor = f"with {len(many.questions):,} questions pending", f"with {len(few.questions)}"
    rows = [
        slower(f"{name}, {crowded}", ours, floor, least, at_most=2)
        for name, sides in taken.items()
        for ours, least in [map(statistics.median, sides)]
    ]
    each = [
        await _seconds(partial(evening.host.send, {"do": "hold_all"})) / len(evening.questions)
        for evening in both
    ]
    rows.append(
        slower(f"All hold, for each question, {crowded}", each[0], floor, each[1], at_most=1.5)
    )
    await asyncio.gather(*(screen.close() for evening in both for screen in evening.screens))
    return rows


def measure() -> Iterator[Row]:
    with TemporaryDirectory() as folder, Server(Path(folder)) as server:
        yield from asyncio.run(_compare(server))
