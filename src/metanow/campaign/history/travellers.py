"""Commands for what travellers do to history, and learn of it."""

from typing import Literal

from pydantic import Field

from metanow.base.errors import MetanowError
from metanow.campaign.command import Reply
from metanow.campaign.context import CommandContext
from metanow.campaign.entities.fields import DependentFields, consequences
from metanow.campaign.fields import Id, Name, Text, TravellerName
from metanow.campaign.history.events import EventNames, NewEventId, events_named
from metanow.campaign.waves.command import TimescapeCommand
from metanow.campaign.waves.travellers import Attempts
from metanow.rules.history import deeds
from metanow.rules.history.briefing import differences, learn
from metanow.rules.history.events import find_event
from metanow.rules.waves.timescape import find_traveller, wave_under


class DoDeed(DependentFields, TimescapeCommand):
    """Record what a traveller does today. It adds an event, or changes how one of today's goes."""

    do: Literal["deed"] = "deed"
    who: TravellerName
    text: Text | None = Field(
        description="What they do. With `rewrites`, null means that the event did not happen."
    )
    rewrites: Id | None = Field(None, description="An event of today that goes another way.")
    id: NewEventId | None = None
    title: Name | None = Field(None, description="A short name for it. Left out: the text.")
    affects: EventNames = Field([], description="Later events that it becomes a cause of.")
    key: bool = Field(False, description="Whether a strong wave puts the deed in question.")
    attempts: Attempts = Field(1, description="How many attempts it counts as. Left out: 1.")

    def decide(self, context: CommandContext) -> Reply:
        draft = context.draft
        traveller = find_traveller(draft, self.who)
        if self.rewrites and (self.id or self.title or self.affects or self.key):
            raise MetanowError(
                "bad_field",
                "A deed either changes one of today’s events or is a new one. "
                "Leave out `rewrites`, or else `id`, `title`, `affects` and `key`.",
            )
        line = self.unmarked(draft, "text", "title")
        given, chosen = line.changes(), self.chosen_dependents(draft)
        if self.rewrites:
            event = find_event(draft, self.rewrites)
            deed = deeds.redo_event(
                draft, traveller, event, line.text, self.attempts, given, chosen
            )
        elif line.text:
            affects = events_named(draft, self.affects)
            fields = line.given("id", "title", "key", "attempts")
            deed = deeds.do_deed(
                draft,
                traveller,
                line.text,
                affects=affects,
                given=given,
                dependents=chosen,
                **fields,
            )
        else:
            raise MetanowError("bad_field", "Say what they do: a new event needs a `text`.")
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
