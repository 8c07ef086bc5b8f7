"""The words for a step, and the sentences for what happens to a plan."""

from collections.abc import Iterator
from dataclasses import replace

from metanow.base.names import quote
from metanow.base.words import count, possessive
from metanow.dates import Calendar, spoken
from metanow.rules.plans import happenings as h
from metanow.rules.plans.records import (
    AttemptStep,
    DeedStep,
    JumpStep,
    SettleStep,
    Step,
    WaitStep,
)
from metanow.views.telling import Sentence, alert, tell, working

_WHY_STUCK = {
    "already_there": "they are there already",
    "outside_timescape": "that date is outside the timescape",
    "out_of_range": "the machine does not reach so far",
    "embedded": "they are embedded in the present",
    "not_on_present": "they are not on the present",
    "not_today": "the event is on another date",
    "unknown_event": "it names an event that is not there",
    "unknown_entity": "it names a person or place that is not there",
    "bad_cause": "what it affects has already happened",
    "name_taken": "another event has its id",
}


def step_words(step: Step, calendar: Calendar) -> str:
    """Say a step as an order, to stand in the middle of a sentence."""
    match step:
        case WaitStep():
            return f"wait {count(step.days, 'day')}"
        case JumpStep(distance=distance) if distance:
            way = "back" if distance.amount < 0 else "on"
            return f"jump {replace(distance, amount=abs(distance.amount))} {way}{_landing(step)}"
        case JumpStep(date=date):
            to = "the present" if date is None else spoken(date, calendar)
            return f"jump to {to}{_landing(step)}"
        case AttemptStep():
            return f"make {count(step.count, 'attempt')}"
        case DeedStep(intent=intent) if intent.text is None:
            return f"prevent {quote(intent.rewrites)}"
        case DeedStep(intent=intent):
            return f"do the deed {quote((intent.title or intent.text or '').rstrip('.'))}"
        case SettleStep():
            return "settle in the present"


def _landing(step: JumpStep) -> str:
    return f" in {step.place}" if step.place else ""


@tell.register
def _plan_set(it: h.PlanSet) -> Iterator[Sentence]:
    if it.steps or it.goal:
        yield Sentence(f"Set {possessive(it.name)} plan, of {count(it.steps, 'step')}.")
    else:
        yield Sentence(f"Removed {possessive(it.name)} plan.")


@tell.register
def _plan_delayed(it: h.PlanDelayed) -> Iterator[Sentence]:
    yield Sentence(f"Delayed {possessive(it.name)} plan by {count(it.days, 'meta day')}.")


@tell.register
def _plan_followed(it: h.PlanFollowed) -> Iterator[Sentence]:
    if it.steps:
        yield working(f"{it.name} took {count(len(it.steps), 'step')} of their plan.")
    if not it.left:
        yield Sentence(f"{possessive(it.name)} plan has no more steps.")


@tell.register
def _fled(it: h.Fled) -> Iterator[Sentence]:
    yield alert(f"{it.name} fled from a wave, dropping {count(it.dropped, 'step')} of their plan.")


@tell.register_dated
def _plan_stuck(it: h.PlanStuck, calendar: Calendar) -> Iterator[Sentence]:
    why = f": {_WHY_STUCK[it.code]}" if it.code in _WHY_STUCK else ""
    yield alert(
        f"{it.name} could not {step_words(it.step, calendar)}{why}. "
        "The plan waits at that step until it can be taken, or you change it."
    )
