"""Lines for drafts: outcomes of an event that the GM has written beforehand."""

from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field
from typing_extensions import TypedDict

from metanow.base.draft import Draft
from metanow.base.edits import Edited
from metanow.base.errors import MetanowError
from metanow.base.names import quote
from metanow.base.records import View
from metanow.campaign.about import WITH_TIMESCAPE
from metanow.campaign.checking import checked
from metanow.campaign.command import Ask, Reply
from metanow.campaign.context import CommandContext, Snapshot
from metanow.campaign.entities.fields import ChangeFields, change_fields
from metanow.campaign.entities.replies import changes_state
from metanow.campaign.entities.reply_types import ChangeState
from metanow.campaign.fields import Id, KnownName, Name, Place, Text
from metanow.campaign.history.events import EventName, Rewrite
from metanow.campaign.history.questions import Answer
from metanow.campaign.history.travellers import DoDeed
from metanow.campaign.waves.command import TimescapeCommand
from metanow.rules.history.books import Book
from metanow.rules.history.drafts import (
    DRAFTS,
    DraftAnswer,
    EventDraft,
    drafts_of,
    find_draft,
    put_draft,
)
from metanow.rules.history.entities.changes import make_new
from metanow.rules.history.entities.names import entity_names, ids_of
from metanow.rules.history.events import event_of, find_event, in_order
from metanow.rules.history.offering import review
from metanow.rules.history.records import NO_CHANGES, Changes, Event
from metanow.rules.history.versions import changes_of
from metanow.rules.waves.records import Wave
from metanow.rules.waves.timescape import find_traveller, find_wave, wave_under

DraftName = Annotated[Name, Field(description="What its button says, such as “The rising fails”.")]


class _DraftSheet(ChangeFields, TimescapeCommand):
    text: Text | None = Field(None, description="How it goes. With none, it does not happen.")
    answer: DraftAnswer = Field(
        "breaks",
        description="“breaks”, for another outcome, or “bends”, for the same by another route.",
    )
    all_dependents: bool = Field(
        False, description="Let every later event that depends on what it takes away fall."
    )

    def write_over(self, draft: Draft, event: Event, old: EventDraft) -> EventDraft:
        featured = entity_names(draft, old.features)
        line = self.unmarked(draft, "text", featured=featured)
        given = line.changes()
        review(draft, make_new(draft, given))
        new = replace(old, **line.given("name", "text", "answer", "notice", "all_dependents"))
        if given.features is not None:
            new = replace(new, features=ids_of(draft, given.features))
        kept = old.changes if new.answer == "breaks" and new.text else NO_CHANGES
        return put_draft(draft, event, replace(new, changes=given.over(draft, kept)))


class AddDraft(_DraftSheet):
    """Write beforehand a way that an event might go. It changes nothing until it is used."""

    do: Literal["add_draft"] = "add_draft"
    event: EventName
    name: DraftName

    def decide(self, context: CommandContext) -> Reply:
        draft = context.draft
        event = find_event(draft, self.event)
        # Rewording a birth unmakes nobody.
        begun = Changes(event.changes.begins)
        blank = EventDraft(draft.next_number("draft"), event.id, self.name, changes=begun)
        added = self.write_over(draft, event, blank)
        draft.note(Edited("added", _label(draft, added)))
        return {"id": added.id}


class _OnDraft(TimescapeCommand):
    draft: Id = Field(description="The draft’s id or name.")
    event: EventName | None = Field(None, description="Its event, if drafts share that name.")

    def find(self, view: View) -> EventDraft:
        return find_draft(view, self.draft, find_event(view, self.event) if self.event else None)


class EditDraft(_DraftSheet, _OnDraft):
    """Change a draft. Fields left out stay as they are; a list replaces."""

    do: Literal["edit_draft"] = "edit_draft"
    name: Name = Field("", description="A new name.")

    def decide(self, context: CommandContext) -> None:
        draft, old = context.draft, self.find(context.draft)
        if (new := self.write_over(draft, event_of(draft, old.event), old)) != old:
            draft.note(Edited("changed", _label(draft, new)))


class RemoveDraft(_OnDraft):
    """Remove a draft. Whatever was made from it stays."""

    do: Literal["remove_draft"] = "remove_draft"

    def decide(self, context: CommandContext) -> None:
        found = self.find(context.draft)
        context.draft.remove(DRAFTS, found.id)
        context.draft.note(Edited("removed", _label(context.draft, found)))


class UseDraft(_OnDraft):
    """Answer an event's open question with a draft, or make the draft a deed or a rewrite."""

    do: Literal["use_draft"] = "use_draft"
    id: Name | None = Field(None, description="The question’s id. Left out: the first open one.")
    who: KnownName | None = Field(None, description="Make it this traveller’s deed, today.")
    wave: Place | None = Field(None, description="Make it a rewrite in this wave’s history.")

    def decide(self, context: CommandContext) -> Reply:
        if sum(map(bool, (self.id, self.who, self.wave))) > 1:
            raise MetanowError("bad_field", "Give only one of `id`, `who` and `wave`.")
        view, used = context.draft, self.find(context.draft)
        if self.who:
            fields = fields_in(view, used, wave_under(view, find_traveller(view, self.who)))
            deed = fields | {"who": self.who, "rewrites": used.event}
            return checked(DoDeed, deed).decide(context)
        if self.wave:
            fields = fields_in(view, used, find_wave(view, self.wave))
            rewrite = fields | {"wave": self.wave, "event": used.event}
            return checked(Rewrite, rewrite).decide(context)
        answer = {"answer": used.answer, "event": used.event, "id": self.id}
        return checked(Answer, draft_fields(view, used) | answer).decide(context)


def draft_fields(view: View, prepared: EventDraft) -> dict[str, Any]:
    """Return what a draft says, as the fields of a line."""
    return change_fields(view, prepared.changes, prepared.features) | {
        "text": prepared.text,
        "notice": prepared.notice,
        "all_dependents": prepared.all_dependents,
    }


def as_rewrite(view: View, prepared: EventDraft, wave: Wave) -> EventDraft:
    """A deed or a rewrite cannot bend, so one that is made from a bend repeats the old changes."""
    if prepared.answer == "breaks":
        return prepared
    event = event_of(view, prepared.event)
    return replace(prepared, changes=changes_of(view, event, Book(view, wave).version(event.id)))


def fields_in(view: View, prepared: EventDraft, wave: Wave) -> dict[str, Any]:
    return draft_fields(view, as_rewrite(view, prepared, wave))


def _label(view: View, prepared: EventDraft) -> str:
    return f"the draft {quote(prepared.name)} of {quote(event_of(view, prepared.event).title)}"


class DraftState(TypedDict):
    id: str
    event: str
    name: str
    answer: DraftAnswer
    text: str | None
    notice: str
    features: list[str]
    changes: list[ChangeState]
    all_dependents: bool


class DraftsReply(TypedDict):
    drafts: list[DraftState]


class AskDrafts(Ask):
    """The drafts of one event or of all, in the order of the events."""

    games = WITH_TIMESCAPE
    ask: Literal["drafts"] = "drafts"
    event: EventName | None = Field(None, description="One event’s id or title. Left out: all.")

    def answer(self, snapshot: Snapshot) -> DraftsReply:
        view = snapshot.view
        if self.event:
            events = [find_event(view, self.event)]
        else:
            events = in_order(view, {it.event for it in view.scan(DRAFTS)})
        return {"drafts": [_state(view, it) for event in events for it in drafts_of(view, event)]}


def _state(view: View, it: EventDraft) -> DraftState:
    return {
        "id": it.id,
        "event": it.event,
        "name": it.name,
        "answer": it.answer,
        "text": it.text,
        "notice": it.notice,
        "features": entity_names(view, it.features),
        "changes": changes_state(view, it.changes),
        "all_dependents": it.all_dependents,
    }
