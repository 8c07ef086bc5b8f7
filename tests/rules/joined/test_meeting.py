"""A journey to meet a friend."""

import pytest

from metanow.base.errors import MetanowError


def test_a_split_party_meets_though_the_day_turns_and_a_gm_keeps_the_date(gm_table):
    gm_table.travel("1950-06-02", "Bo")
    gm_table.send_as("Ana", "journey", who="Ana", to="Meet bo")
    assert "1950" not in str(gm_table.dream["proposal"])
    gm_table.do("next_day")
    gm_table.do("table_agrees", coming=["Cy"])
    gm_table.send_as("Ana", "go", who="Ana")
    assert [gm_table.places[name] for name in ("Ana", "Bo", "Cy")] == ["1950-06-03"] * 3


@pytest.mark.parametrize(("to", "words"), [("meet Bo", "there already"), ("meet Zed", "Zed")])
def test_only_a_friend_who_is_elsewhere_can_be_met(table, to, words):
    with pytest.raises(MetanowError, match=words):
        table.do("journey", who="Ana", to=to)


def test_a_friend_who_leaves_play_meanwhile_is_not_met(table):
    table.travel("1950-06-02", "Bo")
    table.do("journey", who="Ana", to="meet Bo")
    table.do("table_agrees")
    table.do("remove_dreamer", who="Bo")
    with pytest.raises(MetanowError, match="left play"):
        table.do("go", who="Ana")
