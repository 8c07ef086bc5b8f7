"""A proposal stays playable while players, sheets and house rules change round it."""


def test_sitting_out_recounts_the_vote(seat_table):
    table = seat_table("Ana", "Bo", "Cy")
    table.propose()
    table.do("vote", who="Bo", agree=True)
    table.do("sit_out", who="Cy")
    assert table.stage == "roll"


def test_a_newcomer_votes_on_what_is_already_on_the_table(seat_table):
    table = seat_table("Ana", "Bo")
    table.propose()
    table.do("add_dreamer", name="Cy", foresight=1, selfhood=1, empathy=1)
    assert table.dream["waiting_for"] == ["Bo", "Cy"]


def test_fewer_backers_carry_an_open_vote(table):
    table.propose()
    table.do("vote", who="Bo", agree=True)
    table.do("set_rules", backers=1)
    assert table.stage == "roll"


def test_a_lower_limit_waits_for_the_next_point(table):
    table.do("edit_dreamer", who="Ana", wakening=4)
    table.do("set_rules", menace_limit=3)
    assert table.sheet("Ana")["status"] == "dreaming"
    table.take()
    assert table.sheet("Ana")["status"] == "awake"


def test_sitting_out_withdraws_ones_own_dream_but_escapes_no_attack(table):
    table.propose(against="Bo", menace="wakening")
    table.do("sit_out", who="Bo")
    assert table.stage == "backing"
    table.do("sit_out", who="Ana")
    assert table.stage == "idle"


def test_an_attack_whose_target_is_removed_comes_true_undefended(table):
    table.roll(2, against="Bo", menace="wakening")
    table.do("remove_dreamer", who="Bo")
    assert (table.stage, len(table.texts), table.sheet("Ana")["wakening"]) == ("idle", 1, 0)


def test_a_one_with_nothing_left_to_remove_is_a_success(table):
    table.do("edit_dreamer", who="Bo", alienations=["Cold"])
    table.roll(1, "empathy")
    table.do("choose", who="Ana", choice="heal", target="Bo", mark="Cold")
    table.do("edit_dreamer", who="Bo", alienations=[])
    assert (table.stage, len(table.texts), table.sheet("Ana")["can_heal"]) == ("idle", 1, True)


def test_status_follows_a_corrected_menace(table):
    table.do("edit_dreamer", who="Ana", entanglement=6)
    assert table.sheet("Ana")["status"] == "enmeshed"
    table.do("edit_dreamer", who="Ana", entanglement=5, status="enmeshed")
    assert table.sheet("Ana")["status"] == "dreaming"


def test_dreams_follow_a_new_name_and_outlast_their_dreamer(table):
    table.roll(2)
    table.do("edit_dreamer", who="Ana", name="Anna")
    assert table.dream["dreams"][0]["who"] == "Anna"
    table.do("remove_dreamer", who="Anna")
    assert table.texts == ["I have the key."]
