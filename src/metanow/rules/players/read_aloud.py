"""The part of a wave's break that can be read aloud: what is noticed, and none of its causes."""

from dataclasses import replace
from itertools import islice

from metanow.base.memo import memoized
from metanow.base.names import fold
from metanow.base.records import View
from metanow.rules.history.breaks import as_they_stand, book_of
from metanow.rules.history.entities.comparing import changed_by_break
from metanow.rules.history.happenings import HistoryAsserted
from metanow.rules.history.notices import notice_of
from metanow.rules.history.records import EVENTS
from metanow.rules.players.copies import MOST_COPIED, last_break, words_of_break
from metanow.rules.players.people_copies import differing
from metanow.rules.players.reveals import NOTICED, Copy, RevealedItem
from metanow.rules.waves.records import Traveller


@memoized
def noticed(view: View, told: HistoryAsserted) -> list[str]:
    """Return the lines of the versions that a wave brought, and how today's events now go."""
    book = book_of(view, told.book, told.date)
    changed, _ = as_they_stand(book, (*told.shifts, *told.wiped))
    lines = []
    for shift in changed:
        event = view.one(EVENTS, fold(shift.event))
        version = book.version(event.id)
        # Somebody else's deed stays their secret, as it does in a journal.
        seen = event.day == told.date
        today = shift.after if seen and version.made != "deed" else None
        lines.append(notice_of(view, event, version) or today)
    return list(dict.fromkeys(filter(None, lines)))


def of_read_aloud(view: View, traveller: Traveller) -> Copy:
    """Copy what a traveller notices of the last wave to break, and which deeds they lost to it."""
    card = last_break(view, traveller)
    if not (told := card.asserted):
        # A card of format 1 has the changed events among its items, and they cannot be told apart.
        return replace(card.copy, items=())
    lines = [RevealedItem(told.date, NOTICED, it) for it in noticed(view, told)]
    people = list(islice(differing(view, changed_by_break(view, told)), MOST_COPIED))
    words = words_of_break(card, shifted=bool(told.shifts))
    return replace(card.copy, items=(*lines, *people, *card.copy.items), words=words)
