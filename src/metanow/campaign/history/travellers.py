"""Commands for what travellers do to history, and learn of it."""

from dataclasses import asdict
from typing import Literal

from pydantic import Field

from metanow.base.errors import MetanowError
from metanow.base.records import View
from metanow.campaign.command import Reply
from metanow.campaign.context import CommandContext
from metanow.campaign.entities.fields import DependentFields, consequences
from metanow.campaign.fields import Id, Name, Text, TravellerName
from metanow.campaign.history.events import EventNames, NewEventId, events_named
from metanow.campaign.waves.command import TimescapeCommand
from metanow.campaign.waves.travellers import Attempts
from metanow.rules.history.briefing import differences, learn
from metanow.rules.history.deeds import Intent, carry_out
from metanow.rules.waves.timescape import find_traveller, wave_under

_PLAIN_FIELDS = ("rewrites", "id", "title", "key", "attempts")


class DeedFields(DependentFields):
    """What a deed is, whether it is done now or planned."""

    text: Text | None = Field(
        description="What they do. With `rewrites`, null means that the event did not happen."
    )
    rewrites: Id | None = Field(None, description="An event of today that goes another way.")
    id: NewEventId | None = None
    title: Name | None = Field(None, description="A short name for it. Left out: the text.")
    affects: EventNames = Field([], description="Later events that it becomes a cause of.")
    key: bool = Field(False, description="Whether a strong wave puts the deed in question.")
    attempts: Attempts = Field(1, description="How many attempts it counts as. Left out: 1.")

    def intent(self, view: View) -> Intent:
        if self.rewrites and (self.id or self.title or self.affects or self.key):
            raise MetanowError(
                "bad_field",
                "A deed either changes one of today’s events or is a new one. "
                "Leave out `rewrites`, or else `id`, `title`, `affects` and `key`.",
            )
        line = self.unmarked(view, "text", "title")
        if not (line.text or line.rewrites):
            raise MetanowError("bad_field", "Say what they do: a new event needs a `text`.")
        return Intent(
            line.text,
            affects=tuple(line.affects),
            given=line.changes(),
            dependents="all" if line.all_dependents else tuple(line.dependents),
            **line.given(*_PLAIN_FIELDS),
        )


def deed_fields(intent: Intent) -> Reply:
    """Write a deed as a line gives it, leaving out what goes without saying."""
    usual, given = Intent(intent.text), intent.given
    fields: Reply = {"text": intent.text}
    fields |= {it: vars(intent)[it] for it in _PLAIN_FIELDS if vars(intent)[it] != vars(usual)[it]}
    lists = {
        "affects": intent.affects or None,
        "features": given.features,
        "begins": given.begins,
        "ends": given.ends,
        "facts": given.facts and [{**vars(it), "value": it.value or ""} for it in given.facts],
        "new_entities": [asdict(it) for it in given.new] or None,
    }
    fields |= {name: list(items) for name, items in lists.items() if items is not None}
    if given.notice:
        fields["notice"] = given.notice
    if intent.dependents == "all":
        return fields | {"all_dependents": True}
    return fields | ({"dependents": list(intent.dependents)} if intent.dependents else {})


class DoDeed(DeedFields, TimescapeCommand):
    """Record what a traveller does today. It adds an event, or changes how one of today's goes."""

    do: Literal["deed"] = "deed"
    who: TravellerName

    def decide(self, context: CommandContext) -> Reply:
        draft = context.draft
        deed = carry_out(draft, find_traveller(draft, self.who), self.intent(draft))
        return {"id": deed.event} | consequences(draft.happened)


class Learn(TimescapeCommand):
    """Write in a traveller's journal how events went in the history where they stand."""

    do: Literal["learn"] = "learn"
    who: TravellerName
    events: EventNames | None = Field(
        None,
        description="What they learn of. Left out: all that differ here from what they remember.",
    )

    def decide(self, context: CommandContext) -> None:
        draft = context.draft
        traveller = find_traveller(draft, self.who)
        if self.events is None:
            today = wave_under(draft, traveller).date
            events = [it.fact.event for it in differences(draft, traveller, today)]
        else:
            events = events_named(draft, self.events)
        learn(draft, traveller, events)
