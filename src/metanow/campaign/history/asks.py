"""Asking about history."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, get_type_hints

from pydantic import Field

from metanow.base import limits
from metanow.base.errors import MetanowError
from metanow.base.lists import first_of
from metanow.base.names import find_named
from metanow.base.records import View
from metanow.campaign.about import WITH_TIMESCAPE
from metanow.campaign.command import Ask, OpenWithoutGM
from metanow.campaign.context import Snapshot
from metanow.campaign.entities.replies import compared_entity
from metanow.campaign.fields import (
    Date,
    EarlierDay,
    Id,
    KnownName,
    Label,
    Name,
    Place,
    TravellerName,
    whole,
)
from metanow.campaign.general import view_on
from metanow.campaign.history import replies
from metanow.campaign.history.events import EventName
from metanow.campaign.history.reply_types import (
    BriefingReply,
    EventReply,
    EventsReply,
    JournalReply,
    QuestionsReply,
    WorldReply,
)
from metanow.campaign.history.viewpoint import read_viewpoint
from metanow.campaign.waves.command import read_place
from metanow.dates import calendar_of, last_day, written
from metanow.rules.history import briefing, journals
from metanow.rules.history.agenda import agenda
from metanow.rules.history.entities.comparing import here_and_now
from metanow.rules.history.entities.names import find_entity
from metanow.rules.history.events import effects_of, find_event
from metanow.rules.history.finding import Only, Sought, find_facts
from metanow.rules.history.stays import visitors
from metanow.rules.history.tracing import tellings
from metanow.rules.history.world import world
from metanow.rules.joined.travellers import readers
from metanow.rules.waves.cells import cell_name_on
from metanow.rules.waves.timescape import find_traveller, wave_under

Limit = Annotated[int, *whole(1, limits.EVENTS)]


class HistoryAsk(OpenWithoutGM, Ask):
    games = WITH_TIMESCAPE

    meta_day: EarlierDay | None = None

    @classmethod
    def reply_type(cls) -> Any:
        return get_type_hints(cls.read)["return"]

    def answer(self, snapshot: Snapshot) -> Mapping[str, Any]:
        return self.read(view_on(snapshot, self.meta_day))

    def read(self, view: View) -> Mapping[str, Any]:
        raise NotImplementedError


class AskWorld(HistoryAsk):
    """What has happened, as people on a date remember it."""

    ask: Literal["world"] = "world"
    date: Place = Field(description='The date whose people remember, or "present".')

    def read(self, view: View) -> WorldReply:
        return {
            "events": [
                replies.fact_state(view, it) for it in world(view, read_place(view, self.date))
            ]
        }


class AskEvents(HistoryAsk):
    """The events, in order, each as it stands on its own date unless `seen_from` says otherwise."""

    ask: Literal["events"] = "events"
    search: Label = Field(
        "",
        description='Words and "quoted phrases" that it must all hold, in any version. '
        "A year or other date also finds the events of that time.",
    )
    only: Only | None = Field(None, description="Just events of this sort.")
    tag: Label = Field("", description="Just events with this tag.")
    place: Label = Field("", description="Just events in this place.")
    featuring: Name | None = Field(None, description="Just events with this person or place.")
    seen_from: Name | None = Field(
        None,
        description='A traveller, "present" or a date. Just the events up to then are listed, '
        "as the world there has them.",
    )
    since: Date | None = Field(None, description="The earliest date.")
    until: Date | None = Field(None, description="The latest date.")
    after: Id | None = Field(None, description="Start after this event, for the next page.")
    limit: Limit | None = Field(None, description="The most events to list.")

    def sought(self, view: View) -> Sought:
        first = self.since.day if self.since else None
        last = last_day(self.until, calendar_of(view)) if self.until else None
        entity = find_entity(view, self.featuring).id if self.featuring else None
        return Sought(self.search, self.only, self.tag, self.place, first, last, entity)

    def read(self, view: View) -> EventsReply:
        after = find_event(view, self.after) if self.after else None
        day = read_viewpoint(view, self.seen_from).day if self.seen_from else None
        found, more = first_of(find_facts(view, self.sought(view), day, after), self.limit)
        return {
            "events": [
                {**replies.event_state(view, it.event), **replies.fact_state(view, it)}
                for it in found
            ],
            "more": more,
        }


class AskEvent(HistoryAsk):
    """One event: its links, how each version arose, and on which dates each is remembered."""

    ask: Literal["event"] = "event"
    event: EventName

    def read(self, view: View) -> EventReply:
        event = find_event(view, self.event)
        return {
            **replies.event_state(view, event),
            "effects": [effect.id for effect in effects_of(view, event)],
            "versions": [replies.telling_state(view, event, it) for it in tellings(view, event)],
        }


class AskQuestions(HistoryAsk):
    """What must be decided, and why. Those in a history where somebody stands come first."""

    ask: Literal["questions"] = "questions"

    def read(self, view: View) -> QuestionsReply:
        return {"questions": [replies.item_state(view, item) for item in agenda(view)]}


class AskBriefing(HistoryAsk):
    """The world on a date: what differs from a traveller's memory, and what is on its way."""

    ask: Literal["briefing"] = "briefing"
    who: KnownName | None = Field(
        None, description="Whom to brief. Left out, it is held against the original history."
    )
    date: Place | None = Field(None, description="The date to tell of. Left out: where they stand.")
    limit: Limit = Field(20, description="How many of the latest events to list.")

    def read(self, view: View) -> BriefingReply:
        traveller = find_traveller(view, self.who) if self.who else None
        here = wave_under(view, traveller).date if traveller else None
        day = read_place(view, self.date, here) if self.date else here
        if day is None:
            raise MetanowError("bad_field", "Say whom to brief (`who`), or on which `date`.")
        latest, more = first_of(world(view, day, backwards=True), self.limit)
        return {
            "date": written(day, calendar_of(view)),
            "cell_name": cell_name_on(view, day) or None,
            "here_and_now": [
                compared_entity(view, it) for it in here_and_now(view, traveller, day)
            ],
            "visitors": [replies.visitor_state(view, it) for it in visitors(view, day, traveller)],
            "differs": [
                {**replies.fact_state(view, it.fact), "remembered": it.remembered}
                for it in briefing.differences(view, traveller, day)
            ],
            "coming": [
                {**replies.fact_state(view, it.here), "becomes": it.there.text, "wave": it.wave.id}
                for it in briefing.coming(view, day)
            ],
            "latest": [replies.fact_state(view, it) for it in latest],
            "more": more,
        }


class AskJournal(HistoryAsk):
    """A traveller's journal, oldest line first, beside the truth where they now stand."""

    ask: Literal["journal"] = "journal"
    who: TravellerName
    limit: Limit = Field(50, description="How many of the latest events they left with to list.")

    def read(self, view: View) -> JournalReply:
        traveller = find_named(self.who, readers(view), "traveller")
        left_with, more = first_of(
            journals.left_with(view, traveller.id, backwards=True), self.limit
        )
        return {
            "left_with": [replies.memory_state(view, traveller, it) for it in left_with][::-1],
            "more": more,
            "lines": [
                replies.line_state(view, traveller, line)
                for line in journals.journal(view, traveller.id)
            ],
        }
