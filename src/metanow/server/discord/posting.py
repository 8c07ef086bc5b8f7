"""The server's thread that posts for every open campaign that has a channel."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from metanow.base.errors import MetanowError
from metanow.hosting.discord.channel import Channel
from metanow.hosting.discord.status import Status
from metanow.hosting.hosted import HostedCampaign
from metanow.hosting.site import Site

if TYPE_CHECKING:
    from metanow.server.discord.poster import Poster

_SECONDS_BETWEEN_LOOKS = 0.5
_SECONDS_TO_FINISH = 1


@contextmanager
def posting(site: Site) -> Iterator[None]:
    """Stopping does not wait out a request that hangs. Its post is then one to be unsure of."""
    stopping, rounds = threading.Event(), Rounds(site)

    def run() -> None:
        while not stopping.wait(0 if rounds.make_one() else _SECONDS_BETWEEN_LOOKS):
            pass
        rounds.close()

    thread = threading.Thread(target=run, name="discord", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join(_SECONDS_TO_FINISH)


class Rounds:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._posters: dict[HostedCampaign, Poster] = {}

    def make_one(self) -> bool:
        """Give each channel one step, and say whether any had work."""
        opened = self._site.registry.opened()
        for closed in self._posters.keys() - opened:
            self._posters.pop(closed).close()
        steps = [self._step(hosted) for hosted in opened]
        return any(steps)

    def close(self) -> None:
        for poster in self._posters.values():
            poster.close()

    def _step(self, hosted: HostedCampaign) -> bool:
        channel = Channel(self._site.registry.folder, hosted)
        worked, status = False, None
        try:
            worked = channel.path.exists() and self._poster(channel).step()
            status = channel.status()
        except MetanowError as refusal:
            if refusal.code != "no_webhook":
                status = Status(trouble=f"Nothing is being posted to Discord. {refusal.message}")
        except Exception as fault:  # One campaign's fault must not end the thread.
            status = Status(trouble="Nothing is being posted to Discord, by a fault in Metanow.")
            if status != hosted.discord:
                logging.getLogger(__name__).error("Posting to Discord: %s", type(fault).__name__)
        hosted.show_discord(status)
        return worked

    def _poster(self, channel: Channel) -> "Poster":
        from metanow.server.discord.poster import Poster  # Most servers never need httpx.

        if channel.hosted not in self._posters:
            self._posters[channel.hosted] = Poster(channel)
        return self._posters[channel.hosted]
