"""Commands for travellers."""

from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field

from metanow.base import limits
from metanow.base.edits import Edited, edit
from metanow.base.names import check_unused
from metanow.campaign.context import CommandContext
from metanow.campaign.fields import (
    Force,
    JumpTarget,
    Label,
    Name,
    NewName,
    Place,
    PrivateNotes,
    Skill,
    TravellerName,
    Years,
    whole,
)
from metanow.campaign.listeners import listeners
from metanow.campaign.waves.command import TimescapeCommand, read_place
from metanow.rules.history.stays import go_to
from metanow.rules.waves import travel
from metanow.rules.waves.records import TRAVELLERS
from metanow.rules.waves.timescape import find_traveller, wave_under

Attempts = Annotated[int, *whole(0, 1000)]


class Jump(TimescapeCommand):
    """Jump a traveller to another date."""

    do: Literal["jump"] = "jump"
    who: TravellerName
    to: JumpTarget
    force: Force = False
    place: Label | None = Field(None, description="Where they land. Left out: in the same place.")

    def decide(self, context: CommandContext) -> None:
        traveller = find_traveller(context.draft, self.who)
        to = read_place(context.draft, self.to, wave_under(context.draft, traveller).date)
        landed = travel.jump(
            context.draft, listeners(context.draft), traveller, to, force=self.force
        )
        if self.place is not None:
            go_to(context.draft, landed, self.place)


class Settle(TimescapeCommand):
    """Make a traveller who stands on the present an ordinary part of it again."""

    do: Literal["settle"] = "settle"
    who: TravellerName

    def decide(self, context: CommandContext) -> None:
        travel.settle(
            context.draft, listeners(context.draft), find_traveller(context.draft, self.who)
        )


class Attempt(TimescapeCommand):
    """Note successful attempts to change events. They are rolled when the day ends."""

    do: Literal["attempt"] = "attempt"
    who: TravellerName
    count: Annotated[int, *whole(1, 1000)] = Field(
        1, description="How many attempts succeeded. Left out: 1."
    )

    def decide(self, context: CommandContext) -> None:
        travel.note_attempts(context.draft, find_traveller(context.draft, self.who), self.count)


class _TravellerSheet(TimescapeCommand):
    range_years: Years | None = Field(
        None, description="The longest jump, in years. With none, there is no limit."
    )
    recharge_days: Annotated[int, *whole(0, limits.DAYS)] | None = Field(
        None, description="Meta days between jumps. With none, there is no wait."
    )
    skill: Skill = Field(0, description="Taken off the d6 for accidents.")
    notes: PrivateNotes = ""
    place: Label | None = Field(
        None, description="Where they are, such as a town. Empty: nowhere in particular."
    )

    def sheet(self) -> dict[str, Any]:
        return self.given("range_years", "recharge_days", "skill", "notes")


class AddTraveller(_TravellerSheet):
    """Add a traveller: somebody alone, or a party that always jumps together."""

    do: Literal["add_traveller"] = "add_traveller"
    name: Name = Field(description="What they are called.")
    at: Place | None = Field(None, description="Where they stand. Left out: embedded.")

    def decide(self, context: CommandContext) -> None:
        at = None if self.at is None else read_place(context.draft, self.at)
        context.draft.note(Edited("added", f"the traveller {self.name}"))
        traveller = travel.add_traveller(context.draft, listeners(context.draft), self.name, at)
        context.draft.put(TRAVELLERS, replace(traveller, **self.sheet()))
        if self.place:
            go_to(context.draft, traveller, self.place)


class EditTraveller(_TravellerSheet):
    """Change a traveller. Fields left out stay as they are."""

    do: Literal["edit_traveller"] = "edit_traveller"
    who: TravellerName
    name: NewName = ""

    def decide(self, context: CommandContext) -> None:
        traveller = find_traveller(context.draft, self.who)
        others = (other for other in context.draft.all(TRAVELLERS) if other != traveller)
        check_unused(self.name or traveller.name, others, "traveller", was=traveller.name)
        fields = self.given("name") | self.sheet()
        edited = edit(context.draft, TRAVELLERS, traveller, traveller.name, **fields)
        if self.place is not None:
            go_to(context.draft, edited, self.place)
        if edited.name != traveller.name:
            listeners(context.draft).traveller_renamed(edited)


class RemoveTraveller(TimescapeCommand):
    """Take a traveller out of the campaign. A wave that they alone pinned goes free."""

    do: Literal["remove_traveller"] = "remove_traveller"
    who: TravellerName

    def decide(self, context: CommandContext) -> None:
        traveller = find_traveller(context.draft, self.who)
        context.draft.note(Edited("removed", f"the traveller {traveller.name}"))
        travel.remove_traveller(context.draft, listeners(context.draft), traveller)
