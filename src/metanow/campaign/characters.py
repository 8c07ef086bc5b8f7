"""Whom a seat can play."""

from metanow.base.names import find_named
from metanow.base.records import View
from metanow.campaign.about import ABOUT, WITH_DREAMERS
from metanow.campaign.seat import TABLE, Seat
from metanow.rules.dream.records import DREAMERS
from metanow.rules.waves.records import TRAVELLERS


def characters(view: View) -> dict[str, str]:
    """Return names by id: the dreamers in a game that has them, and otherwise the travellers."""
    if view.one(ABOUT).game in WITH_DREAMERS:
        return {dreamer.id: dreamer.name for dreamer in view.scan(DREAMERS)}
    return {traveller.id: traveller.name for traveller in view.scan(TRAVELLERS)}


def seat_of(view: View, who: str | None) -> Seat:
    """Return a seat for a program: that of a dreamer or traveller or, given none, the table's."""
    if who is None:
        return TABLE
    if view.one(ABOUT).game in WITH_DREAMERS:
        dreamer = find_named(who, view.all(DREAMERS), "dreamer")
        return Seat(f"as-{dreamer.id}", dreamer.name, dreamer.id)
    traveller = find_named(who, view.all(TRAVELLERS), "traveller")
    return Seat(f"as-{traveller.id}", traveller.name, traveller.id)
