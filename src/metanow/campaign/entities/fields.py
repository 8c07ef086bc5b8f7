"""The fields by which a line says whom an event features, and what it does to them."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, Self

from pydantic import Field

from metanow.base import limits
from metanow.base.errors import MetanowError
from metanow.base.happenings import Happening
from metanow.base.records import View
from metanow.campaign.command import Fields, Reply
from metanow.campaign.entities.replies import replaced_state
from metanow.campaign.fields import Id, Label, Name, Notes
from metanow.rules.history.entities.changes import GivenChanges, NewEntity
from metanow.rules.history.entities.dependents import ChosenDependents
from metanow.rules.history.entities.happenings import ChangesReplaced, Fell, NeedsSet
from metanow.rules.history.entities.mentions import read_marks
from metanow.rules.history.entities.names import entity_names
from metanow.rules.history.entities.records import EntityKind
from metanow.rules.history.events import find_event
from metanow.rules.history.records import Changes, StatedFact

EntityName = Annotated[Name, Field(description="A person or place, by any of their names.")]
EntityNames = Annotated[list[Name], Field(max_length=limits.NAMES_IN_A_LIST)]
KindOfEntity = Annotated[EntityKind, Field(description="What it is. Left out: a person.")]


class GivenFact(Fields):
    of: EntityName
    aspect: Name = Field(description="What is said of them, such as “ruler”.")
    value: Label | None = Field(
        None, description="Such as “Kord”. Left out or empty, the aspect is cleared."
    )


class GivenEntity(Fields):
    name: Name = Field(description="Their name.")
    kind: KindOfEntity = "person"


class ChangeFields(Fields):
    """What a new version of an event has to do with people and places."""

    features: EntityNames = Field([], description="People and places that take part.")
    begins: EntityNames = Field(
        [],
        description="Those who are born or founded in it. "
        "Left out, a deed or a rewrite keeps those of the version that it replaces.",
    )
    ends: EntityNames = Field([], description="Those who die or are destroyed in it.")
    facts: Annotated[list[GivenFact], Field(max_length=limits.NAMES_IN_A_LIST)] = Field(
        [], description="What it makes true of them."
    )
    new_entities: Annotated[list[GivenEntity], Field(max_length=limits.NAMES_IN_A_LIST)] = Field(
        [], description="People and places to add first, unless they are known already."
    )
    mentions: bool = Field(
        False, description="Read @Rosa in its words: it features her, and adds her if she is new."
    )
    notice: Notes = Field(
        "", description="What people notice of it later, without the cause. It is read aloud."
    )

    def changes(self) -> GivenChanges:
        given: dict[str, Any] = {
            field: tuple(names) for field, names in self.given("features", "begins", "ends").items()
        }
        if "facts" in self.model_fields_set:
            given["facts"] = tuple(StatedFact(f.of, f.aspect, f.value or None) for f in self.facts)
        return GivenChanges(
            **given | self.given("notice"),
            new=tuple(NewEntity(it.name, it.kind) for it in self.new_entities),
        )

    def unmarked(self, view: View, *fields: str, featured: Iterable[str] = ()) -> Self:
        """With `mentions`, return the line with the @ marks in these fields turned into features.

        They are added to those who are `featured` already, unless the line gives its own list.
        """
        plain: dict[str, Any] = {}
        names: list[str] = []
        for field, words in self.given(*fields).items() if self.mentions else ():
            if words:
                plain[field], marked = read_marks(view, words)
                names += marked
        if len(set(names)) > limits.NAMES_IN_A_LIST:
            raise MetanowError(
                "limit", f"One event takes at most {limits.NAMES_IN_A_LIST} @ names. Split it."
            )
        if names:
            plain["features"] = [*self.given("features").get("features", featured), *names]
            plain["new_entities"] = [*self.new_entities, *(GivenEntity(name=it) for it in names)]
        return self.model_copy(update=plain | {"mentions": False})

    def check_changes_fit(self, answer: str) -> None:
        """Only an answer that breaks has changes, and only one with new words features anybody."""
        if answer != "breaks" and (self.begins or self.ends or self.facts):
            raise MetanowError(
                "bad_field",
                f"“{answer}” leaves people and places as they were. To change them, break it.",
            )
        if answer in ("holds", "reverts") and (self.features or self.new_entities):
            raise MetanowError(
                "bad_field",
                f"“{answer}” brings in nobody new. Bend or break it, or edit the event.",
            )
        if answer in ("holds", "reverts") and self.notice:
            raise MetanowError(
                "bad_field", f"“{answer}” has nothing new to notice. Bend or break it."
            )


class DependentFields(ChangeFields):
    """Those, and which later events cannot do without what the version takes away."""

    dependents: Annotated[list[Id], Field(max_length=10_000)] = Field(
        [],
        description="Later events that cannot do without what this takes away. "
        "Each then falls when the change reaches it.",
    )
    all_dependents: bool = Field(False, description="The same, for all that depend on it.")

    def chosen_dependents(self, view: View) -> ChosenDependents:
        if self.all_dependents:
            return "all"
        return [find_event(view, name).id for name in self.dependents]


def change_fields(view: View, changes: Changes, features: Iterable[str] = ()) -> dict[str, Any]:
    """Return stored changes as the fields of a line that would make them."""

    stated = zip(entity_names(view, (it.of for it in changes.facts)), changes.facts, strict=True)
    return {
        "features": entity_names(view, features),
        "begins": entity_names(view, changes.begins),
        "ends": entity_names(view, changes.ends),
        "facts": [
            {"of": name, "aspect": it.aspect} | ({"value": it.value} if it.value else {})
            for name, it in stated
        ],
    }


def consequences(happened: Sequence[Happening]) -> Reply:
    """Return what a reply says of people and needs. Where there is nothing to say, it is empty."""
    reply: Reply = {}
    for it in happened:
        if isinstance(it, ChangesReplaced):
            reply["changes"] = replaced_state(it)
        elif isinstance(it, NeedsSet):
            reply["dependents"] = [dependent.event for dependent in it.dependents]
        elif isinstance(it, Fell):
            reply["fell"] = reply.get("fell", 0) + it.questions
    return reply
