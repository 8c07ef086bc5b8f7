"""What cannot do without an event: the later events that would fall with it, or by it."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Literal

from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.names import quote
from metanow.base.records import View, compound
from metanow.rules.history.books import Book
from metanow.rules.history.entities.happenings import Dependent, NeedsSet
from metanow.rules.history.entities.records import TURNS
from metanow.rules.history.entities.status import as_in_premises, course_of
from metanow.rules.history.entries import watch_needs
from metanow.rules.history.events import Worklist, effects_of, event_of
from metanow.rules.history.records import EVENTS, Event, Version
from metanow.rules.history.versions import settled, text_of
from metanow.rules.history.world import local_fact

ChosenDependents = Collection[str] | Literal["all"]
"""The ids of some of an event's dependents, or all of them."""


def dependents_of(book: Book[View], changed: Event) -> Iterator[Dependent]:
    """Yield, in order, what would fall after a change to a book if nothing could do without.

    That is each event which has lost a cause, or finds somebody dead, unborn or alive after all.
    Beyond the book's date, events are taken as the wave will meet them.
    """
    view = book.view
    fallen = {changed.id} if book.text(changed) is None else set()

    def history(event: Event) -> Version:
        if event.id in fallen:
            return Version(event.id, outcome=event.nothing)
        return book.version(event.id) if book.reaches(event) else local_fact(view, event).version

    def finds_changed(event: Event, was: Version, entity_id: str) -> bool:
        before = course_of(view, entity_id, as_in_premises(view, was), event.rank)
        return before.presence != course_of(view, entity_id, history, event.rank).presence

    turned = set(_turned_by(view, changed))
    worklist = Worklist(effects_of(view, changed))
    for event in worklist:
        was = settled(view, history(event))
        causes = tuple(cause for cause in event.causes if cause in fallen)
        entities = tuple(it for it in event.cast if it in turned and finds_changed(event, was, it))
        if (causes or entities) and text_of(view, event, was) is not None:
            needed = {*causes} & {*event.needs} or {*entities} & {*event.needs_entities}
            yield Dependent(event.id, event.title, causes, entities, bool(needed))
            fallen.add(event.id)
            turned.update(_turned_by(view, event))
            worklist.add(effects_of(view, event))


def _turned_by(view: View, event: Event) -> list[str]:
    return [it for it in event.cast if view.get(TURNS, compound(it, event.id))]


def set_needs(book: Book[Draft], changed: Event, chosen: ChosenDependents) -> None:
    """Have the chosen dependents need what they depend on, so that each falls as it is reached."""
    if not chosen:
        return
    draft = book.view
    found = {it.event: it for it in dependents_of(book, changed)}
    wanted = found.keys() if chosen == "all" else set(chosen)
    if strangers := wanted - found.keys():
        raise MetanowError(
            "not_dependent",
            f"{quote(event_of(draft, min(strangers)).title)} loses nothing by this change to "
            f"{quote(changed.title)}. Leave it out.",
        )
    taken = tuple(it for it in found.values() if it.event in wanted)
    for it in taken:
        event = event_of(draft, it.event)
        needs = tuple(dict.fromkeys((*event.needs, *it.causes)))
        entities = tuple(dict.fromkeys((*event.needs_entities, *it.entities)))
        watch_needs(draft, draft.put(EVENTS, replace(event, needs=needs, needs_entities=entities)))
    if taken:
        draft.note(NeedsSet(taken))
