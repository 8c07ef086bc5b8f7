import pytest


@pytest.fixture
def table(new_table):
    machine = {"range_years": 30, "recharge_days": 2}
    return new_table(travellers=[{"name": "Zoë", "at": "1960-02-29", **machine}, {"name": "Bo"}])


def sheet(table, name):
    return next(who for who in table.timescape["travellers"] if who["name"] == name)


def test_a_jump_starts_a_calm_wave_or_joins_the_one_there(table):
    table.do("jump", who="Bo", to="1960-02-29")
    assert len(table.timescape["waves"]) == 1
    table.do("jump", who="Bo", to="-2 weeks")
    first, second = table.timescape["waves"]
    assert (first["date"], first["strength"], first["pinned"]) == ("1960-02-15", 0, True)
    assert (sheet(table, "Bo")["arrived"], second["pinned"]) == ("1960-02-15", True)


@pytest.mark.parametrize("to", ["1919-12-31", "2020-08-02"])
def test_not_even_force_lands_outside_the_timescape(table, to):
    table.refuses("outside_timescape", "jump", who="Bo", to=to, force=True)


@pytest.mark.parametrize(
    ("too_far", "furthest"), [("1990-03-01", "1990-02-28"), ("1930-02-27", "1930-02-28")]
)
def test_range_is_in_calendar_years(table, too_far, furthest):
    table.refuses("out_of_range", "jump", who="Zoë", to=too_far)
    table.do("jump", who="Zoë", to=furthest)
    assert sheet(table, "Zoë")["date"] == furthest


def test_a_forced_jump_still_starts_a_recharge(table):
    table.do("jump", who="Zoë", to="2015", force=True)
    for _ in range(2):
        table.refuses("recharging", "jump", who="Zoë", to="2000")
        table.do("next_day")
    table.do("jump", who="Zoë", to="2000")
    assert sheet(table, "Zoë")["ready_in"] == 2


def test_the_embedded_pin_nothing_until_they_jump_to_the_present(table):
    table.refuses("embedded", "attempt", who="Bo")
    table.refuses("embedded", "settle", who="Bo")
    assert not table.timescape["present_pinned"]
    table.do("jump", who="Bo", to="present")
    assert table.timescape["present_pinned"]
    table.refuses("already_there", "jump", who="Bo", to="present")
    table.do("settle", who="Bo")
    assert not table.timescape["present_pinned"]
    assert sheet(table, "Bo")["arrived"] is None
    table.refuses("not_on_present", "settle", who="Zoë")


def test_names_match_whatever_their_case_spaces_or_unicode_form(table):
    table.do("attempt", who="  ZOE\u0308 ")
    assert table.timescape["waves"][0]["attempts"] == 1
    assert "Did you mean “Zoë”?" in table.refuses("unknown_traveller", "attempt", who="Zoe")
    table.refuses("name_taken", "add_traveller", name="bo")
    table.refuses("name_taken", "edit_traveller", who="Zoë", name="BO")


def test_an_edit_keeps_what_it_does_not_name(table):
    table.do("edit_traveller", who="Zoë", name="Zed", range_years=None, notes="A spy.")
    zed = sheet(table, "Zed")
    assert (zed["range_years"], zed["recharge_days"], zed["notes"]) == (None, 2, "A spy.")


def test_removing_a_traveller_frees_their_wave(table):
    table.do("remove_traveller", who="Zoë")
    assert [wave["pinned"] for wave in table.timescape["waves"]] == [False]
