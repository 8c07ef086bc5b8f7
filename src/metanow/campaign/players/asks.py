"""Asking what the players know, and what they have asked for."""

from typing import Literal

from pydantic import Field

from metanow.base.records import View
from metanow.campaign.about import WITH_TIMESCAPE
from metanow.campaign.command import Ask
from metanow.campaign.context import Snapshot
from metanow.campaign.fields import KnownName
from metanow.campaign.pause import is_paused
from metanow.campaign.players.reply_types import KnownReply, PlayersReply
from metanow.campaign.players.seats import traveller_in, travels_as
from metanow.campaign.players.state import (
    copy_state,
    detector_state,
    knowledge_state,
    request_state,
)
from metanow.campaign.seat import Seat
from metanow.dates import calendar_of, written
from metanow.rules.joined.travellers import find_reader, readers
from metanow.rules.players.detectors import detector_of
from metanow.rules.players.knowledge import knowledge
from metanow.rules.players.requests import waiting
from metanow.rules.players.reveals import REVEALS
from metanow.rules.waves.records import TRAVELLERS


class AskKnown(Ask):
    """All that a traveller's players may see. A seat may ask it for its own traveller."""

    games = WITH_TIMESCAPE
    ask: Literal["known"] = "known"
    who: KnownName | None = Field(
        None, description="Whose knowledge. Left out: what everybody knows."
    )

    def permits(self, seat: Seat, view: View) -> bool:
        return self.who is None or travels_as(seat, view, self.who)

    def answer_to(self, seat: Seat, snapshot: Snapshot) -> KnownReply:
        view, about, traveller = snapshot.view, snapshot.about, None
        if self.who:
            # A seat's dreamer may have the name of a traveller whom the GM keeps hidden.
            traveller = find_reader(view, self.who) if seat.is_host else traveller_in(seat, view)
        known = knowledge(view, traveller)
        return {
            "title": about.title,
            "opening": about.opening,
            "paused": is_paused(view),
            **knowledge_state(known, calendar_of(view)),
        }


class AskPlayers(Ask):
    """For the GM: the requests that wait, who has which detector, and every reveal."""

    games = WITH_TIMESCAPE
    ask: Literal["players"] = "players"

    def answer(self, snapshot: Snapshot) -> PlayersReply:
        view = snapshot.view
        names = {who.id: who.name for who in readers(view)}
        calendar = calendar_of(view)
        return {
            "requests": [
                {"who": who.name, "date": written(it.date, calendar), **request_state(it, calendar)}
                for who, it in waiting(view)
            ],
            "detectors": [
                {"who": who.name, **detector_state(detector_of(view, who))}
                for who in view.all(TRAVELLERS)
            ],
            "reveals": [
                {
                    "id": it.id,
                    "to": names.get(it.audience),
                    "meta_day": it.meta_day,
                    **copy_state(it.copy),
                }
                for it in sorted(view.all(REVEALS), key=lambda it: it.number)
            ],
        }
