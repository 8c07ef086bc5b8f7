import pytest

from metanow.rules.players.requests import MOST_WAITING
from tests.rules.players.support import as_ada, party


def states(table):
    return [it["state"] for it in party(table)["requests"]]


def test_a_request_changes_nothing_and_is_outside_the_log(table):
    table.do("attempt", who="Bo")
    table.do("undo")
    before = table.timescape
    assert as_ada(table, do="request_jump", who="Ada", to="-10 years") == {"ok": True, "number": 1}
    assert table.timescape == before
    table.do("redo")
    assert table.ask("players")["requests"] == [
        {"who": "Ada", "date": "1950-06-01", "number": 1, "meta_day": 0, "to": "1940-06-01"}
    ]


def test_accepting_is_one_step_and_undo_sets_the_request_waiting_again(table):
    as_ada(table, do="request_jump", who="Ada", to="1940")
    table.do("accept_request", who="Ada")
    assert (party(table)["date"], states(table)) == ("1940-01-01", ["accepted"])
    table.refuses("unknown_request", "accept_request", who="Ada", number=1)
    table.do("undo")
    assert (party(table)["date"], states(table)) == ("1950-06-01", ["waiting"])


def test_the_gm_may_reword_a_deed_and_say_what_it_affects(table):
    as_ada(table, do="request_deed", who="Ada", text="I bribe him.")
    table.refuses("bad_field", "accept_request", who="Ada", to="1940")
    deed = table.do(
        "accept_request", who="Ada", text="Ada bribes him.", affects=["dam"], attempts=2
    )
    assert party(table)["journal"][0]["event"]["text"] == "Ada bribes him."
    assert table.ask("events")["events"][-1]["causes"] == [deed["id"]]
    assert table.timescape["waves"][1]["attempts"] == 2


def test_only_the_gm_learns_that_a_jump_is_beyond_a_boundary(table):
    table.do("edit_traveller", who="Ada", range_years=None)
    assert as_ada(table, do="request_jump", who="Ada", to="1066")["ok"]
    table.refuses("outside_timescape", "accept_request", who="Ada")
    table.do("refuse_request", who="Ada", text="It sputters.")
    assert party(table)["requests"][0]["refusal"] == "It sputters."
    assert table.ask("players")["requests"] == []


def test_the_present_stays_a_word_until_they_land(table):
    as_ada(table, do="request_jump", who="Ada", to="The Present")
    assert party(table)["requests"][0]["to"] == "present"
    table.refuses("out_of_range", "accept_request", who="Ada")
    table.do("accept_request", who="Ada", force=True)
    assert party(table)["date"] == "2020-08-01"


def test_the_range_that_a_player_is_told_is_not_cut_at_the_boundary(table):
    table.do("edit_traveller", who="Ada", range_years=50)
    refusal = as_ada(table, do="request_jump", who="Ada", to="1066")["error"]
    assert "from 1 Jun 1900 to 1 Jun 2000" in refusal["message"]


@pytest.mark.parametrize(
    ("first", "line", "code"),
    [
        ([], {"do": "request_jump", "to": "1950-06-01"}, "already_there"),
        ([], {"do": "request_jump", "to": "soon"}, "bad_date"),
        ([], {"do": "withdraw_request"}, "unknown_request"),
        ([{"do": "jump", "to": "1940"}], {"do": "request_jump", "to": "1941"}, "recharging"),
        (
            [{"do": "jump", "to": "present", "force": True}, {"do": "settle"}],
            {"do": "request_deed", "text": "I meddle."},
            "embedded",
        ),
    ],
)
def test_a_player_is_refused_for_what_they_know(table, first, line, code):
    for step in first:
        assert table.reply(step | {"who": "Ada"})["ok"]
    assert as_ada(table, who="Ada", **line)["error"]["code"] == code


def test_requests_are_limited_and_can_be_withdrawn(table):
    deed = {"do": "request_deed", "who": "Ada", "text": "Again."}
    for _ in range(MOST_WAITING):
        assert as_ada(table, **deed)["ok"]
    assert as_ada(table, **deed)["error"]["code"] == "limit"
    assert as_ada(table, do="withdraw_request", who="Ada", number=3)["ok"]
    assert as_ada(table, **deed)["number"] == MOST_WAITING + 1


def test_a_request_goes_with_the_day_that_it_was_made_on(table):
    table.do("next_day")
    as_ada(table, do="request_deed", who="Ada", text="I wake early.")
    table.do("undo")
    assert states(table) == []
    table.do("redo")
    assert states(table) == ["waiting"]


def test_a_late_answer_shows_on_the_phone_and_a_late_deed_says_its_date(web):
    slug = web.create(travellers=[{"name": "Ada", "at": "1950-06-01"}])
    web.do(slug, "request_deed", who="Ada", text="I open the sluice.")
    web.do(slug, "request_jump", who="Ada", to="1940")
    for _ in range(3):
        web.do(slug, "next_day")
    assert "the deed is dated 4 Jun 1950" in web.host.get(f"/table/{slug}/").text
    web.do(slug, "accept_request", who="Ada")
    web.do(slug, "refuse_request", who="Ada", text="It sputters.")
    log = web.host.get(f"/table/{slug}/log").text
    assert "It was reported on 1 Jun 1950, and is dated 4 Jun 1950." in log

    def fresh_and_folded():
        return web.host.get(f"/as-t1/{slug}/now").text.partition("Earlier answers")[::2]

    for words in ("It sputters.", "✓ Accepted", "It is dated 4 Jun 1950"):
        assert words in fresh_and_folded()[0]
    for _ in range(2):
        web.do(slug, "next_day")
    assert ["It sputters." in part for part in fresh_and_folded()] == [False, True]
