"""Commands for the story: its frays, its dreams and its end."""

from typing import Literal

from pydantic import Field

from metanow.base.edits import edit
from metanow.base.records import View
from metanow.campaign.context import CommandContext
from metanow.campaign.dream.command import TableCommand, plays
from metanow.campaign.dream.worlds import world
from metanow.campaign.fields import KnownName, Name, Text
from metanow.campaign.seat import Seat
from metanow.rules.dream.dreams import dreamer_of, find_dream, new_story
from metanow.rules.dream.menace import tell_fray
from metanow.rules.dream.records import DREAMS
from metanow.rules.dream.table import find_dreamer


class TellFray(TableCommand):
    """Say in a sentence how the dream frayed. Nobody has to."""

    do: Literal["fray"] = "fray"
    who: KnownName | None = Field(None, description="Who says so. The host may leave it out.")
    text: Text = Field(description="How the dream frayed.")
    id: Name | None = Field(None, description="Which fray. Left out, the latest.")

    def permits(self, seat: Seat, view: View) -> bool:
        return self.who is not None and plays(seat, view, self.who)

    def decide(self, context: CommandContext) -> None:
        teller = find_dreamer(context.draft, self.who) if self.who else None
        tell_fray(context.draft, teller, self.id, self.text)


class EditDream(TableCommand):
    """Correct the words of a dream on the list, or whether it is struck through."""

    do: Literal["edit_dream"] = "edit_dream"
    dream: Text = Field(description="Its id or its text.")
    text: Text = Field("", description="Its new words.")
    superseded: bool = Field(False, description="Whether it is struck through.")

    def decide(self, context: CommandContext) -> None:
        dream = find_dream(context.draft, self.dream)
        subject = f"a dream of {dreamer_of(context.draft, dream)}"
        edited = edit(context.draft, DREAMS, dream, subject, **self.given("text", "superseded"))
        world(context.draft).dream_changed(dream, edited)


class NewStory(TableCommand):
    """End this story and begin the next. Each dreamer may heal again; nothing else changes."""

    do: Literal["new_story"] = "new_story"

    def decide(self, context: CommandContext) -> None:
        new_story(context.draft)
