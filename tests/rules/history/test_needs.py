"""What an event cannot do without."""

from metanow.dates import GREGORIAN
from metanow.views.report import morning
from tests.rules.history.support import questions, world

NO_DANCE = {"do": "rewrite", "wave": "present", "event": "dance", "text": None}


def falling(table, **line):
    return [it["id"] for it in table.ask("preview_change", line=line)["dependents"]]


def test_one_answer_takes_all_that_cannot_do_without_it_and_one_undo_brings_them_back(carrow):
    carrow.campaign.send(NO_DANCE)
    before = carrow.ask("state")
    line = {"event": "birth", "answer": "breaks"}
    assert falling(carrow, do="answer", **line) == ["rising", "death", "funeral"]
    assert carrow.ask("state") == before
    assert carrow.do("answer", **line, all_dependents=True)["fell"] == 3
    assert (list(world(carrow, "present")), questions(carrow)) == (["crown"], [])
    carrow.do("undo")
    assert carrow.ask("state")["questions"] == before["questions"]
    assert carrow.ask("event", event="rising")["needs_entities"] == []


def test_what_is_unticked_is_still_asked_about(carrow):
    carrow.campaign.send(NO_DANCE | {"dependents": ["birth", "death"]})
    assert questions(carrow) == [("rising", "open"), ("funeral", "open")]
    assert carrow.ask("event", event="birth")["needs"] == ["dance"]
    carrow.do("undo")
    assert carrow.reply(NO_DANCE | {"dependents": ["crown"]})["error"]["code"] == "not_dependent"


def test_an_ending_takes_the_rest_of_a_life_but_not_the_funeral(carrow):
    carrow.do("jump", who="Ada", to="1935")
    line = {"do": "deed", "who": "Ada", "text": "The van hits her.", "ends": ["Rosa"]}
    preview = carrow.ask("preview_change", line=line)
    assert [it["id"] for it in preview["puts_in_question"]] == ["rising", "death", "funeral"]
    assert falling(carrow, **line) == ["rising", "death"]


def test_what_falls_is_told_in_the_morning_and_stops_no_skip(carrow):
    carrow.do("add_wave", date="1 Jan 1925")
    carrow.campaign.send(NO_DANCE | {"wave": "1925", "all_dependents": True})
    assert "birth" in world(carrow, "1926")
    assert carrow.do("skip", days=10)["stopped"] is False
    assert "birth" not in world(carrow, "May 1925")
    with carrow.campaign.snapshot() as snapshot:
        told = morning(snapshot.log, 10, GREGORIAN)[0].news[0].text
    assert told == "On day 4: “birth” did not happen: it could not do without “dance”."


def test_when_a_need_returns_the_question_offers_to_revert(carrow):
    carrow.campaign.send(NO_DANCE | {"all_dependents": True})
    carrow.campaign.send(NO_DANCE | {"text": "They dance after all."})
    for event in ("birth", "rising", "death", "funeral"):
        first = carrow.ask("questions")["questions"][0]
        assert (first["event"], first["restores"]) == (event, "original")
        carrow.do("answer", event=event, answer="reverts", version=first["restores"])
    assert len(world(carrow, "present")) == 6


def test_a_need_that_is_set_later_makes_an_open_question_fall(carrow):
    carrow.campaign.send(NO_DANCE)
    assert carrow.do("edit_event", event="birth", needs=["dance"])["fell"] == 1
    carrow.do("edit_event", event="birth", causes=[])
    assert carrow.ask("event", event="birth")["needs"] == []


def test_a_scenario_may_need_an_event_that_it_lists_further_down(new_table):
    events = [
        {"id": "b", "date": "1940", "title": "B", "needs": ["a"]},
        {"id": "a", "date": "1930", "title": "A"},
    ]
    table = new_table(events=events)
    table.do("rewrite", wave="present", event="a", text=None)
    assert world(table, "present") == {}
