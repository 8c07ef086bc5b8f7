"""Dream's part of the state."""

from typing import Literal

from metanow.base.records import View
from metanow.campaign.about import WITH_DREAMERS
from metanow.campaign.command import Ask, OpenToAll
from metanow.campaign.context import Snapshot
from metanow.campaign.dream.reply_types import (
    CountdownState,
    DreamerState,
    DreamReply,
    DreamState,
    FrayState,
    ProposalState,
    ProposedDreamState,
    ProposedJourneyState,
    ReliefChoice,
    TrueDream,
)
from metanow.campaign.pause import is_paused
from metanow.dates import Calendar, calendar_of, written
from metanow.rules.dream.backing import tally
from metanow.rules.dream.countdown import COUNTDOWN
from metanow.rules.dream.dreams import dreamer_of, ending_is_near, story_number
from metanow.rules.dream.menace import latest_fray
from metanow.rules.dream.proposing import party, waiting_for
from metanow.rules.dream.records import (
    DREAMERS,
    DREAMS,
    MARK_OF,
    MENACES,
    Destination,
    Dream,
    Dreamer,
    Fray,
    Journey,
    Proposal,
    Relief,
)
from metanow.rules.dream.resolving import reliefs
from metanow.rules.dream.table import on_table, stage


class AskDream(OpenToAll, Ask):
    """The `dream` part of the state. None of it is secret, so any seat may ask."""

    games = WITH_DREAMERS

    ask: Literal["dream"] = "dream"

    def answer(self, snapshot: Snapshot) -> DreamReply:
        return {"dream": dream_state(snapshot.view)}


def dream_state(view: View) -> DreamState:
    proposal, fray = on_table(view), latest_fray(view)
    calendar = calendar_of(view)
    return {
        "stage": stage(view),
        "paused": is_paused(view),
        "proposal": _proposal(view, proposal) if proposal else None,
        "waiting_for": _names(waiting_for(view)),
        "dreamers": [_dreamer(dreamer, calendar) for dreamer in view.all(DREAMERS)],
        "dreams": [_dream(view, dream) for dream in view.all(DREAMS)],
        "fray": _fray(fray) if fray else None,
        "story": story_number(view),
        "ending_suggested": ending_is_near(view),
        "countdown": _countdown(view),
    }


def _names(dreamers: list[Dreamer]) -> list[str]:
    return [dreamer.name for dreamer in dreamers]


def _place(place: Destination, calendar: Calendar) -> str:
    return place.words if place.day is None else written(place.day, calendar)


def _countdown(view: View) -> CountdownState | None:
    if (it := view.get(COUNTDOWN)) is None:
        return None
    return {"name": it.name, "steps": it.steps, "left": it.left, "runs_on": it.runs_on}


def _fray(fray: Fray) -> FrayState:
    return {"id": fray.id, "who": fray.who, "menace": fray.menace, "told": fray.told}


def _dreamer(dreamer: Dreamer, calendar: Calendar) -> DreamerState:
    return {
        "id": dreamer.id,
        "name": dreamer.name,
        "foresight": dreamer.foresight,
        "selfhood": dreamer.selfhood,
        "empathy": dreamer.empathy,
        "status": dreamer.status,
        "wakening": dreamer.wakening.level,
        "entanglement": dreamer.entanglement.level,
        "gained": {menace: dreamer.track(menace).gained for menace in MENACES},
        "alienations": list(dreamer.wakening.marks),
        "painful_truths": list(dreamer.entanglement.marks),
        "owes": {MARK_OF[menace]: dreamer.track(menace).owed for menace in MENACES},
        "can_heal": dreamer.can_heal,
        "sitting_out": dreamer.sitting_out,
        "at": _place(dreamer.at, calendar) if dreamer.at else None,
    }


def _dream(view: View, dream: Dream) -> TrueDream:
    return {
        "id": dream.id,
        "who": dreamer_of(view, dream),
        "attribute": dream.attribute,
        "text": dream.text,
        "superseded": dream.superseded,
        "wiped": dream.wiped,
    }


def _proposal(view: View, proposal: Proposal) -> ProposedDreamState | ProposedJourneyState:
    votes = tally(view, proposal)
    shared: ProposalState = {
        "id": proposal.id,
        "who": view.one(DREAMERS, proposal.maker).name,
        "needed": votes.needed,
        "agreed": _names(votes.agreed),
        "refused": _names(votes.refused),
    }
    if isinstance(proposal, Journey):
        return ProposedJourneyState(
            {
                **shared,
                "to": _place(proposal.to, calendar_of(view)),
                "party": _names(party(view, proposal)),
            }
        )
    offered = reliefs(view, proposal) if proposal.stage == "one" else []
    dream: ProposedDreamState = {
        **shared,
        "attribute": proposal.attribute,
        "text": proposal.text,
        "against": proposal.against and view.one(DREAMERS, proposal.against).name,
        "menace": proposal.menace,
        "supersedes": proposal.supersedes,
        "face": proposal.face,
        "instead": [relief_fields(view, relief) for relief in offered],
        "healing": relief_fields(view, proposal.healing) if proposal.healing else None,
    }
    return dream


def relief_fields(view: View, relief: Relief) -> ReliefChoice:
    target = view.one(DREAMERS, relief.dreamer).name
    fields: ReliefChoice = {"choice": relief.use, "target": target, "menace": relief.menace}
    return {**fields, "mark": relief.mark} if relief.mark else fields
