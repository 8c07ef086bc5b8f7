"""Each campaign's own thread, so that a queue at one table holds up no other."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Generic, TypeVar
from weakref import WeakKeyDictionary

from metanow.campaign.context import Snapshot
from metanow.campaign.seat import Seat
from metanow.hosting.feed import Feed, Follower
from metanow.hosting.hosted import HostedCampaign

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
        self._last_tap: object = None
        feed.schedule = self._thread.submit

    async def in_turn(self, job: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._thread.submit(job))

    async def tap(self, job: Callable[[], T]) -> T:
        """Run a page's job in turn, and answer it once the screens show what it did.

        With another tap behind it, it is answered at once, and the two share a rendering.
        """

        def job_and_screens() -> T:
            result = job()
            if self._last_tap is job:
                self._feed.refresh_if_due()
            return result

        self._last_tap = job
        return await self.in_turn(job_and_screens)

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
