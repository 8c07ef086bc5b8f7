"""Asking how a round stands, and what one dreamer sees."""

from typing import Literal

from pydantic import Field

from metanow.base.records import View
from metanow.campaign.about import ABOUT
from metanow.campaign.command import Ask, OpenToAll
from metanow.campaign.context import Snapshot
from metanow.campaign.dream.command import DreamerName, plays
from metanow.campaign.fields import Label
from metanow.campaign.joined.command import JOINED
from metanow.campaign.joined.reply_types import (
    HereReply,
    LostDream,
    NearEvent,
    ProposedAnswerState,
    RoundReply,
)
from metanow.campaign.seat import Seat
from metanow.dates import calendar_of, written
from metanow.rules.dream.records import DREAMERS
from metanow.rules.dream.table import find_dreamer
from metanow.rules.history.questions import Asked
from metanow.rules.joined import answering, diverging, holding, losses, sights
from metanow.rules.joined.records import DREAMER_TRAVELLERS, ProposedAnswer
from metanow.rules.joined.travellers import has_dreamed, traveller_of
from metanow.rules.waves.records import CLOCK
from metanow.rules.waves.timescape import wave_under

_EVENTS_LISTED = 20


class AskRound(OpenToAll, Ask):
    """Who has dreamed in this round, who may keep a dream, and the answers before the table."""

    games = JOINED
    ask: Literal["round"] = "round"

    def answer(self, snapshot: Snapshot) -> RoundReply:
        view = snapshot.view
        dreamers = view.all(DREAMERS)
        turn = None if snapshot.about.gm else answering.whose_turn(view)
        return {
            "meta_day": view.one(CLOCK).meta_day,
            "dreamed": [it.name for it in dreamers if has_dreamed(view, it)],
            "yet_to_dream": [
                it.name for it in dreamers if it.is_active and not has_dreamed(view, it)
            ],
            "may_keep": [it.name for it in dreamers if losses.chance(view, it)],
            "next_to_answer": turn.name if turn else None,
            "answers": [_proposed_answer(view, *pair) for pair in answering.proposed_answers(view)],
            "offers": [
                {"offer": it.id, "title": it.title, "when": it.date}
                for it in diverging.offers(view)
            ],
        }


def _proposed_answer(
    view: View, proposed_answer: ProposedAnswer, asked: Asked
) -> ProposedAnswerState:
    votes = answering.tally(view, proposed_answer)
    state: ProposedAnswerState = {
        "proposal": proposed_answer.id,
        "question": asked.id,
        "event": asked.event.id,
        "who": view.one(DREAMERS, proposed_answer.maker).name,
        "answer": proposed_answer.answer,
        "text": proposed_answer.text,
        "bought": proposed_answer.bought,
        "needed": votes.needed,
        "agreed": [it.name for it in votes.agreed],
        "refused": [it.name for it in votes.refused],
    }
    if holding.costs_entanglement(view, asked, proposed_answer.answer):
        state["priced"] = True
    return state


class AskHere(Ask):
    """A dreamer's date, the events near it and their wiped dreams. With a GM, as they know them."""

    games = JOINED
    ask: Literal["here"] = "here"
    who: DreamerName
    search: Label = Field("", description="List only the events that have these words.")

    def permits(self, seat: Seat, view: View) -> bool:
        return not view.one(ABOUT).gm or plays(seat, view, self.who)

    def answer_to(self, seat: Seat, snapshot: Snapshot) -> HereReply:
        view, gm = snapshot.view, snapshot.about.gm
        dreamer = find_dreamer(view, self.who)
        home = view.one(DREAMER_TRAVELLERS, dreamer.id).home
        calendar = calendar_of(view)
        reply: HereReply = {
            "who": dreamer.name,
            "home": None if home is None else written(home, calendar),
            "date": None,
            "pool": None,
            "today": [],
            "ahead": [],
            "more": False,
            "loss": None,
        }
        traveller = traveller_of(view, dreamer.id)
        if traveller is None:
            return reply
        if chance := losses.chance(view, dreamer):
            lost = [LostDream(dream=it.name, text=it.text) for it in chance.lost]
            reply["loss"] = {"failed": chance.failed, "dreams": lost}
        wave = wave_under(view, traveller)
        near = sights.near(view, traveller, _EVENTS_LISTED, secrets=gm, words=self.search)
        known = sights.known(view, traveller) if gm and seat.is_host else {}
        ids = {seen.id: event.id for event, seen in known.items()}
        if near.behind:
            reply["behind"] = [_near_event(it, ids) for it in near.behind]
        return {
            **reply,
            "date": written(wave.date, calendar),
            "pool": None if gm else wave.attempts,
            "today": [_near_event(it, ids) for it in near.today],
            "ahead": [_near_event(it, ids) for it in near.ahead],
            "more": near.more,
        }


def _near_event(seen: sights.Sight, ids: dict[str, str]) -> NearEvent:
    return {
        "id": ids.get(seen.id, seen.id),
        "date": seen.date,
        "title": seen.title,
        "text": seen.text,
    }
