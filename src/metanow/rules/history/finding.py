"""Finding events by their words, their dates and how they stand."""

import heapq
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal

from metanow.base.names import fold, searchable
from metanow.base.records import View
from metanow.dates import Day, calendar_of
from metanow.rules.history.books import books_from
from metanow.rules.history.entities.records import ROLES
from metanow.rules.history.entities.roles import of_entity
from metanow.rules.history.events import bounds, event_of, in_order
from metanow.rules.history.questions import shown_questions
from metanow.rules.history.records import EVENTS, VERSIONS, Event
from metanow.rules.history.search_terms import Term, has_terms, read_terms
from metanow.rules.history.versions import text_of, version_of
from metanow.rules.history.world import Fact, fact_seen_from

Only = Literal["changed", "in_question", "key", "brought_about"]


@dataclass(frozen=True)
class Sought:
    """What to look for. Every part that is given must match."""

    words: str = ""
    only: Only | None = None
    tag: str = ""
    place: str = ""
    first: Day | None = None
    last: Day | None = None
    entity: str | None = None
    """The id of a person or place that it features."""

    def allows(self, event: Event) -> bool:
        """Check everything but the words, and whether it has changed."""
        return (
            (self.only != "key" or event.key)
            and (self.only != "brought_about" or event.brought_about)
            and (not self.tag or searchable(self.tag) in map(searchable, event.tags))
            and (not self.entity or self.entity in event.cast)
            and searchable(self.place) in searchable(event.place)
        )


def find_events(view: View, sought: Sought, after: Event | None = None) -> Iterator[Event]:
    """Yield the events that match, lazily and in order, starting `after` one."""
    start, stop = bounds(sought.first, sought.last)
    start = max(start, after.rank + " ") if after else start
    terms = read_terms(sought.words, calendar_of(view))
    if sought.only == "changed":
        candidates: Iterable[Event] = in_order(view, _changed(view))
    elif sought.only == "in_question":
        candidates = (asked.event for asked in shown_questions(view))
    elif sought.entity:
        roles = of_entity(view, ROLES, sought.entity, start, stop)
        candidates = (event_of(view, role.event) for role in roles)
    else:
        candidates = _sieved(view, sought, terms, start, stop)
    reworded = _reworded(view, terms) if terms else set()
    if sought.only not in ("changed", "in_question"):
        candidates = heapq.merge(candidates, in_order(view, reworded), key=EVENTS.order)
    for event, _ in groupby(candidates):
        worded = event.id in reworded or has_terms(terms, _own_words(event), event.day)
        if worded and start <= event.rank < stop and sought.allows(event):
            yield event


def find_facts(
    view: View, sought: Sought, seen_from: Day | None, after: Event | None = None
) -> Iterator[Fact]:
    """Yield the matches as the world on a day has them or, with no day, as their own dates do.

    A world has no later events, and none that was brought about only in another.
    """
    if seen_from is None:
        return (fact_seen_from(view, it, None) for it in find_events(view, sought, after))
    last = seen_from if sought.last is None else min(seen_from, sought.last)
    events = find_events(view, replace(sought, last=last), after)
    facts = (fact_seen_from(view, it, seen_from) for it in events)
    return (it for it in facts if _belongs(it, sought.only))


def _belongs(fact: Fact, only: Only | None) -> bool:
    if only == "changed":
        return fact.text != fact.event.original
    if only == "in_question":
        return fact.status == "in_question"
    return fact.text is not None or fact.status != "original"


def _own_words(event: Event) -> str:
    return " ".join((event.id, event.title, event.text, event.place, *event.tags, event.notes))


def _sieved(
    view: View, sought: Sought, terms: list[Term], start: str, stop: str
) -> Iterator[Event]:
    """Yield in order the events that may hold all the words, and those on a date that is sought."""
    filters = searchable(f"{sought.tag} {sought.place}").split()
    found = [view.search(EVENTS, [*(it.words for it in terms), *filters], start, stop)]
    for days in {it.days for it in terms if it.days}:
        first, beyond = bounds(days[0], days[-1])
        found.append(view.search(EVENTS, filters, max(start, first), min(stop, beyond)))
    return iter(heapq.merge(*found, key=EVENTS.order))


def _reworded(view: View, terms: list[Term]) -> set[str]:
    """Return the ids of the events that have the words in a later version."""
    found = set()
    for version in view.search(VERSIONS, [it.words for it in terms if not it.days]):
        event = version.text and view.get(EVENTS, fold(version.event))
        if event and has_terms(terms, version.text or "", event.day):
            found.add(event.id)
    return found


def _changed(view: View) -> set[str]:
    """Return the ids of the events that some wave's history tells otherwise than at first."""
    changed = set()
    for event_id, number in {it for book in books_from(view) for it in book.numbers().items()}:
        event = event_of(view, event_id)
        if text_of(view, event, version_of(view, event_id, number)) != event.original:
            changed.add(event_id)
    return changed
