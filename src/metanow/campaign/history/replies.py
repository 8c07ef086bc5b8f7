"""History as the protocol writes it."""

from metanow.base.records import View
from metanow.campaign.entities.replies import changed_life_state, changes_state
from metanow.campaign.history.headings import date_ranges, event_heading
from metanow.campaign.history.reply_types import (
    AgendaState,
    EventState,
    FactState,
    JournalLineState,
    MemoryState,
    VersionOrigin,
    VersionState,
    VisitorState,
)
from metanow.campaign.history.state import question_state
from metanow.dates import calendar_of, spoken, written
from metanow.rules.history.agenda import AgendaItem, changed_causes
from metanow.rules.history.briefing import truth_here
from metanow.rules.history.drafts import drafts_of
from metanow.rules.history.entities.names import entity_names
from metanow.rules.history.entities.needs import changed_lives, version_to_restore
from metanow.rules.history.journals import JournalEntry, Memory
from metanow.rules.history.notices import notice_of
from metanow.rules.history.records import Event, Version
from metanow.rules.history.stays import Visitor
from metanow.rules.history.tracing import Telling
from metanow.rules.history.versions import changes_of, text_of
from metanow.rules.history.world import Fact
from metanow.rules.joined import holding
from metanow.rules.waves.records import Traveller


def item_state(view: View, item: AgendaItem) -> AgendaState:
    asked, calendar = item.asked, calendar_of(view)
    restores = version_to_restore(view, asked.event, asked.version)
    state: AgendaState = {
        **question_state(asked),  # type: ignore[typeddict-item]  # It has no optional key.
        "when": spoken(asked.event.date, calendar),
        "text": text_of(view, asked.event, asked.version),
        "strength": asked.question.threshold.strength,
        "inertia": asked.question.threshold.inertia,
        "rolled": asked.question.face,
        "standing": list(item.standing),
        "because": [
            {
                **event_heading(it.event, calendar),
                "before": it.before,
                "after": it.after,
                "unsettled": it.unsettled,
            }
            for it in changed_causes(view, asked)
        ],
        "lives": [
            changed_life_state(view, it) for it in changed_lives(view, asked.event, asked.version)
        ],
        "changes": changes_state(view, changes_of(view, asked.event, asked.version)),
        "restores": restores.id if restores else None,
        "drafts": [it.name for it in drafts_of(view, asked.event)],
    }
    if asked.cause_bonus:
        state["cause_bonus"] = asked.cause_bonus
    if asked.state == "open" and holding.holding_has_price(view):
        terms = holding.terms_of(view, asked)
        state["holding"] = {
            "must_roll": terms.must_roll,
            "priced": terms.priced,
            "without": list(terms.without),
        }
    return state


def event_state(view: View, event: Event) -> EventState:
    calendar = calendar_of(view)
    return {
        **event_heading(event, calendar),
        "original": event.original,
        "causes": list(event.causes),
        "key": event.key,
        "end": spoken(event.end, calendar) if event.end else None,
        "place": event.place,
        "tags": list(event.tags),
        "notes": event.notes,
        "features": entity_names(view, event.features),
        "cast": entity_names(view, event.cast),
        "life_causes": list(event.life_causes),
        "needs": list(event.needs),
        "needs_entities": entity_names(view, event.needs_entities),
    }


def fact_state(view: View, fact: Fact) -> FactState:
    return {
        **event_heading(fact.event, calendar_of(view)),
        "text": fact.text,
        "version": fact.version.id,
        "status": fact.status,
    }


def telling_state(view: View, event: Event, telling: Telling) -> VersionState:
    return {
        **_origin(telling.version),
        "text": telling.text,
        "notice": notice_of(view, event, telling.version),
        "changes": changes_state(view, changes_of(view, event, telling.version)),
        "wiped_on": telling.wiped_on,
        "remembered": date_ranges(telling.spans, calendar_of(view)),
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
        "date": written(line.date, calendar_of(view)),
        "what": line.what,
        "lived_by": line.lived_by,
        "memory": memory_state(view, traveller, line.memory) if line.memory else None,
    }


def visitor_state(view: View, it: Visitor) -> VisitorState:
    return {
        "name": it.name,
        "place": it.place,
        "day_of_stay": it.day_of_stay,
        "earlier_self": it.earlier_self,
        "left_on": None if it.left_on is None else written(it.left_on, calendar_of(view)),
    }
