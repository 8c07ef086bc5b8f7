"""People and places in two histories at once: here and in a memory, or before and after a wave."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice

from metanow.base.names import fold
from metanow.base.records import View
from metanow.dates import Day
from metanow.rules.history import journals
from metanow.rules.history.breaks import book_of
from metanow.rules.history.entities.names import has_entities
from metanow.rules.history.entities.records import ENTITIES
from metanow.rules.history.entities.status import (
    EntityState,
    History,
    as_first,
    as_in_book,
    state_in,
)
from metanow.rules.history.events import events_between
from metanow.rules.history.happenings import HistoryAsserted
from metanow.rules.history.records import EVENTS, ORIGINAL, VERSIONS, Event, Version
from metanow.rules.history.versions import changes_of
from metanow.rules.history.world import book_on
from metanow.rules.waves.records import Traveller

MOST_OTHERS = 8
_LATEST_EVENTS_READ = 20


@dataclass(frozen=True)
class Comparison:
    """An entity as it is `here`, and as it `was`: in a memory, or before a wave broke."""

    here: EntityState
    was: EntityState

    @property
    def differs(self) -> bool:
        return _substance(self.here) != _substance(self.was)

    @property
    def is_loss(self) -> bool:
        """Whether it has never been here, or has ended sooner than it did."""
        here, was = self.here, self.was
        if here.course.presence == "neither":
            return was.course.presence != "neither"
        if here.status != "ended" or here.since is None:
            return False
        outlived = was.status == "ended" and was.since and here.since.day < was.since.day
        return was.status == "exists" or bool(outlived)


def _substance(state: EntityState) -> object:
    facts = {fold(it.aspect): fold(it.value) for it in state.facts}
    return state.status, state.since and state.since.day, facts


def here_and_now(
    view: View, traveller: Traveller | None, day: Day, others: int = MOST_OTHERS
) -> list[Comparison]:
    """Lay the world on a day beside a traveller's memory or, with none, the original history.

    All who differ come first. A few `others` follow: those of the latest events, and then those
    who were added first, leaving out whoever has never been here in either history.
    """
    if not has_entities(view):
        return []
    book = book_on(view, day)
    here = as_in_book(book)
    was = as_remembered(view, traveller, here) if traveller else as_first
    event_ids = book.retold(day)
    if traveller:
        event_ids |= journals.events_remembered(view, traveller)
    differing = _differing(view, day, here, was, event_ids)
    latest = islice(events_between(view, last=day, backwards=True), _LATEST_EVENTS_READ)
    first_added = (it.id for it in islice(view.scan(ENTITIES), others + len(differing)))
    candidates = dict.fromkeys(chain((it for event in latest for it in event.cast), first_added))
    told = {it.here.entity.id for it in differing}
    rest = _compare(view, day, here, was, (it for it in candidates if it not in told), same=True)
    present = (it for it in rest if it.here.course.presence != "neither" or it.here.in_doubt)
    return [*differing, *islice(present, others)]


def as_remembered(view: View, traveller: Traveller, otherwise: History) -> History:
    """Return a traveller's memory as a history. What came after their time is no difference."""

    def version(event: Event) -> Version:
        memory = journals.remembered(view, traveller, event)
        return _numbered(view, event, memory.version) if memory else otherwise(event)

    return version


def changed_by_break(view: View, told: HistoryAsserted) -> list[Comparison]:
    """Return those whom a wave's break changed or put in doubt, with the answers given since."""
    book = book_of(view, told.book, told.date)
    here = as_in_book(book)

    def was(event: Event) -> Version:
        number = told.versions_before.get(event.id)
        return here(event) if number is None else _numbered(view, event, number)

    day = min(told.date, book.wave.date)
    return _differing(view, day, here, was, told.versions_before, doubted=True)


def _numbered(view: View, event: Event, number: int) -> Version:
    """The version may be that of a deleted event, whose id this one has taken."""
    found = view.get(VERSIONS, str(number)) if number != ORIGINAL else None
    return found or Version(event.id)


def _differing(
    view: View,
    day: Day,
    here: History,
    was: History,
    event_ids: Iterable[str],
    *,
    doubted: bool = False,
) -> list[Comparison]:
    """Compare just the entities that these events change differently in the two histories."""
    events = (view.get(EVENTS, fold(event_id)) for event_id in event_ids)
    entity_ids: dict[str, None] = {}
    for event in sorted(
        (it for it in events if it and it.cast and it.day <= day), key=EVENTS.order
    ):
        version = here(event)
        now, before = changes_of(view, event, version), changes_of(view, event, was(event))
        if now != before or (doubted and version.unsettled):
            entity_ids |= dict.fromkeys((*before.entities, *now.entities))
    compared = _compare(view, day, here, was, entity_ids)
    return [it for it in compared if it.differs or (doubted and it.here.in_doubt)]


def _compare(
    view: View,
    day: Day,
    here: History,
    was: History,
    entity_ids: Iterable[str],
    *,
    same: bool = False,
) -> Iterator[Comparison]:
    for entity_id in entity_ids:
        entity = view.one(ENTITIES, entity_id)
        state = state_in(view, entity, day, here)
        yield Comparison(state, state if same else state_in(view, entity, day, was))
