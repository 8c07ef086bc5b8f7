"""What the waves did to history this morning, and what one will do tomorrow."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from metanow.base.draft import Draft
from metanow.base.happenings import Happening
from metanow.base.memo import memoized
from metanow.base.records import View
from metanow.dates import Day
from metanow.rules.history.breaks import as_they_stand, book_of, shifts_with_rewritten
from metanow.rules.history.happenings import HistoryAsserted, Shift, Swept
from metanow.rules.history.listener import HistoryListener
from metanow.rules.history.world import Fact, facts_in
from metanow.rules.plans.following import follow_plans
from metanow.rules.plans.foresight import planned_meetings
from metanow.rules.waves.moving import move_waves
from metanow.rules.waves.records import Wave
from metanow.views.people.standing import Standing, standing_after

_PASSED_LISTED = 12


@dataclass(frozen=True)
class Break:
    """The card for a wave that broke. It reads as things now stand, with today's answers in."""

    told: HistoryAsserted
    changed: Sequence[Shift]
    undecided: Sequence[Shift]
    people: Sequence[Standing]


@dataclass(frozen=True)
class PassedEvents:
    """The events that a wave passed without putting them in question, or the first few of them."""

    wave: Wave
    first: Day
    last: Day
    facts: Sequence[Fact]
    more: bool


def breaks(view: View, happened: Iterable[Happening]) -> list[Break]:
    return [_break(view, it) for it in happened if isinstance(it, HistoryAsserted)]


@memoized
def _break(view: View, told: HistoryAsserted) -> Break:
    shifts = as_they_stand(book_of(view, told.book, told.date), shifts_with_rewritten(view, told))
    return Break(told, *shifts, standing_after(view, told))


@memoized
def tomorrows_breaks(view: View) -> list[HistoryAsserted]:
    """Move the waves on a draft that is thrown away, and return what they would do to anybody."""
    if not any(meeting.travellers for meeting in planned_meetings(view, 1)):
        return []
    draft = Draft(view)
    follow_plans(draft, HistoryListener)
    move_waves(draft, HistoryListener(draft))
    return [it for it in draft.happened if isinstance(it, HistoryAsserted) and it.names]


def passages(view: View, happened: Iterable[Happening]) -> Iterator[PassedEvents]:
    """Yield each wave's passage. Those of the days of a skip are joined into one."""
    spans: dict[str, tuple[Day, Day]] = {}
    for it in happened:
        if isinstance(it, Swept):
            first, last = spans.get(it.wave.id, (it.wave.date + 1, it.to))
            spans[it.wave.id] = min(first, it.wave.date + 1), max(last, it.to)
    for wave_id, (first, last) in spans.items():
        book = book_of(view, wave_id, last)
        last = min(last, book.wave.date)
        quiet = (it for it in facts_in(book, first, last) if not it.version.unsettled)
        told = (it for it in quiet if it.text or it.event.original)
        if facts := list(islice(told, _PASSED_LISTED)):
            yield PassedEvents(book.wave, first, last, facts, next(told, None) is not None)
