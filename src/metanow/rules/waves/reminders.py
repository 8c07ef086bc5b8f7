"""Reminders, which fall due on a meta day or on a date of the present."""

from dataclasses import replace

from metanow.base import limits
from metanow.base.draft import Draft
from metanow.base.edits import Edited
from metanow.base.errors import MetanowError
from metanow.base.names import quote
from metanow.base.records import View
from metanow.dates import Day, calendar_of, spoken, storing_calendar
from metanow.rules.waves.happenings import ReminderFellDue
from metanow.rules.waves.records import CLOCK, REMINDERS, Reminder
from metanow.rules.waves.timescape import present


def add_reminder(draft: Draft, text: str, meta_day: int | None, date: Day | None) -> Reminder:
    now = present(draft).date
    calendar = calendar_of(draft)
    if date is not None and date <= now:
        raise MetanowError(
            "bad_date",
            f"The present has already reached {spoken(date, calendar)}. "
            f"Pick a date after {spoken(now, calendar)}.",
        )
    limits.check_room(len(draft.all(REMINDERS)) + 1, limits.REMINDERS, "reminders")
    when = f"meta day {meta_day}" if date is None else spoken(date, storing_calendar(draft))
    draft.note(Edited("added", f"the reminder {quote(text)}, for {when}"))
    return draft.put(REMINDERS, Reminder(draft.next_number("reminder"), text, meta_day, date))


def days_until_due(view: View, reminder: Reminder) -> int:
    """Return the most meta days that it can take: the present moves at least a day in each."""
    if reminder.date is not None:
        return reminder.date - present(view).date
    return (reminder.meta_day or 0) - view.one(CLOCK).meta_day


def ring_reminders(draft: Draft) -> None:
    """Mark the reminders that have just fallen due. They stay until the GM dismisses them."""
    today, now = draft.one(CLOCK).meta_day, present(draft).date
    for reminder in draft.all(REMINDERS):
        by_day = reminder.meta_day is not None and reminder.meta_day <= today
        by_date = reminder.date is not None and reminder.date <= now
        if (by_day or by_date) and not reminder.due:
            draft.put(REMINDERS, replace(reminder, due=True))
            draft.note(ReminderFellDue(reminder.text))
