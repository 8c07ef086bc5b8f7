"""Trying a new version of an event on a draft that is thrown away."""

from metanow.base.errors import MetanowError
from metanow.base.records import View
from metanow.campaign.command import Command, ProtocolLine
from metanow.campaign.context import CommandContext
from metanow.campaign.entities.fields import DependentFields
from metanow.campaign.entities.replies import entity_heading, replaced_state
from metanow.campaign.entities.reply_types import ChangePreview, DependentState
from metanow.campaign.history.headings import event_heading
from metanow.dates import calendar_of
from metanow.dice import TableDice
from metanow.rules.history.entities.happenings import ChangesReplaced, Dependent, NeedsSet
from metanow.rules.history.entities.names import entity_names
from metanow.rules.history.entities.records import ENTITIES
from metanow.rules.history.events import effects_of, event_of
from metanow.rules.history.happenings import Answered, DeedDone, Rewritten


def preview_change(view: View, line: ProtocolLine) -> ChangePreview:
    """Say what a deed, a rewrite or an answer would do. It is refused just as the line would be."""
    if not (isinstance(line, DependentFields) and isinstance(line, Command)):
        raise _no_version()
    context = CommandContext(view, TableDice((), None))
    line.model_copy(update={"dependents": [], "all_dependents": True}).decide(context)
    draft, calendar = context.draft, calendar_of(view)
    changes, happened = draft.cut()
    made = next((it for it in happened if isinstance(it, DeedDone | Rewritten | Answered)), None)
    if made is None:
        raise _no_version()
    event = event_of(draft, made.shift.event)
    converges = isinstance(made, Answered) and made.answer in ("holds", "bends")
    replaced = (it for it in happened if isinstance(it, ChangesReplaced))
    return {
        "changes": replaced_state(next(replaced, ChangesReplaced(event.id, (), (), ()))),
        "new_entities": [
            entity_heading(it.after) for it in changes if it.kind is ENTITIES and it.after
        ],
        "puts_in_question": [
            event_heading(it, calendar) for it in ([] if converges else effects_of(draft, event))
        ],
        "dependents": [
            _dependent_state(draft, dependent)
            for it in happened
            if isinstance(it, NeedsSet)
            for dependent in it.dependents
        ],
    }


def _dependent_state(view: View, it: Dependent) -> DependentState:
    return {
        **event_heading(event_of(view, it.event), calendar_of(view)),
        "causes": list(it.causes),
        "entities": entity_names(view, it.entities),
        "falls_anyway": it.falls_anyway,
    }


def _no_version() -> MetanowError:
    return MetanowError(
        "bad_field",
        "Only a line that makes a new version can be previewed: a `deed`, a `rewrite`, an "
        "`answer`, or an `add_event` with a `wave`.",
    )
