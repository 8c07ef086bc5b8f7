"""Who keeps history when a timescape changes."""

from metanow.base.draft import Draft
from metanow.campaign.about import ABOUT
from metanow.rules.joined.keeper import DreamKeeper
from metanow.rules.players.keeper import Watcher
from metanow.rules.waves.chronicle import Chronicle


def chronicle(draft: Draft) -> Chronicle:
    return DreamKeeper(draft) if draft.one(ABOUT).game == "joined" else Watcher(draft)
