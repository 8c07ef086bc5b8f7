"""Names that look alike are one name."""

from dataclasses import replace

import pytest

from metanow.base.names import fold
from metanow.campaign.context import CommandContext
from metanow.campaign.opened import commit
from metanow.dice import RandomDice, TableDice
from metanow.rules.waves.records import TRAVELLERS

UNSEEN = ["\u200b", "\u2060 \ufeff", "\u3164", "\u2800", "\u200d\ufe0f"]
DOUBLING = "\u0958"


def names(table):
    return [it["name"] for it in table.timescape["travellers"]]


@pytest.mark.parametrize(
    ("stored", "typed"),
    [
        ("O’Brien", "o'brien"),
        ("O'Brien", "O’Brien"),
        ("Jean–Luc", "jean-luc"),
        ("Ada", "A\u200bda"),
    ],
)
def test_names_that_look_alike_are_one(new_table, stored, typed):
    table = new_table(travellers=[{"name": stored}], events=[{"date": 1931, "title": stored}])
    table.do("add_wave", date="1950", name=stored)
    table.do("jump", who=typed, to="1940")
    table.do("set_strength", wave=typed, strength=3)
    assert table.ask("event", event=typed)["title"] == stored
    table.refuses("name_taken", "add_traveller", name=typed)
    assert names(table) == [stored]


def test_accents_still_part_two_names(new_table):
    assert names(new_table(travellers=[{"name": "René"}, {"name": "Rene"}])) == ["René", "Rene"]


def test_stored_keys_keep_their_form(new_table):
    assert fold("O’Brien\u200b") == "o’brien\u200b"
    table = new_table(events=[{"date": 1931, "title": it, "id": it} for it in ("o’b", "o'b")])
    assert [table.ask("event", event=it)["id"] for it in ("o’b", "o'b")] == ["o’b", "o'b"]


@pytest.mark.parametrize("name", UNSEEN)
def test_a_name_must_be_seen(new_table, name):
    table = new_table()
    assert "empty" in table.refuses("bad_field", "add_traveller", name=name)
    assert "empty" in table.refuses("bad_field", "add_event", date="1931", title=name)


def test_a_joiner_inside_a_name_is_kept(new_table):
    assert names(new_table(travellers=[{"name": "👩\u200d🚀"}])) == ["👩\u200d🚀"]


def test_a_length_is_that_of_the_stored_text(new_table):
    table = new_table()
    assert "too long" in table.refuses("bad_field", "add_traveller", name=DOUBLING * 200)
    assert "too long" in table.refuses("bad_field", "edit_campaign", notes=DOUBLING * 20_000)
    table.do("add_traveller", name=DOUBLING * 100)
    table.do("jump", who=names(table)[0], to="1950")


def test_names_that_an_older_release_stored_each_find_their_own(new_table):
    old = ["O’Brien", "O'Brien", "\u200b", "\u0915\u093c" * 200]
    table = new_table(travellers=[{"name": f"T{n}"} for n in range(len(old))])
    file = table.campaign.file
    with file.transaction(write=True):
        file.advance()
        context = CommandContext(file.records, TableDice((), RandomDice()))
        for traveller, name in zip(context.draft.all(TRAVELLERS), old, strict=True):
            context.draft.put(TRAVELLERS, replace(traveller, name=name))
        commit(file, context, {"do": "edit_traveller"})
    for skill, name in enumerate(old, 1):
        table.do("edit_traveller", who=name, skill=skill)
    table.do("edit_traveller", who="O'Brien", name="O'Brien")
    assert [it["skill"] for it in table.timescape["travellers"]] == [1, 2, 3, 4]
    table.do("edit_traveller", who="\u200b", name="Ghost")
    assert names(table)[:3] == ["O’Brien", "O'Brien", "Ghost"]


@pytest.mark.parametrize(
    ("typed", "title"), [("iPhone on sale", "iPhone on sale"), ("the iPhone", "The iPhone")]
)
def test_a_jotting_keeps_a_words_own_capitals(new_table, typed, title):
    table = new_table()
    assert table.ask("event", event=table.do("jot", line=f"2007, {typed}")["id"])["title"] == title
