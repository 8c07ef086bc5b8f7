"""Dated copies of how people and places stand."""

import pytest


@pytest.fixture
def table(new_table):
    ruler = {"of": "Carrow", "aspect": "ruler", "value": "Rosa"}
    return new_table(
        travellers=[{"name": "Ada", "at": "1950-06-01"}],
        entities=[
            {"name": "Rosa", "notes": "A spy", "aliases": ["Wren"]},
            {"name": "Carrow", "kind": "place"},
            {"name": "Kord"},
        ],
        events=[
            {"id": "birth", "date": "1925", "title": "A birth", "begins": ["Rosa"], "key": False},
            {"id": "rise", "date": "1945", "title": "A rising", "facts": [ruler], "key": False},
            {"id": "death", "date": "1990", "title": "A death", "ends": ["Rosa"], "key": False},
        ],
    )


def revealed(table, **fields):
    table.do("reveal", to=["Ada"], **fields)
    return [tuple(it.values()) for it in table.ask("known", who="Ada")["revealed"][0]["items"]]


@pytest.mark.parametrize(
    ("fields", "date", "text"),
    [
        ({"of": "Wren", "at": "1950"}, "1 Jan 1950", "Rosa is alive, aged 25."),
        ({"of": "Rosa", "at": "1921"}, "1 Jan 1921", "Rosa has not been born."),
        ({"of": "Rosa"}, "In the present", "Rosa has been dead since 1990."),
        ({"of": "Carrow"}, "In the present", "Carrow’s ruler is Rosa."),
    ],
)
def test_a_person_is_revealed_as_on_a_date_and_the_copy_stays(table, fields, date, text):
    assert revealed(table, what="entity", **fields) == [(date, text, None)]
    known = table.ask("known", who="Ada")["revealed"]
    table.do("rewrite", wave="present", event="birth", text=None)
    table.do("remove_entity", entity="Rosa")
    assert table.ask("known", who="Ada")["revealed"] == known


@pytest.mark.parametrize("what", ["briefing", "break"])
def test_those_who_differ_go_with_a_briefing_or_a_break_and_nobody_else(table, what):
    table.do("add_wave", date="1950-05-30")
    table.do("rewrite", wave="1950-05-30", event="birth", text=None)
    table.do("next_day")
    items = revealed(table, what=what, of="Ada")
    assert items[0] == ("Here and now", "Rosa has not been born.", "Rosa is alive, aged 25.")
    assert [it for it in items if it[0] == "Here and now"] == items[:1]
