"""Commands that split a party and rejoin it."""

from typing import Literal

from pydantic import Field

from metanow.campaign.context import CommandContext
from metanow.campaign.fields import Label, Name, TravellerName
from metanow.campaign.listeners import listeners
from metanow.campaign.waves.command import TimescapeCommand
from metanow.rules.history.stays import go_to
from metanow.rules.waves import parties
from metanow.rules.waves.timescape import find_traveller


class Split(TimescapeCommand):
    """Split a party in two. Both halves keep its stay, its journal and all that it was told."""

    do: Literal["split"] = "split"
    who: TravellerName
    name: Name = Field(description="What the new half is called.")
    place: Label | None = Field(None, description="Where that half goes. Left out: they stay put.")

    def decide(self, context: CommandContext) -> None:
        draft = context.draft
        half = parties.split(draft, listeners(draft), find_traveller(draft, self.who), self.name)
        if self.place is not None:
            go_to(draft, half, self.place)


class Rejoin(TimescapeCommand):
    """Make one party of two travellers on the same date. It knows all that either knew."""

    do: Literal["rejoin"] = "rejoin"
    who: TravellerName
    into: TravellerName = Field(description="The party whose name and machine go on.")

    def decide(self, context: CommandContext) -> None:
        half, party = (find_traveller(context.draft, name) for name in (self.who, self.into))
        parties.rejoin(context.draft, listeners(context.draft), half, party)
