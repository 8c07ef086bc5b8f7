"""How a person or place stands in one history: whether it exists, since when, and its facts."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from metanow.base.names import loosely
from metanow.base.records import END, View, compound
from metanow.dates import Calendar, Day
from metanow.rules.history.books import Book
from metanow.rules.history.entities.names import entity_called
from metanow.rules.history.entities.records import ENTITIES, STATEMENTS, TURNS, Entity
from metanow.rules.history.entities.roles import in_original_history, of_entity
from metanow.rules.history.entries import ASKED
from metanow.rules.history.events import bounds, event_of
from metanow.rules.history.records import Event, Version
from metanow.rules.history.versions import changes_of, premise
from metanow.rules.history.world import book_on

Presence = Literal["exists", "ended", "neither"]
EntityStatus = Literal["exists", "ended", "not_yet", "never"]

History = Callable[[Event], Version]
"""Anything that has a version for each event: a book, a memory, a version's premises."""


def as_first(event: Event) -> Version:
    return Version(event.id)


def as_in_book(book: Book[View]) -> History:
    return lambda event: book.version(event.id)


def as_in_premises(view: View, version: Version) -> History:
    return lambda event: premise(view, version, event.id)


class Turn(NamedTuple):
    """An event that changed whether an entity exists, and what it changed that to."""

    event: Event
    to: Literal["exists", "ended"]


@dataclass(frozen=True)
class LifeCourse:
    """An entity's beginnings and ends in one history."""

    always_existed: bool
    turns: tuple[Turn, ...]

    @property
    def presence(self) -> Presence:
        return self.turns[-1].to if self.turns else "exists" if self.always_existed else "neither"

    @property
    def since(self) -> Event | None:
        return self.turns[-1].event if self.turns else None

    def before(self, event: Event) -> "LifeCourse":
        return LifeCourse(
            self.always_existed, tuple(t for t in self.turns if t.event.rank < event.rank)
        )


def always_existed(view: View, entity_id: str) -> bool:
    """It has, unless its first turn begins it."""
    turns = view.all(TURNS, compound(entity_id))
    if not turns or not in_original_history(view, entity_id):
        return not (turns and turns[0].begins)
    for turn in turns:
        changes = event_of(view, turn.event).changes
        if entity_id in changes.begins or entity_id in changes.ends:
            return entity_id not in changes.begins
    return True


def course_of(view: View, entity_id: str, history: History, stop: str = END) -> LifeCourse:
    """Follow an entity through the events that come before the rank `stop`."""
    exists = always = always_existed(view, entity_id)
    turns = []
    for role in of_entity(view, TURNS, entity_id, stop=stop):
        event = event_of(view, role.event)
        changes = changes_of(view, event, history(event))
        if entity_id in changes.begins and not exists:
            turns.append(Turn(event, "exists"))
            exists = True
        if entity_id in changes.ends and exists:
            turns.append(Turn(event, "ended"))
            exists = False
    return LifeCourse(always, tuple(turns))


@dataclass(frozen=True)
class StandingFact:
    """A fact that holds, and the event that stated it."""

    aspect: str
    value: str
    event: Event
    value_presence: Presence | None
    """If the value is somebody's name, whether they exist: a ruler may since have died."""


@dataclass(frozen=True)
class EntityState:
    """An entity on a day, in one history."""

    entity: Entity
    day: Day
    status: EntityStatus
    course: LifeCourse
    because: Event | None
    """What made it so: its last turn or else the beginning that is lost, or still to come."""
    facts: tuple[StandingFact, ...]
    in_doubt: bool

    @property
    def since(self) -> Event | None:
        return self.course.since


def age_of(state: EntityState, calendar: Calendar) -> int | None:
    """Return the whole years since it began, if it exists and has not always."""
    if state.status != "exists" or state.since is None:
        return None
    years = calendar.year_of(state.day) - calendar.year_of(state.since.day)
    return years - (calendar.add_years(state.since.day, years) > state.day)


def state_on(view: View, entity: Entity, day: Day) -> EntityState:
    """Return an entity as it stands in the world on a day."""
    return state_in(view, entity, day, as_in_book(book_on(view, day)))


def states_on(view: View, day: Day) -> Iterator[EntityState]:
    """Yield every entity as it stands in the world on a day, in the order they were added."""
    history = as_in_book(book_on(view, day))
    return (state_in(view, entity, day, history) for entity in view.scan(ENTITIES))


def state_in(view: View, entity: Entity, day: Day, history: History) -> EntityState:
    _, stop = bounds(None, day)
    course = course_of(view, entity.id, history, stop)
    in_doubt = _in_doubt(view, entity.id, history, stop)
    if course.presence != "neither":
        facts = tuple(_facts(view, entity.id, history, stop))
        return EntityState(entity, day, course.presence, course, course.since, facts, in_doubt)
    beginnings = [it for it in of_entity(view, TURNS, entity.id) if it.begins]
    to_come = [it for it in beginnings if it.rank >= stop]
    because = event_of(view, (to_come or beginnings)[0].event)
    return EntityState(
        entity, day, "not_yet" if to_come else "never", course, because, (), in_doubt
    )


def _facts(view: View, entity_id: str, history: History, stop: str) -> Iterator[StandingFact]:
    """Take each aspect in turn, and look back only as far as the last event that stated it."""
    start = ""
    while first := next(of_entity(view, STATEMENTS, entity_id, start), None):
        start, prefix = compound(first.aspect) + END, compound(entity_id, first.aspect)
        for statement in view.scan(STATEMENTS, prefix, prefix + stop, backwards=True):
            event = event_of(view, statement.event)
            stated = [
                fact
                for fact in changes_of(view, event, history(event)).facts
                if (fact.of, loosely(fact.aspect)) == (entity_id, first.aspect)
            ]
            if stated and (value := stated[-1].value):
                named = entity_called(view, value)
                presence = course_of(view, named.id, history, stop).presence if named else None
                yield StandingFact(stated[-1].aspect, value, event, presence)
            if stated:
                break


def _in_doubt(view: View, entity_id: str, history: History, stop: str) -> bool:
    if next(view.scan(ASKED, stop=stop), None) is None:
        return False
    stating = (it.event for it in of_entity(view, STATEMENTS, entity_id) if it.rank < stop)
    for event_id in {*(it.event for it in of_entity(view, TURNS, entity_id, stop=stop)), *stating}:
        event = event_of(view, event_id)
        version = history(event)
        if version.unsettled and entity_id in changes_of(view, event, version).entities:
            return True
    return False
