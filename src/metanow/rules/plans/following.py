"""Step 0 of the meta day: travellers take the steps of their plans."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.records import View
from metanow.dates import Day, calendar_of
from metanow.rules.history.deeds import carry_out
from metanow.rules.history.stays import go_to
from metanow.rules.plans.counting import note_a_plan
from metanow.rules.plans.happenings import Fled, PlanFollowed, PlanStuck
from metanow.rules.plans.records import (
    PLANS,
    AttemptStep,
    DeedStep,
    JumpStep,
    Plan,
    SettleStep,
    Step,
    WaitStep,
    plans_under_way,
)
from metanow.rules.waves import travel
from metanow.rules.waves.listener import TimescapeListener
from metanow.rules.waves.outlook import meetings
from metanow.rules.waves.records import CLOCK, TRAVELLERS, Traveller
from metanow.rules.waves.timescape import present, wave_under

ListenerFor = Callable[[Draft], TimescapeListener]


@dataclass(frozen=True)
class Tried:
    """A step whose turn came. It took the traveller from `start` to `date`, or was refused."""

    traveller: str
    step: Step
    left: int
    """How many steps come after it."""
    start: Day
    date: Day
    refusal: MetanowError | None = None
    fleeing: bool = False


def follow_plans(draft: Draft, listener_for: ListenerFor) -> list[Tried]:
    return [it for plan in plans_under_way(draft) for it in take_turn(draft, listener_for, plan)]


def take_turn(
    draft: Draft, listener_for: ListenerFor, plan: Plan, *, early: bool = False
) -> list[Tried]:
    """Take today's steps. Played `early`, a wait is left as it is and nobody flees."""
    steps, tried, fleeing = plan.steps, [], False
    while steps:
        traveller, step = draft.one(TRAVELLERS, plan.traveller), steps[0]
        if isinstance(step, WaitStep):
            if not early and plan.flees and (dropped := _steps_to_flee(draft, traveller, steps)):
                draft.note(Fled(traveller.name, dropped))
                steps, fleeing = steps[dropped:], True
                continue
            steps = steps if early else after_a_day(step, steps[1:])
            break
        if isinstance(step, JumpStep) and _has_jumped(draft, traveller):
            break
        outcome = _try(draft, listener_for, traveller, step, len(steps) - 1)
        tried.append(replace(outcome, fleeing=fleeing))
        fleeing = False
        if refusal := outcome.refusal:
            if refusal.code != "recharging":
                draft.note(PlanStuck(traveller.name, step, refusal.code))
            break
        steps = steps[1:]
    taken = tuple(it.step for it in tried if not it.refusal)
    if taken or not steps:
        name = draft.one(TRAVELLERS, plan.traveller).name
        draft.note(PlanFollowed(plan.traveller, name, taken, len(steps)))
    keep_plan(draft, replace(plan, steps=steps))
    return tried


def keep_plan(draft: Draft, plan: Plan) -> None:
    """Store a plan. A goal outlasts its steps, so that the GM can add more."""
    if plan.steps or plan.goal:
        note_a_plan(draft)
        draft.put(PLANS, plan)
    else:
        draft.remove(PLANS, plan.traveller)


def after_a_day(wait: WaitStep, rest: tuple[Step, ...]) -> tuple[Step, ...]:
    return (WaitStep(wait.days - 1), *rest) if wait.days > 1 else rest


def target(view: View, traveller: Traveller, step: JumpStep) -> Day:
    if step.distance:
        return step.distance.after(wave_under(view, traveller).date, calendar_of(view))
    return present(view).date if step.date is None else step.date


def take_step(draft: Draft, listener: TimescapeListener, traveller: Traveller, step: Step) -> None:
    match step:
        case JumpStep():
            to = target(draft, traveller, step)
            landed = travel.jump(draft, listener, traveller, to, force=step.force)
            if step.place is not None:
                go_to(draft, landed, step.place)
        case AttemptStep():
            travel.note_attempts(draft, traveller, step.count)
        case DeedStep():
            carry_out(draft, traveller, step.intent)
        case SettleStep():
            travel.settle(draft, listener, traveller)


def _try(
    draft: Draft, listener_for: ListenerFor, traveller: Traveller, step: Step, left: int
) -> Tried:
    """The step has a draft of its own, so that a refusal half way through leaves nothing."""
    start, own = wave_under(draft, traveller).date, Draft(draft)
    try:
        take_step(own, listener_for(own), traveller, step)
    except MetanowError as refusal:
        return Tried(traveller.id, step, left, start, start, refusal.with_traceback(None))
    changes, happened = own.cut()
    for change in changes:
        if change.after is None:
            draft.remove(change.kind, change.key)
        else:
            draft.put(change.kind, change.after)
    draft.happened += happened
    date = wave_under(draft, draft.one(TRAVELLERS, traveller.id)).date
    return Tried(traveller.id, step, left, start, date)


def _has_jumped(view: View, traveller: Traveller) -> bool:
    return traveller.jumped_on == view.one(CLOCK).meta_day


def _steps_to_flee(view: View, traveller: Traveller, steps: tuple[Step, ...]) -> int:
    """Count the steps before the next jump, if it can be made and would escape a wave tonight."""
    jumps = ((place, step) for place, step in enumerate(steps) if isinstance(step, JumpStep))
    place, jump = next(jumps, (0, None))
    if jump is None or _has_jumped(view, traveller):
        return 0
    try:
        travel.check_jump(view, traveller, target(view, traveller, jump), force=jump.force)
    except MetanowError:
        return 0
    return place if any(traveller in it.travellers for it in meetings(view, 1)) else 0


class PlansListener(TimescapeListener):
    def __init__(self, draft: Draft) -> None:
        self._draft = draft

    def traveller_removed(self, traveller: Traveller) -> None:
        self._draft.remove(PLANS, traveller.id)
