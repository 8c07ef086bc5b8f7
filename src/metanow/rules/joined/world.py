"""The timescape as the world that Dream is played in."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.dates import Day, spoken, storing_calendar
from metanow.rules.dream.records import Aim, Destination, Dream, Dreamer
from metanow.rules.dream.world import World
from metanow.rules.joined import aiming, answering, losses, meeting, mending, travellers
from metanow.rules.joined.records import DREAMER_TRAVELLERS
from metanow.rules.waves import travel
from metanow.rules.waves.listener import TimescapeListener
from metanow.rules.waves.records import CLOCK
from metanow.rules.waves.timescape import check_within, means_present, present

THE_PRESENT = Destination("the present")
"""How far the present has run would tell of hidden waves, so with a GM it is dated on arrival."""


@dataclass
class Timescape(World):
    """With `secrets`, a player is asking in a game with a GM. `character` is whom they play."""

    draft: Draft
    listening: aiming.Listening
    read_place: Callable[[str, Day | None], Day]
    gm: bool
    secrets: bool
    character: str | None = None

    @cached_property
    def listener(self) -> TimescapeListener:
        return self.listening(self.draft)

    def dreamer_added(self, dreamer: Dreamer, home: str | None) -> None:
        known = travellers.namesake(self.draft, dreamer)
        if known and (not self.secrets or known.id == self.character):
            travellers.adopt(self.draft, self.listener, dreamer, known)
        else:
            travellers.add_traveller_for(
                self.draft, self.listener, dreamer, present(self.draft).date
            )
        if home is not None:
            self.name_home(dreamer, home)

    def name_home(self, dreamer: Dreamer, typed: str) -> None:
        traveller = travellers.traveller_of(self.draft, dreamer.id)
        start = travellers.wave_of(self.draft, dreamer).date if traveller and self.secrets else None
        day = self.read_place(typed, start)
        self._check_within(day, typed)
        travellers.name_home(self.draft, self.listener, dreamer, day)

    def dreamer_renamed(self, dreamer: Dreamer) -> None:
        travellers.rename(self.draft, dreamer)

    def dreamer_left(self, dreamer: Dreamer) -> None:
        losses.leave_behind(self.draft, dreamer)
        travellers.vanish(self.draft, dreamer)
        self.table_changed()

    def dreamer_returned(self, dreamer: Dreamer) -> None:
        travellers.reappear(self.draft, dreamer)

    def dreamer_removed(self, dreamer: Dreamer) -> None:
        losses.leave_behind(self.draft, dreamer)
        travellers.remove(self.draft, self.listener, dreamer)

    def table_changed(self) -> None:
        answering.review(self.draft, self)

    def check_aim(self, dreamer: Dreamer, aim: Aim) -> Aim:
        traveller = travellers.traveller_in_play(self.draft, dreamer)
        return aiming.check_aim(self.draft, traveller, aim, secrets=self.secrets)

    def dream_rolled(self, dreamer: Dreamer) -> None:
        today = self.draft.one(CLOCK).meta_day
        self.draft.put(
            DREAMER_TRAVELLERS,
            replace(self.draft.one(DREAMER_TRAVELLERS, dreamer.id), dreamed_on=today),
        )

    def came_true(self, dreamer: Dreamer, dream: Dream, aim: Aim) -> None:
        traveller = travellers.traveller_in_play(self.draft, dreamer)
        aiming.do_dream(self.draft, self.listening, traveller, dream, aim)

    def dream_changed(self, before: Dream, after: Dream) -> None:
        mending.mend(self.draft, before, after)

    def destination(self, dreamer: Dreamer, typed: str) -> Destination:
        if not dreamer.in_play:
            return super().destination(dreamer, typed)
        if friend := meeting.read_meeting(self.draft, dreamer, typed):
            return friend
        day = self.read_place(typed, travellers.wave_of(self.draft, dreamer).date)
        self._check_within(day, typed)
        travel.check_jump(self.draft, travellers.traveller_in_play(self.draft, dreamer), day)
        return (
            THE_PRESENT
            if self.gm and means_present(typed)
            else Destination(spoken(day, storing_calendar(self.draft)), day)
        )

    def journey_went(self, party: list[Dreamer], to: Destination) -> Destination:
        day = meeting.day_of(self.draft, to)
        self._check_within(day, to.words)
        for dreamer in party:
            if travellers.wave_of(self.draft, dreamer).date != day:
                travel.jump(
                    self.draft,
                    self.listener,
                    travellers.traveller_in_play(self.draft, dreamer),
                    day,
                )
        return Destination(spoken(day, storing_calendar(self.draft)), day)

    def _check_within(self, day: Day, typed: str) -> None:
        try:
            check_within(self.draft, day)
        except MetanowError as refusal:
            if not self.secrets:
                raise
            raise MetanowError(
                refusal.code, f"No dream reaches {typed}. Try a nearer date, or ask the GM."
            ) from None
