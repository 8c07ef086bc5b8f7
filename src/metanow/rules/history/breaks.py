"""What a wave's break changed, read as things now stand: with the answers given since."""

from collections.abc import Iterable
from dataclasses import replace

from metanow.base.names import fold
from metanow.base.records import View
from metanow.dates import Day
from metanow.rules.history.books import Book
from metanow.rules.history.happenings import HistoryAsserted, Shift
from metanow.rules.history.records import EVENTS
from metanow.rules.history.world import book_on
from metanow.rules.waves.records import WAVES
from metanow.rules.waves.timescape import present


def book_of(view: View, wave_id: str, day: Day) -> Book[View]:
    """Return a wave's book or, if the wave is gone, that of the world on a day."""
    if wave := view.get(WAVES, wave_id):
        return Book(view, wave)
    # The GM may have moved the present back since.
    return book_on(view, min(day, present(view).date))


def shifts_with_rewritten(view: View, told: HistoryAsserted) -> list[Shift]:
    """An event that a wiped deed had rewritten is still there, and goes some other way now."""
    shifts: dict[str, Shift] = {}
    for shift in (*told.shifts, *reversed(told.wiped)):
        event = view.get(EVENTS, fold(shift.event))
        if event and (shift in told.shifts or not event.brought_about):
            shifts.setdefault(event.rank, shift)
    return [shifts[rank] for rank in sorted(shifts)]


def as_they_stand(book: Book[View], shifts: Iterable[Shift]) -> tuple[list[Shift], list[Shift]]:
    """Return the shifts that turned out to be changes, in order, and those still in question."""
    changed, undecided = {}, []
    for shift in shifts:
        event = book.view.get(EVENTS, fold(shift.event))
        if event and book.reaches(event):
            if book.version(event.id).unsettled:
                undecided.append(shift)
            elif (after := book.text(event)) != shift.before:
                changed[event.rank] = replace(shift, after=after)
    return [changed[rank] for rank in sorted(changed)], undecided
