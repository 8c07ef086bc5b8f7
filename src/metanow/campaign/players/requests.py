"""Commands for players' requests, and for the GM's answers."""

from typing import Annotated, Literal

from pydantic import Field

from metanow.base.errors import MetanowError
from metanow.base.names import fold
from metanow.base.records import View
from metanow.campaign.checking import checked
from metanow.campaign.command import Reply
from metanow.campaign.context import CommandContext
from metanow.campaign.entities.fields import DependentFields
from metanow.campaign.fields import Id, JumpTarget, Label, Notes, Place, Text, TravellerName, whole
from metanow.campaign.history.events import EventNames
from metanow.campaign.history.travellers import DoDeed
from metanow.campaign.seat import Seat
from metanow.campaign.waves.command import TimescapeCommand
from metanow.campaign.waves.travellers import Attempts, Jump
from metanow.dates import Calendar, Day, calendar_of, read_target, written
from metanow.rules.players import requests
from metanow.rules.players.requests import REQUESTS, Request
from metanow.rules.waves.parties import party_of
from metanow.rules.waves.records import PRESENT, TRAVELLERS
from metanow.rules.waves.timescape import find_traveller, means_present, wave_under

_OF_A_DEED = ("text", "affects", "rewrites", "attempts", *DependentFields.model_fields)
_OF_A_JUMP = ("to", "place")


def read_destination(typed: str, here: Day, calendar: Calendar) -> Day | None:
    """Read where a player wants to go. "Present" stays unread, as None: its date is a secret."""
    return None if means_present(typed) else read_target(typed, here, calendar)


class _AboutTraveller(TimescapeCommand):
    who: TravellerName


class _FromPlayer(_AboutTraveller):
    def permits(self, seat: Seat, view: View) -> bool:
        """A dreamer's seat may not: dreamers have journeys and dreams."""
        traveller = view.get(TRAVELLERS, party_of(view, seat.character or ""))
        return traveller is not None and fold(traveller.name) == fold(self.who)


class _OnRequest(_AboutTraveller):
    number: Annotated[int, *whole(1, 2**53)] | None = Field(
        None, description="Which of their requests. Left out: the oldest that is waiting."
    )

    def waiting(self, view: View) -> Request:
        return requests.find_waiting(view, find_traveller(view, self.who), self.number)


class RequestJump(_FromPlayer):
    """Ask the GM for a jump."""

    do: Literal["request_jump"] = "request_jump"
    to: JumpTarget
    place: Label = Field("", description="Where to land. Left out: in the same place.")

    def decide(self, context: CommandContext) -> Reply:
        traveller = find_traveller(context.draft, self.who)
        to = read_destination(
            self.to, wave_under(context.draft, traveller).date, calendar_of(context.draft)
        )
        return {"number": requests.ask_to_jump(context.draft, traveller, to, self.place).number}


class RequestDeed(_FromPlayer):
    """Report a deed, for the GM to accept or refuse."""

    do: Literal["request_deed"] = "request_deed"
    text: Text = Field(description="What they do.")

    def decide(self, context: CommandContext) -> Reply:
        traveller = find_traveller(context.draft, self.who)
        return {"number": requests.report_deed(context.draft, traveller, self.text).number}


class WithdrawRequest(_FromPlayer, _OnRequest):
    """Take back a request that the GM has not answered."""

    do: Literal["withdraw_request"] = "withdraw_request"

    def decide(self, context: CommandContext) -> None:
        context.draft.remove(REQUESTS, self.waiting(context.draft).key)


class RefuseRequest(_OnRequest):
    """Refuse a request. The player is told so, and nothing more but the GM's own `text`."""

    do: Literal["refuse_request"] = "refuse_request"
    text: Notes = Field("", description="What the player is told.")

    def decide(self, context: CommandContext) -> None:
        requests.refuse(context.draft, self.waiting(context.draft), self.text)


class AcceptRequest(DependentFields, _OnRequest):
    """Make the jump or record the deed, as asked or with the changes given. It is one undo step."""

    do: Literal["accept_request"] = "accept_request"
    to: Place = Field("", description="For a jump: land here instead.")
    place: Label | None = Field(None, description="For a jump: land in this place instead.")
    force: bool = Field(
        False, description="Ignore range and recharge, or that a deed’s doer has moved on."
    )
    text: Text = Field("", description="For a deed: record these words instead.")
    affects: EventNames = Field([], description="For a deed: later events that it bears on.")
    rewrites: Id | None = Field(None, description="For a deed: an event of today.")
    attempts: Attempts = Field(1, description="For a deed: how many attempts it counts as.")

    def decide(self, context: CommandContext) -> Reply | None:
        request = self.waiting(context.draft)
        if request.deed and not self.force:
            requests.check_still_there(context.draft, request)
        reply = self._command(request, calendar_of(context.draft)).decide(context)
        requests.grant(context.draft, request)
        return reply

    def _command(self, request: Request, calendar: Calendar) -> TimescapeCommand:
        noun, others = ("deed", _OF_A_JUMP) if request.deed else ("jump", _OF_A_DEED)
        if stray := next(iter(self.given(*others)), None):
            raise MetanowError("bad_field", f"That request is for a {noun}. Leave out `{stray}`.")
        if request.deed:
            return checked(DoDeed, {"text": request.deed} | self.given("who", *_OF_A_DEED))
        asked = PRESENT if request.to is None else written(request.to, calendar)
        wanted = {"to": asked, "place": request.place or None}
        return checked(Jump, wanted | self.given("who", "force", *_OF_A_JUMP))
