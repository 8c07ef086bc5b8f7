"""The GM's edition: every event in every version, and every life."""

from collections.abc import Iterator, Sequence

from metanow.base.records import View
from metanow.base.words import listed, stopped
from metanow.campaign.entities.replies import entity_on_date
from metanow.campaign.exchange.matching import Arrivals
from metanow.campaign.exchange.records import IMPORTS
from metanow.campaign.progress import Progress, counted
from metanow.dates import Calendar, Day, calendar_of, spoken, with_names
from metanow.exchange.editions.edition import (
    Edition,
    EventEntry,
    HandoutEntry,
    Passage,
    PersonEntry,
)
from metanow.exchange.history import listing_of
from metanow.rules.history.entities.changes import named_changes
from metanow.rules.history.entities.lives import Life, lives_of
from metanow.rules.history.entities.records import ENTITIES, Entity
from metanow.rules.history.events import events_between
from metanow.rules.history.notices import first_that_happened
from metanow.rules.history.records import Event
from metanow.rules.history.tracing import Telling, tellings
from metanow.rules.history.versions import changes_of, text_of, versions_of
from metanow.rules.history.wording import reads
from metanow.rules.players.handouts import HANDOUTS
from metanow.rules.waves.records import CLOCK
from metanow.views.history.entities import change_words
from metanow.views.history.people import standing_words
from metanow.views.history.words import arose


def gm_edition(view: View, key: str, campaign: str, progress: Progress) -> Edition:
    sources = Arrivals(view.scan(IMPORTS)).ids
    events = counted(list(events_between(view)), "Gathering events", progress)
    people = counted(view.all(ENTITIES), "Gathering people", progress)
    return Edition(
        key,
        campaign,
        None,
        view.one(CLOCK).meta_day,
        calendar_of(view),
        [_event(view, event, sources.get(event.number, "")) for event in events],
        [_person(view, entity) for entity in people],
        [HandoutEntry(it.id, it.name, it.text, notes=it.notes) for it in view.scan(HANDOUTS)],
    )


def _event(view: View, event: Event, source: str) -> EventEntry:
    first = first_that_happened(view, event)
    listing = listing_of(view, event, first, text_of(view, event, first) or "")
    told = tellings(view, event) if versions_of(view, event)[1:] else []
    if len(told) == 1 and not told[0].questions:
        told = []
    return EventEntry(
        event.id,
        listing,
        [_version(view, event, it, number) for number, it in enumerate(told, 1)],
        changed=any(it.stretches for it in told[1:]),
        source=source if source.startswith("[[") else "",
    )


def _version(view: View, event: Event, telling: Telling, number: int) -> Passage:
    calendar = calendar_of(view)

    def remarks() -> Iterator[str]:
        for change in named_changes(view, changes_of(view, event, telling.version)):
            yield f"{change_words(change)}."
        for it in (*[telling.version] * (number > 1), *telling.questions[-1:]):
            answered_on = it.question.answered_on if it.question else None
            yield with_names(arose(it.made, it.by, it.meta_day, it.answer, answered_on), calendar)
        if telling.wiped_on is not None:
            yield f"Wiped on meta day {telling.wiped_on}."
        yield _remembered(telling.spans, calendar)

    heading = "Original" if number == 1 else f"Version {number}"
    return Passage(heading, reads(telling.text), " ".join(remarks()))


def _person(view: View, entity: Entity) -> PersonEntry:
    present, *coming = lives_of(view, entity)
    lives = [
        _life(view, present, "As the present has it" if coming else "In every history"),
        *(_life(view, life, "In a history on its way") for life in coming),
    ]
    return PersonEntry(entity.id, entity.name, entity.kind, lives, entity.aliases, entity.notes)


def _life(view: View, life: Life, heading: str) -> Passage:
    calendar = calendar_of(view)
    lines = [
        f"{spoken(it.event.date, calendar)}: "
        f"{'; '.join(map(change_words, named_changes(view, it.changes)))}"
        f"{' (in question)' * it.in_question}"
        for it in life.milestones
    ]
    stands = standing_words(entity_on_date(view, life.state))
    lines.append(f"On {spoken(life.state.day, calendar)}: {stands}")
    text = "\n".join(stopped(line) for line in lines)
    return Passage(heading, text, _remembered(life.spans, calendar))


def _remembered(spans: Sequence[tuple[Day, Day]], calendar: Calendar) -> str:
    times = (
        f"on {spoken(first, calendar)}"
        if first == last
        else f"from {spoken(first, calendar)} to {spoken(last, calendar)}"
        for first, last in spans
    )
    return f"Remembered {listed(times)}." if spans else "Nobody lives in this version now."
