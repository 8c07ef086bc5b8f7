"""How people and places stand, as lines that lead to the events which made it so."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from metanow.base.memo import memoized
from metanow.base.records import View
from metanow.campaign.entities.replies import (
    changed_life_state,
    compared_entity,
    entity_on_date,
    loose_end_state,
)
from metanow.campaign.entities.reply_types import EntityOnDate, MissingEntity
from metanow.dates import Day
from metanow.rules.history.entities.changes import GivenChanges
from metanow.rules.history.entities.comparing import Comparison, changed_by_break, here_and_now
from metanow.rules.history.entities.happenings import NamedChange
from metanow.rules.history.entities.loose_ends import still_loose
from metanow.rules.history.entities.names import entity_called, has_entities
from metanow.rules.history.entities.needs import changed_lives
from metanow.rules.history.entities.records import Entity, EntityKind
from metanow.rules.history.entities.status import EntityState
from metanow.rules.history.happenings import HistoryAsserted
from metanow.rules.history.questions import Asked
from metanow.rules.history.records import Event
from metanow.rules.waves.records import Traveller
from metanow.views.history.entities import change_words
from metanow.views.history.people import (
    fact_words,
    memory_words,
    reason_words,
    status_is_obvious,
    status_words,
)


@dataclass(frozen=True)
class Phrase:
    """Some words, and the id and title of the event that they lead to, if there is one."""

    words: str
    event: str = ""
    title: str = ""


@dataclass(frozen=True)
class Standing:
    """`otherwise` is what is not so here: of a memory, or of the time before a wave broke."""

    entity: Entity
    phrases: tuple[Phrase, ...]
    in_doubt: bool
    otherwise: str = ""


def standing(view: View, state: EntityState) -> Standing:
    return Standing(state.entity, _phrases(entity_on_date(view, state)), state.in_doubt)


def _phrases(it: EntityOnDate) -> tuple[Phrase, ...]:
    because = it["because"]
    status = Phrase(status_words(it), *((because["id"], because["title"]) if because else ()))
    facts = [
        Phrase(fact_words(f), f["event"]["id"], f["event"]["title"]) for f in it["fact_sources"]
    ]
    return tuple(facts) if status_is_obvious(it) else (status, *facts)


def _compared(view: View, comparisons: Iterable[Comparison]) -> list[Standing]:
    replies = ((it.here.entity, compared_entity(view, it)) for it in comparisons)
    return [Standing(who, _phrases(it), it["in_doubt"], memory_words(it)) for who, it in replies]


@memoized
def standing_here(view: View, traveller: Traveller | None, day: Day) -> list[Standing]:
    """Return "Here and now": those who differ from the memory first, and then a few others."""
    return _compared(view, here_and_now(view, traveller, day))


@dataclass(frozen=True)
class _Break:
    """A break as the key of a memo. Its mapping of versions cannot be hashed."""

    date: Day
    told: HistoryAsserted = field(hash=False)


def standing_after(view: View, told: HistoryAsserted) -> list[Standing]:
    """Return those whom a wave's break changed or put in doubt."""
    return _standing_after(view, _Break(told.date, told)) if has_entities(view) else []


@memoized
def _standing_after(view: View, key: _Break) -> list[Standing]:
    losses_first = sorted(changed_by_break(view, key.told), key=lambda it: not it.is_loss)
    return _compared(view, losses_first)


def _reason(it: MissingEntity) -> Phrase:
    return Phrase(reason_words(it), it["because"]["id"], it["because"]["title"])


def reasons_for(view: View, asked: Asked) -> list[Phrase]:
    """Say why a question is asked, in terms of those who are in its event."""
    lives = changed_lives(view, asked.event, asked.version) if asked.event.cast else ()
    return [_reason(changed_life_state(view, it)) for it in lives]


@dataclass(frozen=True)
class LooseEndLine:
    event: Event
    reason: Phrase
    in_question: bool


@memoized
def loose_end_lines(view: View, day: Day) -> list[LooseEndLine]:
    return [
        LooseEndLine(it.fact.event, _reason(loose_end_state(view, it)), it.fact.version.unsettled)
        for it in still_loose(view, day)
    ]


def proposed(view: View, given: GivenChanges) -> list[str]:
    """Say what a dream or an answer would do, to those who are asked to back it."""
    new = {it.name: it.kind for it in reversed(given.new)}

    def kind(name: str) -> EntityKind:
        entity = entity_called(view, name)
        return entity.kind if entity else new.get(name, "person")

    changes = [
        *(NamedChange("begins", it, kind(it)) for it in given.begins or ()),
        *(NamedChange("fact", it.of, kind(it.of), it.aspect, it.value) for it in given.facts or ()),
        *(NamedChange("ends", it, kind(it)) for it in given.ends or ()),
    ]
    return [change_words(it) for it in changes]
