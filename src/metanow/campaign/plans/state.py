"""A plan's part of the state."""

from typing_extensions import TypedDict

from metanow.campaign.command import Reply
from metanow.campaign.plans.steps import step_fields
from metanow.dates import Calendar
from metanow.rules.plans.records import Plan


class PlanState(TypedDict):
    """It is as `set_plan` takes it. A wait shows the days that it has left."""

    goal: str
    steps: list[Reply]
    flees: bool


def plan_state(plan: Plan, calendar: Calendar) -> PlanState:
    steps = [step_fields(step, calendar) for step in plan.steps]
    return {"goal": plan.goal, "steps": steps, "flees": plan.flees}
