"""People and places as the protocol writes them."""

from metanow.base.records import View
from metanow.campaign.entities.reply_types import (
    ChangeState,
    ComparedEntity,
    EntityHeading,
    EntityOnDate,
    LifeState,
    LooseEndState,
    MissingEntity,
    ReplacedChanges,
    UsesState,
)
from metanow.campaign.history.headings import date_ranges, event_heading
from metanow.dates import calendar_of, written
from metanow.rules.history.entities.changes import named_changes
from metanow.rules.history.entities.comparing import Comparison
from metanow.rules.history.entities.happenings import ChangesReplaced, NamedChange
from metanow.rules.history.entities.lives import Life, Uses
from metanow.rules.history.entities.loose_ends import LooseEnd
from metanow.rules.history.entities.needs import ChangedLife
from metanow.rules.history.entities.records import Entity
from metanow.rules.history.entities.status import EntityState, age_of
from metanow.rules.history.records import Changes


def entity_heading(entity: Entity) -> EntityHeading:
    return {"name": entity.name, "kind": entity.kind}


def entity_on_date(view: View, state: EntityState) -> EntityOnDate:
    calendar = calendar_of(view)
    return {
        **entity_heading(state.entity),
        "status": state.status,
        "since": written(state.since.day, calendar) if state.since else None,
        "because": event_heading(state.because, calendar) if state.because else None,
        "age": age_of(state, calendar),
        "facts": {fact.aspect: fact.value for fact in state.facts},
        "fact_sources": [
            {
                "aspect": fact.aspect,
                "value": fact.value,
                "event": event_heading(fact.event, calendar),
                "value_status": fact.value_presence,
            }
            for fact in state.facts
        ],
        "in_doubt": state.in_doubt,
    }


def compared_entity(view: View, it: Comparison) -> ComparedEntity:
    remembered = entity_on_date(view, it.was) if it.differs else None
    return {**entity_on_date(view, it.here), "remembered": remembered}


def _change_state(it: NamedChange) -> ChangeState:
    return {
        "change": it.change,
        "name": it.name,
        "kind": it.kind,
        "aspect": it.aspect,
        "value": it.value,
    }


def changes_state(view: View, changes: Changes) -> list[ChangeState]:
    return [_change_state(it) for it in named_changes(view, changes)]


def replaced_state(it: ChangesReplaced) -> ReplacedChanges:
    kept, dropped, added = ([*map(_change_state, part)] for part in (it.kept, it.dropped, it.added))
    return {"kept": kept, "dropped": dropped, "added": added}


def changed_life_state(view: View, it: ChangedLife) -> MissingEntity:
    return {
        **entity_heading(it.entity),
        "status": it.after.presence,
        "was": it.before.presence,
        "because": event_heading(it.because, calendar_of(view)),
    }


def loose_end_state(view: View, it: LooseEnd) -> LooseEndState:
    calendar = calendar_of(view)
    return {
        **entity_heading(it.entity),
        "status": it.course.presence,
        "was": "exists",
        "because": event_heading(it.because, calendar),
        "event": event_heading(it.fact.event, calendar),
        "in_question": it.fact.version.unsettled,
    }


def life_state(view: View, life: Life) -> LifeState:
    calendar = calendar_of(view)
    return {
        "remembered": date_ranges(life.spans, calendar),
        "waves": [stretch.wave.id for stretch in life.stretches],
        "milestones": [
            {
                **event_heading(it.event, calendar),
                "changes": changes_state(view, it.changes),
                "in_question": it.in_question,
            }
            for it in life.milestones
        ],
        "stands": entity_on_date(view, life.state),
    }


def uses_state(uses: Uses) -> UsesState:
    return {
        "featured_in": [event.id for event in uses.featured_in],
        "begun_or_ended_by": [event.id for event in uses.begun_or_ended_by],
        "stated_in": [event.id for event in uses.stated_in],
        "named_as_value_in": [event.id for event in uses.named_as_value_in],
        "needed_by": [event.id for event in uses.needed_by],
        "questions": uses.questions,
    }
