"""Loose ends: events that happen with somebody who is not there to take part."""

from dataclasses import dataclass

from metanow.base.records import View, compound
from metanow.dates import Day
from metanow.rules.history.entities.mentions import mentions_in
from metanow.rules.history.entities.names import entities_of, has_entities
from metanow.rules.history.entities.records import ROLES, TURNS, Entity
from metanow.rules.history.entities.roles import named_by, of_entity
from metanow.rules.history.entities.status import LifeCourse, as_first, as_in_book, course_of
from metanow.rules.history.events import bounds, event_of, in_order
from metanow.rules.history.records import Event
from metanow.rules.history.versions import changes_of
from metanow.rules.history.world import Fact, book_on, fact


@dataclass(frozen=True)
class LooseEnd:
    """An event as it happened, and the `course` until then of an entity that is missing from it."""

    fact: Fact
    entity: Entity
    course: LifeCourse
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


def still_loose(view: View, day: Day) -> list[LooseEnd]:
    """Return those that are pointed out. An event rewritten without the missing is left out."""
    found = loose_ends(view, day) if has_entities(view) else []
    return [it for it in found if not _written_out(view, it, day)]


def _written_out(view: View, end: LooseEnd, day: Day) -> bool:
    """Say whether, since they went missing, the event has been told afresh without them."""
    event, version = end.fact.event, end.fact.version
    if version.unsettled or version.reads_as <= book_on(view, day).version(end.because.id).number:
        return False
    in_words = (it.entity.id for it in mentions_in(view, end.fact.text or "") if it.entity)
    return end.entity.id not in (*in_words, *named_by(view, changes_of(view, event, version)))
