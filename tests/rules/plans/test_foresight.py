"""What is foreseen under plans and pace is what real play then does."""

import random

import pytest

from metanow.dates import GREGORIAN, written
from metanow.rules.plans.foresight import planned_meetings
from metanow.rules.waves.outlook import meetings
from metanow.views.history.morning import tomorrows_breaks

DAYS = 14
NAMES = ("Ada", "Bo", "Cy")
EVENTS = [{"id": "war", "date": "1960", "title": "The war"}]


def any_step(chance):
    date = f"{chance.choice([1925, 1940, 1960, 1960, 1985, 2015])}-0{chance.randint(1, 2)}-01"
    return chance.choice(
        [
            *[{"do": "jump", "to": date}] * 4,
            {"do": "jump", "to": chance.choice(["present", "+9 years", "-1 year"])},
            *[{"wait": chance.randint(1, 6)}] * 3,
            {"do": "attempt", "count": 2},
            {"do": "deed", "text": "They meddle.", "affects": ["war"]},
            {"do": "deed", "text": "Peace holds.", "rewrites": "The war"},
            {"do": "deed", "text": "A pact.", "id": "pact", "ends": [chance.choice(["Rosa", "X"])]},
            {"do": "settle"} if chance.random() < 0.3 else {"wait": 1},
        ]
    )


def any_campaign(new_table, seed):
    chance = random.Random(seed)
    return new_table(
        # The present soon opens new cells, which hurried and paced waves then cross.
        timescape={"past": "1920", "present": "2019-12-28", "cell_years": 10},
        rules={"crossing_days": chance.choice([None, 1, 3])},
        events=EVENTS,
        entities=[{"name": "Rosa"}],
        waves=[{"date": "1921", "strength": 4}, {"date": "1951"}],
        hurries=[{"wave": "1921", "days": chance.randint(0, 6)}],
        travellers=[
            {"name": name, "at": at, "recharge_days": chance.choice([0, 2])}
            for name, at in zip(NAMES, ("1935", "1960-01-05", None), strict=True)
        ],
        plans=[
            {
                "who": name,
                "flees": chance.random() < 0.6,
                "steps": [any_step(chance) for _ in range(7)],
            }
            for name in NAMES
        ],
    )


def as_told(found):
    return [
        (it.in_days, written(it.move.to, GREGORIAN), [who.name for who in it.travellers])
        for it in found
    ]


def breaks_in_play(table):
    for day in range(1, DAYS + 1):
        for it in table.do("next_day")["happened"]:
            if it["what"] == "wave_broke":
                yield day, written(it["reached"]["date"], GREGORIAN), list(it["names"])


@pytest.mark.parametrize("seed", range(25))
def test_warnings_and_the_forecast_are_exact(new_table, seed):
    table = any_campaign(new_table, seed)
    with table.campaign.snapshot() as snapshot:
        foreseen = as_told(planned_meetings(snapshot.view, DAYS))
    forecast = table.ask("forecast", days=DAYS, futures=1)
    assert list(breaks_in_play(table)) == foreseen
    assert [(it["day"], it["date"]) for it in forecast["arrivals"]] == [it[:2] for it in foreseen]
    living = sorted(it["date"] for it in forecast["waves"] if it["fate"] == "lives")
    assert living == [wave["date"] for wave in table.timescape["waves"]]
    assert forecast["present"] == table.timescape["present"]


@pytest.mark.parametrize("seed", range(5))
def test_a_jumps_preview_is_exact(new_table, seed):
    table = any_campaign(new_table, seed)
    told = table.ask("preview_jump", who="Cy", to="1945")["meetings"]
    table.do("jump", who="Cy", to="1945")
    foreseen = [(it["in_days"], it["date"], it["travellers"]) for it in told]
    assert list(breaks_in_play(table)) == [it for it in foreseen if it[0] <= DAYS]


@pytest.mark.parametrize("seed", range(5))
def test_what_a_detector_goes_by_is_exact_under_pace(new_table, seed):
    table = any_campaign(new_table, seed)
    with table.campaign.snapshot() as snapshot:
        foreseen = as_told(meetings(snapshot.view, DAYS))
    for name in NAMES:
        table.do("set_plan", who=name, steps=[])
    assert list(breaks_in_play(table)) == foreseen != []


def test_a_tried_plan_gives_the_forecast_that_adopting_it_does(new_table):
    table = any_campaign(new_table, 1)
    steps = [{"wait": 2}, {"do": "jump", "to": "1931"}, {"do": "attempt", "count": 4}]
    by_day = [{"day": 2, "who": "Ada", **step} for step in steps[1:]]
    asked = {"days": DAYS, "futures": 50, "seed": 1}
    own = table.ask("forecast", **asked)
    tried = table.ask("forecast", plans=[{"who": "Ada", "steps": steps}], **asked)
    dated = table.ask("forecast", plan=by_day, **asked)
    table.do("set_plan", who="Ada", steps=steps)
    assert table.ask("forecast", **asked) == tried != own
    assert dated["arrivals"] == tried["arrivals"]


def ambush(new_table, *steps):
    """A rival holds a changed past just behind Ada, who has a warning detector."""
    table = new_table(
        travellers=[{"name": "Heirs", "at": "1950-01-01"}, {"name": "Ada", "at": "1950-01-20"}],
        plans=[{"who": "Heirs", "steps": list(steps), "goal": "Crown Kord" * bool(steps)}],
    )
    table.do("deed", who="Heirs", text="They burn the leaflets.")
    table.do("set_detector", who="Ada", grade="warning")
    return table


def test_the_gm_is_warned_of_a_planned_release_and_a_detector_is_not(new_table):
    planned, idle = ambush(new_table, {"do": "jump", "to": "1990"}), ambush(new_table)
    for table, warned in ((planned, [("Ada",)]), (idle, [])):
        with table.campaign.snapshot() as snapshot:
            assert [it.names for it in tomorrows_breaks(snapshot.view)] == warned
    assert planned.ask("known", who="Ada") == idle.ask("known", who="Ada")
