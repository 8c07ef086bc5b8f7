import inspect
import sys

from metanow.base.records import Blank
from metanow.campaign.protocol import read_line
from metanow.campaign.seat import Seat
from tests.earth import iso, to_day
from tests.rules.history.support import questions, world


def test_a_question_says_why_it_was_raised_and_what_waits_for_it(walled):
    flood, tomas = walled.ask("questions")["questions"]
    (cause,) = flood["because"]
    assert (cause["before"], cause["after"]) == ("The sea wall is voted down", "The wall is built")
    assert (flood["threshold"], flood["strength"], flood["inertia"]) == (-3, 0, 4)
    assert tomas["waits_for"] == ["flood"]
    assert "“The flood”" in walled.refuses("question_waiting", "roll_question", event="tomas")


def test_questions_where_somebody_stands_come_first(walled):
    walled.do("rewrite", wave="1935-03-02", event="strike", text=None)
    walled.do("edit_event", event="docks", causes=["strike"])
    first, *_ = walled.ask("questions")["questions"]
    assert (first["event"], first["standing"]) == ("docks", ["Voss"])


def test_a_roll_advises_and_answers_nothing(walled):
    assert not walled.do("roll_question", event="flood", dice=[1])["diverges"]
    assert walled.ask("questions")["questions"][0]["rolled"] == 1
    assert questions(walled)[0] == ("flood", "open")


def test_answers_that_make_no_sense_are_refused(walled):
    flood = walled.ask("state")["questions"][0]["id"]
    walled.refuses("bad_field", "answer", answer="holds")
    walled.refuses("bad_field", "answer", event="flood", answer="bends")
    walled.refuses("bad_field", "answer", event="flood", answer="holds", text="Lost words")
    walled.refuses("bad_field", "answer", event="tomas", id=flood, answer="holds")
    walled.refuses("unsettled", "answer", event="flood", answer="reverts", version=flood)
    walled.refuses("unknown_question", "answer", event="strike", answer="holds")
    walled.do("answer", id=flood, answer="breaks")
    walled.refuses("unknown_question", "answer", id=flood, answer="holds")


def test_what_did_not_happen_cannot_bend(walled):
    walled.do("answer", event="flood", answer="breaks")
    walled.do("rewrite", wave="1932-11-04", event="wall", text="Half a wall")
    walled.refuses("cannot_bend", "answer", event="flood", answer="bends", text="Less so")


def test_reverting_takes_the_other_versions_outcome(walled):
    dry = walled.do("answer", event="flood", answer="breaks", text="A damp spring")["id"]
    walled.do("answer", event="tomas", answer="breaks", text="Tomas lives")
    walled.do("rewrite", wave="1932-11-04", event="flood", text="A deluge")
    walled.do("rewrite", wave="1932-11-04", event="wall", text="Half a wall")
    walled.do("answer", event="flood", answer="reverts", version=dry)
    assert questions(walled) == []
    assert (world(walled, "1932")["flood"], world(walled, "1932")["tomas"]) == (
        "A damp spring",
        "Tomas lives",
    )


def test_many_hold_at_once(walled):
    walled.do("edit_event", event="strike", causes=["wall"])
    _, tomas, strike = (it["id"] for it in walled.ask("state")["questions"])
    walled.refuses("unknown_question", "hold_all", ids=[tomas])
    assert walled.do("hold_all", ids=[strike])["held"] == 1
    assert walled.do("hold_all")["held"] == 1
    assert questions(walled) == []


def test_a_skip_stops_for_a_new_open_question(port):
    port.do("deed", who="Reyl", rewrites="wall", text="The wall is built", attempts=0)
    port.do("jump", who="Reyl", to="present")
    assert port.do("skip")["days"] == 1


def test_an_events_versions_say_how_they_arose_and_who_remembers_them(walled):
    walled.do("answer", event="flood", answer="breaks", text="A damp spring")
    original, broken = walled.ask("event", event="flood")["versions"]
    assert (broken["answer"], broken["meta_day"]) == ("breaks", 1)
    assert broken["remembered"] == [{"first": "1931-01-01", "last": "1932-11-04"}]
    assert original["remembered"] == [{"first": "1932-11-05", "last": "2020-08-02"}]


def test_a_wave_moved_by_hand_sweeps_forward_and_forgets_backward(walled):
    walled.do("edit_wave", wave="1932-11-04", date="1935-01-01")
    assert questions(walled)[-1] == ("docks", "waiting")
    walled.do("edit_wave", wave="1935-01-01", date="1930")
    assert questions(walled) == []
    assert world(walled, "1930") == {"wall": "The wall is built"}
    walled.do("remove_wave", wave="1930")
    assert world(walled, "1930") == {"wall": "The sea wall is voted down"}


def test_with_a_gm_no_seat_may_ask_or_roll(walled):
    seat = Seat("s1", "Ana", "t1")
    with walled.campaign.snapshot() as snapshot:
        for line in ({"ask": "events"}, {"do": "roll_question", "event": "flood"}):
            assert not read_line(line, view=Blank()).permits(seat, snapshot.view)


def test_the_depth_of_the_stack_does_not_grow_with_a_chain_of_causes(new_table):
    """The benchmark plays a chain of 10,000. Here the stack is made too short for one of 300."""
    events = [
        {"id": n, "date": iso(to_day(1930) + n), "title": "E", "causes": [n - 1] if n else []}
        for n in range(300)
    ]
    table = new_table(events=events)
    usual = sys.getrecursionlimit()
    sys.setrecursionlimit(len(inspect.stack(0)) + 200)
    try:
        table.do("rewrite", wave="present", event="0", text=None)
        assert len(questions(table)) == 299
        table.do("answer", event="1", answer="holds")
        assert questions(table) == []
    finally:
        sys.setrecursionlimit(usual)
