"""Keeping history as the waves move and the travellers come and go."""

from collections.abc import Sequence
from dataclasses import replace

from metanow.base.draft import Draft
from metanow.dates import Day, storing_calendar
from metanow.rules.history import journals, parties, stays
from metanow.rules.history.books import Book, books_from
from metanow.rules.history.deeds import wipe
from metanow.rules.history.events import event_of, in_order
from metanow.rules.history.happenings import MOST_LISTED, HistoryAsserted, Shift, Swept, shift
from metanow.rules.history.offering import announce, sweep
from metanow.rules.history.records import ORIGINAL, Deed, Event, Version
from metanow.rules.history.shared_deeds import SHARED_DEEDS, deeds_at_stake
from metanow.rules.history.versions import text_of, version_of
from metanow.rules.waves.happenings import tag
from metanow.rules.waves.listener import TimescapeListener
from metanow.rules.waves.movement import WaveMove
from metanow.rules.waves.records import TRAVELLERS, Traveller, Wave, wave_label
from metanow.rules.waves.timescape import standing


class HistoryListener(TimescapeListener):
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._raised: list[Version] = []

    def wave_started(self, wave: Wave) -> None:
        """A new wave starts with a copy of the world on its date."""
        Book(self._draft, wave).copy(books_from(self._draft, wave.date + 1)[0])

    def wave_placed(self, wave: Wave, was: Day) -> None:
        """Put back, a wave forgets what it has yet to reach. Put forward, it sweeps."""
        book = Book(self._draft, wave)
        book.clear(wave.date + 1)
        ahead = [it.wave for it in books_from(self._draft, was + 1) if it.wave.id != wave.id]
        announce(self._draft, sweep(book, was, ahead)[1])

    def wave_removed(self, wave: Wave) -> None:
        Book(self._draft, wave).clear()

    def wave_moved(self, move: WaveMove) -> None:
        passed, raised = sweep(self._book_of(move), move.wave.date, move.ahead)
        self._raised += raised
        if passed:
            self._draft.note(Swept(tag(move.wave, storing_calendar(self._draft)), move.to, passed))
        if passed and move.pinned:
            for traveller in standing(self._draft)[move.wave.id]:
                journals.see_today(self._draft, traveller)

    def past_differs(self, move: WaveMove, traveller: Traveller) -> bool:
        assert move.reached
        assert traveller.arrived is not None
        brought, stood = self._book_of(move), Book(self._draft, move.reached)
        return any(
            brought.version(event.id).outcome != stood.version(event.id).outcome
            for event in brought.differences(stood, traveller.arrived - 1)
        )

    def wave_broke(
        self, move: WaveMove, stood: Sequence[Traveller], transformed: Sequence[Traveller]
    ) -> None:
        assert move.reached
        draft = self._draft
        book, reached = self._book_of(move), Book(draft, move.reached)
        before = reached.numbers()
        if move.merges:
            reached.copy(book)
            book = reached
        # The two halves of a party may share a deed.
        deeds = list(dict.fromkeys(it for who in transformed for it in deeds_at_stake(draft, who)))
        self._raised += wipe(book, deeds)
        for traveller in transformed:
            journals.write(draft, draft.one(TRAVELLERS, traveller.id), "transformed")
            stays.lose_stay(draft, traveller)
        changed = in_order(draft, {event for event, _ in before.items() ^ book.numbers().items()})
        wiped = {deed.event for deed in deeds}
        shifts = self._shifts(book, before, [event for event in changed if event.id not in wiped])
        # An answer may yet bring people into an event that has none.
        listed = {it.event for it in shifts[:MOST_LISTED]}
        peopled = [event for event in changed if event.cast or event.id in listed]
        if shifts or deeds:
            draft.note(
                HistoryAsserted(
                    wave_label(move.wave, storing_calendar(draft)),
                    move.to,
                    tuple(traveller.name for traveller in stood),
                    tuple(traveller.name for traveller in transformed),
                    tuple(shifts[:MOST_LISTED]),
                    max(0, len(shifts) - MOST_LISTED),
                    tuple(self._loss(book, deed) for deed in deeds),
                    book.wave.id,
                    {event.id: before.get(event.id, ORIGINAL) for event in peopled},
                )
            )

    def _book_of(self, move: WaveMove) -> Book[Draft]:
        return Book(self._draft, replace(move.wave, date=move.to))

    def _shifts(
        self, book: Book[Draft], before: dict[str, int], events: list[Event]
    ) -> list[Shift]:
        """Compare these events in a book with the entries that it replaces."""
        shifts = []
        storing = storing_calendar(self._draft)
        for event in events:
            old = version_of(self._draft, event.id, before.get(event.id, ORIGINAL))
            change = shift(event, text_of(self._draft, event, old), book.text(event), storing)
            if change.before != change.after or book.version(event.id).unsettled:
                shifts.append(change)
        # If there are too many to list, those that are only in question are the ones left out.
        return sorted(shifts, key=lambda it: it.before == it.after)

    def _loss(self, book: Book[Draft], deed: Deed) -> Shift:
        event = event_of(self._draft, deed.event)
        done = version_of(self._draft, deed.event, deed.version)
        return shift(
            event,
            text_of(self._draft, event, done),
            book.text(event),
            storing_calendar(self._draft),
        )

    def traveller_added(self, traveller: Traveller) -> None:
        """One who begins on a date is taken to have just come from the present."""
        if not traveller.embedded:
            journals.set_out(self._draft, traveller)
            journals.write(self._draft, traveller, "began")

    def traveller_moved(self, before: Traveller, after: Traveller) -> None:
        stays.finish_stay(self._draft, before)
        if not self._draft.get(journals.DEPARTURES, after.id):
            journals.set_out(self._draft, after)
        elif before.embedded:
            journals.recall_embedded_days(self._draft, after)
        journals.write(self._draft, after, "settled" if after.embedded else "jumped")
        if not after.embedded:
            journals.see_today(self._draft, after)

    def traveller_removed(self, traveller: Traveller) -> None:
        journals.forget(self._draft, traveller)
        stays.forget_stays(self._draft, traveller)
        self._draft.remove(SHARED_DEEDS, traveller.id)

    def party_split(self, party: Traveller, half: Traveller) -> None:
        parties.split(self._draft, party, half)

    def party_rejoining(self, party: Traveller, half: Traveller) -> None:
        parties.rejoin(self._draft, party, half)

    def day_ended(self) -> None:
        announce(self._draft, self._raised)
        self._raised = []


def remember_scenario(draft: Draft) -> None:
    """A scenario lists its travellers before its events, yet they set out knowing those too."""
    for traveller in draft.all(TRAVELLERS):
        if not traveller.embedded:
            journals.set_out(draft, traveller)
