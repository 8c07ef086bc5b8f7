"""Commands for reminders."""

from typing import Annotated, Literal

from pydantic import Field

from metanow.base.edits import Edited
from metanow.base.errors import MetanowError
from metanow.base.names import fold, quote, suggest
from metanow.campaign.command import Reply
from metanow.campaign.context import CommandContext
from metanow.campaign.fields import READ_AS_DATE, Name, Place, Text, whole
from metanow.campaign.waves.command import TimescapeCommand, read_place
from metanow.rules.waves.records import CLOCK, REMINDERS
from metanow.rules.waves.reminders import add_reminder


class AddReminder(TimescapeCommand):
    """Set a reminder, for so many meta days from now or for a date of the present."""

    do: Literal["add_reminder"] = "add_reminder"
    text: Text = Field(
        title="Of what",
        description="What the reminder says.",
        examples=["The spare machine is ready"],
    )
    days: Annotated[int, *whole(1, 1_000_000, "Meta days from now.")] | None = Field(
        None, title="In so many meta days"
    )
    date: Annotated[Place, READ_AS_DATE] | None = Field(
        None,
        title="Or when the present reaches",
        description='A date of the present, or a distance such as "+10 days".',
    )

    def decide(self, context: CommandContext) -> Reply:
        if not (self.days or self.date):
            raise MetanowError("bad_field", "Say when: give a number of days, or a date.")
        if self.days and self.date:
            raise MetanowError("bad_field", "That has both a number of days and a date. Keep one.")
        meta_day = self.days and context.draft.one(CLOCK).meta_day + self.days
        date = read_place(context.draft, self.date) if self.date else None
        return {"id": add_reminder(context.draft, self.text, meta_day, date).id}


class RemoveReminder(TimescapeCommand):
    """Dismiss a reminder, due or not."""

    do: Literal["remove_reminder"] = "remove_reminder"
    id: Name = Field(description="The id of the reminder to dismiss, due or not.")

    def decide(self, context: CommandContext) -> None:
        reminder = context.draft.get(REMINDERS, fold(self.id))
        if reminder is None:
            hint = suggest(self.id, (other.id for other in context.draft.all(REMINDERS)))
            raise MetanowError("unknown_reminder", f"There is no reminder {quote(self.id)}. {hint}")
        context.draft.remove(REMINDERS, reminder.id)
        context.draft.note(Edited("removed", f"the reminder {quote(reminder.text)}"))
