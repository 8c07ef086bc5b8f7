"""Random play on a small, crowded timescape that is held in memory."""

import random
from dataclasses import replace
from itertools import count

from metanow.base.draft import Draft
from metanow.base.records import Blank
from metanow.dates import GREGORIAN, GivenDate, includes
from metanow.dice import RandomDice
from metanow.rules.history import deeds, editing
from metanow.rules.history.answers import answer_question
from metanow.rules.history.events import events_between
from metanow.rules.history.listener import HistoryListener
from metanow.rules.history.questions import shown_questions
from metanow.rules.history.revising import rewrite
from metanow.rules.history.versions import text_of
from metanow.rules.waves import cells, placing, travel
from metanow.rules.waves.day import next_day
from metanow.rules.waves.house_rules import WAVES_RULES, WavesRules
from metanow.rules.waves.records import TRAVELLERS, WAVES
from metanow.rules.waves.timescape import line, present, wave_on, wave_under
from tests.earth import to_civil, to_day

PAST, NOW = to_day(2000), to_day(2001, 3, 1)


class Play:
    """Each move is a method. A subclass watches by overriding `told`."""

    MOVES = "jump jump day day day deed deed rewrite add answer answer answer"

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.dice = RandomDice(self.random)
        self.draft = Draft(Blank())
        self.texts = (f"t{number}" for number in count())
        self.draft.put(WAVES_RULES, WavesRules())
        cells.lay_out(self.draft, [(PAST, 2), (to_day(2000, 8), 4)], NOW, 20, self.dice)
        self.listener = self.new_listener()
        for name in ("Ada", "Bo", "Cy"):
            travel.add_traveller(self.draft, self.listener, name, None)
        for _ in range(14):
            self.add(original=True)

    def new_listener(self):
        return HistoryListener(self.draft)

    def told(self, what, *details):
        pass

    def step(self):
        getattr(self, self.random.choice(self.MOVES.split()))()

    def some(self, events):
        events = list(events)
        return self.random.sample(events, min(len(events), self.random.randint(0, 2)))

    def one(self, things):
        return self.random.choice(list(things) or [None])

    def a_day(self):
        """Any day will do, but most are near a wave, so that waves meet."""
        day = self.one(line(self.draft)).date + self.random.randint(-9, 3)
        if self.random.random() < 0.4:
            day = self.random.randint(PAST, NOW)
        return max(PAST, min(day, present(self.draft).date))

    def text_or_none(self):
        return next(self.texts) if self.random.random() < 0.7 else None

    def jump(self):
        traveller, day = self.one(self.draft.all(TRAVELLERS)), self.a_day()
        if day != wave_under(self.draft, traveller).date:
            wave = wave_under(self.draft, travel.jump(self.draft, self.listener, traveller, day))
            if not wave.is_present and self.random.random() < 0.4:
                self.draft.put(WAVES, replace(wave, strength=self.random.randint(0, 6)))

    def day(self):
        next_day(self.draft, self.listener, self.dice)

    def add(self, original=False):
        day, text = self.a_day() + self.random.randint(0, 4), next(self.texts)
        date = GivenDate(day)
        if self.random.random() < 0.3:
            date = GivenDate(to_day(*to_civil(day)[:2]), "month")
        reached = [wave for wave in line(self.draft) if wave.date >= date.day]
        wave = None if original or self.random.random() < 0.5 else self.one(reached)
        causes = self.some(events_between(self.draft, last=date.day))
        affects = self.some(events_between(self.draft, date.day + 1))
        key = self.random.random() < 0.5
        links = {"causes": causes, "affects": affects}
        event = editing.add_event(self.draft, date, text, wave=wave, key=key, **links)
        self.told("entered", event, affects)
        self.told("wrote", wave, event, text, None) if wave else self.told("linked")

    def deed(self):
        traveller = self.one(who for who in self.draft.all(TRAVELLERS) if not who.embedded)
        if traveller is None:
            return
        wave = wave_under(self.draft, traveller)
        event = self.one(
            it for it in events_between(self.draft) if includes(it.date, wave.date, GREGORIAN)
        )
        if event and self.random.random() < 0.7:
            text = self.text_or_none()
            deeds.redo_event(self.draft, traveller, event, text)
        else:
            text, affects = next(self.texts), self.some(events_between(self.draft, wave.date + 1))
            deeds.do_deed(self.draft, traveller, text, affects=affects)
            *_, event = events_between(self.draft, wave.date, wave.date)
            self.told("entered", event, affects)
        self.told("wrote", wave, event, text, traveller.stay)

    def rewrite(self):
        wave, text = self.one(line(self.draft)), self.text_or_none()
        if event := self.one(events_between(self.draft, last=wave.date)):
            rewrite(self.draft, wave, event, text)
            self.told("wrote", wave, event, text, None)

    def answer(self):
        shown = list(shown_questions(self.draft))
        if asked := self.one(it for it in shown if it.state == "open"):
            answers = ["holds", "holds", "breaks", "reverts"]
            if text_of(self.draft, asked.event, asked.version):
                answers.append("bends")
            answer = self.one(answers)
            text = {"breaks": self.text_or_none(), "bends": next(self.texts)}.get(answer)
            answer_question(self.draft, asked, answer, text)
            self.told("answered", shown.index(asked), answer, text)

    def place_wave(self):
        wave, day = self.one(line(self.draft)), self.a_day()
        if wave.is_present:
            day = max(line(self.draft)[:-1] or [wave], key=lambda it: it.date).date + 3
        if wave_on(self.draft, day) is None:
            placing.place_wave(self.draft, self.listener, wave, day, self.dice)
