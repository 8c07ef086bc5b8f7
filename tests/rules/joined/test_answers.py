import pytest

from metanow.base.errors import MetanowError


@pytest.fixture(autouse=True)
def _a_question(table):
    table.raise_a_question()


def test_breaking_is_free_only_after_a_die_that_diverged(table):
    table.refuses("converges", "propose_answer", who="Ana", event="fire", answer="breaks")
    table.do("undo")
    table.do("set_rules", diverge_bonus=10)
    table.do("next_day")
    assert table.do("roll_question", event="fire", dice=[1])["diverges"]
    table.do("propose_answer", who="Ana", event="fire", answer="breaks")
    table.do("table_backs_answer")
    assert table.world("1950-06-03") == ["It rains."]
    assert table.sheet("Ana")["wakening"] == 0


def test_a_seat_rolls_a_question_once(table):
    table.send_as("Ana", "roll_question", event="fire")
    with pytest.raises(MetanowError):
        table.send_as("Bo", "roll_question", event="fire")


def test_a_refused_divergence_costs_nothing(table):
    table.do("buy_divergence", who="Ana", event="fire")
    for who in ("Bo", "Cy"):
        table.do("back_answer", who=who, agree=False)
    assert (table.round["answers"], table.sheet("Ana")["wakening"]) == ([], 0)
    assert ("fire", "open") in table.questions


def test_a_price_outbids_a_free_answer_and_its_votes(table):
    old = table.do("propose_answer", who="Ana", event="fire", answer="holds")["proposal"]
    table.refuses("table_busy", "propose_answer", who="Bo", event="fire", answer="holds")
    table.do("buy_divergence", who="Bo", event="fire")
    table.refuses("stale", "back_answer", who="Cy", agree=True, proposal=old)
    assert [it["who"] for it in table.round["answers"]] == ["Bo"]


def test_an_answer_that_cannot_be_is_refused_before_any_vote(table):
    table.refuses("bad_field", "propose_answer", who="Ana", event="fire", answer="bends")


def test_questions_pass_round_the_table(table):
    assert table.round["next_to_answer"] == "Ana"
    table.refuses("not_yours", "pass_question", who="Bo")
    table.do("pass_question", who="Ana")
    table.do("sit_out", who="Cy")
    table.do("propose_answer", who="Bo", event="fire", answer="holds")
    table.do("table_backs_answer")
    assert table.round["next_to_answer"] == "Di"


def test_an_answer_and_a_dream_do_not_wait_for_each_other(table):
    table.propose(who="Cy")
    table.do("propose_answer", who="Ana", event="fire", answer="holds")
    table.do("table_backs_answer")
    assert (table.questions, table.stage) == ([], "backing")


def test_the_votes_are_recounted_when_the_table_changes(table):
    table.do("propose_answer", who="Ana", event="fire", answer="holds")
    table.do("back_answer", who="Bo", agree=True)
    table.do("sit_out", who="Cy")
    table.do("remove_dreamer", who="Di")
    assert table.questions == []


@pytest.mark.parametrize(
    ("verb", "fields"),
    [
        ("withdraw_answer", {"who": "Ana"}),
        ("sit_out", {"who": "Ana"}),
        ("remove_dreamer", {"who": "Ana"}),
        ("edit_dreamer", {"who": "Ana", "entanglement": 6}),
        ("answer", {"event": "fire", "answer": "holds"}),
        ("remove_event", {"event": "fire"}),
        ("become_joined", {"gm": True}),
    ],
)
def test_an_answer_leaves_the_table_with_its_maker_or_its_question(table, verb, fields):
    table.do("buy_divergence", who="Ana", event="fire")
    table.do(verb, **fields)
    assert table.round["answers"] == []


def test_an_answer_may_revert_to_an_earlier_version(table):
    table.do("propose_answer", who="Ana", event="fire", answer="reverts", version="original")
    table.do("table_backs_answer")
    assert (table.questions, table.world("1950-06-03")) == ([], ["It rains.", "The fire"])
