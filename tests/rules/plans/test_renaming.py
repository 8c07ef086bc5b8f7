"""Plans and travellers' places follow a change of name."""

import pytest

STEPS = [
    {"do": "jump", "to": "1926", "place": "Carrow"},
    {"do": "deed", "text": "Fire", "ends": ["Carrow"], "affects": ["The fair"]},
    {"do": "deed", "text": None, "rewrites": "The census"},
]


@pytest.fixture
def table(new_table):
    return new_table(
        travellers=[{"name": "Heirs"}, {"name": "Ada", "at": "1990", "place": "carrow"}],
        entities=[{"name": "Carrow", "kind": "place"}, {"name": "The lair", "kind": "place"}],
        events=[{"date": "1926", "title": "The census"}, {"date": "1930", "title": "The fair"}],
        plans=[{"who": "Heirs", "steps": STEPS}],
    )


def places(table):
    return [it.get("place") for it in table.timescape["travellers"]]


def test_a_plan_is_still_played_after_all_that_it_names_is_renamed(table):
    table.do("edit_entity", entity="Carrow", name="Kordstadt")
    table.do("edit_event", event="The census", title="A count")
    table.do("edit_event", event="The fair", title="A market")
    assert table.do("play_plan", who="Heirs")["steps"] == 3
    assert places(table) == ["Kordstadt", "Kordstadt"]


def test_a_name_that_still_works_is_left_so_that_players_do_not_learn_the_new_one(table):
    table.do("edit_entity", entity="Carrow", name="Kordstadt", aliases=["Carrow"])
    table.do("merge_entities", entity="Carrow", into="The lair")
    assert table.do("play_plan", who="Heirs")["steps"] == 3
    assert places(table) == ["Carrow", "carrow"]
