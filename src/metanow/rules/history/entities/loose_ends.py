"""Loose ends: events that happen with somebody who is not there to take part."""

from dataclasses import dataclass

from metanow.base.records import View, compound
from metanow.dates import Day
from metanow.rules.history.entities.names import entities_of, has_entities
from metanow.rules.history.entities.records import ROLES, TURNS, Entity
from metanow.rules.history.entities.roles import of_entity
from metanow.rules.history.entities.status import Course, as_first, as_in_book, course_of
from metanow.rules.history.events import bounds, event_of, in_order
from metanow.rules.history.records import Event
from metanow.rules.history.world import Fact, book_on, fact


@dataclass(frozen=True)
class LooseEnd:
    """An event as it happened, and the `course` until then of an entity that is missing from it."""

    fact: Fact
    entity: Entity
    course: Course
    because: Event
    """What ended the entity or, if it never began, the beginning that it has lost."""


def loose_ends(view: View, day: Day) -> list[LooseEnd]:
    """Return those of the world on a day, in order. Only a changed beginning or end makes one."""
    book, (_, stop) = book_on(view, day), bounds(None, day)
    changed_from: dict[str, str] = {}
    for event in in_order(view, book.retold(day)) if has_entities(view) else ():
        for entity_id in event.cast:
            if view.get(TURNS, compound(entity_id, event.id)):
                changed_from.setdefault(entity_id, event.rank)
    found = []
    for entity in entities_of(view, changed_from):
        here, first = (course_of(view, entity.id, it, stop) for it in (as_in_book(book), as_first))
        roles = of_entity(view, ROLES, entity.id, changed_from[entity.id], stop)
        for event in (event_of(view, role.event) for role in roles) if here != first else ():
            course, original = here.before(event), first.before(event)
            happened = fact(view, event, book.version(event.id))
            if happened.text and course.presence != "exists" and original.presence == "exists":
                because = course.since or original.turns[0].event
                found.append(LooseEnd(happened, entity, course, because))
    return sorted(found, key=lambda it: (it.fact.event.rank, it.entity.number))
