"""Dream's part of the state."""

from typing import Literal

from metanow.base.records import View
from metanow.campaign.about import WITH_DREAMERS
from metanow.campaign.command import Ask, Reply
from metanow.campaign.context import Snapshot
from metanow.campaign.pause import is_paused
from metanow.campaign.seat import Seat
from metanow.dates import iso
from metanow.rules.dream.backing import tally
from metanow.rules.dream.dreams import dreamer_of, ending_is_near, story_number
from metanow.rules.dream.menace import latest_fray
from metanow.rules.dream.proposing import party, waiting_for
from metanow.rules.dream.records import (
    ATTRIBUTES,
    DREAMERS,
    DREAMS,
    MARK_OF,
    MENACES,
    Destination,
    Dream,
    Dreamer,
    Journey,
    Proposal,
    Relief,
)
from metanow.rules.dream.resolving import reliefs
from metanow.rules.dream.table import on_table, stage


class AskDream(Ask):
    """The `dream` part of the state. None of it is secret, so any seat may ask."""

    games = WITH_DREAMERS

    ask: Literal["dream"] = "dream"

    def permits(self, seat: Seat, view: View) -> bool:
        return True

    def answer(self, snapshot: Snapshot) -> Reply:
        return {"dream": dream_state(snapshot.view)}


def dream_state(view: View) -> Reply:
    proposal, fray = on_table(view), latest_fray(view)
    return {
        "stage": stage(view),
        "paused": is_paused(view),
        "proposal": proposal and _proposal(view, proposal),
        "waiting_for": _names(waiting_for(view)),
        "dreamers": [_dreamer(dreamer) for dreamer in view.all(DREAMERS)],
        "dreams": [_dream(view, dream) for dream in view.all(DREAMS)],
        "fray": fray and dict(vars(fray)),
        "story": story_number(view),
        "ending_suggested": ending_is_near(view),
    }


def _names(dreamers: list[Dreamer]) -> list[str]:
    return [dreamer.name for dreamer in dreamers]


def _place(place: Destination) -> str:
    return place.words if place.day is None else iso(place.day)


def _dreamer(dreamer: Dreamer) -> Reply:
    return {
        "id": dreamer.id,
        "name": dreamer.name,
        **{attribute: dreamer.score(attribute) for attribute in ATTRIBUTES},
        "status": dreamer.status,
        **{menace: dreamer.track(menace).level for menace in MENACES},
        "gained": {menace: dreamer.track(menace).gained for menace in MENACES},
        **{f"{MARK_OF[menace]}s": list(dreamer.track(menace).marks) for menace in MENACES},
        "owes": {MARK_OF[menace]: dreamer.track(menace).owed for menace in MENACES},
        "can_heal": dreamer.can_heal,
        "sitting_out": dreamer.sitting_out,
        "at": dreamer.at and _place(dreamer.at),
    }


def _dream(view: View, dream: Dream) -> Reply:
    told = {key: value for key, value in vars(dream).items() if key != "dreamer"}
    return told | {"who": dreamer_of(view, dream)}


def _proposal(view: View, proposal: Proposal) -> Reply:
    votes = tally(view, proposal)
    shared = {
        "id": proposal.id,
        "who": view.one(DREAMERS, proposal.maker).name,
        "needed": votes.needed,
        "agreed": _names(votes.agreed),
        "refused": _names(votes.refused),
    }
    if isinstance(proposal, Journey):
        return shared | {"to": _place(proposal.to), "party": _names(party(view, proposal))}
    offered = reliefs(view, proposal) if proposal.stage == "one" else []
    return shared | {
        "attribute": proposal.attribute,
        "text": proposal.text,
        "against": proposal.against and view.one(DREAMERS, proposal.against).name,
        "menace": proposal.menace,
        "supersedes": proposal.supersedes,
        "face": proposal.face,
        "instead": [relief_fields(view, relief) for relief in offered],
        "healing": proposal.healing and relief_fields(view, proposal.healing),
    }


def relief_fields(view: View, relief: Relief) -> Reply:
    """Return a use of a 1 as `choose` takes it."""
    target = view.one(DREAMERS, relief.dreamer).name
    fields = {"choice": relief.use, "target": target, "menace": relief.menace}
    return fields | ({"mark": relief.mark} if relief.mark else {})
