"""One person or place along the whole of time, cut wherever its standing changes."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

from metanow.base.names import loosely
from metanow.base.records import View
from metanow.dates import Day
from metanow.rules.history.books import books_from
from metanow.rules.history.entities.records import STATEMENTS, TURNS
from metanow.rules.history.entities.roles import of_entity
from metanow.rules.history.entities.status import History, as_first, as_in_book, course_of
from metanow.rules.history.events import in_order
from metanow.rules.history.records import Event
from metanow.rules.history.versions import changes_of
from metanow.rules.history.world import book_on

DAWN = -(10**14)
"""Earlier than any date. What has always existed starts here."""

_MOST_STATEMENTS = 200


class Condition(NamedTuple):
    """`fact` is an aspect and its value, and `ended_by` the id of the event that ended it."""

    exists: bool
    fact: tuple[str, str] | None = None
    ended_by: str | None = None
    in_doubt: bool = False


@dataclass(frozen=True)
class Spell:
    """The days from `start` until just before `stop`, as they are `here` and as they first were."""

    start: Day
    stop: Day
    here: Condition
    first: Condition


Steps = Sequence[tuple[Day, Condition]]


def spells_of(view: View, entity_id: str, seen_from: Day | None = None) -> list[Spell]:
    """Follow an entity up to a day, in the world on that day.

    With no day, follow it to the present with each date in its own world. Of its facts, only the
    aspect that is stated most often is followed.
    """
    aspect, stating = _chief_aspect(view, entity_id)
    events = in_order(view, {*(it.event for it in of_entity(view, TURNS, entity_id)), *stating})
    original = _steps(view, entity_id, aspect, events, as_first)
    spells: list[Spell] = []
    steps_by_versions: dict[tuple[int, ...], Steps] = {}
    start = DAWN
    for book in books_from(view) if seen_from is None else [book_on(view, seen_from)]:
        stop = (book.wave.date if seen_from is None else seen_from) + 1
        versions = tuple(book.version(event.id).number for event in events)
        if versions not in steps_by_versions:
            steps_by_versions[versions] = _steps(view, entity_id, aspect, events, as_in_book(book))
        for spell in _cut(steps_by_versions[versions], original, start, stop):
            if spells and (spells[-1].here, spells[-1].first) == (spell.here, spell.first):
                spells[-1] = replace(spells[-1], stop=spell.stop)
            else:
                spells.append(spell)
        start = stop
    return spells


def _chief_aspect(view: View, entity_id: str) -> tuple[str, list[str]]:
    """Return it with the events that state it, or nothing if there are too many to follow."""
    statements = list(islice(of_entity(view, STATEMENTS, entity_id), _MOST_STATEMENTS + 1))
    if not 0 < len(statements) <= _MOST_STATEMENTS:
        return "", []
    [(aspect, _)] = Counter(it.aspect for it in statements).most_common(1)
    return aspect, [it.event for it in statements if it.aspect == aspect]


def _steps(view: View, entity_id: str, aspect: str, events: list[Event], history: History) -> Steps:
    course = course_of(view, entity_id, history)
    turns = {turn.event.id: turn.to for turn in course.turns}
    now = Condition(course.always_existed)
    steps = [(DAWN, now)]
    for event in events:
        version = history(event)
        changes = changes_of(view, event, version)
        if to := turns.get(event.id):
            now = now._replace(exists=to == "exists", ended_by=event.id if to == "ended" else None)
        for fact in changes.facts:
            if (fact.of, loosely(fact.aspect)) == (entity_id, aspect):
                now = now._replace(fact=(fact.aspect, fact.value) if fact.value else None)
        if version.unsettled and entity_id in changes.entities:
            now = now._replace(in_doubt=True)
        steps.append((event.day, now))
    return steps


def _cut(here: Steps, first: Steps, start: Day, stop: Day) -> Iterator[Spell]:
    days = sorted({start, *(day for day, _ in here if start < day < stop)})
    for day, until in zip(days, [*days[1:], stop], strict=True):
        yield Spell(day, until, _on(here, day), _on(first, day))


def _on(steps: Steps, day: Day) -> Condition:
    return steps[bisect_right(steps, day, key=lambda step: step[0]) - 1][1]
