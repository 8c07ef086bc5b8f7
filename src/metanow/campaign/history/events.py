"""Commands that add, change and remove events."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, Literal

from pydantic import Field, ValidationInfo, model_validator

from metanow.base.draft import Draft
from metanow.base.edits import Edited
from metanow.base.errors import MetanowError
from metanow.base.names import fold, loosely, quote
from metanow.base.records import View
from metanow.campaign.checking import checked
from metanow.campaign.command import Reply
from metanow.campaign.context import CommandContext
from metanow.campaign.entities.fields import (
    ChangeFields,
    DependentFields,
    EntityNames,
    consequences,
)
from metanow.campaign.fields import (
    Date,
    Id,
    Label,
    Name,
    NewId,
    Notes,
    Place,
    PrivateNotes,
    Text,
    campaign_of,
)
from metanow.campaign.waves.command import TimescapeCommand
from metanow.dates import calendar_of, read_range, spoken
from metanow.dates.storing import storing_calendar
from metanow.rules.history import editing
from metanow.rules.history.entities.names import entity_names
from metanow.rules.history.events import effects_of, events_between, find_event
from metanow.rules.history.jotting import doubt_about, read_jotting
from metanow.rules.history.records import EVENTS, Event
from metanow.rules.history.revising import rewrite
from metanow.rules.history.versions import find_version
from metanow.rules.plans.renaming import retitle_event
from metanow.rules.waves.timescape import date_hints, find_wave

EventName = Annotated[Id, Field(description="An event's id, or its exact title.")]
NewEventId = Annotated[NewId, Field(description="Its id. Left out, one is made from the title.")]
EventNames = list[Id]
Tags = Annotated[list[Name], Field(max_length=50)]


def events_named(view: View, names: Sequence[str]) -> list[Event]:
    return [find_event(view, name) for name in names]


class _EventSheet(ChangeFields, TimescapeCommand):
    text: Notes = Field("", description="How it went, in Markdown. Left out: the title.")
    causes: EventNames = Field([], description="Earlier events that it depends on.")
    affects: EventNames = Field([], description="Later events that depend on it.")
    needs: EventNames = Field(
        [], description="Causes that it cannot do without: it falls if one does not happen."
    )
    needs_entities: EntityNames = Field(
        [], description="People and places that it cannot do without, just as they are."
    )
    end: Date | None = Field(None, description="When it ended. Only its start counts in play.")
    place: Label = Field("", description="Where it happened.")
    tags: Tags = Field([], description="Words to find it by.")
    notes: PrivateNotes = ""
    reorder: bool = Field(
        False, description="Put a cause first that was entered after its effect, on the same date."
    )

    @model_validator(mode="before")
    @classmethod
    def _date_may_be_a_range(cls, fields: object, info: ValidationInfo) -> object:
        """Take a `date` of 1914-18 as a `date` and an `end`."""
        if not (isinstance(fields, dict) and isinstance(fields.get("date"), str)):
            return fields
        view = campaign_of(info)
        try:
            reading = read_range(fields["date"], calendar_of(view), date_hints(view))
        except MetanowError:
            return fields  # The field itself will say what is wrong.
        if not (reading.end or reading.ongoing):
            return fields | {"date": reading.start}
        if fields.get("end") is not None:
            raise ValueError("The date is a range, and there is an end too. Keep one of them.")
        return fields | {"date": reading.start, "end": reading.end}

    def sheet(self) -> dict[str, Any]:
        sheet = self.given("text", "end", "place", "notes")
        if "tags" in self.model_fields_set:
            sheet["tags"] = tuple({loosely(tag): tag for tag in self.tags}.values())
        return sheet


class AddEvent(_EventSheet, DependentFields):
    """Add an event to the original history, or to the history of one wave."""

    do: Literal["add_event"] = "add_event"
    date: Date = Field(description="When it happened.")
    title: Name = Field(description="A short name for it.")
    id: NewEventId | None = None
    wave: Place | None = Field(None, description="It happened only in this wave's history.")
    key: bool | None = Field(
        None,
        description="Whether a strong wave puts it in question. Left out: yes, unless in a wave.",
    )

    def decide(self, context: CommandContext) -> Reply:
        event = self._add(context.draft, self.causes, self.affects, self.needs)
        return {"id": event.id} | consequences(context.draft.happened)

    def add_ahead_of_links(self, draft: Draft) -> Callable[[], None]:
        """Add it with the links that can be made now, and return what will make the rest."""
        links = self.causes, self.affects, self.needs
        unknown = {name for names in links for name in names if not draft.get(EVENTS, fold(name))}
        event = self._add(draft, *([n for n in names if n not in unknown] for names in links))

        def link() -> None:
            causes, effects, needs = (
                events_named(draft, [name for name in names if name in unknown]) for names in links
            )
            if causes or needs:
                editing.add_causes(draft, event, causes, needs, reorder=self.reorder)
            for effect in effects:
                editing.add_causes(draft, effect, [event], reorder=self.reorder)

        return link

    def _add(self, draft: Draft, *links: Sequence[str]) -> Event:
        if self.dependents and not self.wave:
            raise MetanowError(
                "bad_field",
                "An event of the original history takes nothing away. "
                "Leave out `dependents`, or name a `wave`.",
            )
        line = self.unmarked(draft, "title", "text") if self.mentions else self
        causes, affects, needs = (events_named(draft, names) for names in links)
        when = spoken(self.date, storing_calendar(draft))
        draft.note(Edited("added", f"the event {quote(line.title)} ({when})"))
        return editing.add_event(
            draft,
            self.date,
            line.title,
            id=self.id,
            causes=causes,
            affects=affects,
            wave=find_wave(draft, self.wave) if self.wave else None,
            key=self.wave is None if self.key is None else self.key,
            given=line.changes(),
            needs=needs,
            needs_entities=self.needs_entities,
            dependents=self.chosen_dependents(draft),
            reorder=self.reorder,
            **line.sheet(),
        )


class Jot(ChangeFields, TimescapeCommand):
    """Add an event to the original history from one line, such as "1931, the flood"."""

    do: Literal["jot"] = "jot"
    line: Text = Field(description="A date, a comma and a title.")

    def decide(self, context: CommandContext) -> Reply:
        line = self.unmarked(context.draft, "line")
        jotted = read_jotting(context.draft, line.line)
        date, title = jotted.reading.start, jotted.title
        calendar = calendar_of(context.draft)
        for event in events_between(context.draft, date.day, date.day):
            if event.date == date and loosely(event.title) == loosely(title):
                raise MetanowError(
                    "name_taken",
                    f"{quote(event.title)} ({spoken(event.date, calendar)}) is already there. "
                    "Edit it, or give this one another title.",
                )
        fields = {"date": date, "end": jotted.reading.end, "title": title}
        reply = checked(AddEvent, fields | line.given(*ChangeFields.model_fields)).decide(context)
        doubt = doubt_about(context.draft, jotted.reading)
        return reply | {"doubt": doubt} if doubt else reply


class EditEvent(_EventSheet):
    """Change an event in every history. Fields left out stay as they are; a list replaces."""

    do: Literal["edit_event"] = "edit_event"
    event: EventName
    date: Date | None = Field(None, description="A new date.")
    title: Name = Field("", description="A new title.")
    key: bool = Field(True, description="Whether a strong wave puts it in question.")
    version: Name | None = Field(
        None,
        description="The version whose `notice`, `begins`, `ends` and `facts` are given. "
        "Left out: the first in which it happened.",
    )
    confirm: bool = Field(
        False, description="Change the date even if that cancels a deed, a rewrite or an answer."
    )

    def decide(self, context: CommandContext) -> Reply:
        draft = context.draft
        event = find_event(draft, self.event)
        if event.brought_about and self.text:
            raise MetanowError(
                "no_text",
                f"{quote(event.title)} is no part of the original history. "
                "Correct the version in which it happened.",
            )
        featured = entity_names(draft, event.features)
        line = self.unmarked(draft, "title", "text", featured=featured)
        fields = line.sheet() | line.given("title", "key", "needs_entities")
        if self.date:
            fields["date"] = self.date
        for field, names in self.given("causes", "affects", "needs").items():
            fields[field] = events_named(draft, names)
        editing.edit_event(
            draft,
            event,
            given=line.changes(),
            version=find_version(draft, event, self.version) if self.version else None,
            reorder=self.reorder,
            confirm=self.confirm,
            **fields,
        )
        if line.title and line.title != event.title:
            retitle_event(draft, event.id, event.title, line.title)
        return consequences(draft.happened)


class RemoveEvent(TimescapeCommand):
    """Remove an event from every history, with its deeds and questions. Journals keep it."""

    do: Literal["remove_event"] = "remove_event"
    event: EventName

    def decide(self, context: CommandContext) -> Reply:
        event = find_event(context.draft, self.event)
        effects = [effect.id for effect in effects_of(context.draft, event)]
        deeds, questions = editing.going_with(context.draft, event)
        storing = storing_calendar(context.draft)
        context.draft.note(
            Edited("removed", f"the event {quote(event.title)} ({spoken(event.date, storing)})")
        )
        editing.remove_event(context.draft, event)
        return {"effects": effects, "deeds": len(deeds), "questions": questions}


class Rewrite(DependentFields, TimescapeCommand):
    """Say how an event went in the history of a wave that has reached it."""

    do: Literal["rewrite"] = "rewrite"
    wave: Place = Field(
        description='A wave that has reached it: its id, name or date, or "present".'
    )
    event: EventName
    text: Text | None = Field(description="How it went. Null: it did not happen.")

    def decide(self, context: CommandContext) -> Reply:
        wave, event = find_wave(context.draft, self.wave), find_event(context.draft, self.event)
        draft = context.draft
        line, chosen = self.unmarked(draft, "text"), self.chosen_dependents(draft)
        version = rewrite(draft, wave, event, line.text, line.changes(), chosen)
        return {"version": version.id} | consequences(draft.happened)


class Correct(TimescapeCommand):
    """Fix a typo in one version of an event. Nothing changes in the fiction."""

    do: Literal["correct"] = "correct"
    event: EventName
    version: Name = Field("original", description="The version’s id. Left out: the original.")
    text: Text = Field(description="The mended words.")

    def decide(self, context: CommandContext) -> None:
        event = find_event(context.draft, self.event)
        version = find_version(context.draft, event, self.version)
        editing.correct(context.draft, event, version, self.text)
