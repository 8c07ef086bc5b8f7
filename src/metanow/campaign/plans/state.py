"""A plan's part of the state."""

from metanow.base.records import View
from metanow.campaign.plans.reply_types import PlanState
from metanow.campaign.plans.steps import step_fields
from metanow.dates import Calendar, calendar_of
from metanow.rules.plans.records import PLANS, Plan


def plan_state(plan: Plan, calendar: Calendar) -> PlanState:
    steps = [step_fields(step, calendar) for step in plan.steps]
    return {"goal": plan.goal, "steps": steps, "flees": plan.flees}


def steps_left(view: View, traveller_id: str) -> PlanState | None:
    plan = view.get(PLANS, traveller_id)
    return plan_state(plan, calendar_of(view)) if plan and plan.steps else None
