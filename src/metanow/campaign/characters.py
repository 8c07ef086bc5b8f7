"""Whom a seat can play."""

from metanow.base.records import View
from metanow.campaign.about import ABOUT, WITH_DREAMERS
from metanow.rules.dream.records import DREAMERS
from metanow.rules.waves.records import TRAVELLERS


def characters(view: View) -> dict[str, str]:
    """Return names by id: the dreamers in a game that has them, and otherwise the travellers."""
    if view.one(ABOUT).game in WITH_DREAMERS:
        return {dreamer.id: dreamer.name for dreamer in view.scan(DREAMERS)}
    return {traveller.id: traveller.name for traveller in view.scan(TRAVELLERS)}
