from fractions import Fraction
from itertools import product

import icepool
import pytest

from benchmarks.outlook import by_icepool, drifted
from metanow.views.forecast.chances import percent
from tests.support import load_case, play_case

PAIRS = list(product(range(11), range(1, 8)))
d6, d10 = icepool.d6, icepool.d10


def as_odds(die):
    return {str(outcome): str(die.probability(outcome)) for outcome in die if die[outcome]}


def test_the_worked_case(new_table):
    play_case(new_table, load_case("odds"))


def test_pools_agree_with_icepool(new_table):
    table = new_table()
    for strength, inertia in PAIRS:

        def attempt(now, inertia=inertia):
            return now + ((d10 > now) & (2 @ d6 > inertia)).if_else(1, 0)

        for attempts in (1, 9):
            expected = icepool.Die([strength]).map(attempt, repeat=min(attempts, 6))
            reply = table.ask(
                "odds", of="pool", strength=strength, inertia=inertia, attempts=attempts
            )
            assert reply["odds"] == as_odds(expected)


def test_accidents_drift_and_divergence_agree_with_icepool(new_table):
    table = new_table()
    for strength, inertia in PAIRS:
        pair = {"strength": strength, "inertia": inertia}
        for skill in (-2, 0, 1):
            rises = (d6 - skill > inertia) & (d10 > strength) & (inertia < 6)
            reply = table.ask("odds", of="accident", skill=skill, **pair)
            assert reply["odds"] == as_odds(rises.if_else(strength + 1, strength))
        drift = icepool.map(drifted, strength, inertia, d10, d10)
        assert table.ask("odds", of="drift", **pair)["odds"] == as_odds(drift)
        diverge = (d10 <= 1 + strength - inertia).if_else("diverges", "converges")
        assert table.ask("odds", of="diverge", **pair)["odds"] == as_odds(diverge)


def test_attacks_agree_with_icepool_in_a_game_with_no_waves(new_table):
    table = new_table(game="dream")
    for attacker, defender in product(range(1, 9), repeat=2):

        def attack(mine, yours, attacker=attacker, defender=defender):
            if mine > min(attacker, 5):
                return "fails"
            return "backfires" if yours <= min(defender, mine) else "lands"

        reply = table.ask("odds", of="attack", attacker=attacker, defender=defender)
        assert reply["odds"] == as_odds(icepool.map(attack, d6, d6))


def test_odds_follow_house_rules(new_table):
    table = new_table(rules={"pool_limit": 1, "diverge_bonus": 4})
    pool = table.ask("odds", of="pool", strength=0, inertia=4, attempts=6)
    assert pool["odds"] == {"0": "1/6", "1": "5/6"}
    assert table.ask("odds", of="diverge", strength=5, inertia=4)["odds"]["diverges"] == "1/2"


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"of": "pool", "strength": 1, "inertia": 2}, "need attempts"),
        ({"of": "drift", "strength": 1, "inertia": 2, "skill": 1}, "take no skill"),
        ({"of": "drift", "strength": 11, "inertia": 2}, "strength"),
        ({"of": "drfit"}, "drift"),
    ],
)
def test_a_roll_takes_its_own_fields(new_table, fields, named):
    assert named in new_table().reply({"ask": "odds", **fields})["error"]["message"]


def test_a_lone_wave_usually_dies_in_a_month(new_table):
    reply = new_table().ask("outlook", strength=5, inertia=6, days=30)
    assert reply["strength"]["0"] == pytest.approx(0.794643538428, abs=1e-12)
    assert sum(reply["inertia"].values()) == pytest.approx(1)


def test_the_outlook_agrees_with_icepool(new_table):
    table = new_table()
    for strength, inertia in PAIRS:
        expected = {str(s): float(p) for s, p in by_icepool(strength, inertia, 2).items() if p}
        reply = table.ask("outlook", strength=strength, inertia=inertia, days=2)
        assert reply["strength"] == pytest.approx(expected, abs=1e-12)


def test_by_house_rule_a_calm_wave_leaves_its_cell_alone(new_table):
    table = new_table(rules={"calm_waves_move_inertia": False})
    assert table.ask("outlook", strength=0, inertia=2, days=99)["inertia"] == {"2": 1}


@pytest.mark.parametrize(
    ("chance", "exact", "words"),
    [
        (Fraction(1, 3), True, "33%"),
        (0, True, "0%"),
        (1, True, "100%"),
        (Fraction(1, 46656), True, "under 1%"),
        (0.996, True, "over 99%"),
        (0, False, "under 1%"),
        (1, False, "over 99%"),
    ],
)
def test_only_the_certain_is_worded_as_certain(chance, exact, words):
    assert percent(chance, exact=exact) == words
