"""Keeping the players' records as the waves move and the travellers come and go."""

from collections.abc import Sequence
from typing import Any

from metanow.base.records import Kind, compound
from metanow.rules.history.happenings import HistoryAsserted
from metanow.rules.history.keeper import Keeper
from metanow.rules.players import detectors
from metanow.rules.players.copies import BREAK_CARDS, BreakCard, of_break
from metanow.rules.players.requests import GRANTS
from metanow.rules.players.reveals import REVEALS, TOLD_EVENTS
from metanow.rules.waves.movement import WaveMove
from metanow.rules.waves.records import Traveller

_KEPT_BY_TRAVELLER: tuple[Kind[Any], ...] = (detectors.READOUTS, REVEALS, TOLD_EVENTS, GRANTS)


class Watcher(Keeper):
    """Detectors are read each morning and on each landing."""

    def day_ended(self) -> None:
        super().day_ended()
        detectors.read_every_detector(self._draft)

    def traveller_moved(self, before: Traveller, after: Traveller) -> None:
        super().traveller_moved(before, after)
        if self._draft.get(detectors.FITTINGS, after.id):
            detectors.take_reading(self._draft, after)

    def wave_broke(
        self, move: WaveMove, stood: Sequence[Traveller], transformed: Sequence[Traveller]
    ) -> None:
        draft, already = self._draft, len(self._draft.happened)
        super().wave_broke(move, stood, transformed)
        told = [it for it in draft.happened[already:] if isinstance(it, HistoryAsserted)]
        asserted = told[0] if told else None
        for traveller in stood:
            copy = of_break(draft, traveller, move.to, asserted, traveller in transformed)
            draft.put(BREAK_CARDS, BreakCard(traveller.id, copy))

    def traveller_removed(self, traveller: Traveller) -> None:
        super().traveller_removed(traveller)
        self._draft.remove(detectors.FITTINGS, traveller.id)
        self._draft.remove(BREAK_CARDS, traveller.id)
        for kind in _KEPT_BY_TRAVELLER:
            for record in self._draft.all(kind, compound(traveller.id)):
                self._draft.remove(kind, kind.key(record))
