"""The five steps of a meta day. Typed dice prove that exactly those dice are rolled."""

import pytest

from tests.support import CENTURY


@pytest.fixture
def timescape(new_table):
    """Make a table with one inertia throughout, from (date, strength) pairs."""

    def make(inertia, waves=(), travellers=(), present="2020-08-01", **rules):
        return new_table(
            timescape=CENTURY | {"inertia": [inertia] * 6, "present": present},
            waves=[{"date": date, "strength": strength} for date, strength in waves],
            travellers=list(travellers),
            rules=rules,
        )

    return make


def at(date, name="Ada", **sheet):
    return {"name": name, "at": date, **sheet}


def line(table):
    return [(wave["date"], wave["strength"]) for wave in table.timescape["waves"]]


def inertias(table):
    return [cell["inertia"] for cell in table.timescape["cells"]]


# With these two d10, step 4 leaves alone any wave that is weaker than 10.
NO_PULL = [1, 10]
STILL = {"calm_waves_move_inertia": False}


@pytest.mark.parametrize(
    ("attempts", "dice", "strength"),
    [(1, [2], 2), (1, [3, 2, 2], 2), (1, [3, 2, 3], 3), (2, [3, 6, 6, 3], 3), (9, [1] * 6, 2)],
)
def test_attempts_beat_the_strength_then_the_inertia(timescape, attempts, dice, strength):
    table = timescape(4, [("1950", 2)], [at("1950")])
    table.do("attempt", who="Ada", count=attempts)
    table.do("next_day", dice=dice + NO_PULL)
    assert line(table) == [("1950-01-02", strength)]


def test_the_pool_limit_is_a_house_rule(timescape):
    table = timescape(4, [("1950", 2)], [at("1950")], pool_limit=2)
    table.do("attempt", who="Ada", count=5)
    table.do("next_day", dice=[0, 6, 6, 0, 6, 6, *NO_PULL])
    assert line(table) == [("1950-01-02", 4)]


def test_attempts_stay_on_the_wave_that_a_traveller_leaves(timescape):
    table = timescape(6, travellers=[at("1950")])
    table.do("attempt", who="Ada")
    table.do("jump", who="Ada", to="present")
    table.do("attempt", who="Ada")
    table.do("next_day", dice=[1, 6, 6, *NO_PULL, 4, 4])
    assert line(table) == [("1950-02-01", 1)]


@pytest.mark.parametrize(
    ("inertia", "skills", "dice", "strength"),
    [
        (3, [0], [3], 2),
        (3, [0], [4, 2], 2),
        (3, [0], [4, 3], 3),
        (3, [1], [4], 2),
        (3, [2, -1], [3, 3], 3),
        (6, [-3], [], 2),
    ],
)
def test_accidents(timescape, inertia, skills, dice, strength):
    travellers = [at("1950", f"T{n}", skill=skill) for n, skill in enumerate(skills)]
    table = timescape(inertia, [("1950", 2)], travellers)
    table.do("next_day", dice=dice + NO_PULL)
    assert line(table) == [("1950-01-02", strength)]


def test_a_pinned_wave_steps_onto_a_free_one_without_overrunning_it(timescape):
    table = timescape(6, [("1950-01-02", 0)], [at("1950-01-01")], **STILL)
    table.do("next_day", dice=[])
    assert line(table) == [("1950-01-02", 0), ("1950-01-09", 0)]


@pytest.mark.parametrize(
    ("score", "reached"),
    [
        (7, "1960-01-31"), (6, "1955-01-31"), (4, "1955-01-31"), (3, "1951-01-31"),
        (2, "1951-01-31"), (1, "1950-02-28"), (0, "1950-02-07"), (-1, "1950-02-02"),
        (-3, "1950-02-02"), (-4, "1950-02-01"), (-6, "1950-02-01"),
    ],
)  # fmt: skip
def test_speeds(timescape, score, reached):
    years = range(2000, 1999 + score) if score > 0 else range(1920, 1921 - score)
    others = [at(year, f"T{year}") for year in years]
    table = timescape(6, [("1950-01-31", 0)], others, **STILL)
    table.do("next_day", dice=[])
    assert [w["date"] for w in table.timescape["waves"] if not w["pinned"]] == [reached]


def test_speeds_are_a_house_rule(timescape):
    speeds = [{"least": 0, "distance": "3 days"}, {"least": 1, "distance": "2 years"}]
    table = timescape(6, [("1950", 0)], speeds=speeds, **STILL)
    table.do("next_day", dice=[])
    assert (line(table), table.timescape["present"]) == ([("1952-01-01", 0)], "2020-08-04")
    table.refuses("bad_field", "set_rules", speeds=[{"least": 0, "distance": "0 days"}])


@pytest.mark.parametrize(("rule", "strength"), [("own", 1), ("higher", 5)])
def test_a_mover_overruns_free_waves_up_to_its_target(timescape, rule, strength):
    table = timescape(6, [("1950", 1), ("1950-06", 5), ("1951", 3)], overrun_strength=rule)
    table.do("next_day", dice=[*NO_PULL, 6, 6])
    assert line(table) == [("1951-01-01", strength)]


@pytest.mark.parametrize(("strength", "arrived"), [(1, "1950-06-02"), (0, "1950-06-01")])
def test_a_mover_stops_on_travellers_and_a_strong_one_transforms(timescape, strength, arrived):
    table = timescape(6, [("1950", strength), ("1950-06", 4)], [at("1950-06")])
    table.do("next_day", dice=NO_PULL * strength)
    [wave], [ada] = table.timescape["waves"], table.timescape["travellers"]
    assert (wave["id"], wave["date"], wave["strength"]) == ("w1", "1950-06-02", strength)
    assert (wave["pinned"], ada["date"], ada["arrived"]) == (True, "1950-06-02", arrived)


def test_strength_taken_in_an_overrun_comes_too_late_to_transform(timescape):
    table = timescape(6, [("1950", 0), ("1950-06", 4)], [at("1950-06")], overrun_strength="higher")
    table.do("next_day", dice=NO_PULL)
    assert line(table) == [("1950-06-02", 4)]
    assert table.timescape["travellers"][0]["arrived"] == "1950-06-01"


@pytest.mark.parametrize(
    ("traveller", "present"), [({"name": "Ada"}, "2020-08-08"), (at("present"), "2020-08-02")]
)
def test_a_wave_merges_into_the_present(timescape, traveller, present):
    table = timescape(3, [("2020-07-20", 5)], [traveller])
    table.do("next_day", dice=[])
    assert (line(table), table.timescape["present"]) == ([], present)


def test_the_present_opens_a_new_cell(timescape):
    table = timescape(3, present="2039-12-30")
    table.do("next_day", dice=[5, 2])
    assert inertias(table) == [3] * 6 + [2]
    assert table.timescape["cells"][-1]["start"] == "2040-01-01"


@pytest.mark.parametrize(
    ("dice", "strengths"),
    [([10, 10], [5, 7]), ([10, 7], [5, 7]), ([10, 6], [5, 6]), ([1, 5], [4, 5]), ([1, 6], [5, 5])],
)
def test_one_pair_of_dice_pulls_on_every_wave_of_a_cell(timescape, dice, strengths):
    table = timescape(6, [("1945", 5), ("1950", 6)], [at("1945"), at("1950", "Bo")])
    table.do("next_day", dice=dice)
    assert [strength for _, strength in line(table)] == strengths


@pytest.mark.parametrize(
    ("inertia", "strength", "dice", "after"),
    [
        (4, 2, [4, 1], 5), (4, 2, [3, 1], 4), (4, 2, [2, 2], 3),
        (4, 5, [1, 4], 5), (4, 6, [1, 4], 4), (4, 6, [3, 3], 3),
        (4, 1, [3, 1], 5), (4, 0, [2, 2], 4), (4, 0, [1, 1], 3),
        (7, 0, [6, 6], 7), (1, 6, [1, 1], 1),
    ],
)  # fmt: skip
def test_free_waves_work_on_inertia(timescape, inertia, strength, dice, after):
    table = timescape(inertia, [("1950", strength)])
    table.do("next_day", dice=(NO_PULL if strength else []) + dice)
    assert inertias(table) == [inertia, after, *[inertia] * 4]


@pytest.mark.parametrize(("bonus", "die", "diverges"), [(1, 2, True), (1, 3, False), (2, 3, True)])
def test_diverge_or_converge(timescape, bonus, die, diverges):
    table = timescape(4, [("1950", 5)], diverge_bonus=bonus)
    reply = table.do("roll_divergence", wave="1950", dice=[die])
    assert (reply["threshold"], reply["diverges"]) == (bonus + 1, diverges)
