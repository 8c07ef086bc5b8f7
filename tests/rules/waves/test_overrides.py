import pytest


@pytest.fixture
def table(new_table):
    return new_table(
        waves=[{"date": "1950", "strength": 3, "name": "The Ripple"}],
        travellers=[{"name": "Ada", "at": "1970"}],
    )


def cells(table):
    return [(cell["start"][:4], cell["inertia"]) for cell in table.timescape["cells"]]


@pytest.mark.parametrize("named", ["w1", "1 Jan 1950", 1950, "the ripple"])
def test_a_wave_is_named_by_id_date_or_name(table, named):
    table.do("set_strength", wave=named, strength=10)
    assert table.timescape["waves"][0]["strength"] == 10


@pytest.mark.parametrize(
    ("code", "verb", "fields"),
    [
        ("bad_field", "set_strength", {"wave": "w1", "strength": 11}),
        ("bad_field", "set_strength", {"wave": "w1", "strength": True}),
        ("bad_field", "set_inertia", {"cell": "1950", "inertia": 0}),
        ("bad_field", "set_inertia", {"cell": "1950", "inertia": 8}),
        ("unknown_wave", "set_strength", {"wave": "1951", "strength": 1}),
        ("unknown_cell", "set_inertia", {"cell": "1919", "inertia": 1}),
        ("not_the_present", "set_strength", {"wave": "present", "strength": 1}),
        ("not_the_present", "remove_wave", {"wave": "present"}),
        ("wave_pinned", "remove_wave", {"wave": "1970"}),
        ("date_taken", "add_wave", {"date": "1970"}),
        ("date_taken", "edit_wave", {"wave": "w1", "date": "present"}),
        ("bad_cells", "add_cell", {"start": "1940"}),
        ("bad_cells", "edit_cell", {"cell": "1950", "start": "1960"}),
        ("outside_timescape", "edit_timescape", {"past": "1951"}),
        ("outside_timescape", "edit_timescape", {"present": "1970"}),
        ("limit", "edit_timescape", {"present": "1 million"}),
    ],
)
def test_an_override_cannot_break_the_timescape(table, code, verb, fields):
    before = table.ask("state")
    table.refuses(code, verb, **fields)
    assert table.ask("state") == before


def test_travellers_move_with_their_wave(table):
    table.do("edit_wave", wave="1970", date="-30 years")
    [ada] = table.timescape["travellers"]
    assert (ada["date"], ada["arrived"]) == ("1940-01-01", "1940-01-01")
    assert [wave["id"] for wave in table.timescape["waves"]] == ["w2", "w1"]


def test_a_removed_wave_never_gives_its_id_to_another(table):
    table.do("remove_wave", wave="w1")
    assert table.do("add_wave", date="1950")["id"] == "w3"
    table.do("undo")
    assert table.do("add_wave", date="1950")["id"] == "w4"


def test_cells_are_split_joined_and_recut(table):
    table.do("add_cell", start="1950")
    table.do("set_inertia", cell="1959-12-31", inertia=7)
    table.do("remove_cell", cell="1965")
    table.do("edit_cell", cell="1985", start="1975", inertia=2)
    table.do("remove_cell", cell="1925")
    assert cells(table) == [("1920", 6), ("1950", 7), ("1975", 2), ("2000", 1), ("2020", 3)]


def test_the_ends_of_the_timescape_move(table):
    table.do("edit_timescape", past="1945", present="2045", cell_years=50, dice=[6, 4])
    assert (cells(table)[0], cells(table)[-1]) == (("1945", 6), ("2040", 4))
    assert table.timescape["cells"][-1]["last"] == "2089-12-31"
    table.do("add_cell", start="44 BCE", inertia=7)
    assert table.timescape["past"] == "0044-01-01 BCE"
