"""A plan: what travellers might do in the coming days."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from metanow.base import limits
from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.campaign.command import Fields
from metanow.campaign.fields import Force, JumpTarget, TravellerName, whole
from metanow.campaign.waves.command import read_place
from metanow.rules.forecast.start import Plan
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


def by_day(steps: Sequence[Planned], days: int) -> Plan:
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


def _make(number: int, step: Planned, scratch: Draft) -> None:
    try:
        step.make(scratch)
    except MetanowError as refusal:
        raise refusal.at(f"Step {number} of the plan, on day {step.day:,}") from None
