"""Keeping the players' records as the waves move and the travellers come and go."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Any

from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.records import Kind, compound
from metanow.rules.history.happenings import HistoryAsserted
from metanow.rules.players import detectors
from metanow.rules.players.copies import BREAK_CARDS, break_card
from metanow.rules.players.requests import GRANTS, waiting
from metanow.rules.players.reveals import REVEALS, TOLD_EVENTS, share_reveals
from metanow.rules.waves.happenings import WaveBroke
from metanow.rules.waves.listener import TimescapeListener
from metanow.rules.waves.movement import WaveMove
from metanow.rules.waves.records import Traveller

_KEPT_BY_TRAVELLER: tuple[Kind[Any], ...] = (detectors.READOUTS, REVEALS, TOLD_EVENTS, GRANTS)


class PlayersListener(TimescapeListener):
    """Detectors are read each morning and on each landing."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft

    def day_ended(self) -> None:
        detectors.read_every_detector(self._draft)

    def traveller_moved(self, before: Traveller, after: Traveller) -> None:
        if self._draft.get(detectors.FITTINGS, after.id):
            detectors.take_reading(self._draft, after)

    def wave_broke(
        self, move: WaveMove, stood: Sequence[Traveller], transformed: Sequence[Traveller]
    ) -> None:
        draft = self._draft
        since = takewhile(lambda it: not isinstance(it, WaveBroke), reversed(draft.happened))
        asserted = next((it for it in since if isinstance(it, HistoryAsserted)), None)
        for traveller in stood:
            card = break_card(draft, traveller, move.to, asserted, traveller in transformed)
            draft.put(BREAK_CARDS, card)

    def party_split(self, party: Traveller, half: Traveller) -> None:
        draft = self._draft
        share_reveals(draft, party, half)
        for kept in draft.all(detectors.READOUTS, compound(party.id)):
            draft.put(detectors.READOUTS, replace(kept, traveller=half.id))
        if fitting := draft.get(detectors.FITTINGS, party.id):
            draft.put(detectors.FITTINGS, replace(fitting, traveller=half.id))
        if card := draft.get(BREAK_CARDS, party.id):
            draft.put(BREAK_CARDS, replace(card, traveller=half.id))

    def party_rejoining(self, party: Traveller, half: Traveller) -> None:
        draft = self._draft
        if any(who.id == half.id for who, _ in waiting(draft)):
            raise MetanowError(
                "request_waiting", f"A request from {half.name} is waiting. Answer it first."
            )
        share_reveals(draft, half, party)
        if not draft.get(detectors.FITTINGS, party.id):
            detectors.fit(draft, party, detectors.detector_of(draft, half))

    def traveller_removed(self, traveller: Traveller) -> None:
        self._draft.remove(detectors.FITTINGS, traveller.id)
        self._draft.remove(BREAK_CARDS, traveller.id)
        for kind in _KEPT_BY_TRAVELLER:
            for record in self._draft.all(kind, compound(traveller.id)):
                self._draft.remove(kind, kind.key(record))
