"""History as the protocol writes it."""

from metanow.base.records import View
from metanow.campaign.history.reply_types import (
    AgendaState,
    EventHeading,
    EventState,
    FactState,
    JournalLineState,
    MemoryState,
    VersionOrigin,
    VersionState,
)
from metanow.campaign.history.state import question_state
from metanow.dates import iso
from metanow.rules.history.agenda import AgendaItem, changed_causes
from metanow.rules.history.briefing import truth_here
from metanow.rules.history.journals import JournalEntry, Memory
from metanow.rules.history.records import Event, Version
from metanow.rules.history.tracing import Telling
from metanow.rules.history.versions import text_of
from metanow.rules.history.world import Fact
from metanow.rules.waves.records import Traveller


def item_state(view: View, item: AgendaItem) -> AgendaState:
    asked = item.asked
    return {
        **question_state(asked),
        "when": str(asked.event.date),
        "text": text_of(view, asked.event, asked.version),
        "strength": asked.question.threshold.strength,
        "inertia": asked.question.threshold.inertia,
        "rolled": asked.question.face,
        "standing": list(item.standing),
        "because": [
            {
                **event_heading(it.event),
                "before": it.before,
                "after": it.after,
                "unsettled": it.unsettled,
            }
            for it in changed_causes(view, asked)
        ],
    }


def event_heading(event: Event) -> EventHeading:
    return {"id": event.id, "date": iso(event.day), "when": str(event.date), "title": event.title}


def event_state(event: Event) -> EventState:
    return {
        **event_heading(event),
        "original": event.original,
        "causes": list(event.causes),
        "key": event.key,
        "end": str(event.end) if event.end else None,
        "place": event.place,
        "tags": list(event.tags),
        "notes": event.notes,
    }


def fact_state(fact: Fact) -> FactState:
    return {
        **event_heading(fact.event),
        "text": fact.text,
        "version": fact.version.id,
        "status": fact.status,
    }


def telling_state(telling: Telling) -> VersionState:
    return {
        **_origin(telling.version),
        "text": telling.text,
        "wiped_on": telling.wiped_on,
        "remembered": [{"first": iso(first), "last": iso(last)} for first, last in telling.spans],
        "questions": [_origin(question) for question in telling.questions],
    }


def _origin(version: Version) -> VersionOrigin:
    return {
        "id": version.id,
        "made": version.made,
        "by": version.by,
        "meta_day": version.meta_day,
        "answer": version.answer,
        "answered_on": version.question.answered_on if version.question else None,
    }


def memory_state(view: View, traveller: Traveller, memory: Memory) -> MemoryState:
    truth = truth_here(view, traveller, memory)
    return {
        "event": memory.event,
        "title": memory.title,
        "when": memory.date,
        "text": memory.text,
        "deleted": memory.deleted_from is not None,
        "here": {"text": truth.fact.text, "agrees": truth.agrees} if truth else None,
    }


def line_state(view: View, traveller: Traveller, line: JournalEntry) -> JournalLineState:
    return {
        "number": line.number,
        "meta_day": line.meta_day,
        "date": iso(line.date),
        "what": line.what,
        "memory": memory_state(view, traveller, line.memory) if line.memory else None,
    }
