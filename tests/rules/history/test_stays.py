"""Where travellers are, who else stays on a date, and parties that split and rejoin."""

import pytest

from metanow.views.history.morning import breaks
from tests.terminal import run


@pytest.fixture
def table(new_table):
    return new_table(
        travellers=[
            {"name": "Heirs", "at": "1950-06-01", "place": "Carrow", "recharge_days": 1},
            {"name": "Ada"},
        ],
        events=[{"id": "fair", "date": "1950-06-01", "title": "The fair", "key": False}],
    )


def traveller(table, name):
    return table.ask("known", who=name)["traveller"]


def visitors(table, **fields):
    found = table.ask("briefing", **fields)["visitors"]
    return [(it["name"], it["place"], it["day_of_stay"], it["earlier_self"]) for it in found]


def texts(table, date):
    return [it["text"] for it in table.ask("world", date=date)["events"]]


def transform(table):
    table.do("add_wave", date="1950-05-30", strength=5)
    table.do("next_day")


def test_a_jump_keeps_the_place_unless_told_otherwise(table):
    table.do("jump", who="Heirs", to="1960")
    assert traveller(table, "Heirs")["place"] == "Carrow"
    table.do("jump", who="Heirs", to="1970", place="Sorrel", force=True)
    assert traveller(table, "Heirs")["place"] == "Sorrel"
    table.do("edit_traveller", who="Heirs", place="")
    assert traveller(table, "Heirs")["place"] == ""
    table.do("undo")
    assert traveller(table, "Heirs")["place"] == "Sorrel"


def test_a_briefing_tells_of_each_stay_and_where_it_was_spent(table):
    assert visitors(table, who="Heirs") == []
    table.do("skip", days=2, stop=False)
    table.do("edit_traveller", who="Heirs", place="The docks")
    assert visitors(table, who="Ada", date="1950-06-02") == [("Heirs", "Carrow", 2, False)]
    table.do("jump", who="Heirs", to="1950-06-02", place="Sorrel")
    assert visitors(table, who="Heirs") == [("Heirs", "Carrow", 2, True)]
    assert visitors(table, date="1950-06-03") == [("Heirs", "The docks", 3, False)]
    assert visitors(table, date="1950-06-04") == visitors(table, date="1950-05-31") == []
    assert (
        "Heirs (their earlier selves): in Carrow, on the second day of their stay. "
        "They leave on 3 Jun 1950."
    ) in run(f"brief '{table.path}' Heirs").output


def test_a_stay_that_ended_in_transformation_is_left_out(table):
    transform(table)
    table.do("jump", who="Heirs", to="1990")
    assert visitors(table, date="1950-06-01") == []
    assert visitors(table, date="1950-06-02") == [("Heirs", "Carrow", 1, False)]


def test_both_halves_have_the_stay_the_machine_and_the_journal(table):
    table.do("jump", who="Heirs", to="1940")
    table.do("deed", who="Heirs", text="A well is dug.")
    table.do("split", who="Heirs", name="Scouts")
    assert traveller(table, "Scouts") == traveller(table, "Heirs") | {"name": "Scouts"}
    assert table.ask("journal", who="Scouts") == table.ask("journal", who="Heirs")
    assert visitors(table, who="Scouts", date="1950-06-01") == [("Heirs", "Carrow", 1, True)]
    table.refuses("recharging", "jump", who="Scouts", to="1960")
    table.refuses("name_taken", "split", who="Heirs", name="ada")


@pytest.mark.parametrize(
    ("leaving", "wiped"),
    [([], True), (["Heirs"], True), (["Scouts"], True), (["Heirs", "Scouts"], False)],
)
def test_a_shared_deed_is_wiped_with_whichever_half_stays(table, leaving, wiped):
    table.do("deed", who="Heirs", text="A well is dug.", attempts=0)
    table.do("split", who="Heirs", name="Scouts")
    for name in leaving:
        table.do("jump", who=name, to="1990")
    table.do("jump", who="Ada", to="1950-06-01")
    transform(table)
    assert ("A well is dug." not in texts(table, "1950-06-02")) == wiped


def test_a_rejoined_party_has_the_longer_stay_and_the_deeds_and_memories_of_both(table):
    table.do("split", who="Heirs", name="Scouts")
    table.do("jump", who="Heirs", to="1940")
    table.do("deed", who="Scouts", text="Rain stops it.", rewrites="fair", attempts=0)
    table.refuses("not_together", "rejoin", who="Scouts", into="Heirs")
    table.refuses("bad_field", "rejoin", who="Heirs", into="Heirs")
    table.do("next_day")
    table.do("jump", who="Heirs", to="1950-06-02")
    assert len(table.ask("briefing", who="Heirs")["differs"]) == 1
    table.do("rejoin", who="Scouts", into="Heirs")
    assert [it["name"] for it in table.timescape["travellers"]] == ["Heirs", "Ada"]
    assert traveller(table, "Heirs")["arrived"] == "1950-06-01"
    assert table.ask("briefing", who="Heirs")["differs"] == []
    lines = [(it["what"], it["lived_by"]) for it in table.ask("journal", who="Heirs")["lines"]]
    assert lines[-4:] == [("jumped", ""), ("jumped", ""), ("did", "Scouts"), ("rejoined", "")]
    assert lines.count(("split", "")) == 1
    transform(table)
    assert texts(table, "1950-06-03") == ["The fair"]


def test_the_embedded_split_and_rejoin_with_no_journal(table):
    table.do("split", who="Ada", name="Bo")
    assert traveller(table, "Bo")["embedded"]
    table.do("rejoin", who="Ada", into="Bo")
    assert table.ask("journal", who="Bo")["lines"] == []


def test_the_break_card_asks_about_an_event_that_a_wiped_deed_had_rewritten(table):
    table.do("add_event", id="road", date="1950-05-30", title="The road", affects=["fair"])
    table.do("deed", who="Heirs", text="Rain stops it.", rewrites="fair", attempts=0)
    table.do("add_wave", date="1950-05-30", strength=5)
    table.do("rewrite", wave="1950-05-30", event="road", text=None)
    table.do("next_day")
    with table.campaign.snapshot() as snapshot:
        [card] = breaks(snapshot.view, next(snapshot.log.latest()).happened)
    assert [it.event for it in card.undecided] == ["fair"]


def test_a_dreamer_is_no_party_and_keeps_a_journal_after_leaving_play(new_table):
    scores = {"foresight": 4, "selfhood": 3, "empathy": 3}
    table = new_table(game="joined", dreamers=[{"name": it, **scores} for it in ("Ana", "Bo")])
    table.refuses("dreamer", "split", who="Ana", name="Twin")
    table.refuses("dreamer", "rejoin", who="Ana", into="Bo")
    table.do("jump", who="Ana", to="1950")
    table.do("edit_dreamer", who="Ana", wakening=6)
    assert "Jumped to 1 Jan 1950." in run(f"journal '{table.path}' Ana").output
    assert visitors(table, date="1950") == [("Ana", "", 1, False)]


def test_a_plan_stays_with_the_name_and_may_say_where_to_land(table):
    steps = [{"do": "jump", "to": "1960-01-01", "place": "Sorrel"}]
    table.do("set_plan", who="Heirs", steps=steps)
    table.do("split", who="Heirs", name="Scouts")
    table.do("split", who="Heirs", name="Spies")
    table.do("set_plan", who="Spies", steps=[{"wait": 3}])
    table.do("rejoin", who="Spies", into="Heirs")
    plans = [it.get("plan", {}).get("steps") for it in table.timescape["travellers"]]
    assert plans == [steps, None, None]
    table.do("next_day")
    assert [it["place"] for it in table.timescape["travellers"]] == ["Sorrel", "", "Carrow"]
