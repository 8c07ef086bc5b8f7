"""Emptying a channel's outbox. It follows the table's feed, and no tap ever waits for it."""

import time
from collections.abc import Callable
from contextlib import suppress

from filelock import FileLock, Timeout

from metanow.hosting.discord.channel import Channel, Link
from metanow.hosting.discord.outbox import Post, Removal
from metanow.server.discord.webhook import Delivery, Webhook, new_client

_LONGEST_PAUSE = 120
_DOWN = "Discord cannot be reached. Posts are kept, and sent once it can."
_FAULTS = {
    "down": _DOWN,
    "unanswered": _DOWN,
    "refused": "Discord refused a post. If it is a forum channel, use a text channel’s webhook.",
    "gone": "Discord no longer knows this webhook, so nothing is posted. Give a new address.",
}


class Poster:
    def __init__(self, channel: Channel, now: Callable[[], float] = time.time) -> None:
        self.channel = channel
        self._client = new_client()
        self._now = now
        self._gathered: tuple[str, int] | None = None

    def close(self) -> None:
        self._client.close()

    def step(self) -> bool:
        """Take in the news, and make the next request if one is due. Say whether one was."""
        # Only one program at a time may send, and only it may take a post in flight for lost.
        with suppress(Timeout), FileLock(self.channel.path.with_suffix(".sending"), timeout=0):
            return self._step()
        return False

    def _step(self) -> bool:
        with self.channel.changing() as link:
            if link.in_flight:
                link.outbox.unsure.append(link.in_flight)
                link.in_flight = None
        if (moment := (link.id, self.channel.hosted.feed.revision)) != self._gathered:
            self.channel.gather()
            self._gathered = moment
        with self.channel.changing() as link:
            if link.gone or self._now() < link.not_before:
                return False
            if not (link.failures or link.outbox.waiting):
                return False
            job = None if link.failures else link.outbox.waiting[0]
            if isinstance(job, Post):
                link.in_flight = job
                del link.outbox.waiting[0]
        answer = _send(Webhook(self._client, link.address), job)
        with self.channel.changing() as latest:
            if latest.id == link.id:
                _file(latest, job, answer)
                self._pace(latest, answer)
        return True

    def _pace(self, link: Link, answer: Delivery) -> None:
        """After each failure in a row it waits twice as long."""
        if answer.result != "limited":
            link.failures = link.failures + 1 if answer.result in ("down", "unanswered") else 0
        pause = min(_LONGEST_PAUSE, 2**link.failures) if link.failures else 0
        wait = max(answer.wait, pause)
        link.not_before = self._now() + wait if wait else 0


def _send(webhook: Webhook, job: Post | Removal | None) -> Delivery:
    if job is None:
        return webhook.probe()
    return webhook.post(job.content) if isinstance(job, Post) else webhook.remove(job.message)


def _file(link: Link, job: Post | Removal | None, answer: Delivery) -> None:
    """Note what became of a request."""
    result, outbox = answer.result, link.outbox
    link.in_flight, link.gone = None, result == "gone"
    if result != "limited":
        link.fault = _FAULTS.get(result, "")
    if isinstance(job, Removal) and result in ("done", "refused"):
        outbox.waiting.remove(job)
    elif isinstance(job, Post) and result == "done":
        link.sent += 1
        if answer.message:
            outbox.note_posted(job, answer.message)
    elif isinstance(job, Post) and result in ("unanswered", "refused"):
        outbox.unsure.append(job)
    elif isinstance(job, Post):
        outbox.waiting.insert(0, job)
