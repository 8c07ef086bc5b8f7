"""Lines for handouts. One is given to the players with `reveal`."""

from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

from metanow.base import limits
from metanow.base.edits import Edited, edit
from metanow.base.names import check_unused, quote
from metanow.campaign.about import WITH_TIMESCAPE
from metanow.campaign.command import Ask, Reply
from metanow.campaign.context import CommandContext, Snapshot
from metanow.campaign.fields import Id, Name, Notes, Text
from metanow.campaign.waves.command import TimescapeCommand
from metanow.rules.players.handouts import HANDOUTS, Handout, find_handout

HandoutName = Annotated[Id, Field(description="The handout’s id or name.")]
_Heading = Annotated[Name, Field(title="Heading", description="Its heading, which players see.")]
_Words = Annotated[Text, Field(title="What it says", description="What the players read.")]
_Cue = Annotated[Notes, Field(title="When to reveal it", description="Notes for the GM alone.")]


class AddHandout(TimescapeCommand):
    """Write a letter, a clue or a poster beforehand, to be revealed later."""

    do: Literal["add_handout"] = "add_handout"
    name: _Heading
    text: _Words
    notes: _Cue = ""

    def decide(self, context: CommandContext) -> Reply:
        draft, others = context.draft, context.draft.all(HANDOUTS)
        limits.check_room(len(others) + 1, limits.HANDOUTS, "handouts")
        check_unused(self.name, others, "handout")
        added = Handout(draft.next_number("handout"), self.name, self.text, self.notes)
        draft.note(Edited("added", _label(draft.put(HANDOUTS, added))))
        return {"id": added.id}


class EditHandout(TimescapeCommand):
    """Change a handout. What has been revealed of it stays as it was."""

    do: Literal["edit_handout"] = "edit_handout"
    handout: HandoutName
    name: _Heading = ""
    text: _Words = ""
    notes: _Cue = ""

    def decide(self, context: CommandContext) -> None:
        draft, found = context.draft, find_handout(context.draft, self.handout)
        if self.name:
            check_unused(self.name, draft.all(HANDOUTS), "handout", was=found.name)
        edit(draft, HANDOUTS, found, _label(found), **self.given("name", "text", "notes"))


class RemoveHandout(TimescapeCommand):
    """Remove a handout. What has been revealed of it stays."""

    do: Literal["remove_handout"] = "remove_handout"
    handout: HandoutName

    def decide(self, context: CommandContext) -> None:
        found = find_handout(context.draft, self.handout)
        context.draft.remove(HANDOUTS, found.id)
        context.draft.note(Edited("removed", _label(found)))


def _label(handout: Handout) -> str:
    return f"the handout {quote(handout.name)}"


class HandoutState(TypedDict):
    id: str
    name: str
    text: str
    notes: str


class HandoutsReply(TypedDict):
    handouts: list[HandoutState]


class AskHandouts(Ask):
    """The handouts that the GM has ready."""

    games = WITH_TIMESCAPE
    ask: Literal["handouts"] = "handouts"

    def answer(self, snapshot: Snapshot) -> HandoutsReply:
        return {
            "handouts": [
                {"id": it.id, "name": it.name, "text": it.text, "notes": it.notes}
                for it in snapshot.view.scan(HANDOUTS)
            ]
        }
