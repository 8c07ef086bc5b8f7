"""The screens for evenings: ending one, “Previously…”, and each seat's own notes."""

from metanow.base.errors import MetanowError
from metanow.campaign.characters import characters
from metanow.campaign.evenings.ending import nothing_since
from metanow.campaign.evenings.notes import find_note, notes_of
from metanow.campaign.evenings.records import evening_under_way
from metanow.screens.screen import Context, PageRequest, Part, Screen
from metanow.views.evenings.previously import previously
from metanow.views.evenings.summary import NOTHING_TO_TELL


def _previously(page: PageRequest) -> Context:
    who = page.text("who") if page.seat.is_host else ""
    has_parties = page.seat.is_host and page.snapshot.about.gm
    return {
        "told": previously(page.snapshot, page.number("evening"), who, page.seat),
        "nothing_to_tell": NOTHING_TO_TELL,
        "under_way": evening_under_way(page.view),
        "who": who or None,
        "parties": list(characters(page.view).values()) if has_parties else [],
        "backup": page.text("backup") if page.seat.is_host else "",
    }


def _own_notes(page: PageRequest) -> Context:
    """The host may look through a seat's eyes, but not at its notes."""
    return {"own": [] if page.viewer.borrowed else notes_of(page.view, page.seat)[::-1]}


def _edit_note(page: PageRequest) -> Context:
    if page.viewer.borrowed:
        raise MetanowError("forbidden", "A player’s notes are theirs alone.")
    return {"note": find_note(page.view, page.seat, page.number("number") or 0)}


def _end_evening(page: PageRequest) -> Context:
    return {"number": evening_under_way(page.view), "unplayed": nothing_since(page.snapshot)}


PART = Part(
    screens=[
        Screen("previously", "everyone", "evenings/previously.html", _previously),
        Screen("own-notes", "everyone", "evenings/own_notes.html", _own_notes),
        Screen("edit-note", "everyone", "evenings/edit_note.html", _edit_note),
        Screen("add-note", "host", "evenings/add_note.html"),
        Screen("end-evening", "host", "evenings/end_evening.html", _end_evening),
    ]
)
