"""What a seat's screens are given: its knowledge, and nothing that leads back to the campaign."""

from metanow.base.errors import MetanowError
from metanow.campaign.players.requests import read_destination
from metanow.campaign.players.seats import traveller_in
from metanow.dates import calendar_of, spoken
from metanow.rules.players.knowledge import Knowledge, Party, knowledge
from metanow.screens.screen import Context, PageRequest

_SHOWN_AT_FIRST = 30


def seat_page(page: PageRequest) -> Context:
    most = page.most(_SHOWN_AT_FIRST)
    return {"known": _known(page, most), "most": most, "opening": page.snapshot.about.opening}


def table_screen(page: PageRequest) -> Context:
    """What everybody knows, and nothing of the seat's own, so that it is safe to share."""
    known = knowledge(page.view, None, _SHOWN_AT_FIRST)
    return {"known": known, "opening": page.snapshot.about.opening}


def request_dialog(page: PageRequest) -> Context:
    return {"party": _party(page)}


def destination_reading(page: PageRequest) -> Context:
    if not (text := page.text("text")):
        return {"reading": ""}
    calendar = calendar_of(page.view)
    to = read_destination(text, _party(page).date, calendar)
    return {"reading": "The present, wherever it is now" if to is None else spoken(to, calendar)}


def _known(page: PageRequest, most: int) -> Knowledge:
    return knowledge(page.view, traveller_in(page.seat, page.view), most)


def _party(page: PageRequest) -> Party:
    if party := _known(page, 0).party:
        return party
    raise MetanowError("forbidden", "Your seat has no traveller yet. Ask the GM for one.")
