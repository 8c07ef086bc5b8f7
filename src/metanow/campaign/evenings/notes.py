"""Keeping notes. Every function takes the seat, and can reach no other seat's."""

from dataclasses import replace

from metanow.base import limits
from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.records import View, compound, sortable
from metanow.campaign.evenings.records import NOTES, Note, evening_under_way, meta_day_of
from metanow.campaign.seat import Seat


def notes_of(view: View, seat: Seat) -> list[Note]:
    """Return them oldest first. If an evening's end has been undone, later notes belong to it."""
    under_way = evening_under_way(view)
    notes = view.all(NOTES, compound(seat.id))
    return [replace(it, evening=min(it.evening, under_way)) for it in notes]


def add_note(draft: Draft, seat: Seat, text: str) -> Note:
    limits.check_room(
        len(draft.all(NOTES, compound(seat.id))) + 1, limits.NOTES, "notes of one seat"
    )
    number = draft.next_number(f"note of {seat.id}")
    note = Note(seat.id, number, evening_under_way(draft), meta_day_of(draft), text)
    return draft.put(NOTES, note)


def find_note(view: View, seat: Seat, number: int) -> Note:
    if note := view.get(NOTES, compound(seat.id, sortable(number))):
        return note
    raise MetanowError(
        "unknown_note", f"You have no note {number}. It may have been removed: look at your notes."
    )
