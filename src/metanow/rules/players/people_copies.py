"""Copying how people and places stand into words that players may read.

They tell only of the past. That somebody is still to be born, or is in question, stays secret.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from metanow.base.names import fold
from metanow.base.records import View
from metanow.base.words import listed, possessive
from metanow.dates import Day, calendar_of, spoken, storing_calendar
from metanow.rules.history.entities.comparing import Comparison
from metanow.rules.history.entities.records import Entity
from metanow.rules.history.entities.status import EntityState, age_of, state_on
from metanow.rules.players.reveals import HERE_AND_NOW, Copy, RevealedItem


def of_entity(view: View, entity: Entity, day: Day, *, dated: bool) -> Copy:
    """Copy a person or place on a day. Unless it is `dated`, that is the present, a secret."""
    when = spoken(day, storing_calendar(view)) if dated else "In the present"
    words = " ".join(_sentences(view, state_on(view, entity, day), aged=dated))
    return Copy(entity.name, (RevealedItem(day, when, words, about=entity.name, kind=entity.kind),))


def differing(view: View, compared: Iterable[Comparison]) -> Iterator[RevealedItem]:
    """Copy those who are not as they were. Of the others, the players may never have heard."""
    for it in compared:
        here, was = _beside(view, it.here, it.was), _beside(view, it.was, it.here)
        if here != was:
            item, who = RevealedItem(it.here.day, HERE_AND_NOW, here, was), it.here.entity
            yield replace(item, lost=it.is_loss, about=who.name, kind=who.kind)


def _beside(view: View, state: EntityState, other: EntityState) -> str:
    """Tell how they stand, and which facts of the other history they lack."""
    sentences = list(_sentences(view, state))
    own = {fold(it.aspect) for it in state.facts}
    lacking = [it.aspect for it in other.facts if fold(it.aspect) not in own]
    if lacking and state.status == other.status == "exists":
        bare = state.entity.kind != "person" and not state.facts
        lack = f"{state.entity.name} has no {listed(lacking, 'or')}."
        sentences = [lack] if bare else [*sentences, lack]
    return " ".join(sentences)


def _sentences(view: View, state: EntityState, *, aged: bool = True) -> Iterator[str]:
    name, person = state.entity.name, state.entity.kind == "person"
    if state.status == "exists":
        age = age_of(state, calendar_of(view)) if person and aged else None
        exists = f"{name} {'is alive' if person else 'exists'}"
        if person or not state.facts:
            yield f"{exists}." if age is None else f"{exists}, aged {age:,}."
    elif state.since:
        when = spoken(state.since.date, storing_calendar(view))
        yield f"{name} has been {'dead' if person else 'gone'} since {when}."
    else:
        yield f"{name} has not {'been born' if person else 'come to be'}."
    for fact in state.facts:
        yield f"{possessive(name)} {fact.aspect} is {fact.value}."
