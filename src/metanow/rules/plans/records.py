"""A traveller's plan, and its steps."""

from dataclasses import dataclass
from typing import Literal

from metanow.base.records import Kind, View, sortable
from metanow.dates import Day, Span
from metanow.rules.history.deeds import Intent


@dataclass(frozen=True)
class WaitStep:
    days: int
    do: Literal["wait"] = "wait"


@dataclass(frozen=True)
class JumpStep:
    """It goes to a date, or a distance from where they then stand, or with neither, the present."""

    date: Day | None = None
    distance: Span | None = None
    force: bool = False
    place: str | None = None
    do: Literal["jump"] = "jump"


@dataclass(frozen=True)
class AttemptStep:
    count: int = 1
    do: Literal["attempt"] = "attempt"


@dataclass(frozen=True)
class DeedStep:
    intent: Intent
    do: Literal["deed"] = "deed"


@dataclass(frozen=True)
class SettleStep:
    do: Literal["settle"] = "settle"


Step = WaitStep | JumpStep | AttemptStep | DeedStep | SettleStep


@dataclass(frozen=True)
class Plan:
    """`steps` are those still to come. One who `flees` cuts a wait short to escape a wave."""

    traveller: str
    number: int
    """The traveller's own, so that plans are followed in the order in which they were added."""
    steps: tuple[Step, ...]
    goal: str = ""
    flees: bool = False


PLANS = Kind("plan", Plan, lambda plan: plan.traveller, lambda plan: sortable(plan.number))


def plans_under_way(view: View) -> list[Plan]:
    return [plan for plan in view.scan(PLANS) if plan.steps]
