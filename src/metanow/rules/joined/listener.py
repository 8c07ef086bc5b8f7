"""What the timescape does to dreamers, whichever command set it going."""

from collections.abc import Sequence
from dataclasses import replace

from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.names import check_unused
from metanow.rules.dream import countdown
from metanow.rules.dream.records import DREAMERS
from metanow.rules.history.shared_deeds import deeds_at_stake
from metanow.rules.joined import losses
from metanow.rules.joined.travellers import dreamer_within
from metanow.rules.waves.listener import TimescapeListener
from metanow.rules.waves.movement import WaveMove
from metanow.rules.waves.records import Traveller


class DreamersListener(TimescapeListener):
    """It passes over a traveller who is no dreamer, and so over every game but Joined."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft

    def wave_broke(
        self, move: WaveMove, stood: Sequence[Traveller], transformed: Sequence[Traveller]
    ) -> None:
        for traveller in transformed:
            if dreamer := dreamer_within(self._draft, traveller):
                losses.suffer(self._draft, dreamer, deeds_at_stake(self._draft, traveller))

    def day_ended(self) -> None:
        countdown.count(self._draft, "rounds")

    def traveller_moved(self, before: Traveller, after: Traveller) -> None:
        if dreamer := dreamer_within(self._draft, after):
            if after.embedded:
                raise MetanowError(
                    "dreamer",
                    f"{dreamer.name} is a dreamer, and one who settled could not dream. "
                    "Leave them standing on the present.",
                )
            losses.leave_behind(self._draft, dreamer)

    def traveller_renamed(self, traveller: Traveller) -> None:
        if dreamer := dreamer_within(self._draft, traveller):
            others = (other for other in self._draft.all(DREAMERS) if other.id != dreamer.id)
            check_unused(traveller.name, others, "dreamer")
            self._draft.put(DREAMERS, replace(dreamer, name=traveller.name))

    def party_split(self, party: Traveller, half: Traveller) -> None:
        self._check_no_dreamer(party)

    def party_rejoining(self, party: Traveller, half: Traveller) -> None:
        self._check_no_dreamer(party, half)

    def _check_no_dreamer(self, *travellers: Traveller) -> None:
        for traveller in travellers:
            if dreamer := dreamer_within(self._draft, traveller):
                raise MetanowError(
                    "dreamer",
                    f"{dreamer.name} is a dreamer, not a party. They part and meet by journeys.",
                )

    def traveller_removed(self, traveller: Traveller) -> None:
        if dreamer := dreamer_within(self._draft, traveller):
            raise MetanowError(
                "dreamer",
                f"{dreamer.name} is a dreamer. Remove the dreamer, and the traveller goes too.",
            )
