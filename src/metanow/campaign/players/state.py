"""A party's knowledge as the protocol writes it."""

from metanow.campaign.players.reply_types import (
    BlipState,
    CopyState,
    DetectorState,
    KnowledgeState,
    OwnJournalLine,
    PartyState,
    ReadoutState,
    RequestState,
)
from metanow.dates import Calendar, written
from metanow.rules.players.detectors import Blip, Detector, Readout
from metanow.rules.players.knowledge import JournalLine, Knowledge, OwnRequest, Party
from metanow.rules.players.requests import Request
from metanow.rules.players.reveals import Copy
from metanow.rules.waves.records import PRESENT


def knowledge_state(known: Knowledge, calendar: Calendar) -> KnowledgeState:
    return {
        "meta_day": known.meta_day,
        "revealed": [
            {"meta_day": it.meta_day, "to_everybody": it.to_everybody, **copy_state(it.copy)}
            for it in known.told
        ],
        "traveller": _party(known.party, calendar) if known.party else None,
    }


def copy_state(copy: Copy) -> CopyState:
    return {
        "title": copy.title,
        "items": [{"date": it.when, "text": it.text, "was": it.was} for it in copy.items],
        "words": copy.words,
    }


def request_state(request: Request | OwnRequest, calendar: Calendar) -> RequestState:
    state: RequestState = {"number": request.number, "meta_day": request.meta_day}
    if request.deed:
        return {**state, "deed": request.deed}
    if request.place:
        state["place"] = request.place
    return {**state, "to": PRESENT if request.to is None else written(request.to, calendar)}


def detector_state(detector: Detector) -> DetectorState:
    return {"grade": detector.grade, "range_years": detector.range_years}


def _party(party: Party, calendar: Calendar) -> PartyState:
    return {
        "name": party.name,
        "date": written(party.date, calendar),
        "arrived": None if party.arrived is None else written(party.arrived, calendar),
        "embedded": party.arrived is None,
        "in_play": party.in_play,
        "place": party.place,
        "range_years": party.machine.range_years,
        "recharge_days": party.machine.recharge_days,
        "ready_in": party.machine.ready_in,
        "detector": detector_state(party.detector),
        "readings": [_readout(it, calendar) for it in party.readouts],
        "journal": [_journal_line(it, calendar) for it in party.journal],
        "requests": [
            {
                **request_state(it, calendar),
                "state": it.state,
                "refusal": it.refusal,
                "answered_on": it.answered_on,
            }
            for it in party.requests
        ],
    }


def _journal_line(line: JournalLine, calendar: Calendar) -> OwnJournalLine:
    event = line.event
    return {
        "meta_day": line.meta_day,
        "date": written(line.date, calendar),
        "what": line.what,
        "lived_by": line.lived_by,
        "event": {"when": event.when, "text": event.text, "title": event.title} if event else None,
    }


def _readout(readout: Readout, calendar: Calendar) -> ReadoutState:
    dated: ReadoutState = {
        "meta_day": readout.meta_day,
        "date": written(readout.date, calendar),
        "grade": readout.detector.grade,
        "range_years": readout.detector.range_years,
    }
    if readout.detector.grade == "warning":
        return {**dated, "warned": readout.warned}
    full = readout.detector.grade == "full"
    return {**dated, "waves": [_blip(it, full, calendar) for it in readout.blips]}


def _blip(blip: Blip, full: bool, calendar: Calendar) -> BlipState:
    found: BlipState = {"date": written(blip.date, calendar)}
    if full:
        return {
            **found,
            "strength": blip.strength,
            "occupied": blip.occupied,
            "inertia": blip.inertia,
        }
    return found
