"""Tables of prompts, and how their blanks are filled."""

import pytest

from metanow.campaign.prompts.filling import check_blanks
from tests.rules.joined.support import sheet


def tables(table):
    return {it["name"]: it["prompts"] for it in table.ask("prompt_tables")["tables"]}


@pytest.mark.parametrize("name", ["accidents", "bends", "waves"])
def test_each_built_in_table_has_thirty_that_can_be_filled(new_table, name):
    table = new_table()
    assert len(set(tables(table)[name])) >= 30
    for prompt in tables(table)[name]:
        check_blanks(prompt)
    drawn = table.ask("prompt", table=name, count=20, seed=1)["prompts"]
    assert len(set(drawn)) == 20
    assert "{" not in "".join(drawn)
    assert table.ask("prompt", table=name, count=20, seed=1)["prompts"] == drawn


def test_only_those_who_exist_there_and_then_are_named(new_table):
    table = new_table(
        travellers=[{"name": "Ada", "at": "1930"}],
        entities=[{"name": "Rosa"}, {"name": "Ivo"}, {"name": "The Mill", "kind": "place"}],
        events=[{"date": "1950", "title": "A bad year", "ends": ["Rosa"], "begins": ["Ivo"]}],
        prompts=[{"table": "own", "prompts": ["{another} sees {who} with {person} in {place}."]}],
    )
    drawn = [table.ask("prompt", table="own", **it) for it in ({"who": "ada"}, {"date": "1960"})]
    assert [it["prompts"] for it in drawn] == [
        ["A stranger sees Ada with Rosa in the Mill."],
        ["A stranger sees Ada with Ivo in the Mill."],
    ]


def test_a_table_is_added_to_replaced_and_put_back(new_table):
    table = new_table()
    first = tables(table)
    table.do("set_prompts", table="Bends", prompts=["One?"], add=True)
    assert tables(table)["bends"] == [*first["bends"], "One?"]
    table.do("set_prompts", table="bends", prompts="Two?\n\nThree?")
    assert tables(table)["bends"] == ["Two?", "Three?"]
    assert "{person}" in table.refuses("bad_field", "set_prompts", table="x", prompts=["{persn}"])
    table.do("remove_prompts", table="bends")
    assert tables(table) == first


def test_dream_has_prompts_with_no_timescape(new_table):
    table = new_table(game="dream", dreamers=[sheet("Ana"), sheet("Bo")])
    table.do("set_prompts", table="omens", prompts=["{who} owes {companion} {thing}."])
    assert table.ask("prompt", table="omens", who="bo")["prompts"] == ["Bo owes Ana an heirloom."]
