"""The house rules that give Joined its stakes."""

import pytest

from metanow.base.errors import MetanowError
from tests.rules.joined.support import EVENTS

PRICED = {"holding_price": True, "cause_bonus": 8}
NEEDY = [EVENTS[0], EVENTS[1] | {"needs": ["spark"]}, EVENTS[2]]


def refusal(table, verb, **fields):
    with pytest.raises(MetanowError) as refused:
        table.do(verb, **fields)
    return refused.value.code


def question(table):
    return table.ask("questions")["questions"][0]


def settle(table, answer, who="Bo", **fields):
    table.do("propose_answer", who=who, event="fire", answer=answer, **fields)
    table.do("table_backs_answer")


def undo_the_spark(table):
    table.do("rewrite", wave="present", event="spark", text=None)


@pytest.fixture
def priced(new_joined):
    table = new_joined(rules=PRICED)
    undo_the_spark(table)
    return table


def test_the_cause_bonus_is_added_as_a_question_is_shown_or_rolled(table):
    undo_the_spark(table)
    plain = question(table)["threshold"]
    waiting = table.ask("questions")["questions"][1]["threshold"]
    table.do("set_rules", cause_bonus=8)
    assert [it["threshold"] for it in table.ask("state")["questions"]] == [plain + 8, waiting]
    rolled = table.do("roll_question", event="fire", dice=[plain + 8])
    assert (rolled["diverges"], rolled["threshold"]) == (True, plain + 8)
    table.do("set_rules", cause_bonus=0)
    assert question(table)["threshold"] == plain


@pytest.mark.parametrize(("diverge_bonus", "asked"), [(0, 0), (20, 1)])
def test_the_cause_bonus_neither_makes_nor_helps_a_key_sweep(new_joined, diverge_bonus, asked):
    rules = {"cause_bonus": 20, "diverge_bonus": diverge_bonus}
    table = new_joined(rules=rules, events=[EVENTS[0] | {"key": True}])
    table.do("add_wave", date="1950-05-30")
    table.do("next_day")
    questions = table.ask("questions")["questions"]
    assert [it["threshold"] <= 20 for it in questions] == [True] * asked


def test_the_die_comes_before_any_answer_that_is_not_bought(priced):
    assert refusal(priced, "propose_answer", who="Bo", event="fire", answer="holds") == "roll_first"
    priced.do("buy_divergence", who="Bo", event="fire")
    priced.do("table_backs_answer")
    assert (priced.sheet("Bo")["wakening"], priced.sheet("Bo")["entanglement"]) == (1, 0)


def test_no_die_is_needed_under_a_threshold_of_one(priced):
    priced.do("set_rules", cause_bonus=0)
    settle(priced, "holds")
    assert priced.sheet("Bo")["entanglement"] == 0


@pytest.mark.parametrize(
    ("face", "answer", "price"),
    [(1, "holds", 1), (1, "bends", 1), (1, "reverts", 1), (1, "breaks", 0), (10, "holds", 0)],
)
def test_keeping_what_diverged_costs_an_entanglement_once_backed(priced, face, answer, price):
    priced.do("roll_question", event="fire", dice=[face])
    priced.do("propose_answer", who="Bo", event="fire", answer=answer, text="By a lamp.")
    assert priced.sheet("Bo")["entanglement"] == 0
    assert priced.round["answers"][0].get("priced", False) == bool(price)
    priced.do("table_backs_answer")
    assert priced.sheet("Bo")["entanglement"] == price


def test_only_a_dreamer_in_play_can_keep_what_diverged(priced):
    priced.do("set_rules", menace_limit=1)
    priced.do("roll_question", event="fire", dice=[1])
    priced.do("propose_answer", who="Bo", event="fire", answer="holds")
    priced.take(who="Bo")
    assert priced.round["answers"] == []
    assert refusal(priced, "propose_answer", who="Bo", event="fire", answer="holds") == "left_play"
    settle(priced, "breaks")
    assert "The fire" not in priced.world("present")


def test_a_need_that_fails_is_put_to_the_table_as_if_it_diverged(new_joined):
    table = new_joined(rules=PRICED, events=NEEDY)
    undo_the_spark(table)
    terms = {"must_roll": False, "priced": True, "without": ["The spark"]}
    assert question(table)["holding"] == terms
    settle(table, "holds", text="Lightning strikes.")
    assert table.world("present") == ["Lightning strikes.", "The ruin"]
    assert (table.sheet("Bo")["entanglement"], table.questions) == (1, [])


@pytest.mark.parametrize(
    "line", [{"do": "set_rules", "way": "written"}, {"do": "become_joined", "gm": True}]
)
def test_what_was_spared_falls_when_holding_loses_its_price(new_joined, line):
    table = new_joined(rules=PRICED, events=NEEDY)
    undo_the_spark(table)
    assert table.campaign.send(line)["ok"]
    assert table.questions == [("ruin", "open")]
    table.do("undo")
    assert question(table)["holding"]["priced"]


def test_a_dream_reaches_back_only_by_the_house_rule(table):
    dream = {"who": "Ana", "attribute": "empathy", "text": "It rains.", "rewrites": "spark"}
    assert refusal(table, "dream", **dream) == "not_today"
    assert "behind" not in table.ask("here", who="Ana")
    table.do("set_rules", reach_back=True)
    assert [it["id"] for it in table.ask("here", who="Ana")["behind"]] == ["ruin", "fire", "spark"]
    table.do("add_event", id="old", date="1066", title="Long ago")
    assert refusal(table, "dream", **dream | {"rewrites": "old"}) == "not_today"


def test_a_dream_from_afar_starts_a_wave_and_is_never_wiped(new_joined):
    table = new_joined(rules={"reach_back": True})
    table.travel("1950-06-10")
    table.roll(2, text="A well.")
    table.roll(2, text="It rains.", rewrites="spark")
    table.roll(2, who="Bo", text="It pours.", rewrites="spark")
    first = table.timescape["waves"][0]
    assert (first["date"], first["attempts"]) == ("1950-06-01", 2)
    assert table.places["Ana"] == "1950-06-10"
    assert table.world("1950-06-10")[0] == "The spark"
    table.do("next_day")
    assert table.world("1950-06-11")[0] == "It pours."
    assert [it["text"] for it in table.ask("here", who="Ana")["loss"]["dreams"]] == ["A well."]


def test_a_replaced_dream_from_afar_leaves_history(new_joined):
    table = new_joined(rules={"reach_back": True})
    table.roll(2, text="It rains.", rewrites="spark")
    table.roll(2, text="It never rained.", supersedes="It rains.")
    assert table.world("1950-06-01") == ["The spark"]


def test_a_dream_enters_history_with_its_dreamers_name(new_joined):
    table = new_joined(rules={"named_dreams": True})
    table.roll(2, text="I have a photgraph.")
    table.do("set_rules", named_dreams=False)
    table.do("edit_dream", dream="p1", text="I have a photograph.")
    assert table.world("present")[-1] == "Ana dreamed: I have a photograph."
    assert table.texts == ["I have a photograph."]


def test_a_way_sets_every_rule_and_written_takes_them_all_back(table):
    written = table.ask("state")["rules"]
    assert not written.keys() & {"cause_bonus", "holding_price", "reach_back", "named_dreams"}
    table.do("set_rules", way="evening", menace_limit=9)
    assert table.ask("state")["rules"].items() >= {"reach_back": True, "menace_limit": 9}.items()
    table.do("set_rules", way="written")
    assert table.ask("state")["rules"] == written


@pytest.mark.parametrize("past", ["1900", "2019-12-20", "66000000 BCE"])
def test_in_one_evening_any_change_reaches_the_present_in_four_rounds(new_joined, past):
    timescape = {"past": past, "present": "2020", "cells": [{"start": past, "inertia": 3}]}
    if "BCE" in past:
        timescape["cells"].append({"start": "2010", "inertia": 3})
    timescape["cell_years"] = 200
    table = new_joined(timescape=timescape, rules={"way": "evening"}, events=[])
    table.do("add_wave", date=past)
    assert table.do("skip")["days"] <= 4
