"""However play and edits are mixed, the indexes must give what reading every event gives."""

import random

import pytest

from metanow.rules.history.books import books_from
from metanow.rules.history.entities.loose_ends import loose_ends
from metanow.rules.history.entities.needs import failed_needs
from metanow.rules.history.entities.records import ENTITIES, ROLES
from metanow.rules.history.entities.status import states_on
from metanow.rules.history.entries import WATCHED
from metanow.rules.history.questions import shown_questions
from metanow.rules.history.records import EVENTS, LINKS, Version
from metanow.rules.history.versions import changes_of, text_of, versions_of

NAMES = ["Rosa", "Mira", "Kord", "Ivo"]


def random_line(table, chance):
    def some(things, share):
        return [it for it in things if chance.random() < share]

    ids = [it["id"] for it in table.ask("events")["events"]] or ["none"]
    event, name, other = chance.choice(ids), *chance.sample(NAMES, 2)
    date = str(chance.randrange(1921, 1929))
    wave = chance.choice(["present", *(it["id"] for it in table.timescape["waves"])])
    text = chance.choice([None, f"Way {chance.random()}"])
    changes = {
        "begins": some(NAMES, 0.12),
        "ends": some(NAMES, 0.12),
        "facts": [
            {"of": it, "aspect": "lord", "value": chance.choice([*NAMES, ""])}
            for it in some(NAMES, 0.1)
        ],
        "features": some(NAMES, 0.2),
        "new_entities": [{"name": it} for it in NAMES],
    }
    needs = {"needs_entities": some(NAMES, 0.1), "needs": some([event], 0.3), "reorder": True}
    new = {"do": "add_event", "date": date, "title": "E", "key": chance.random() < 0.2}
    asked = some(table.ask("state")["questions"], 0.7)[:1] or [{"id": "v0"}]
    answer = {"do": "answer", "id": asked[0]["id"]}
    falls = {"all_dependents": chance.random() < 0.3}
    return chance.choice(
        [
            *[new | changes | needs] * 3,
            new | changes | falls | {"wave": wave},
            *[{"do": "rewrite", "wave": wave, "event": event, "text": text} | changes | falls] * 2,
            *[answer | {"answer": "breaks", "text": text} | changes | falls] * 2,
            answer | {"answer": chance.choice(["holds", "reverts"])},
            {"do": "edit_event", "event": event} | changes,
            {"do": "edit_event", "event": chance.choice(ids)} | needs,
            {"do": "edit_event", "event": event, "date": date, "confirm": True, "reorder": True},
            chance.choice(
                [
                    {"do": "remove_event", "event": event},
                    {"do": "remove_entity", "entity": name},
                    {"do": "merge_entities", "entity": name, "into": other},
                    {"do": "edit_entity", "entity": name, "name": other, "aliases": []},
                    {"do": "hold_all"},
                ]
            ),
            {"do": "add_wave", "date": date},
            {"do": "skip", "days": 3},
        ]
    )


class Literal:
    """The rules for people and places, worked out from every version of every event."""

    def __init__(self, view):
        self.view, self.events, self.entities = view, view.all(EVENTS), view.all(ENTITIES)
        self.changes = {
            event.id: [changes_of(view, event, it) for it in versions_of(view, event)]
            for event in self.events
        }

    def named(self, changes):
        values = {fact.value for fact in changes.facts}
        return {*changes.entities, *(it.id for it in self.entities if values & set(it.names))}

    def cast(self, event):
        named = (self.named(it) for it in self.changes[event.id])
        return {*event.features, *event.needs_entities}.union(*named)

    def turns(self, event, versions=None):
        return {who for it in self.changes[event.id][:versions] for who in it.begins + it.ends}

    def always(self, who):
        original = any(who in {*self.named(e.changes), *e.first_features} for e in self.events)
        versions = 1 if original else None
        first = next((it for it in self.events if who in self.turns(it, versions)), None)
        return not (first and any(who in it.begins for it in self.changes[first.id][:versions]))

    def replay(self, who, events, version):
        status, facts = "exists" if self.always(who) else None, {}
        for event in events:
            changes = changes_of(self.view, event, version(event.id))
            status = "exists" if who in changes.begins else status
            facts |= {it.aspect: it.value for it in changes.facts if it.of == who}
            status = "ended" if who in changes.ends and status else status
        return status, {aspect: value for aspect, value in facts.items() if value and status}


def check(view):
    literal = Literal(view)
    events, links = literal.events, set()
    for place, event in enumerate(events):
        assert set(event.cast) == literal.cast(event)
        turning = {it.id for it in events[:place] if literal.turns(it) & set(event.cast)}
        assert set(event.life_causes) == turning
        assert set(event.needs) <= set(event.causes) <= {it.id for it in events[:place]}
        links |= {(cause, event.id) for cause in event.all_causes}
    assert {(it.cause, it.effect) for it in view.all(LINKS)} == links
    assert view.count(ROLES) == sum(len(event.cast) for event in events)
    assert view.all(WATCHED) == []
    for asked in shown_questions(view):
        if asked.state == "open" and text_of(view, asked.event, asked.version):
            assert failed_needs(view, asked.event, asked.version) == []
    for book in books_from(view):
        reached = [event for event in events if book.reaches(event)]
        assert all(book.fits(event, book.version(event.id)) for event in reached)
        for state in states_on(view, book.wave.date):
            status = state.status if state.status in ("exists", "ended") else None
            facts = {fact.aspect: fact.value for fact in state.facts}
            assert (status, facts) == literal.replay(state.entity.id, reached, book.version)
        assert {(it.fact.event.id, it.entity.id) for it in loose_ends(view, book.wave.date)} == {
            (event.id, who)
            for place, event in enumerate(reached)
            for who in event.cast
            if book.text(event)
            and literal.replay(who, reached[:place], book.version)[0] != "exists"
            and literal.replay(who, reached[:place], Version)[0] == "exists"
        }


@pytest.mark.parametrize("seed", range(4))
def test_the_indexes_agree_with_the_rules_read_literally(new_table, seed):
    table = new_table(timescape={"past": "1920", "present": "1930", "inertia": [3]})
    chance, done = random.Random(seed), 0
    for _ in range(60):
        done += table.reply(random_line(table, chance))["ok"]
        with table.campaign.snapshot() as snapshot:
            check(snapshot.view)
    assert done >= 30
    table.ask("questions")
    table.ask("briefing", date="present")
