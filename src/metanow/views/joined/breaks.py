"""The cards that tell dreamers of this morning's waves. Nothing here keeps secrets."""

from dataclasses import replace

from metanow.base.names import fold
from metanow.base.records import View
from metanow.campaign.context import Snapshot
from metanow.dates import calendar_of
from metanow.rules.history.happenings import Shift
from metanow.rules.history.records import EVENTS
from metanow.rules.waves.records import CLOCK, TRAVELLERS
from metanow.views.history.morning import Break, breaks
from metanow.views.report import morning


def todays_breaks(snapshot: Snapshot) -> list[tuple[Break, set[str]]]:
    """Return each card with the ids of the travellers who still stand where it broke over them."""
    view, today = snapshot.view, snapshot.view.one(CLOCK).meta_day
    reports = morning(snapshot.log, today, calendar_of(view))
    stayed = [it for it in view.all(TRAVELLERS) if it.jumped_on != today]
    cards = [
        (_with_rewritten(view, card), {it.id for it in stayed if it.name in card.told.names})
        for card in breaks(view, reports[0].entry.happened if reports else ())
    ]
    return [(card, readers) for card, readers in cards if readers]


def _with_rewritten(view: View, card: Break) -> Break:
    """An event that a wiped dream had rewritten is still there, and goes some other way now."""
    told = card.told
    shifts: dict[str, Shift] = {}
    for shift in (*told.shifts, *reversed(told.wiped)):
        event = view.get(EVENTS, fold(shift.event))
        if event and (shift in told.shifts or not event.brought_about):
            shifts.setdefault(event.rank, shift)
    in_order = tuple(shifts[rank] for rank in sorted(shifts))
    return breaks(view, [replace(told, shifts=in_order, wiped=())])[0]
