"""Plans name people, places and events in words, so they must follow a change of name."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from metanow.base.draft import Draft
from metanow.base.names import loosely
from metanow.rules.plans.records import PLANS, DeedStep, JumpStep, Step, plans_under_way


def rename_entity(draft: Draft, old: str, new: str) -> None:
    name = partial(_renamed, old, new)

    def names(listed: tuple[str, ...] | None) -> tuple[str, ...] | None:
        return listed and tuple(map(name, listed))

    def renamed(step: Step) -> Step:
        if isinstance(step, JumpStep):
            return replace(step, place=step.place and name(step.place))
        if not isinstance(step, DeedStep):
            return step
        was = step.intent.given
        facts = (
            replace(it, of=name(it.of), value=it.value and name(it.value)) for it in was.facts or ()
        )
        given = replace(
            was,
            features=names(was.features),
            begins=names(was.begins),
            ends=names(was.ends),
            facts=was.facts and tuple(facts),
            new=tuple(replace(it, name=name(it.name)) for it in was.new),
        )
        return DeedStep(replace(step.intent, given=given))

    _change_steps(draft, renamed)


def retitle_event(draft: Draft, event_id: str, old: str, new: str) -> None:
    """A step that gives the event's id keeps it, even where that was its title too."""

    def name(given: str) -> str:
        return given if given == event_id else _renamed(old, new, given)

    def retitled(step: Step) -> Step:
        if not isinstance(step, DeedStep):
            return step
        was = step.intent
        intent = replace(
            was,
            rewrites=was.rewrites and name(was.rewrites),
            affects=tuple(map(name, was.affects)),
            dependents="all" if was.dependents == "all" else tuple(map(name, was.dependents)),
        )
        return DeedStep(intent)

    _change_steps(draft, retitled)


def _renamed(old: str, new: str, given: str) -> str:
    return new if loosely(given) == loosely(old) else given


def _change_steps(draft: Draft, change: Callable[[Step], Step]) -> None:
    for plan in plans_under_way(draft):
        if (steps := tuple(map(change, plan.steps))) != plan.steps:
            draft.put(PLANS, replace(plan, steps=steps))
