"""A scenario's `[[events]]` and `[[versions]]`."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from metanow.base import limits
from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.names import fold, quote, suggest
from metanow.campaign.entities.fields import ChangeFields, EntityNames
from metanow.campaign.fields import Id, Inertia, NewId, Place, Strength, Text, whole
from metanow.campaign.history.events import AddEvent, EventName
from metanow.rules.history.entities.names import ids_of
from metanow.rules.history.entities.roles import recast
from metanow.rules.history.events import find_event
from metanow.rules.history.records import EVENTS, NO_CHANGES, Event, Question, Threshold, Version
from metanow.rules.history.restoring import HowMade, restore_version
from metanow.rules.waves.timescape import find_wave


class EventSetup(AddEvent):
    happened: bool = Field(True, description="False: it is no part of the original history.")
    newcomers: EntityNames = Field(
        [], description="Those whom it features or needs, but who are not in the original history."
    )

    def _add(self, draft: Draft, *links: Sequence[str]) -> Event:
        event = super()._add(draft, *links)
        if self.happened and not self.newcomers:
            return event
        if not self.happened:
            if self.wave or self.text or event.changes != NO_CHANGES:
                raise MetanowError(
                    "bad_field",
                    "What did not happen has no `wave`, `text`, `begins`, `ends` or `facts`. "
                    "Put them in a draft or a change.",
                )
            event = replace(event, brought_about=True, first_features=())
        newcomers = ids_of(draft, self.newcomers)
        first = tuple(it for it in event.first_features if it not in newcomers)
        event = draft.put(EVENTS, replace(event, first_features=first))
        recast(draft, [event.id])
        return event


class VersionSetup(ChangeFields):
    """One version of an event, and exactly which histories hold it."""

    id: NewId = Field(description="What the versions further down call it.")
    event: EventName
    state: HowMade = Field("rewritten", description="A question is “open”, or has its answer.")
    text: Text | None = Field(None, description="Its own words. With none, it did not happen.")
    waves: Annotated[list[Place], Field(max_length=limits.WAVES)] = Field(
        [], description="The waves whose history has it, each by its name or date."
    )
    rests_on: list[Id] = Field([], description="The versions of its causes, but for originals.")
    over: Id | None = Field(None, description="The version in question. Left out: the original.")
    to: Id | None = Field(None, description="The version reverted to. Left out: the original.")
    threshold: Annotated[int, *whole(-100, 100, "The question’s threshold.")] = 0
    strength: Strength = 0
    inertia: Inertia = 1
    key: bool = Field(False, description="Whether it was asked because it is a key event.")

    def restore(self, draft: Draft, earlier: dict[str, Version]) -> None:
        """Put it in its books, and add it to the `earlier` versions, which are by their ids."""
        if fold(self.id) in earlier:
            raise MetanowError("name_taken", f"Two versions are {quote(self.id)}. Rename one.")
        if self.text and self.state in ("open", "holds", "reverts"):
            raise MetanowError("bad_field", f"“{self.state}” takes no text. Leave it out.")
        event, listed = find_event(draft, self.event), _finder(earlier)
        earlier[fold(self.id)] = restore_version(
            draft,
            event,
            self.state,
            self.text,
            self.changes(),
            over=listed(self.over) if self.over else Version(event.id),
            to=listed(self.to) if self.to else None,
            premises=[listed(it) for it in self.rests_on],
            question=Question(Threshold(self.threshold, self.strength, self.inertia), self.key),
            waves=[find_wave(draft, it) for it in self.waves],
        )


def _finder(earlier: dict[str, Version]) -> Callable[[str], Version]:
    def find(named: str) -> Version:
        if version := earlier.get(fold(named)):
            return version
        raise MetanowError(
            "unknown_version",
            f"No version {quote(named)} is listed above this one. {suggest(named, earlier)}",
        )

    return find
