"""A party's knowledge as the protocol writes it."""

from dataclasses import asdict

from metanow.campaign.command import Reply
from metanow.dates import iso
from metanow.rules.players.detectors import Readout
from metanow.rules.players.knowledge import Knowledge, OwnRequest, Party
from metanow.rules.players.requests import Request
from metanow.rules.players.reveals import Copy
from metanow.rules.waves.records import PRESENT


def knowledge_state(known: Knowledge) -> Reply:
    return {
        "meta_day": known.meta_day,
        "revealed": [
            {"meta_day": it.meta_day, "to_everybody": it.to_everybody} | copy_state(it.copy)
            for it in known.told
        ],
        "traveller": known.party and _party(known.party),
    }


def copy_state(copy: Copy) -> Reply:
    items = [{"date": it.when, "text": it.text, "was": it.was} for it in copy.items]
    return {"title": copy.title, "items": items, "words": copy.words}


def request_state(request: Request | OwnRequest) -> Reply:
    to = PRESENT if request.to is None else iso(request.to)
    asked_for = {"deed": request.deed} if request.deed else {"to": to}
    return {"number": request.number, "meta_day": request.meta_day, **asked_for}


def _party(party: Party) -> Reply:
    return {
        "name": party.name,
        "date": iso(party.date),
        "arrived": None if party.arrived is None else iso(party.arrived),
        "embedded": party.arrived is None,
        "in_play": party.in_play,
        "range_years": party.machine.range_years,
        "recharge_days": party.machine.recharge_days,
        "ready_in": party.machine.ready_in,
        "detector": asdict(party.detector),
        "readings": [_readout(it) for it in party.readouts],
        "journal": [asdict(it) | {"date": iso(it.date)} for it in party.journal],
        "requests": [
            request_state(it)
            | {"state": it.state, "refusal": it.refusal, "answered_on": it.answered_on}
            for it in party.requests
        ],
    }


def _readout(readout: Readout) -> Reply:
    dated = {"meta_day": readout.meta_day, "date": iso(readout.date), **asdict(readout.detector)}
    if readout.detector.grade == "warning":
        return dated | {"warned": readout.warned}
    full = readout.detector.grade == "full"
    waves = [(asdict(it) if full else {}) | {"date": iso(it.date)} for it in readout.blips]
    return dated | {"waves": waves}
