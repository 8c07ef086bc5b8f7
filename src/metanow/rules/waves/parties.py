"""Splitting a party in two, and making two into one."""

from dataclasses import dataclass, replace

from metanow.base import limits
from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.happenings import Happening, happening
from metanow.base.records import Kind, View
from metanow.dates import calendar_of, spoken
from metanow.rules.waves.listener import TimescapeListener
from metanow.rules.waves.records import TRAVELLERS, Traveller
from metanow.rules.waves.timescape import wave_under
from metanow.rules.waves.travel import add_traveller, remove_traveller


@dataclass(frozen=True)
class Rejoining:
    """Leads from a traveller who has rejoined a party to that party, for their seats to follow."""

    traveller: str
    into: str


@happening("party_split")
class PartySplit(Happening):
    name: str
    half: str


@happening("party_rejoined")
class PartyRejoined(Happening):
    name: str
    half: str


REJOININGS = Kind("rejoining", Rejoining, lambda it: it.traveller)


def party_of(view: View, character: str) -> str:
    """Return the id under which a character now travels."""
    while rejoining := view.get(REJOININGS, character):
        character = rejoining.into
    return character


def split(draft: Draft, listener: TimescapeListener, party: Traveller, name: str) -> Traveller:
    """Make a second traveller, who has been here as long and has as good a machine."""
    half = replace(
        add_traveller(draft, TimescapeListener(), name, None),
        wave=party.wave,
        arrived=party.arrived,
        stay=None if party.embedded else draft.next_number("stay"),
        range_years=party.range_years,
        recharge_days=party.recharge_days,
        jumped_on=party.jumped_on,
        skill=party.skill,
    )
    draft.put(TRAVELLERS, half)
    draft.note(PartySplit(party.name, name))
    listener.party_split(party, half)
    return half


def can_rejoin(half: Traveller, party: Traveller) -> bool:
    return half.id != party.id and half.wave == party.wave


def rejoin(draft: Draft, listener: TimescapeListener, half: Traveller, party: Traveller) -> None:
    """Take one traveller into another, who goes on with the longer stay and the later recharge."""
    if not can_rejoin(half, party):
        raise _apart(draft, half, party)
    notes = limits.joined_notes(party.notes, half.notes)
    draft.note(PartyRejoined(party.name, half.name))
    listener.party_rejoining(party, half)
    arrived = min((it.arrived for it in (party, half) if it.arrived is not None), default=None)
    jumped = max((it.jumped_on for it in (party, half) if it.jumped_on is not None), default=None)
    draft.put(TRAVELLERS, replace(party, arrived=arrived, jumped_on=jumped, notes=notes))
    draft.put(REJOININGS, Rejoining(half.id, party.id))
    remove_traveller(draft, listener, half)


def _apart(view: View, half: Traveller, party: Traveller) -> MetanowError:
    if half.id == party.id:
        return MetanowError("bad_field", f"Both names are {party.name}. Pick another traveller.")
    first, second = (
        "embedded in the present"
        if it.embedded
        else f"on {spoken(wave_under(view, it).date, calendar_of(view))}"
        for it in (half, party)
    )
    return MetanowError(
        "not_together",
        f"They are apart: {half.name} {first}, and {party.name} {second}. "
        "Jump one to the other first.",
    )
