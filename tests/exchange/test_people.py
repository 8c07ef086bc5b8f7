"""People and places on their way in and out."""

import pytest

from metanow.campaign.scenario_file import load_example
from metanow.exchange.exporting import export
from tests.exchange.support import bring, dated, events, look, refusal

TOWN = (
    "Date,Title,Characters,Born,Died,Facts\n"
    "1925,A birth,,Rosa,,\n"
    '1945,The rising,"Rosa, Kord",,,Carrow (place): ruler = Rosa\n'
    "1970,The van,Rosa,,Kord,\n"
)
AEON = (
    "Type,Display ID,Label,Summary,Start Date,End Date,Participant,Observer,Location\n"
    'Event,EV1,The theft,,1933-02-07,,"Ode,The porter",Wren,The inn\n'
    "Character,CH1,The porter,Keeps the keys.,1900-02-13,1950-01-02,,,\n"
    "Character,CH2,Nobody yet,,,,,,\n"
    "Location,LO1,The inn,,,,,,\n"
)


def standing(table, date="present"):
    found = table.ask("entities", date=date)["entities"]
    return {it["name"]: (it["kind"], it["status"], it["since"], it["facts"]) for it in found}


def test_columns_of_names_feature_begin_and_end_them(table):
    assert "New people and places: Rosa, Kord and Carrow." in look(table, TOWN).notes
    assert bring(table, TOWN)["new_people"] == 3
    assert standing(table) == {
        "Rosa": ("person", "exists", "1925-01-01", {}),
        "Kord": ("person", "ended", "1970-01-01", {}),
        "Carrow": ("place", "exists", None, {"ruler": "Rosa"}),
    }
    assert table.ask("event", event="the-van")["life_causes"] == ["a-birth"]
    table.do("undo")
    assert standing(table) == {}


@pytest.mark.parametrize("header", ["Name,Born,Died,Age,Notes", "Person,Birth,Death,Age,Bio"])
def test_a_table_of_people_gives_births_and_deaths(table, header):
    content = f"{header}\nRosa,2/4/1893,25/12/1970,77,A spy\nKord,1940,,80,\nOde,,,5,\n"
    assert dated(table, content) == [
        ("2 Apr 1893", "Rosa is born"),
        ("25 Dec 1970", "Rosa dies"),
        ("1940", "Kord is born"),
    ]
    bring(table, content)
    assert [it[1] for it in standing(table).values()] == ["ended", "exists", "exists"]
    refusal("nothing_to_import", bring, table, content)


def test_a_life_that_cannot_be_is_a_bad_row(table):
    shown = look(table, "Name,Born,Died\nRosa,1950,1940\n,1950,1960\nKord,1 May 1950,1950\n")
    assert [it.line for it in shown.bad] == [2, 3]
    assert [it.title for it in shown.harvest.events] == ["Kord is born", "Kord dies"]


@pytest.mark.parametrize("cells", [("1500", "2000"), ("yes", "no"), ("12", "3 or more")])
def test_a_toll_is_nobody(table, cells):
    content = "Date,Title,Died\n1931,The flood,{}\n1940,The fire,{}\n".format(*cells)
    reply = bring(table, content)
    assert (reply["imported"], reply["left_out"], standing(table)) == (2, ["Died"], {})


def test_a_column_of_people_is_still_the_title_where_there_is_no_other(table):
    assert dated(table, "Date,Person\n1931,Rosa\n") == [("1931", "Rosa")]


def test_aeons_characters_places_and_participants(table):
    assert bring(table, AEON)["imported"] == 1
    assert table.ask("event", event="EV1")["cast"] == ["Ode", "The porter", "Wren", "The inn"]
    assert (standing(table)["The inn"][0], standing(table)["Nobody yet"][0]) == ("place", "person")
    assert table.ask("entity", entity="The porter")["notes"] == "Keeps the keys."
    assert bring(table, AEON, columns={"born": "Start Date", "died": "End Date"})["imported"] == 2
    assert standing(table)["The porter"] == ("person", "ended", "1950-01-02", {})


def test_importing_again_adds_people_and_respects_what_play_did(table):
    bring(table, "Date,Title\n1925,A birth\n1945,The rising\n1970,The van\n")
    assert look(table, TOWN).changes[0] == "Line 2: “A birth”: more about Rosa."
    assert bring(table, TOWN, update=True)["updated"] == 3
    assert standing(table)["Kord"][1] == "ended"
    table.do("edit_entity", entity="Rosa", name="Rose")
    table.do("remove_entity", entity="Kord")
    assert look(table, TOWN, update=True).changes == []


@pytest.mark.parametrize("format", ["csv", "timelinejs", "chronos"])
def test_people_changes_and_needs_come_back_from_an_export(new_table, format):
    first, second = new_table(**load_example("sallow")), new_table()
    odd = 'A "b": c = d; e (place)'
    facts = [{"of": odd, "aspect": "x=y", "value": "Wren; or not"}, {"of": "Wren", "aspect": "job"}]
    first.do("add_event", date="1999", title="Odd", facts=facts, new_entities=[{"name": odd}])
    written = export(first.campaign, format)
    bring(second, written)
    assert standing(second) == standing(first)
    assert export(second.campaign, "csv") == export(first.campaign, "csv")
    assert [it.needs for it in events(second)] == [it.needs for it in events(first)]
    assert look(first, written).changes == []


def test_an_export_has_the_changes_of_the_history_that_it_tells(table, new_table):
    bring(table, TOWN)
    table.do("rewrite", wave="present", event="the-van", text="It swerves.", ends=["Rosa"])
    bring(other := new_table(), export(table.campaign, "csv"))
    assert standing(other) == standing(table)
    assert look(table, export(table.campaign, "csv")).changes == []
