"""Who is told when a timescape changes."""

from metanow.base.draft import Draft
from metanow.rules.history.listener import HistoryListener
from metanow.rules.joined.listener import DreamersListener
from metanow.rules.plans.following import PlansListener
from metanow.rules.players.listener import PlayersListener
from metanow.rules.waves.listener import Listeners

# In the order in which they are told: each may read what those before it have written.
_LISTENERS = (HistoryListener, PlayersListener, DreamersListener, PlansListener)


def listeners(draft: Draft) -> Listeners:
    return Listeners([listener(draft) for listener in _LISTENERS])
