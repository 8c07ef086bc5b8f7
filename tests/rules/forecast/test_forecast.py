import subprocess
import sys
import tracemalloc
from fractions import Fraction

import numpy as np
import pytest

from metanow.campaign.forecast.asking import AskForecast
from metanow.rules.forecast.course import plot_course
from metanow.rules.forecast.next_arrival import next_arrival
from metanow.rules.forecast.playing import sample
from metanow.rules.forecast.spread import margin
from metanow.rules.forecast.start import Start
from metanow.rules.forecast.tickets import Tickets

CHASE = {
    "waves": [{"date": "1944-07-20", "strength": 4}],
    "travellers": [{"name": "Ada", "at": "1945-01-01", "range_years": 30, "recharge_days": 2}],
}


def start_of(table):
    with table.campaign.snapshot() as snapshot:
        return Start.of(snapshot.view)


def refusal(table, **fields):
    return table.reply({"ask": "forecast", **fields})["error"]


def test_it_changes_nothing_and_leaves_the_dice_alone(new_table):
    asked, untouched = new_table(**CHASE), new_table(**CHASE)
    asked.ask("forecast", plan=[{"day": 0, "do": "jump", "who": "Ada", "to": "1931"}])
    assert asked.ask("state") == untouched.ask("state")
    assert asked.do("next_day") == untouched.do("next_day")


def test_a_seed_repeats_a_forecast(new_table):
    table = new_table(**CHASE)
    first = table.ask("forecast", futures=500)
    assert table.ask("forecast", futures=500, seed=first["seed"]) == first
    assert table.ask("forecast", futures=500, seed=first["seed"] + 1)["waves"] != first["waves"]


def test_a_lone_wave_matches_its_exact_outlook(new_table):
    table = new_table(waves=[{"date": "1941", "strength": 5}])
    reply = table.ask("forecast", days=30, futures=100_000, seed=1)
    exact = table.ask("outlook", strength=5, inertia=6, days=30)
    assert reply["margin"] == pytest.approx(0.0031, abs=0.0001)
    assert reply["waves"][0]["strength"] == pytest.approx([*exact["strength"].values()], abs=0.005)
    assert reply["cells"][1]["inertia"][1:8] == pytest.approx(
        [*exact["inertia"].values()], abs=0.005
    )
    assert [cell["exact"] for cell in reply["cells"]] == [True, False, True, True, True, True]


@pytest.mark.parametrize(("other", "together"), [("1935", True), ("1905", False)])
def test_waves_share_dice_only_within_a_cell(new_table, other, together):
    timescape = {"past": "1900", "present": "1939", "inertia": [4, 4]}
    dates = ["1925", other]
    table = new_table(
        timescape=timescape,
        waves=[{"date": date, "strength": 5} for date in dates],
        travellers=[{"name": date, "at": date, "skill": 9} for date in dates],
    )
    script = plot_course(start_of(table), 5, {}).script
    both = script.watch("w1", "w2")
    joint = sample(script.steps, script.values, 1000, 1)[both].reshape(11, 11)
    assert (np.trace(joint) == pytest.approx(1)) == together
    assert joint[5, 5] < 0.5


def test_the_next_arrival_is_exact_when_it_is_near(new_table):
    table = new_table(**CHASE)
    table.do("edit_wave", wave="w1", date="1944-12-30")
    coming = next_arrival(start_of(table))
    drift = table.ask("odds", of="drift", strength=4, inertia=6)["odds"]
    assert (coming.arrival.day, coming.arrival.travellers) == (1, ("Ada",))
    assert coming.strength.is_certain
    assert coming.after.exact
    assert coming.after.shares == pytest.approx([Fraction(drift.get(str(s), 0)) for s in range(11)])


def test_a_plan_starts_a_wave_and_rolls_its_attempts(new_table):
    table = new_table(**CHASE)
    plan = [
        {"day": 3, "do": "jump", "who": "ada", "to": "-20 years"},
        {"day": 4, "do": "attempt", "who": "Ada", "count": 4},
    ]
    *_, made = table.ask("forecast", days=5, plan=plan, seed=1)["waves"]
    assert (made["label"], made["date"]) == ("Ada’s wave of 1925", "1925-01-06")
    assert made["strength"].index(max(made["strength"])) in (2, 3)


@pytest.mark.parametrize(
    ("steps", "code", "told"),
    [
        ([{"day": 1, "do": "jump", "who": "Ada", "to": "2000"}], "out_of_range", "Step 1"),
        ([{"day": 1, "do": "attempt", "who": "Adda"}], "unknown_traveller", "Ada"),
        ([{"day": 30, "do": "attempt", "who": "Ada"}], "bad_plan", "31 days"),
        ([{"day": 1, "do": "jump", "who": "Ada"}], "bad_field", "plan[1]"),
        (
            [{"day": day, "do": "jump", "who": "Ada", "to": "-1 year"} for day in (1, 3, 4)],
            "recharging",
            "Step 3 of the plan, on day 4",
        ),
    ],
)
def test_a_plan_keeps_the_rules_of_travel(new_table, steps, code, told):
    error = refusal(new_table(**CHASE), plan=steps)
    assert error["code"] == code
    assert told in error["message"]


def test_a_forecast_that_is_too_large_says_what_would_do(new_table):
    table = new_table(waves=[{"date": str(year)} for year in range(1930, 1980)])
    assert "at most 4,000 days" in refusal(table, days=10_000, futures=1)["message"]
    assert "at most 200,000 futures" in refusal(table, days=1000, futures=1_000_000)["message"]


def test_a_timescape_with_no_waves_has_a_forecast(new_table):
    reply = new_table().ask("forecast", days=10)
    assert (reply["present"], reply["waves"]) == ("2020-10-10", [])


def test_memory_does_not_grow_with_the_futures(new_table):
    table, peaks = new_table(**CHASE), []
    table.ask("forecast", days=3, futures=1)
    for futures in (50_000, 1_000_000):
        tracemalloc.start()
        table.ask("forecast", days=3, futures=futures)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 1.5 * peaks[0]


def test_progress_rises_and_can_end_the_work(new_table):
    told = []

    def progress(done):
        told.append(done)
        if done > 0.6:
            raise KeyboardInterrupt

    ask = AskForecast(days=100, futures=50_000, plan=[{"day": 0, "do": "attempt", "who": "Ada"}])
    with pytest.raises(KeyboardInterrupt):
        ask.compare(start_of(new_table(**CHASE)), progress)
    assert told == sorted(told)
    assert 0.6 < told[-1] < 0.7


def test_the_odds_of_a_roll_import_no_numpy():
    code = (
        "import sys, metanow.cli.forecast, metanow.campaign.forecast.vocabulary;"
        "sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_key_event_is_held_against_its_own_cell_as_in_play(new_table):
    table = new_table(
        waves=[{"date": "1939-12-10", "strength": 8}],
        events=[
            {"id": "behind", "date": "1939-12-10", "title": "Already passed"},
            {"id": "truce", "date": "1939-12-25", "title": "The truce"},
            {"id": "aside", "date": "1939-12-26", "title": "An aside", "key": False},
            {"id": "vote", "date": "1940-01-02", "title": "The vote"},
            {"id": "thaw", "date": "1940-02", "title": "The thaw"},
        ],
    )
    truce, vote, thaw = table.ask("forecast", days=2, futures=100_000, seed=1)["key_events"]
    assert (thaw["event"], thaw["day"], thaw["exact"]) == ("thaw", 2, False)
    one_day = table.ask("outlook", strength=8, inertia=6, days=1)
    strength, inertia = (
        sum(int(value) * chance for value, chance in one_day[name].items())
        for name in ("strength", "inertia")
    )
    assert thaw["diverges"] == pytest.approx((1 + strength - inertia) / 10, abs=0.002)

    table.do("next_day")
    asked = {it["event"]: it["threshold"] / 10 for it in table.ask("state")["questions"]}
    assert (
        asked
        == {it["event"]: it["diverges"] for it in (truce, vote)}
        == {"truce": 0.5, "vote": 0.3}
    )
    assert truce["exact"]


def test_a_flood_of_key_events_is_cut_short_and_says_so(new_table, monkeypatch):
    monkeypatch.setattr("metanow.rules.forecast.course.MOST_SWEEPS", 2)
    events = [{"date": f"1944-07-{day}", "title": f"Day {day}"} for day in (21, 22, 23)]
    reply = new_table(events=events, **CHASE).ask("forecast", futures=1)
    assert [it["title"] for it in reply["key_events"]] == ["Day 21", "Day 22"]
    assert reply["more_key_events"]


def test_one_future_is_dealt_fair_and_independent_tickets():
    tickets = Tickets(1, 3)
    dealt = np.array([tickets.deal(6, 3)[2] for _ in range(36_001)])
    pairs = np.bincount(6 * dealt[:-1] + dealt[1:])
    assert pairs == pytest.approx([1000] * 36, abs=130)


def test_the_margin_of_error_is_borne_out(new_table):
    table, futures = new_table(waves=[{"date": "1941", "strength": 5}]), 2000
    exact = table.ask("outlook", strength=5, inertia=6, days=15)["strength"]["0"]
    script = plot_course(start_of(table), 15, {}, trails=False).script
    watch = script.watch("w1")
    errors = np.array(
        [sample(script.steps, script.values, futures, n)[watch][0] - exact for n in range(300)]
    )
    fresh_draws = (exact * (1 - exact) / futures) ** 0.5
    assert errors.mean() == pytest.approx(0, abs=fresh_draws / 5)
    assert errors.std() == pytest.approx(fresh_draws, rel=0.15)
    assert (abs(errors) <= margin(futures)).mean() > 0.92
