"""The steps that a forecast is made of. Each is played in all futures at once."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

import numpy as np
from numpy.typing import NDArray

from metanow.dates import Day
from metanow.rules.forecast.tables import STRENGTHS, RuleTable, Values, new_inertias

Key = str | Day
"""A wave's id stands for its strength, and a cell's first day for its inertia."""
State = dict[Key, Values]


@dataclass(frozen=True, slots=True, eq=False)
class WorkOnWaves:
    """An attempt, an accident or a cell's pull. One ticket serves all these waves."""

    table: RuleTable
    cell: Day
    waves: tuple[str, ...]

    @property
    def tickets(self) -> int:
        return self.table.tickets

    @property
    def reads(self) -> Sequence[Key]:
        return (self.cell, *self.waves)

    @property
    def writes(self) -> Sequence[Key]:
        return self.waves

    def play(self, state: State, ticket: Values) -> None:
        for wave in self.waves:
            state[wave] = self.table.look_up(state[wave], state[self.cell], ticket)


class WorkOnInertia(WorkOnWaves):
    """The strongest of a cell's free waves stirs its inertia."""

    __slots__ = ()

    @property
    def writes(self) -> Sequence[Key]:
        return (self.cell,)

    def play(self, state: State, ticket: Values) -> None:
        strongest = _greatest(state, self.waves)
        state[self.cell] = self.table.look_up(strongest, state[self.cell], ticket)


@dataclass(frozen=True, slots=True, eq=False)
class TakeStrength:
    """By house rule, a mover takes the strength of a stronger wave that it overran."""

    mover: str
    overrun: tuple[str, ...]
    tickets = 1

    @property
    def reads(self) -> Sequence[Key]:
        return (self.mover, *self.overrun)

    @property
    def writes(self) -> Sequence[Key]:
        return (self.mover,)

    def play(self, state: State, ticket: Values) -> None:
        state[self.mover] = _greatest(state, self.reads)


@dataclass(frozen=True, slots=True, eq=False)
class OpenCell:
    """The present has run beyond the last cell, and the new one's inertia is rolled."""

    cell: Day
    band: int
    reads = ()

    @property
    def tickets(self) -> int:
        return len(new_inertias(self.band))

    @property
    def writes(self) -> Sequence[Key]:
        return (self.cell,)

    def play(self, state: State, ticket: Values) -> None:
        state[self.cell] = new_inertias(self.band).take(ticket)


@dataclass(frozen=True, slots=True, eq=False)
class Watch:
    """A count, at one moment, of a strength, of an inertia, or of a cell and a wave together."""

    reads: tuple[Key, ...]
    certain: bool
    """Whether no die can have touched it yet."""

    @property
    def size(self) -> int:
        return int(len(STRENGTHS) ** len(self.reads))


Roll = WorkOnWaves | TakeStrength | OpenCell
Step = Roll | Watch


def packed(state: State, keys: Sequence[Key]) -> NDArray[np.int64]:
    """Write each future's values as the digits of one number."""
    number = state[keys[0]].astype(np.int64)
    for key in keys[1:]:
        number = number * len(STRENGTHS) + state[key]
    return number


def _greatest(state: State, waves: Sequence[Key]) -> Values:
    return reduce(np.maximum, (state[wave] for wave in waves))
