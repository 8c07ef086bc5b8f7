"""What a command is given to decide with, and what an ask is given to read."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar, TypeVarTuple

from metanow.base.draft import Draft
from metanow.base.records import View
from metanow.campaign.about import ABOUT, About
from metanow.campaign.seat import HOST, Seat
from metanow.dice import TableDice
from metanow.rules.waves.records import CLOCK
from metanow.store.log import Log, Outcome

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class CommandContext:
    """One command's draft and dice. Deciding touches no clock, file or global generator."""

    def __init__(self, view: View, dice: TableDice, seat: Seat = HOST) -> None:
        self.draft = Draft(view)
        self.dice = dice
        self.seat = seat
        self.outcomes: list[Outcome] = []

    def end_entry(self) -> None:
        """Close one log entry. All the entries of a command are committed and undone together."""
        changes, happened = self.draft.cut()
        clock = self.draft.get(CLOCK)
        if changes or happened:
            day = clock.meta_day if clock else 0
            self.outcomes.append(Outcome(day, self.dice.cut(), happened, changes))


@dataclass(frozen=True)
class Snapshot:
    """One consistent moment of a campaign. It is good until its `with` block ends."""

    view: View
    log: Log
    revision: int
    _worked_out: dict[Hashable, Any] = field(default_factory=dict, init=False, compare=False)

    @cached_property
    def about(self) -> About:
        return self.view.one(ABOUT)

    def once(self, work: Callable[["Snapshot", *Arguments], T], *given: *Arguments) -> T:
        """Return `work(self, *given)`, worked out once for all who share this snapshot."""
        if (work, given) not in self._worked_out:
            self._worked_out[work, given] = work(self, *given)
        result: T = self._worked_out[work, given]
        return result
