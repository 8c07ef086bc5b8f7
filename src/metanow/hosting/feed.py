"""A campaign's feed: who follows it, and bringing them all up to date at once."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from metanow.campaign.context import Snapshot
from metanow.campaign.opened import OpenCampaign
from metanow.campaign.seat import Seat

T = TypeVar("T")


@dataclass(eq=False)
class Follower(Generic[T]):
    """A seat that follows a campaign, such as an open screen.

    It holds only what it last `read`, so a stalled phone builds no queue.
    """

    seat: Seat
    read: Callable[[Snapshot], T]
    wake: Callable[[], object]
    latest: T | Exception = field(init=False)


class Feed:
    def __init__(self, campaign: OpenCampaign) -> None:
        self.followers: set[Follower[Any]] = set()
        self.schedule: Callable[[Callable[[], None]], object] = lambda job: job()
        """How a refresh is run. A server hands it to a thread."""
        self._campaign = campaign
        self._published: int | None = self.revision
        self._is_due = False

    @property
    def revision(self) -> int:
        with self._campaign.snapshot() as snapshot:
            return snapshot.revision

    def follow(self, follower: Follower[Any]) -> None:
        def catch_up() -> None:
            self._refresh([follower])

        self.followers.add(follower)
        self.schedule(catch_up)

    def publish(self) -> None:
        """Have the followers read again. Changes that come before that starts share it."""
        if self.followers and not self._is_due:
            self._is_due = True
            self.schedule(self.refresh_if_due)

    def publish_outside_changes(self) -> None:
        """Publish if another program has committed something."""
        if self.revision != self._published:
            self.publish()

    def refresh_if_due(self) -> None:
        if self._is_due:
            self._is_due = False
            self._published = self._refresh(self.followers)

    def _refresh(self, followers: Iterable[Follower[Any]]) -> int | None:
        """Let them all read one snapshot, so that they share its work, and then wake them.

        Return the revision that all of them have reached, if the campaign could be read.
        """
        everyone, revision = list(followers), None
        waiting = deque(everyone)
        while waiting:
            # A fault ends the snapshot, which explains it. It is that follower's alone.
            try:
                with self._campaign.snapshot() as snapshot:
                    revision = snapshot.revision if revision is None else revision
                    while waiting:
                        waiting[0].latest = waiting[0].read(snapshot)
                        waiting.popleft()
            except Exception as fault:
                if waiting:
                    waiting.popleft().latest = fault
        for follower in everyone:
            follower.wake()
        return revision
