"""A trial plan whose steps are given by the day, and not in a queue."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from metanow.base import limits
from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.names import loosely
from metanow.campaign.command import Fields, Reply
from metanow.campaign.fields import Force, JumpTarget, TravellerName, whole
from metanow.campaign.waves.command import read_place
from metanow.rules.forecast.start import Moves
from metanow.rules.waves import travel
from metanow.rules.waves.listener import TimescapeListener
from metanow.rules.waves.timescape import find_traveller, wave_under


class Planned(Fields):
    day: Annotated[int, *whole(0, limits.DAYS, "How many days from now. Today is 0.")]
    do: Literal["jump", "attempt", "settle"] = Field(description="What they do.")
    who: TravellerName
    to: JumpTarget | None = None
    force: Force = False
    count: Annotated[int, *whole(1, 1000)] = Field(1, description="For attempts: how many.")

    @model_validator(mode="after")
    def _only_a_jump_goes_somewhere(self) -> Self:
        if self.do == "jump" and self.to is None:
            raise ValueError("A jump needs somewhere to go. Add `to`.")
        if self.do != "jump" and self.to is not None:
            raise ValueError("Only a jump goes somewhere. Leave `to` out.")
        return self

    def make(self, scratch: Draft) -> None:
        traveller = find_traveller(scratch, self.who)
        if self.to is not None:
            to = read_place(scratch, self.to, wave_under(scratch, traveller).date)
            travel.jump(scratch, TimescapeListener(), traveller, to, force=self.force)
        elif self.do == "attempt":
            travel.note_attempts(scratch, traveller, self.count)
        else:
            travel.settle(scratch, TimescapeListener(), traveller)


def by_day(steps: Sequence[Planned], days: int) -> Moves:
    """Sort the steps into their days, keeping their order within each."""
    plan: defaultdict[int, list[Callable[[Draft], None]]] = defaultdict(list)
    for number, step in enumerate(steps, 1):
        if step.day >= days:
            raise MetanowError(
                "bad_plan",
                f"Step {number} of the plan is on day {step.day:,}, and the forecast ends before "
                f"that day is played. Forecast at least {step.day + 1:,} days.",
            )
        plan[step.day].append(partial(_make, number, step))
    return plan


def as_queues(steps: Sequence[Planned]) -> dict[str, list[Reply]]:
    """Write each traveller's steps as `set_plan` takes them, with waits for the days between."""
    queues: dict[str, list[Reply]] = {}
    reached: dict[str, tuple[str, int]] = {}
    for step in sorted(steps, key=lambda step: step.day):
        who, day = reached.get(loosely(step.who), (step.who, 0))
        queue = queues.setdefault(who, [])
        if step.day > day:
            queue.append({"wait": step.day - day})
        fields = {"jump": ("to", "force"), "attempt": ("count",), "settle": ()}[step.do]
        queue.append(step.given("do", *fields))
        reached[loosely(who)] = who, step.day
    return queues


def _make(number: int, step: Planned, scratch: Draft) -> None:
    try:
        step.make(scratch)
    except MetanowError as refusal:
        raise refusal.at(f"Step {number} of the plan, on day {step.day:,}") from None
