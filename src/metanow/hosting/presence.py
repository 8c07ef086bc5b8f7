"""Which seats have a page open, for players who cannot see the room."""

import time

_SECONDS_OF_GRACE = 5
"""Going from one page to the next is not leaving."""


class Presence:
    def __init__(self) -> None:
        self.connected: frozenset[str] = frozenset()
        """The ids of those seats."""
        self.pages: dict[object, str] = {}
        """The seat of each open page. A host who looks through a seat's eyes is not that seat."""
        self._last_seen: dict[str, float] = {}

    def take_stock(self) -> bool:
        """Bring `connected` up to date, and say whether it changed."""
        now, before = time.monotonic(), self.connected
        seen = self._last_seen | dict.fromkeys(list(self.pages.values()), now)
        self._last_seen = {seat: at for seat, at in seen.items() if at > now - _SECONDS_OF_GRACE}
        self.connected = frozenset(self._last_seen)
        return self.connected != before
