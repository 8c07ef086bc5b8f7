"""When each step of a plan will come, and what a traveller's card says of it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from metanow.base.errors import MetanowError
from metanow.base.memo import memoized
from metanow.base.records import View
from metanow.base.words import count, listed, sentence
from metanow.dates import Calendar, calendar_of, spoken
from metanow.rules.history.entities.changes import named_changes
from metanow.rules.history.events import find_event
from metanow.rules.history.records import Changes
from metanow.rules.joined.travellers import dreamer_within
from metanow.rules.plans.following import Tried
from metanow.rules.plans.foresight import foresight
from metanow.rules.plans.records import PLANS, DeedStep, JumpStep, Plan, Step, WaitStep
from metanow.rules.waves.records import TRAVELLERS, WAVES
from metanow.rules.waves.timescape import wave_under
from metanow.views.history.entities import change_words
from metanow.views.plans.telling import step_words
from metanow.views.waves.cards import DAYS_OF_WARNING, when

_WAVE_DAYS_CHECKED = 10_000
_DAYS_BEYOND_THE_WAITS = 30
_STEPS_NAMED = 3
_STRONG = 3
_DAYS_IDLE = 3


@dataclass(frozen=True)
class ScheduledStep:
    number: int
    words: str
    fault: str = ""


@dataclass(frozen=True)
class PlanCard:
    """`due` says that a step can be taken today."""

    name: str
    goal: str
    next: str
    due: bool = False
    fault: str = ""
    has_steps: bool = True
    today: bool = False
    """Whether they act today, if only by fleeing."""


def days_to_check(view: View, plan: Plan) -> int:
    """Return about as many days as the plan takes and some more, or fewer on a crowded line."""
    recharge = view.one(TRAVELLERS, plan.traveller).recharge_days or 1
    waits = sum(step.days for step in plan.steps if isinstance(step, WaitStep))
    jumps = sum(isinstance(step, JumpStep) for step in plan.steps)
    most = _WAVE_DAYS_CHECKED // (view.count(WAVES) + view.count(PLANS) + jumps)
    return max(1, min(waits + jumps * recharge + _DAYS_BEYOND_THE_WAITS, most))


def schedule(view: View, plan: Plan) -> list[ScheduledStep]:
    """Tell each step but the waits, as it will go if only plans are followed."""
    tries: dict[int, tuple[int, Tried]] = {}
    for day, tried in foresight(view, days_to_check(view, plan)).steps:
        if tried.traveller == plan.traveller:
            number = len(plan.steps) - tried.left
            # A refused step is tried daily. Its first refusal has the date that the GM planned.
            if not (tried.refusal and number in tries and _fault(view, tries[number][1])):
                tries[number] = day, tried
    calendar, rows = calendar_of(view), []
    for number, step in enumerate(plan.steps, 1):
        words = step_words(step, calendar)
        if number in tries:
            rows.append(_scheduled(view, number, *tries[number]))
        elif not isinstance(step, WaitStep):
            fled = number < max(tries, default=0)
            rows.append(
                ScheduledStep(number, f"{'Dropped as they flee' if fled else 'Later'}: {words}.")
            )
    return rows


def _scheduled(view: View, number: int, day: int, tried: Tried) -> ScheduledStep:
    calendar = calendar_of(view)
    words = step_words(tried.step, calendar)
    if tried.refusal:
        return ScheduledStep(
            number, f"They cannot {words}.", _fault(view, tried) or tried.refusal.message
        )
    date = spoken(tried.date, calendar)
    where = "" if date in words else f" ({date})"
    return ScheduledStep(number, f"{_lead(day, tried)}: {words}{where}.{_births_kept(view, tried)}")


def _fault(view: View, tried: Tried) -> str:
    """Say why a step was refused, unless waiting for the machine will mend it."""
    if not tried.refusal or tried.refusal.code == "recharging":
        return ""
    if isinstance(tried.step, DeedStep):
        # The look ahead has few of the campaign's names, so only the campaign can suggest one.
        intent = tried.step.intent
        try:
            if tried.refusal.code == "unknown_event":
                for name in filter(None, (intent.rewrites, *intent.affects)):
                    find_event(view, name)
            elif tried.refusal.code == "unknown_entity":
                intent.given.check_names(view)
        except MetanowError as refusal:
            return refusal.message
    return tried.refusal.message


def _births_kept(view: View, tried: Tried) -> str:
    """Warn that new words for an event unmake nobody by themselves."""
    intent = tried.step.intent if isinstance(tried.step, DeedStep) else None
    if not (intent and intent.rewrites and intent.text) or intent.given.begins is not None:
        return ""
    with suppress(MetanowError):
        begun = Changes(find_event(view, intent.rewrites).changes.begins)
        if kept := named_changes(view, begun):
            return f" Still: {listed(map(change_words, kept))}."
    return ""


def _lead(day: int, tried: Tried) -> str:
    return sentence(when(day)) + (", fleeing a wave" if tried.fleeing else "")


@memoized
def plan_cards(view: View) -> dict[str, PlanCard]:
    """Return the card of each plan, by its traveller's id."""
    return {plan.traveller: _card(view, plan) for plan in view.all(PLANS)}


def _card(view: View, plan: Plan) -> PlanCard:
    name, calendar = view.one(TRAVELLERS, plan.traveller).name, calendar_of(view)
    if not plan.steps:
        return PlanCard(name, plan.goal, "No steps are left.", has_steps=False)
    tries = [
        it for it in foresight(view, DAYS_OF_WARNING).steps if it[1].traveller == plan.traveller
    ]
    fault = next(filter(None, (_fault(view, it) for day, it in tries if day == 0)), "")
    taken = [(day, tried) for day, tried in tries if not tried.refusal]
    if not taken or (fault and taken[0][0] > 0):
        words = _steps_words(plan.steps[: 1 if fault else 2], calendar)
        return PlanCard(name, plan.goal, f"Next: {words}.", fault=fault)
    day, first = taken[0]
    words = _steps_words([tried.step for on, tried in taken if on == day], calendar)
    due = day == 0 and not first.fleeing
    return PlanCard(name, plan.goal, f"{_lead(day, first)}: {words}.", due, fault, today=day == 0)


def _steps_words(steps: Sequence[Step], calendar: Calendar) -> str:
    more = len(steps) - _STEPS_NAMED
    words = ", then ".join(step_words(step, calendar) for step in steps[:_STEPS_NAMED])
    return f"{words}, and {count(more, 'more step')}" if more > 0 else words


@memoized
def idle_notes(view: View) -> dict[str, str]:
    """Point out, by id, each traveller with no plan who has held a strong wave for days."""
    notes = {}
    for traveller in view.all(TRAVELLERS):
        wave, plan = wave_under(view, traveller), view.get(PLANS, traveller.id)
        days = 0 if traveller.arrived is None else wave.date - traveller.arrived
        idle = days >= _DAYS_IDLE and wave.strength >= _STRONG and not (plan and plan.steps)
        if idle and not dreamer_within(view, traveller):
            notes[traveller.id] = (
                f"This wave has stood {count(days, 'day')}. It runs once they leave."
            )
    return notes
