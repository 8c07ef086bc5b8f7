"""Commands that add, change, merge and remove people and places."""

from typing import Annotated, Literal

from pydantic import Field

from metanow.base import limits
from metanow.base.draft import Draft
from metanow.campaign.command import Reply
from metanow.campaign.context import CommandContext
from metanow.campaign.entities.fields import EntityName, KindOfEntity
from metanow.campaign.entities.replies import uses_state
from metanow.campaign.fields import Name, PrivateNotes
from metanow.campaign.waves.command import TimescapeCommand
from metanow.rules.history.entities import editing
from metanow.rules.history.entities.lives import uses_of
from metanow.rules.history.entities.names import find_entity
from metanow.rules.history.entities.records import Entity, EntityKind
from metanow.rules.history.stays import rename_place
from metanow.rules.joined.bonds import retie
from metanow.rules.plans.renaming import rename_entity


class _EntitySheet(TimescapeCommand):
    aliases: Annotated[list[Name], Field(max_length=limits.ALIASES)] = Field(
        [], description="Other names that they go by."
    )
    notes: PrivateNotes = ""
    from_tag: Name | None = Field(None, description="Feature them in every event with this tag.")
    from_place: Name | None = Field(None, description="Feature them in every event in this place.")

    def feature_by_labels(self, draft: Draft, entity: Entity) -> None:
        if self.from_tag:
            editing.feature_by_label(draft, entity, "tag", self.from_tag)
        if self.from_place:
            editing.feature_by_label(draft, entity, "place", self.from_place)


class AddEntity(_EntitySheet):
    """Add a person, a place, a group or a thing."""

    do: Literal["add_entity"] = "add_entity"
    name: Name = Field(description="Their name.")
    kind: KindOfEntity = "person"

    def decide(self, context: CommandContext) -> Reply:
        kind = "place" if self.from_place and not self.given("kind") else self.kind
        entity = editing.add_entity(context.draft, self.name, kind, self.aliases, self.notes)
        self.feature_by_labels(context.draft, entity)
        return {"name": entity.name}


class EditEntity(_EntitySheet):
    """Rename or change a person or place. Fields left out stay as they are; a list replaces."""

    do: Literal["edit_entity"] = "edit_entity"
    entity: EntityName
    name: Name = Field("", description="A new name. Facts, plans and travellers follow it.")
    kind: EntityKind = Field("person", description="What it is.")

    def decide(self, context: CommandContext) -> Reply:
        draft = context.draft
        fields = self.given("name", "kind", "aliases", "notes")
        was = find_entity(draft, self.entity)
        entity = editing.edit_entity(draft, was, **fields)
        # A name that stays as an alias still works, and the new one may be a secret.
        if was.name not in entity.names:
            rename_entity(draft, was.name, entity.name)
            rename_place(draft, was.name, entity.name)
        self.feature_by_labels(draft, entity)
        return {"name": entity.name, "uses": uses_state(uses_of(draft, entity))}


class MergeEntities(TimescapeCommand):
    """Make two people or places into one, which has the events and the names of both."""

    do: Literal["merge_entities"] = "merge_entities"
    entity: EntityName = Field(description="The one that goes, leaving the other its names.")
    into: EntityName = Field(description="The one that stays.")

    def decide(self, context: CommandContext) -> Reply:
        gone, kept = (find_entity(context.draft, name) for name in (self.entity, self.into))
        uses = uses_state(uses_of(context.draft, gone))
        retie(context.draft, gone, kept)
        return {"name": editing.merge_entities(context.draft, gone, kept).name, "uses": uses}


class RemoveEntity(TimescapeCommand):
    """Remove a person or place. Their events stay, and lose their birth or death as a cause."""

    do: Literal["remove_entity"] = "remove_entity"
    entity: EntityName

    def decide(self, context: CommandContext) -> Reply:
        entity = find_entity(context.draft, self.entity)
        uses = uses_state(uses_of(context.draft, entity))
        editing.remove_entity(context.draft, entity)
        return {"uses": uses}
