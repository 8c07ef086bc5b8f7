"""What must stay true whatever is played, the GM's edits by hand included."""

import pytest

from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.records import END
from metanow.dates import GREGORIAN, GivenDate
from metanow.rules.history import deeds, editing, journals
from metanow.rules.history.books import Book, books_from
from metanow.rules.history.entries import ASKED, ENTRIES
from metanow.rules.history.events import effects_of, event_of, events_between, tally
from metanow.rules.history.listener import HistoryListener
from metanow.rules.history.questions import shown_questions
from metanow.rules.history.records import DEEDS, EVENTS
from metanow.rules.history.versions import premise, version_of
from metanow.rules.history.world import local_fact, unoriginal_facts, world
from metanow.rules.waves import placing
from metanow.rules.waves.records import TRAVELLERS
from metanow.rules.waves.timescape import line
from metanow.views.report import tell
from tests.rules.history.random_play import Play


def readings(book):
    return {event.id: book.text(event) for event in events_between(book.view, last=book.wave.date)}


class WatchedListener(HistoryListener):
    def wave_moved(self, move):
        ahead = [Book(self._draft, wave) for wave in move.ahead]
        before = [(book.numbers(), readings(book)) for book in ahead]
        super().wave_moved(move)
        assert [(book.numbers(), readings(book)) for book in ahead] == before


class MeddledPlay(Play):
    MOVES = f"{Play.MOVES} place_wave remove_wave relink redate remove put_back"
    changes_made = 0

    def new_listener(self):
        return WatchedListener(self.draft)

    def jump(self):
        days = [wave.date - back for wave in line(self.draft) for back in (0, 1, 5, 40)]
        before = [list(world(self.draft, day)) for day in days]
        super().jump()
        assert [list(world(self.draft, day)) for day in days] == before

    def attempt(self, change):
        """Make a change unless it is refused, as a command would."""
        try:
            change(Draft(self.draft))
        except MetanowError:
            return
        change(self.draft)
        self.changes_made += 1

    def remove_wave(self):
        wave = self.one(line(self.draft))
        self.attempt(lambda draft: placing.remove_wave(draft, HistoryListener(draft), wave))

    def relink(self):
        event = self.one(events_between(self.draft))
        causes = self.some(events_between(self.draft, last=event.day - 1))
        affects = self.some(events_between(self.draft, event.day + 1))
        editing.edit_event(self.draft, event, causes, affects)

    def redate(self):
        event = self.one(events_between(self.draft))
        date = GivenDate(event.day + self.random.randint(-40, 40))
        self.attempt(lambda draft: editing.edit_event(draft, event, date=date))

    def remove(self):
        editing.remove_event(self.draft, self.one(events_between(self.draft)))

    def put_back(self):
        traveller = self.one(self.draft.all(TRAVELLERS))
        if deed := self.one(it for it in self.draft.all(DEEDS, traveller.id) if it.wiped_on):
            self.attempt(lambda draft: deeds.put_back(draft, traveller, deed))


def check_books(view):
    events = list(events_between(view))
    for book in books_from(view):
        for event in events:
            version = book.version(event.id)
            assert book.fits(event, version) if book.reaches(event) else version.number == 0


def check_questions(view):
    shown = list(shown_questions(view))
    numbers = {asked.version.number for asked in shown}
    for asked in shown:
        assert all(premise(view, asked.version, it).number in numbers for it in asked.waits_for)


def check_indexes(view):
    entries = list(view.scan(ENTRIES, "", END))
    assert {it.wave for it in entries} <= {wave.id for wave in line(view)}
    assert all(it.rank == event_of(view, it.event).rank for it in entries)
    unsettled = {it for it in entries if version_of(view, it.event, it.version).unsettled}
    assert set(view.all(ASKED)) == unsettled
    events = view.all(EVENTS)
    assert tally(view).events == len(events)
    links = {(event.id, effect.id) for event in events for effect in effects_of(view, event)}
    assert links == {(cause, event.id) for event in events for cause in event.causes}
    facts = [local_fact(view, event) for event in events]
    assert unoriginal_facts(view) == [it for it in facts if it.status != "original"]


@pytest.mark.parametrize("seed", range(4))
def test_random_play_keeps_history_straight(seed):
    play, kept = MeddledPlay(seed), {}
    for step in range(400):
        if step >= 70 and play.changes_made >= 3:
            break
        play.step()
        check_books(play.draft)
        check_questions(play.draft)
        check_indexes(play.draft)
        for who in play.draft.all(TRAVELLERS):
            before, kept[who.id] = kept.get(who.id, []), list(journals.journal(play.draft, who.id))
            assert kept[who.id][: len(before)] == before
    assert play.changes_made >= 3
    assert all(sentence.text for it in play.draft.happened for sentence in tell(it, GREGORIAN))
