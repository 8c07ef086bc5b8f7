"""A step of a plan, as a line gives it and as a reply writes it."""

from typing import Annotated, Literal, Self

from pydantic import ConfigDict, Field, model_validator

from metanow.base import limits
from metanow.base.errors import MetanowError
from metanow.base.records import View
from metanow.base.words import listed
from metanow.campaign.command import Reply
from metanow.campaign.fields import Force, JumpTarget, Label, Text, whole
from metanow.campaign.history.travellers import DeedFields, deed_fields
from metanow.campaign.waves.command import read_place
from metanow.dates import Calendar, calendar_of, read_distance, written
from metanow.rules.plans.records import (
    AttemptStep,
    DeedStep,
    JumpStep,
    SettleStep,
    Step,
    WaitStep,
)
from metanow.rules.waves.records import PRESENT
from metanow.rules.waves.timescape import means_present

_FIELDS = {
    None: {"wait"},
    "jump": {"to", "force", "place"},
    "attempt": {"count"},
    "deed": set(DeedFields.model_fields),
    "settle": set[str](),
}


class GivenStep(DeedFields):
    """A wait, or a `jump`, `attempt`, `deed` or `settle` line without its `who`."""

    model_config = ConfigDict(json_schema_extra={"examples": [{"wait": 3}, {"do": "settle"}]})

    wait: Annotated[int, *whole(1, limits.DAYS, "Wait so many meta days.")] | None = None
    do: Literal["jump", "attempt", "deed", "settle"] | None = Field(
        None, description="What they do, if they do not wait."
    )
    to: JumpTarget | None = None
    force: Force = False
    place: Label | None = Field(None, description="For a jump: where they land.")
    count: Annotated[int, *whole(1, 1000)] = Field(1, description="For attempts: how many.")
    text: Text | None = Field(None, description=DeedFields.model_fields["text"].description)

    @model_validator(mode="after")
    def _is_one_kind_of_step(self) -> Self:
        if self.do is None and self.wait is None:
            raise ValueError("Say what this step is: give `do`, or the days to `wait`.")
        if strays := sorted(self.model_fields_set - {"do"} - _FIELDS[self.do]):
            names = listed(f"`{name}`" for name in strays)
            raise ValueError(f"The step “{self.do or 'wait'}” has no {names}. Leave it out.")
        if self.do == "jump" and self.to is None:
            raise ValueError("A jump needs somewhere to go. Add `to`.")
        if self.do == "deed" and "text" not in self.model_fields_set:
            raise ValueError("Say what they do: a deed needs a `text`.")
        return self

    def step(self, view: View) -> Step:
        if self.wait:
            return WaitStep(self.wait)
        if self.to is None:
            if self.do == "deed":
                return DeedStep(self.intent(view))
            return AttemptStep(self.count) if self.do == "attempt" else SettleStep()
        day = read_place(view, self.to)
        if means_present(self.to):
            return JumpStep(force=self.force, place=self.place)
        distance = read_distance(self.to, calendar_of(view))
        return JumpStep(None if distance else day, distance, self.force, self.place)


def read_steps(view: View, given: list[GivenStep]) -> tuple[Step, ...]:
    steps = []
    for number, it in enumerate(given, 1):
        try:
            steps.append(it.step(view))
        except MetanowError as refusal:
            raise refusal.at(f"Step {number}") from None
    return tuple(steps)


def step_fields(step: Step, calendar: Calendar) -> Reply:
    """Write a step as `set_plan` takes it."""
    match step:
        case WaitStep():
            return {"wait": step.days}
        case JumpStep():
            forced = {"force": True} if step.force else {}
            place = {} if step.place is None else {"place": step.place}
            return {"do": "jump", "to": _target(step, calendar), **forced, **place}
        case AttemptStep():
            return {"do": "attempt", "count": step.count}
        case DeedStep():
            return {"do": "deed", **deed_fields(step.intent)}
        case SettleStep():
            return {"do": "settle"}


def _target(step: JumpStep, calendar: Calendar) -> str:
    if step.distance:
        return f"{'+' if step.distance.amount >= 0 else ''}{step.distance}"
    return PRESENT if step.date is None else written(step.date, calendar)
