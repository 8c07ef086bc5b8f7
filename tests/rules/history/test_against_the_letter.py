"""Sparse books, stored outcomes and worklists must give just what the literal rules give."""

import pytest

from metanow.rules.history.books import books_from
from metanow.rules.history.events import events_between
from metanow.rules.history.listener import HistoryListener
from metanow.rules.history.questions import shown_questions
from tests.rules.history.literal import Literal
from tests.rules.history.random_play import Play


class BothHistories(HistoryListener):
    def __init__(self, draft, literal):
        super().__init__(draft)
        self.literal = literal

    def wave_started(self, wave):
        super().wave_started(wave)
        self.literal.wave_started(wave)

    def wave_removed(self, wave):
        super().wave_removed(wave)
        del self.literal.books[wave.id]

    def wave_moved(self, move):
        super().wave_moved(move)
        self.literal.wave_moved(move)

    def past_differs(self, move, traveller):
        differs = super().past_differs(move, traveller)
        assert differs == self.literal.past_differs(move, traveller)
        return differs

    def wave_broke(self, move, stood, transformed):
        super().wave_broke(move, stood, transformed)
        self.literal.wave_broke(move, transformed)


class ComparedPlay(Play):
    def new_listener(self):
        self.literal = Literal(self.draft)
        return BothHistories(self.draft, self.literal)

    def told(self, what, *details):
        match what, details:
            case "entered", (event, affects):
                effects = [effect.id for effect in affects]
                fields = event.id, event.day, event.original, event.key, event.causes
                self.literal.enter(*fields, effects)
            case "wrote", (wave, event, text, stay):
                self.literal.write(wave, event.id, text, stay)
            case "answered", (place, answer, text):
                question = self.literal.shown()[place]
                question.answer, question.text = answer, text
                question.reverts_to = question.event.original
            case _:
                self.literal.recheck()

    def compare(self):
        shown = shown_questions(self.draft)
        assert [(it.event.id, it.state, it.question.threshold.value) for it in shown] == [
            (it.event.id, it.state(), it.threshold) for it in self.literal.shown()
        ]
        events = list(events_between(self.draft))
        for book in books_from(self.draft):
            literal = (self.literal.at(book.wave, self.literal.by_id[it.id]) for it in events)
            assert [book.text(it) for it in events] == [version.reads() for version in literal]


@pytest.mark.parametrize("seed", range(6))
def test_random_play_goes_as_the_literal_rules_say(seed):
    play = ComparedPlay(seed)
    for _ in range(70):
        play.step()
        play.compare()
