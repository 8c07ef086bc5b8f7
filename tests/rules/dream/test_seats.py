"""What a seat may send, and what a late or repeated line does."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from metanow.base.errors import MetanowError
from metanow.campaign.seat import Seat
from tests.random_play import everything_stored


def refusal(table, seat, **line):
    with pytest.raises(MetanowError) as refused:
        table.campaign.send(line, seat)
    return refused.value.code


@pytest.mark.parametrize(
    "line",
    [
        {"do": "dream", "who": "Bo", "attribute": "empathy", "text": "No."},
        {"do": "journey", "who": "Bo", "to": "1931"},
        {"do": "vote", "who": "Bo", "agree": True},
        {"do": "withdraw", "who": "Bo"},
        {"do": "go", "who": "Bo"},
        {"do": "roll", "who": "Bo"},
        {"do": "choose", "who": "Bo", "choice": "take"},
        {"do": "defend", "who": "Bo", "attribute": "empathy"},
        {"do": "define", "who": "Bo", "kind": "alienation", "text": "No."},
        {"do": "fray", "who": "Bo", "text": "No."},
        {"do": "fray", "text": "No."},
        {"do": "sit_out", "who": "Bo"},
        {"do": "add_dreamer", "name": "Ed", "foresight": 1, "selfhood": 1, "empathy": 1},
        {"do": "edit_dreamer", "who": "Ana", "wakening": 0},
        {"do": "remove_dreamer", "who": "Ana"},
        {"do": "edit_dream", "dream": "p1"},
        {"do": "table_agrees"},
        {"do": "new_story"},
        {"do": "undo"},
    ],
    ids=lambda line: line["do"],
)
def test_a_seat_acts_only_as_itself(table, line):
    assert refusal(table, table.seat("Ana"), **line) == "forbidden"


@pytest.mark.parametrize("character", [None, "d99"])
def test_a_seat_with_no_dreamer_may_make_one(table, character):
    line = {"do": "add_dreamer", "name": "Ed", "foresight": 4, "selfhood": 3, "empathy": 3}
    assert table.campaign.send(line, Seat("s", "Ed", character))["character"] == "d5"


def test_a_late_vote_is_not_applied_to_the_next_proposal(table):
    first = table.propose()
    table.do("undo")
    table.propose(text="Another.")
    table.refuses("stale", "vote", who="Bo", agree=True, proposal=first)


def test_a_late_vote_is_not_taken_as_consent(table):
    table.do("edit_dreamer", who="Bo", alienations=["Cold"])
    table.roll(1, "empathy")
    table.do("choose", who="Ana", choice="heal", target="Bo", mark="Cold")
    table.refuses("stale", "vote", who="Bo", agree=True, proposal="p1", stage="backing")


def test_votes_cast_at_once_all_count(seat_table):
    table = seat_table(*"ABCDEFG", backers=6)
    proposal = table.propose(who="A")
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda w: table.do("vote", who=w, agree=True, proposal=proposal), "BCDEFG"))
    assert table.stage == "roll"


def test_a_pause_stops_play_and_leaves_no_name(table):
    table.propose()
    table.campaign.send({"do": "pause", "request": "r1"}, Seat("seat-7f3", "Zephyrine", "d2"))
    stored = str(everything_stored(table.path))
    assert "Zephyrine" not in stored
    assert "seat-7f3" not in stored
    assert refusal(table, table.seat("Cy"), do="vote", who="Cy", agree=True) == "paused"
    table.refuses("paused", "table_agrees")
    table.do("undo")
    assert table.dream["paused"]
    table.campaign.send({"do": "resume"}, table.seat("Di"))
    assert table.propose()


def test_only_the_host_says_who_comes_along_at_the_last(seat_table):
    table = seat_table("Ana", "Bo", "Cy", "Di")
    table.do("journey", who="Ana", to="1950")
    table.do("vote", who="Bo", agree=True, come=True)
    line = {"do": "go", "who": "Ana", "coming": ["Cy"]}
    with pytest.raises(MetanowError, match="Your seat may not"):
        table.campaign.send(line, table.seat("Ana"))
    table.campaign.send(line)
    assert [it["name"] for it in table.dream["dreamers"] if it["at"]] == ["Ana", "Cy"]
