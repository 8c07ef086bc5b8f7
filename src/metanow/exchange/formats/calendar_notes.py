"""The dated notes in another tool's calendar, as events."""

from metanow.dates import Calendar, spoken
from metanow.exchange.calendars.adapting import has_same_days
from metanow.exchange.calendars.chosen import ChosenCalendar, Note
from metanow.exchange.cells import plain_text, write_list
from metanow.exchange.formats.fields import HEADERS_READ, row_of
from metanow.exchange.sheet import Sheet, SheetRow, bounded


def read_calendar_notes(chosen: ChosenCalendar, calendar: Calendar) -> Sheet:
    """`calendar` is the campaign's, which may have been renamed since it came from the file."""
    notes = list(chosen.remarks)
    worded_in = calendar
    if not has_same_days(chosen.calendar, calendar):
        worded_in = chosen.calendar
        notes.append("The file’s calendar is not this campaign’s, so its dates go by their names.")
    rows = bounded(_row(number, note, worded_in) for number, note in enumerate(chosen.notes, 1))
    return Sheet(f"{chosen.tool}’s notes", HEADERS_READ, rows, calendar, notes=notes, unit="note")


def _row(number: int, note: Note, calendar: Calendar) -> SheetRow:
    if note.day is None:
        return SheetRow(number, fault="It is on a day that its own calendar does not have.")
    title, text = plain_text(note.title), plain_text(note.text)
    cells = {
        "date": spoken(note.day, calendar),
        "end": spoken(note.end, calendar) if note.end is not None and note.end > note.day else "",
        "title": title or ("" if text else "Untitled"),
        "text": text,
        "tags": write_list(note.tags),
    }
    return row_of(number, cells)
