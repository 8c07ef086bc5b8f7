"""Commands for a traveller's plan."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from metanow.base import limits
from metanow.base.edits import Edited
from metanow.base.errors import MetanowError
from metanow.base.records import View
from metanow.base.words import possessive
from metanow.campaign.command import Fields, Reply
from metanow.campaign.context import CommandContext
from metanow.campaign.fields import Notes, TravellerName, whole
from metanow.campaign.listeners import listeners
from metanow.campaign.plans.steps import GivenStep, read_steps
from metanow.campaign.waves.command import TimescapeCommand
from metanow.rules.plans.following import keep_plan, take_turn
from metanow.rules.plans.happenings import PlanDelayed, PlanSet
from metanow.rules.plans.records import PLANS, Plan, WaitStep
from metanow.rules.waves.records import Traveller
from metanow.rules.waves.timescape import find_traveller


class GivenPlan(Fields):
    who: TravellerName
    steps: list[GivenStep] = Field(
        max_length=limits.PLAN_STEPS, description="What they will do, in order. Empty: no plan."
    )
    goal: Notes = Field("", description="What they are after. Only the GM sees it.")
    flees: bool = Field(
        False, description="Whether they cut a wait short, and jump, when a wave is upon them."
    )

    def plan(self, view: View) -> Plan:
        who = find_traveller(view, self.who)
        return Plan(who.id, who.number, read_steps(view, self.steps), self.goal, self.flees)


class SetPlan(GivenPlan, TimescapeCommand):
    """Give a traveller a plan, in place of any that they had. They follow it as each day ends."""

    do: Literal["set_plan"] = "set_plan"

    def decide(self, context: CommandContext) -> None:
        plan = self.plan(context.draft)
        keep_plan(context.draft, plan)
        name = find_traveller(context.draft, self.who).name
        context.draft.note(PlanSet(name, plan.goal, len(plan.steps)))


class PlayPlan(TimescapeCommand):
    """Have a traveller take today's steps now. It stops at a wait."""

    do: Literal["play_plan"] = "play_plan"
    who: TravellerName

    def decide(self, context: CommandContext) -> Reply:
        draft = context.draft
        traveller = find_traveller(draft, self.who)
        tried = take_turn(draft, listeners, _plan_of(draft, traveller), early=True)
        if not draft.happened:
            draft.note(Edited("left", f"{possessive(traveller.name)} plan, with no step for today"))
        return {"steps": sum(not it.refusal for it in tried)}


class DelayPlan(TimescapeCommand):
    """Put a wait at the front of a traveller's plan, or lengthen the one that is there."""

    do: Literal["delay_plan"] = "delay_plan"
    who: TravellerName
    days: Annotated[int, *whole(1, limits.DAYS)] = Field(
        1, description="By how many meta days. Left out: 1."
    )

    def decide(self, context: CommandContext) -> None:
        traveller = find_traveller(context.draft, self.who)
        plan = _plan_of(context.draft, traveller)
        steps, days = plan.steps, self.days
        if isinstance(wait := steps[0], WaitStep):
            steps, days = steps[1:], days + wait.days
        if days > limits.DAYS or len(steps) >= limits.PLAN_STEPS:
            raise MetanowError(
                "limit",
                f"A plan has at most {limits.PLAN_STEPS} steps, and a wait lasts at most "
                f"{limits.DAYS:,} days. Change the plan instead.",
            )
        keep_plan(context.draft, replace(plan, steps=(WaitStep(days), *steps)))
        context.draft.note(PlanDelayed(traveller.name, self.days))


def _plan_of(view: View, traveller: Traveller) -> Plan:
    plan = view.get(PLANS, traveller.id)
    if not (plan and plan.steps):
        raise MetanowError("no_plan", f"{traveller.name}: no steps are planned. Set a plan first.")
    return plan
