"""Each campaign's own thread, so that a queue at one table holds up no other."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Generic, TypeVar
from weakref import WeakKeyDictionary

from metanow.base.errors import MetanowError
from metanow.campaign.context import Snapshot
from metanow.campaign.seat import Seat
from metanow.hosting.feed import Feed, Follower
from metanow.hosting.hosted import HostedCampaign
from metanow.store.waiting import SECONDS_TO_WAIT, waiting_at_most

T = TypeVar("T")


class Subscription(Generic[T]):
    """A follower of a feed, for the event loop to wait on."""

    def __init__(self, seat: Seat, read: Callable[[Snapshot], T]) -> None:
        self.follower = Follower(seat, read, self._wake)
        self.woken = asyncio.Event()
        self._loop = asyncio.get_running_loop()

    async def next(self) -> T:
        await self.woken.wait()
        self.woken.clear()
        if isinstance(latest := self.follower.latest, Exception):
            raise latest
        return latest

    def _wake(self) -> None:
        with suppress(RuntimeError):  # The server has stopped.
            self._loop.call_soon_threadsafe(self.woken.set)


class Worker:
    def __init__(self, feed: Feed) -> None:
        self._feed = feed
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._waiting_room = ThreadPoolExecutor(max_workers=1)
        self._waiting = 0
        self._last_tap: object = None
        feed.schedule = self._thread.submit

    async def in_turn(self, job: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._thread.submit(job))

    async def tap(self, job: Callable[[], T]) -> T:
        """Run a page's job in turn, and answer it once the screens show what it did.

        With another tap behind it, it is answered at once, and the two share a rendering.
        """

        def and_screens(attempt: Callable[[], T]) -> T:
            result = attempt()
            if self._last_tap is job:
                self._feed.refresh_if_due()
            return result

        self._last_tap = job
        return await self.write(job, lambda attempt: self.in_turn(partial(and_screens, attempt)))

    async def write(
        self, job: Callable[[], T], run: Callable[[Callable[[], T]], Awaitable[T]]
    ) -> T:
        """Have `run` try a job that writes. If another program holds the file, queue it apart.

        The threads that pages and asks need are then free, and commands keep their order.
        """
        deadline = time.monotonic() + SECONDS_TO_WAIT

        def attempt(until: float = 0) -> T:
            with waiting_at_most(until - time.monotonic()):
                return job()

        if not self._waiting:
            try:
                return await run(attempt)
            except MetanowError as refusal:
                if refusal.code != "busy":
                    raise
        self._waiting += 1
        try:
            return await asyncio.wrap_future(self._waiting_room.submit(attempt, deadline))
        finally:
            self._waiting -= 1

    def subscribe(self, seat: Seat, read: Callable[[Snapshot], T]) -> Subscription[T]:
        subscription = Subscription(seat, read)
        self._feed.follow(subscription.follower)
        return subscription


_WORKERS: WeakKeyDictionary[HostedCampaign, Worker] = WeakKeyDictionary()


def worker_of(hosted: HostedCampaign) -> Worker:
    """Call it from the event loop alone, so that a campaign never gets two."""
    if hosted not in _WORKERS:
        _WORKERS[hosted] = Worker(hosted.feed)
    return _WORKERS[hosted]
