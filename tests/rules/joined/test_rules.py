"""The eight rules of Joined, in the order of the manual."""

import pytest

from metanow.base.errors import MetanowError
from tests.rules.joined.support import sheet

NOW = "2020-08-01"


def waves(table):
    return [(it["date"], it["strength"], it["pinned"]) for it in table.timescape["waves"]]


def test_1_a_dreamer_stands_on_the_present_with_no_machine(table):
    ana = table.timescape["travellers"][0]
    assert (ana["name"], ana["date"], ana["arrived"]) == ("Ana", NOW, NOW)
    assert (ana["range_years"], ana["recharge_days"]) == (None, None)
    assert table.timescape["present_pinned"]


def test_1_a_home_date_starts_one_free_wave(table):
    table.do("add_dreamer", **sheet("Eve", home="1988"))
    table.do("set_home", who="Ana", date="1988")
    table.do("set_home", who="Bo", date="present")
    assert waves(table) == [("1988-01-01", 0, False)]
    assert table.places["Eve"] == NOW
    table.refuses("has_home", "set_home", who="Ana", date="1990")
    table.refuses("outside_timescape", "add_dreamer", **sheet("Fen", home="1800"))


@pytest.mark.parametrize(
    ("to", "code"),
    [("1900", "outside_timescape"), ("present", "already_there"), ("that night", "bad_date")],
)
def test_2_a_journey_must_be_a_legal_jump(table, to, code):
    table.refuses(code, "journey", who="Ana", to=to)


def test_2_a_party_splits_and_meets_again(table):
    table.travel("1950", "Ana", "Bo")
    assert table.places == {"Ana": "1950-01-01", "Bo": "1950-01-01", "Cy": NOW, "Di": NOW}
    table.do("next_day")
    table.travel("1950-01-02", "Cy", "Ana")
    arrived = [who["arrived"] for who in table.timescape["travellers"][:3]]
    assert arrived == ["1950-01-01", "1950-01-01", "1950-01-02"]
    assert len(waves(table)) == 1


def test_2_a_dream_starts_no_wave(table):
    table.roll(2)
    assert waves(table) == []


def test_3_a_dream_won_or_taken_is_a_deed_and_one_attempt(table):
    table.travel("1950")
    table.roll(2, text="Won.")
    table.take(text="Taken.")
    table.roll(6, text="Dropped.")
    table.do("choose", who="Ana", choice="discard")
    assert table.world("1950") == ["Won.", "Taken."]
    assert table.ask("here", who="Ana")["pool"] == 2
    assert "Won." not in table.world("present")


def test_3_a_dream_affects_later_events_or_rewrites_one_of_today(table):
    table.travel("1950-06-01")
    table.refuses("not_today", "dream", who="Ana", attribute="empathy", text="x", rewrites="fire")
    table.refuses("bad_cause", "dream", who="Ana", attribute="empathy", text="x", affects=["spark"])
    table.roll(2, text="It rains.", rewrites="The spark")
    table.roll(2, text="Buckets.", affects=["ruin"])
    assert table.world("1950-06-01") == ["It rains.", "Buckets."]
    assert table.ask("events")["events"][-1]["causes"] == ["fire", "buckets"]


@pytest.mark.parametrize("aim", [{"rewrites": "spark"}, {"affects": ["fire"]}])
def test_3_a_dream_whose_aim_has_passed_still_comes_true(table, aim):
    table.travel("1950-06-01")
    table.propose(text="Late.", **aim)
    table.do("skip", days=2, stop=False)
    table.do("table_agrees")
    table.do("roll", who="Ana", dice=[2])
    assert table.world("1950-06-03") == ["The spark", "The fire", "Late."]


def test_3_a_wiped_dream_is_struck_through(table):
    table.lose_dreams("A well.")
    assert [(it["text"], it["wiped"]) for it in table.dream["dreams"]] == [
        ("A well.", True),
        ("It rains.", False),
    ]


def test_4_a_round_is_a_meta_day(table):
    table.roll(6, who="Bo")
    table.do("choose", who="Bo", choice="discard")
    assert (table.round["dreamed"], table.round["yet_to_dream"]) == (["Bo"], ["Ana", "Cy", "Di"])
    table.do("next_day")
    assert (table.round["meta_day"], table.round["dreamed"]) == (1, [])


@pytest.mark.parametrize("inertia", [1, 7])
def test_4_inertia_never_modifies_the_d6(table, inertia):
    table.do("set_inertia", cell="1950", inertia=inertia)
    table.travel("1950")
    table.roll(4)
    assert table.stage == "idle"
    table.roll(5)
    assert table.stage == "failed"


def test_5_a_wakening_breaks_a_question_whatever_the_die(table):
    table.raise_a_question()
    assert not table.do("roll_question", event="fire", dice=[10])["diverges"]
    table.do("buy_divergence", who="Bo", event="fire", text="Only smoke.")
    assert table.sheet("Bo")["wakening"] == 0
    table.do("table_backs_answer")
    assert table.sheet("Bo")["wakening"] == 1
    assert table.world("1950-06-03") == ["It rains.", "Only smoke."]


def test_5_a_waiting_question_cannot_be_bought(table):
    table.raise_a_question()
    table.refuses("question_waiting", "buy_divergence", who="Bo", event="ruin")


def test_6_a_success_keeps_one_deed(table):
    table.lose_dreams("A well.", "A ladder.")
    table.refuses("unknown_dream", "roll_to_keep", who="Bo")
    table.do("roll_to_keep", who="Bo", dream="a ladder.", dice=[3])
    assert table.world(table.places["Bo"]) == ["It rains.", "A ladder.", "The fire"]
    assert [it["wiped"] for it in table.dream["dreams"]] == [True, False, False]
    table.refuses("nothing_lost", "roll_to_keep", who="Bo")


@pytest.mark.parametrize(("verb", "kept"), [("pay_to_keep", True), ("let_go", False)])
def test_6_after_a_failure_it_is_paid_for_or_let_go(table, verb, kept):
    table.lose_dreams("A well.")
    table.refuses("wrong_stage", "pay_to_keep", who="Bo")
    table.do("roll_to_keep", who="Bo", dice=[4])
    table.refuses("wrong_stage", "roll_to_keep", who="Bo")
    table.do(verb, who="Bo")
    assert table.sheet("Bo")["entanglement"] == kept
    assert ("A well." in table.world(table.places["Bo"])) == kept


def test_6_the_chance_blocks_nobody_and_ends_with_a_journey(table):
    table.lose_dreams("A well.")
    table.roll(2, who="Cy")
    table.do("next_day")
    assert table.round["may_keep"] == ["Bo"]
    table.travel("1930", "Bo")
    assert table.round["may_keep"] == []


def test_6_the_last_point_of_entanglement_still_keeps_the_deed(table):
    table.lose_dreams("A well.")
    table.do("edit_dreamer", who="Bo", entanglement=5)
    table.do("roll_to_keep", who="Bo", dice=[6])
    table.do("pay_to_keep", who="Bo")
    assert table.sheet("Bo")["status"] == "enmeshed"
    assert "A well." in table.world("1950-06-03")


def test_7_a_dreamer_who_leaves_play_frees_their_wave(table):
    table.travel("1950")
    table.do("edit_dreamer", who="Ana", wakening=5)
    table.take(text="Last.")
    assert "Ana" not in table.places
    assert waves(table) == [("1950-01-01", 0, False)]
    assert table.world("1950") == ["Last."]
    table.do("edit_dreamer", who="Ana", wakening=0)
    assert table.places["Ana"] == NOW


def test_8_with_no_gm_any_player_looks_and_calls_the_day(table):
    table.send_as("Di", "next_day")
    assert table.campaign.send({"ask": "round"}, table.seat("Di"))["meta_day"] == 1
    assert table.campaign.send({"ask": "here", "who": "Bo"}, table.seat("Di"))["pool"] == 0
    assert table.campaign.send({"ask": "world", "date": "1951"}, table.seat("Di"))["events"]


def test_8_with_no_gm_an_answer_is_backed_like_a_dream(table):
    table.raise_a_question()
    table.send_as("Ana", "propose_answer", who="Ana", event="fire", answer="holds")
    table.send_as("Bo", "back_answer", who="Bo", agree=True)
    assert ("fire", "open") in table.questions
    table.send_as("Cy", "back_answer", who="Cy", agree=True)
    assert table.questions == []


@pytest.mark.parametrize(
    ("verb", "fields"),
    [
        ("next_day", {}),
        ("answer", {"event": "fire", "answer": "holds"}),
        ("propose_answer", {"who": "Ana", "event": "fire", "answer": "holds"}),
    ],
)
def test_8_with_a_gm_the_gm_does_both(gm_table, verb, fields):
    gm_table.raise_a_question()
    with pytest.raises(MetanowError) as refusal:
        gm_table.send_as("Ana", verb, **fields)
    assert refusal.value.code in ("forbidden", "has_gm")
