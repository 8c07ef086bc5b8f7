"""Asking about people and places."""

from typing import Any, Literal

from pydantic import Field

from metanow.base.records import View
from metanow.campaign.entities import replies
from metanow.campaign.entities.fields import EntityName
from metanow.campaign.entities.preview import preview_change
from metanow.campaign.entities.reply_types import (
    ChangePreview,
    EntitiesReply,
    EntityReply,
    LabelsReply,
    LooseEndsReply,
)
from metanow.campaign.fields import Label, Place
from metanow.campaign.history.asks import HistoryAsk
from metanow.campaign.protocol import read_line
from metanow.campaign.waves.command import read_place
from metanow.rules.history.entities.editing import labels_to_offer
from metanow.rules.history.entities.lives import lives_of, uses_of
from metanow.rules.history.entities.loose_ends import still_loose
from metanow.rules.history.entities.names import find_entity, search_entities
from metanow.rules.history.entities.records import EntityKind
from metanow.rules.history.entities.status import state_on, states_on


class _OnADate(HistoryAsk):
    date: Place = Field("present", description="The date whose world it is. Left out: the present.")


class AskEntities(_OnADate):
    """The people and places as they stand in the world on a date, in the order they were added."""

    ask: Literal["entities"] = "entities"
    search: Label = Field("", description="Just those with these words in a name, closest first.")
    kind: EntityKind | None = Field(None, description="Just those of this kind.")

    def read(self, view: View) -> EntitiesReply:
        day = read_place(view, self.date)
        states = states_on(view, day)
        if self.search:
            states = (state_on(view, it, day) for it in search_entities(view, self.search))
        wanted = (it for it in states if self.kind in (None, it.entity.kind))
        return {"entities": [replies.entity_on_date(view, it) for it in wanted]}


class AskEntity(HistoryAsk):
    """A person or place: their life in each history that is true somewhere, and what uses them."""

    ask: Literal["entity"] = "entity"
    entity: EntityName

    def read(self, view: View) -> EntityReply:
        entity = find_entity(view, self.entity)
        return {
            **replies.entity_heading(entity),
            "aliases": list(entity.aliases),
            "notes": entity.notes,
            "lives": [replies.life_state(view, life) for life in lives_of(view, entity)],
            "uses": replies.uses_state(uses_of(view, entity)),
        }


class AskLooseEnds(_OnADate):
    """The events that happened, in the world on a date, with somebody who was not there."""

    ask: Literal["loose_ends"] = "loose_ends"

    def read(self, view: View) -> LooseEndsReply:
        found = still_loose(view, read_place(view, self.date))
        return {"loose_ends": [replies.loose_end_state(view, it) for it in found]}


class AskLabels(HistoryAsk):
    """The tags and places of events that could become a person or place, commonest first."""

    ask: Literal["labels"] = "labels"

    def read(self, view: View) -> LabelsReply:
        return {
            "labels": [
                {"field": it.field, "label": it.label, "events": it.events}
                for it in labels_to_offer(view)
            ]
        }


class PreviewChange(HistoryAsk):
    """What a line would do to people and places, and what cannot do without what it takes away."""

    ask: Literal["preview_change"] = "preview_change"
    line: dict[str, Any] = Field(
        description="A `deed`, a `rewrite`, an `answer`, or an `add_event` with a `wave`."
    )

    def read(self, view: View) -> ChangePreview:
        return preview_change(view, read_line(self.line, "line", view=view))
