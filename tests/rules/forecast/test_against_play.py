"""The forecast is held to plain play of the same campaigns."""

import random
from collections import Counter, defaultdict
from dataclasses import replace
from fractions import Fraction
from math import sqrt

import pytest

from metanow.campaign.forecast.asking import AskForecast
from metanow.dice import Dice, RandomDice
from metanow.rules.forecast import odds, tables
from metanow.rules.forecast.next_arrival import next_arrival
from metanow.rules.forecast.start import Start
from metanow.rules.waves.day import next_day
from metanow.rules.waves.listener import TimescapeListener
from metanow.rules.waves.records import CELLS
from metanow.rules.waves.timescape import line, present
from tests.earth import iso


class Endings(TimescapeListener):
    """Notes how each wave stands at the moment that it leaves the line."""

    def __init__(self, draft):
        self.draft, self.day, self.of, self.arrivals = draft, 0, {}, []
        self.merged = None

    def wave_removed(self, wave):
        merges = self.merged is not None and self.merged.id == wave.id
        date = self.merged.date if merges else wave.date
        self.of[wave.id] = ("merges" if merges else "overrun", self.day, iso(date), wave.strength)

    def wave_broke(self, move, stood, transformed):
        self.merged = replace(move.wave, date=move.to) if move.merges else None
        self.arrivals.append((move.wave.id, self.day, [t.name for t in stood], move.wave.strength))


def play(start, days, dice, plan=()):
    draft = start.scratch()
    endings = Endings(draft)
    for day in range(days):
        for step in plan:
            if step.day == day:
                step.make(draft)
        endings.day = day + 1
        next_day(draft, endings, dice)
    for wave in line(draft)[:-1]:
        endings.of[wave.id] = ("lives", days, iso(wave.date), wave.strength)
    return endings


def start_of(table):
    with table.campaign.snapshot() as snapshot:
        return Start.of(snapshot.view)


def crowded(seed):
    """Make a short timescape, so that waves meet and the present runs off its end."""
    chance = random.Random(seed)
    dates = sorted(
        {f"{chance.randint(2012, 2020)}-{chance.randint(1, 11):02}-01" for _ in range(7)}
    )
    homes = [*chance.choices(dates, k=3), chance.choice(["present", None, None])]
    scenario = {
        "timescape": {
            "past": "2012",
            "present": "2020-12-29",
            "cell_years": 1 + 2 * (seed % 2),
            "inertia": [chance.randint(1, 7) for _ in range(9 if seed % 2 == 0 else 3)],
        },
        "rules": {
            "overrun_strength": ["own", "higher"][seed // 2 % 2],
            "calm_waves_move_inertia": seed % 3 > 0,
            "pool_limit": chance.choice([2, 6]),
        },
        "waves": [{"date": date, "strength": chance.choice([0, *range(11)])} for date in dates],
        "travellers": [
            {"name": name, "at": at, "skill": chance.randint(-1, 2)}
            for name, at in zip("ABCD", homes, strict=True)
        ],
    }
    if seed % 5 == 0:
        rows = [{"least": 1, "distance": "2 years"}, {"least": 0, "distance": "14 months"}]
        scenario["rules"]["speeds"] = rows
    return scenario


PLAN = [
    {"day": 1, "do": "jump", "who": "B", "to": "2012-01-05"},
    {"day": 1, "do": "attempt", "who": "B", "count": 4},
    {"day": 3, "do": "attempt", "who": "C", "count": 7},
    {"day": 3, "do": "jump", "who": "C", "to": "present"},
    {"day": 5, "do": "jump", "who": "B", "to": "2020-12-15"},
    {"day": 6, "do": "settle", "who": "C"},
]


class Loaded(Dice):
    """Each die of each rule always shows the same face, so there is only one future."""

    def __init__(self, seed):
        self.seed = seed

    def roll(self, sides, purpose):
        ending = purpose.split(", ")[-1]
        return random.Random(f"{self.seed} {ending}").randint(1, sides)


@pytest.fixture
def load_dice(monkeypatch):
    def forget_tables():
        for cached in (*vars(odds).values(), *vars(tables).values()):
            getattr(cached, "cache_clear", bool)()

    def load(dice):
        forget_tables()
        for module in (odds, tables):
            monkeypatch.setattr(module, "exact_odds", lambda rule: {rule(dice): Fraction(1)})
        return dice

    yield load
    forget_tables()


@pytest.mark.parametrize("seed", range(30))
def test_with_loaded_dice_the_forecast_is_exactly_what_is_played(new_table, load_dice, seed):
    table, plan = new_table(**crowded(seed)), PLAN if seed % 4 == 1 else []
    table.do("attempt", who="A", count=3)
    days, dice = 8 + seed % 9, load_dice(Loaded(seed))
    played = play(start_of(table), days, dice, AskForecast(plan=plan).plan)
    reply = table.ask("forecast", days=days, futures=3, plan=plan)

    assert reply["present"] == iso(present(played.draft).date)
    assert played.of == {
        it["id"]: (it["fate"], it["day"], it["date"], it["strength"].index(1))
        for it in reply["waves"]
    }
    assert played.arrivals == [
        (it["wave"], it["day"], it["travellers"], it["strength"].index(1))
        for it in reply["arrivals"]
    ]
    assert [(iso(cell.start), cell.inertia) for cell in played.draft.all(CELLS)] == [
        (it["start"], it["inertia"].index(1)) for it in reply["cells"]
    ]


@pytest.mark.parametrize("seed", [0, 3])
def test_with_fair_dice_the_shares_are_those_of_plain_play(new_table, seed):
    table, days, plays = new_table(**crowded(seed)), 6, 300
    table.do("attempt", who="A", count=3)
    start, dice, seen = start_of(table), RandomDice(random.Random(seed)), defaultdict(Counter)
    for _ in range(plays):
        played = play(start, days, dice)
        for wave, (*_, strength) in played.of.items():
            seen[wave][strength] += 1
        for cell in played.draft.all(CELLS):
            seen[iso(cell.start)][cell.inertia] += 1

    reply = table.ask("forecast", days=days, futures=50_000, seed=seed)
    assert {"overrun", "lives"} <= {it["fate"] for it in reply["waves"]}
    assert any(it["travellers"] for it in reply["arrivals"])
    assert reply["cells"][-1]["today"] is None
    foreseen = {it["id"]: it["strength"] for it in reply["waves"]}
    foreseen |= {it["start"]: it["inertia"] for it in reply["cells"]}
    assert foreseen.keys() == seen.keys()
    for name, shares in foreseen.items():
        for value, share in enumerate(shares):
            leeway = 4 * sqrt(share * (1 - share) / plays) + 1 / plays
            assert seen[name][value] / plays == pytest.approx(share, abs=leeway), (name, value)


@pytest.mark.parametrize("seed", [*range(7), *range(8, 12)])
def test_the_next_arrival_is_the_one_that_the_forecast_finds(new_table, seed):
    table = new_table(**crowded(seed))
    table.do("attempt", who="A", count=3)
    coming = next_arrival(start_of(table))
    wave = coming.arrival.wave.id
    reply = table.ask("forecast", days=coming.arrival.day, futures=100_000, seed=seed)
    leeway = 0.006 if coming.strength.exact else 0.04

    assert {it["day"] for it in reply["arrivals"]} == {coming.arrival.day}
    [arrival] = [it for it in reply["arrivals"] if it["wave"] == wave]
    assert coming.strength.shares == pytest.approx(arrival["strength"], abs=leeway)
    if coming.after:
        [fate] = [it for it in reply["waves"] if it["id"] == wave]
        leeway = 0.006 if coming.after.exact else 0.04
        assert coming.after.shares == pytest.approx(fate["strength"], abs=leeway)
