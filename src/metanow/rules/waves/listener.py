"""What Waves tells the games built on it, without knowing anything about them."""

from collections.abc import Sequence

from metanow.dates import Day
from metanow.rules.waves.movement import WaveMove
from metanow.rules.waves.records import Traveller, Wave


class TimescapeListener:
    """Each hook does nothing until a subclass overrides it, so a timescape can play alone."""

    def wave_started(self, wave: Wave) -> None:
        """A new wave has been put in the line."""

    def wave_placed(self, wave: Wave, was: Day) -> None:
        """The GM has put a wave on another date."""

    def wave_removed(self, wave: Wave) -> None:
        """A wave has left the line."""

    def wave_moved(self, move: WaveMove) -> None:
        """A wave has made this move. Those that it met have yet to be removed."""

    def past_differs(self, move: WaveMove, traveller: Traveller) -> bool:
        """Say whether the mover, having swept, brings another past from before their arrival."""
        return False

    def wave_broke(
        self, move: WaveMove, stood: Sequence[Traveller], transformed: Sequence[Traveller]
    ) -> None:
        """The mover has stopped on a pinned wave or the present, and one of the two is gone.

        Its `wave_removed` comes next. The travellers are given as they were before.
        """

    def traveller_added(self, traveller: Traveller) -> None:
        """A traveller has joined the campaign, and already stands where they begin."""

    def traveller_moved(self, before: Traveller, after: Traveller) -> None:
        """A traveller has jumped or settled."""

    def traveller_renamed(self, traveller: Traveller) -> None:
        """A traveller has a new name."""

    def traveller_removed(self, traveller: Traveller) -> None:
        """A traveller has left the campaign."""

    def party_split(self, party: Traveller, half: Traveller) -> None:
        """A new traveller has split off, and stands beside the party."""

    def party_rejoining(self, party: Traveller, half: Traveller) -> None:
        """One traveller is about to become part of another. Its `traveller_removed` comes next."""

    def day_ended(self) -> None:
        """All five steps are done."""


class Listeners(TimescapeListener):
    """Tells each of several listeners, in order."""

    def __init__(self, listeners: Sequence[TimescapeListener]) -> None:
        self._listeners = listeners

    def wave_started(self, wave: Wave) -> None:
        for listener in self._listeners:
            listener.wave_started(wave)

    def wave_placed(self, wave: Wave, was: Day) -> None:
        for listener in self._listeners:
            listener.wave_placed(wave, was)

    def wave_removed(self, wave: Wave) -> None:
        for listener in self._listeners:
            listener.wave_removed(wave)

    def wave_moved(self, move: WaveMove) -> None:
        for listener in self._listeners:
            listener.wave_moved(move)

    def past_differs(self, move: WaveMove, traveller: Traveller) -> bool:
        return any(listener.past_differs(move, traveller) for listener in self._listeners)

    def wave_broke(
        self, move: WaveMove, stood: Sequence[Traveller], transformed: Sequence[Traveller]
    ) -> None:
        for listener in self._listeners:
            listener.wave_broke(move, stood, transformed)

    def traveller_added(self, traveller: Traveller) -> None:
        for listener in self._listeners:
            listener.traveller_added(traveller)

    def traveller_moved(self, before: Traveller, after: Traveller) -> None:
        for listener in self._listeners:
            listener.traveller_moved(before, after)

    def traveller_renamed(self, traveller: Traveller) -> None:
        for listener in self._listeners:
            listener.traveller_renamed(traveller)

    def traveller_removed(self, traveller: Traveller) -> None:
        for listener in self._listeners:
            listener.traveller_removed(traveller)

    def party_split(self, party: Traveller, half: Traveller) -> None:
        for listener in self._listeners:
            listener.party_split(party, half)

    def party_rejoining(self, party: Traveller, half: Traveller) -> None:
        for listener in self._listeners:
            listener.party_rejoining(party, half)

    def day_ended(self) -> None:
        for listener in self._listeners:
            listener.day_ended()
