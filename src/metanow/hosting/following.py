"""Reading a seat's feed of sentences while the table plays on."""

import time
from collections.abc import Iterator
from contextlib import closing

from metanow.campaign.context import Snapshot
from metanow.campaign.opened import OpenCampaign
from metanow.campaign.seat import Seat
from metanow.views.feed.following import FeedReply, feed

SECONDS_BETWEEN_LOOKS = 0.25


def read_feed(campaign: OpenCampaign, seat: Seat, after: str | None) -> FeedReply:
    """It reads over a connection of its own, so that no tap waits for it."""
    with campaign.naming_the_way_out(), closing(campaign.file.again()) as file, file.transaction():
        return feed(Snapshot(file.remembered(), file.log, file.revision), seat, after)


def has_news(reply: FeedReply) -> bool:
    return bool(reply["items"] or reply["withdrawn"])


def follow_feed(campaign: OpenCampaign, seat: Seat, after: str | None) -> Iterator[FeedReply]:
    """Yield each reading that has news, waiting for as long as it takes."""
    last_read = None
    while True:
        with campaign.snapshot() as snapshot:
            revision = snapshot.revision
        if revision == last_read:
            time.sleep(SECONDS_BETWEEN_LOOKS)
            continue
        reply, last_read = read_feed(campaign, seat, after), revision
        after = reply["cursor"]
        if has_news(reply):
            yield reply
