"""The lines for evenings and notes."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

from metanow.campaign.command import Ask, Command, OpenToAll, Reply
from metanow.campaign.context import CommandContext, Snapshot
from metanow.campaign.evenings.ending import end_evening
from metanow.campaign.evenings.notes import add_note, find_note, notes_of
from metanow.campaign.evenings.records import EVENINGS, NOTES, evening_under_way
from metanow.campaign.fields import Notes, Text, whole
from metanow.campaign.seat import Seat

NoteText = Annotated[Text, Field(description="What to note. No other seat is shown it.")]
NoteNumber = Annotated[int, *whole(1, 10**9, "The number of one of your own notes.")]


class EndEvening(Command):
    """Mark the end of an evening's play in the log, and make a backup."""

    guarded = True
    backs_up = True
    do: Literal["end_evening"] = "end_evening"
    note: Notes = Field("", description="A last scene note, such as where to pick up.")

    def decide(self, context: CommandContext) -> Reply:
        if self.note:
            add_note(context.draft, context.seat, self.note)
        return {"evening": end_evening(context.draft).number}


class AddNote(OpenToAll, Command):
    """Jot a note of your own. It is outside the log, so undo leaves it alone."""

    do: Literal["add_note"] = "add_note"
    text: NoteText

    def decide(self, context: CommandContext) -> Reply:
        return {"number": add_note(context.draft, context.seat, self.text).number}


class EditNote(OpenToAll, Command):
    """Reword a note of your own."""

    do: Literal["edit_note"] = "edit_note"
    number: NoteNumber
    text: NoteText

    def decide(self, context: CommandContext) -> None:
        note = find_note(context.draft, context.seat, self.number)
        context.draft.put(NOTES, replace(note, text=self.text))


class RemoveNote(OpenToAll, Command):
    """Remove a note of your own, for good."""

    do: Literal["remove_note"] = "remove_note"
    number: NoteNumber

    def decide(self, context: CommandContext) -> None:
        context.draft.remove(NOTES, NOTES.key(find_note(context.draft, context.seat, self.number)))


class EveningState(TypedDict):
    """`meta_day` is the one on which it ended. Dream has none."""

    number: int
    meta_day: int | None


class NoteState(TypedDict):
    number: int
    evening: int
    meta_day: int | None
    text: str


class EveningsReply(TypedDict):
    under_way: int
    ended: list[EveningState]
    notes: list[NoteState]


class AskEvenings(OpenToAll, Ask):
    """The evenings that have ended, and your own notes."""

    ask: Literal["evenings"] = "evenings"

    def answer_to(self, seat: Seat, snapshot: Snapshot) -> EveningsReply:
        view = snapshot.view
        return {
            "under_way": evening_under_way(view),
            "ended": [{"number": it.number, "meta_day": it.meta_day} for it in view.scan(EVENINGS)],
            "notes": [
                {
                    "number": it.number,
                    "evening": it.evening,
                    "meta_day": it.meta_day,
                    "text": it.text,
                }
                for it in notes_of(view, seat)
            ],
        }
