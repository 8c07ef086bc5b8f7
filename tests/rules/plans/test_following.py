"""Travellers following their plans, and waves keeping their pace."""

import pytest

from metanow.campaign.history.travellers import DoDeed
from metanow.campaign.plans.steps import GivenStep
from metanow.campaign.waves.travellers import Attempt, Jump
from tests.support import load_case, play_case


def jump(to, **fields):
    return {"do": "jump", "to": to, **fields}


def heirs(new_table, *steps, flees=False, sheet=None, **keys):
    return new_table(
        travellers=[{"name": "Heirs", "at": "1930-01-01", **(sheet or {})}],
        plans=[{"who": "Heirs", "steps": list(steps), "flees": flees}],
        **keys,
    )


def steps_left(table):
    return table.timescape["travellers"][0].get("plan", {}).get("steps", [])


def kinds(reply):
    return [it["what"] for it in reply["happened"]]


@pytest.mark.parametrize("name", ["plans-heirs", "entities-carrow"])
def test_a_worked_campaign(new_table, name):
    assert play_case(new_table, load_case(name)).timescape["meta_day"] > 0


def test_a_step_takes_every_field_of_its_command():
    fields = {name for line in (Jump, Attempt, DoDeed) for name in line.model_fields}
    assert fields - set(GivenStep.model_fields) == {"who", "request", "seen"}


def test_the_state_writes_steps_as_they_were_given(new_table):
    deed = {"do": "deed", "text": "Kord is crowned.", "title": "Crowned", "affects": ["war"]}
    deed |= {"attempts": 2, "begins": [], "ends": ["Rosa"], "all_dependents": True}
    deed |= {"facts": [{"of": "Carrow", "aspect": "ruler", "value": "Kord"}]}
    steps = [
        jump("1925-01-01", force=True, place="Carrow"),
        jump("-3 years"),
        {"wait": 2},
        deed,
        {"do": "deed", "text": None, "rewrites": "war"},
        {"do": "attempt", "count": 3},
        jump("present"),
        {"do": "settle"},
    ]
    assert steps_left(heirs(new_table, *steps)) == steps


@pytest.mark.parametrize(
    ("step", "code", "said"),
    [
        ({}, "bad_field", "Say what this step is"),
        ({"wait": 0}, "bad_field", "too low"),
        ({"wait": 1, "do": "settle"}, "bad_field", "has no `wait`"),
        ({"do": "jump"}, "bad_field", "somewhere to go"),
        (jump("31 April 1950"), "bad_date", "Step 1"),
        ({"do": "deed", "text": None}, "bad_field", "needs a `text`"),
    ],
)
def test_a_step_is_checked_for_its_form(new_table, step, code, said):
    assert said in heirs(new_table).refuses(code, "set_plan", who="Heirs", steps=[step])


def test_a_refused_step_stays_leaves_nothing_and_stops_a_skip(new_table):
    deed = {"do": "deed", "text": "Too late.", "affects": ["flood"]}
    table = heirs(new_table, deed, events=[{"id": "flood", "date": "1925", "title": "The flood"}])
    reply = table.do("skip", days=9)
    assert (reply["days"], kinds(reply)[0]) == (1, "plan_stuck")
    assert steps_left(table) == [deed]
    assert [it["id"] for it in table.ask("events")["events"]] == ["flood"]


def test_a_recharging_machine_is_waited_for_in_silence(new_table):
    table = heirs(new_table, jump("1940"), jump("1925"), sheet={"recharge_days": 3})
    assert not table.do("skip", days=3)["stopped"]
    assert steps_left(table) == [jump("1925-01-01")]
    table.do("next_day")
    assert table.timescape["travellers"][0]["date"] == "1925-01-02"


def test_playing_early_stops_at_a_wait_and_never_flees(new_table):
    steps = {"do": "attempt"}, {"wait": 5}, jump("1990-01-01")
    table = heirs(new_table, *steps, flees=True, waves=[{"date": "1929-12-30"}])
    assert table.do("play_plan", who="Heirs")["steps"] == 1
    assert table.do("play_plan", who="Heirs")["steps"] == 0
    table.do("delay_plan", who="Heirs", days=2)
    assert steps_left(table) == [{"wait": 7}, steps[2]]
    assert kinds(table.do("next_day"))[:2] == ["fled", "jumped"]
    table.refuses("no_plan", "play_plan", who="Heirs")
    table.do("undo")
    assert steps_left(table) == [{"wait": 7}, steps[2]]


def test_a_plan_goes_with_its_traveller(new_table):
    table = heirs(new_table, jump("1940"))
    table.do("remove_traveller", who="Heirs")
    assert "jumped" not in kinds(table.do("next_day"))


def test_a_hurry_arrives_on_its_day_and_ends_when_the_wave_is_pinned(new_table):
    table = heirs(new_table, waves=[{"date": "1921"}], hurries=[{"wave": "1921", "days": 4}])
    assert table.do("skip")["days"] == 4
    table.refuses("wave_pinned", "hurry", wave="w1", days=2)
    table.do("jump", who="Heirs", to="1990")
    table.do("hurry", wave="w1", days=2)
    table.do("jump", who="Heirs", to=table.timescape["waves"][0]["date"])
    assert "hurry" not in table.timescape["waves"][0]


def test_crossing_days_can_be_turned_off_again(new_table):
    table = new_table(rules={"crossing_days": 2}, waves=[{"date": "1920-01-01"}])
    table.do("skip", days=2)
    assert table.timescape["waves"][0]["date"] == "1940-01-01"
    table.do("set_rules", crossing_days=None)
    table.do("next_day")
    assert table.timescape["waves"][0]["date"] == "1940-02-01"
