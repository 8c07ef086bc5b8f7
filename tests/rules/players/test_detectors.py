from tests.rules.players.support import party


def snapshot(table, who="Ada"):
    return party(table, who)["readings"][0]


def test_there_is_no_detector_until_the_gm_gives_one(table):
    table.do("next_day")
    assert party(table)["readings"] == []
    table.refuses("no_detector", "read_detector", who="Ada")


def test_a_warning_comes_one_day_ahead_and_stops_a_skip(table):
    table.do("set_detector", who="Ada", grade="warning")
    assert table.do("skip")["days"] == 1
    assert [it["warned"] for it in party(table)["readings"]] == [True, False]
    assert "wave_broke" in [it["what"] for it in table.do("next_day")["happened"]]
    assert snapshot(table) == {
        "meta_day": 2,
        "date": "1950-06-03",
        "grade": "warning",
        "range_years": None,
        "warned": False,
    }


def test_waves_gives_only_dates_and_its_range_is_inclusive(table):
    for date in ("1945-05-31", "1945-06-01", "1955-06-01", "1955-06-02"):
        table.do("add_wave", date=date, strength=4)
    table.do("set_detector", who="Ada", grade="waves", range_years=5)
    dates = ("1945-06-01", "1949-01-01", "1950-06-01", "1955-06-01")
    assert snapshot(table)["waves"] == [{"date": date} for date in dates]


def test_full_adds_strength_presence_and_inertia(table):
    table.do("set_detector", who="Ada", grade="full", range_years=100)
    assert [tuple(it.values()) for it in snapshot(table)["waves"]] == [
        ("1949-01-01", 9, False, 6),
        ("1950-06-01", 0, True, 6),
        ("1970-01-01", 0, True, 5),
        ("2020-08-01", None, False, 3),
    ]


def test_a_reading_stays_as_it_was_until_another_is_taken(table):
    table.do("set_detector", who="Ada", grade="full", range_years=5)
    first = snapshot(table)
    table.do("set_strength", wave="The surge", strength=1)
    table.do("jump", who="Bo", to="1952")
    assert party(table)["readings"] == [first]
    table.do("read_detector", who="Ada")
    assert [it["strength"] for it in snapshot(table)["waves"]] == [1, 0, 0]
    assert party(table)["readings"][1] == first


def test_a_landing_is_read_and_undo_takes_the_reading_back(table):
    table.do("set_detector", who="Ada", grade="waves", range_years=3)
    table.do("jump", who="Ada", to="1972")
    assert snapshot(table)["waves"] == [{"date": "1970-01-01"}, {"date": "1972-01-01"}]
    table.do("undo")
    assert snapshot(table)["date"] == "1950-06-01"


def test_the_range_is_needed_once_and_old_readings_outlast_the_detector(table):
    table.refuses("bad_field", "set_detector", who="Ada", grade="waves")
    table.do("set_detector", who="Ada", grade="waves", range_years=3)
    table.do("set_detector", who="Ada", grade="full")
    assert party(table)["detector"] == {"grade": "full", "range_years": 3}
    table.do("set_detector", who="Ada", grade="none")
    table.do("next_day")
    assert [it["grade"] for it in party(table)["readings"]] == ["full", "waves"]


def test_a_removed_traveller_leaves_nothing_behind(table):
    table.do("set_detector", who="Ada", grade="warning")
    table.do("reveal", text="Run.", to=["Ada"])
    table.do("request_deed", who="Ada", text="I run.")
    table.do("remove_traveller", who="Ada")
    table.do("next_day")
    left = table.ask("players")
    assert (left["requests"], left["reveals"]) == ([], [])
