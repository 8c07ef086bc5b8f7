"""Which world a campaign's dreamers live in."""

from functools import partial

from metanow.base.draft import Draft
from metanow.campaign.about import ABOUT
from metanow.campaign.listeners import listeners
from metanow.campaign.seat import Seat
from metanow.campaign.waves.command import read_place
from metanow.rules.dream.world import World
from metanow.rules.joined.world import Timescape


def world(draft: Draft, seat: Seat | None = None) -> World:
    """Return the world as it answers that seat. Given none, it keeps any GM's secrets."""
    return timescape(draft, seat) if draft.one(ABOUT).game == "joined" else World(draft)


def timescape(draft: Draft, seat: Seat | None = None) -> Timescape:
    gm = draft.one(ABOUT).gm
    secrets = gm and not (seat and seat.is_host)
    character = seat.character if seat else None
    return Timescape(draft, listeners, partial(read_place, draft), gm, secrets, character)
