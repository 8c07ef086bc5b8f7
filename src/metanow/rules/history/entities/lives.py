"""One person or place through every history, and all that depends on it."""

from dataclasses import dataclass, field

from metanow.base.records import View, compound
from metanow.dates import Day
from metanow.rules.history.books import Book, books_from
from metanow.rules.history.entities.changes import events_naming
from metanow.rules.history.entities.records import ROLES, STATEMENTS, TURNS, Entity
from metanow.rules.history.entities.roles import of_entity
from metanow.rules.history.entities.status import EntityState, as_in_book, state_in
from metanow.rules.history.events import in_order
from metanow.rules.history.questions import held_questions
from metanow.rules.history.records import Changes, Event
from metanow.rules.history.tracing import Stretch, spans_of
from metanow.rules.history.versions import changes_of
from metanow.rules.waves.records import CLOCK


@dataclass(frozen=True)
class Milestone:
    """What an event does to one entity, in one history."""

    event: Event
    changes: Changes
    in_question: bool


@dataclass(frozen=True)
class Life:
    """One way that a life goes. `state` is how it stands on the last day that remembers it so."""

    state: EntityState
    milestones: tuple[Milestone, ...]
    stretches: list[Stretch] = field(default_factory=list)

    @property
    def spans(self) -> list[tuple[Day, Day]]:
        return spans_of(self.stretches)


def lives_of(view: View, entity: Entity) -> list[Life]:
    """Return each life that is true somewhere, the present's first.

    A wave that tells a life as a later one does, as far as it has come, shares that one.
    """
    stating = (it.event for it in of_entity(view, STATEMENTS, entity.id))
    events = in_order(view, {*(it.event for it in of_entity(view, TURNS, entity.id)), *stating})
    books = books_from(view)
    firsts = [view.one(CLOCK).past, *(book.wave.date + 1 for book in books)]
    lives: list[Life] = []
    for book, first in reversed(list(zip(books, firsts, strict=False))):
        told = _milestones(book, entity, events)
        alike = (
            life
            for life in sorted(lives, key=lambda it: it.stretches[0].first)
            if told == tuple(it for it in life.milestones if book.reaches(it.event))
        )
        if (life := next(alike, None)) is None:
            life = Life(state_in(view, entity, book.wave.date, as_in_book(book)), told)
            lives.append(life)
        life.stretches.insert(0, Stretch(first, book.wave))
    return lives


def _milestones(book: Book[View], entity: Entity, events: list[Event]) -> tuple[Milestone, ...]:
    milestones = []
    for event in filter(book.reaches, events):
        version = book.version(event.id)
        changes = changes_of(book.view, event, version)
        if entity.id in changes.entities:
            own = Changes(
                tuple(it for it in changes.begins if it == entity.id),
                tuple(it for it in changes.ends if it == entity.id),
                tuple(it for it in changes.facts if it.of == entity.id),
            )
            milestones.append(Milestone(event, own, version.unsettled))
    return tuple(milestones)


@dataclass(frozen=True)
class Uses:
    """What depends on an entity, to be said before it is renamed, merged or deleted."""

    featured_in: list[Event]
    begun_or_ended_by: list[Event]
    stated_in: list[Event]
    named_as_value_in: list[Event]
    needed_by: list[Event]
    questions: int
    """How many questions are asked of the events that feature it."""


def uses_of(view: View, entity: Entity) -> Uses:
    roles = {role.event: role for role in view.all(ROLES, compound(entity.id))}
    events = in_order(view, roles)
    return Uses(
        events,
        [event for event in events if roles[event.id].turns],
        [event for event in events if roles[event.id].facts],
        in_order(view, events_naming(view, *entity.names)),
        [event for event in events if entity.id in event.needs_entities],
        sum(1 for event in events for _ in held_questions(view, event)),
    )
