"""A file that comes a second time, after it or the campaign has changed."""

import pytest

from metanow.exchange.exporting import export
from tests.exchange.support import bring, events, look, refusal, xlsx

FILE = """Id,Date,Title,Text,Causes
1,1931,Flood,The sea came in,
2,1950,Wall,,Flood
3,1977,Strike,Docks still,Wall
"""
NO_IDS = "".join(line.partition(",")[2] + "\n" for line in FILE.splitlines())


def titled(table):
    return [(it.date.day, it.title, it.text, it.causes) for it in events(table)]


@pytest.mark.parametrize("file", [FILE, NO_IDS], ids=["ids", "no ids"])
@pytest.mark.parametrize(
    ("old", "new", "parts"),
    [
        ("1977,", "1978,", ["date"]),
        ("Strike", "The walkout", ["title"]),
        ("Docks still", "Cranes still", ["text"]),
        ("still,Wall", "still,Flood", ["causes"]),
        ("1977,Strike", "1980,Walkout", ["date", "title"]),
    ],
)
def test_a_changed_row_corrects_its_event_only_when_asked(new_table, file, old, new, parts):
    table, fresh = new_table(), new_table()
    bring(table, file)
    before, edited = titled(table), file.replace(old, new)
    refused = refusal("nothing_to_import", bring, table, edited)
    assert [(it["line"], it["parts"]) for it in refused.details["changed"]] == [(4, parts)]
    reply = bring(table, edited, update=True)
    assert (reply["imported"], reply["updated"]) == (0, 1)
    bring(fresh, edited)
    assert titled(table) == titled(fresh)
    assert look(table, edited).changes == []
    table.do("undo")
    assert titled(table) == before


def test_a_change_is_told_in_words(table):
    bring(table, FILE)
    assert look(table, FILE.replace("1977", "May 1977")).changes == [
        "Line 4: “Strike”: date 1977 becomes May 1977."
    ]


def test_new_rows_and_corrections_are_one_step_in_any_order(table):
    bring(table, FILE)
    before = titled(table)
    later = FILE.replace("1931", "1991").replace("1950", "1992").replace("1977", "1995")
    reply = bring(
        table, later.replace("still,Wall", "still,Vote") + "4,1993,Vote,,Wall\n", update=True
    )
    assert (reply["imported"], reply["updated"]) == (1, 3)
    assert [(it.title, it.causes) for it in events(table)] == [
        ("Flood", ()),
        ("Wall", ("1",)),
        ("Vote", ("2",)),
        ("Strike", ("4",)),
    ]
    table.do("undo")
    assert titled(table) == before


def test_a_correction_that_would_break_a_link_is_a_bad_row(table):
    bring(table, FILE)
    late = "Id,Date,Title\n1,1960,Flood\n"
    assert "after “Wall”" in refusal("bad_rows", bring, table, late, update=True).message


def test_what_was_changed_in_play_is_overwritten_only_when_asked(table):
    bring(table, FILE)
    table.do("edit_event", event="3", text="As played", place="Docks")
    assert look(table, FILE).changes == []
    edited = FILE.replace("1977,Strike,Docks still", "1978,Strike,As rewritten")
    reply = bring(table, edited, update=True)
    assert reply["changed"][0]["changed_in_play"] == ["text"]
    assert [(it.text, it.place) for it in events(table)][-1] == ("As played", "Docks")
    refusal("nothing_to_import", bring, table, edited, update=True)
    bring(table, edited, overwrite=True)
    assert [(it.text, it.place) for it in events(table)][-1] == ("As rewritten", "Docks")
    assert bring(table, edited.replace("As rewritten", "Again"), update=True)["updated"] == 1


def test_an_event_removed_in_play_comes_back_only_when_asked(table):
    bring(table, FILE)
    table.do("remove_event", event="2")
    refused = refusal("nothing_to_import", bring, table, FILE, update=True)
    assert (refused.details["removed_in_play"], refused.details["changed"]) == ([3], [])
    assert bring(table, FILE, overwrite=True)["imported"] == 1
    assert [it.title for it in events(table)] == ["Flood", "Wall", "Strike"]


@pytest.mark.parametrize("format", ["csv", "timelinejs", "chronos"])
def test_an_export_can_be_corrected_and_keeps_what_waves_did_out_of_the_original(new_table, format):
    table = new_table(
        events=[
            {"date": "1931", "title": "Flood", "notes": "Secret"},
            {"date": "1940", "title": "Fire"},
            {"date": "1950", "title": "Wall", "causes": ["fire"]},
        ]
    )
    table.do("rewrite", wave="present", event="flood", text="The sea stays out")
    table.do("rewrite", wave="present", event="fire", text=None)
    written = export(table.campaign, format)
    assert look(table, written).changes == []
    bring(table, written.replace("Flood", "Tide"), update=True)
    assert [(it.title, it.text, it.notes, it.causes) for it in events(table)] == [
        ("Tide", "", "Secret", ()),
        ("Fire", "", "", ()),
        ("Wall", "", "", ("fire",)),
    ]


KINGS = "name,house,birth,crowned\nOde,Salt,1/2/1921,3/4/1940\nUla,Tar,1/2/1931,5/6/1950\n"


def test_the_choices_for_a_file_are_remembered(table):
    bring(table, KINGS, columns={"date": "crowned", "title": "house"}, order="day_first")
    refusal("nothing_to_import", bring, table, KINGS)
    reply = bring(table, KINGS + "Eve,Ash,1/1/1940,7/8/1960\n")
    assert (reply["imported"], reply["known"]) == (1, 2)
    assert reply["first_events"][-1]["date"] == "1960-08-07"
    assert "This file is read as you chose last time." in reply["notes"]
    another = "name,house,birth,crowned\nIvo,Elm,1/2/1921,9/10/1970\n"
    assert refusal("ambiguous_date", bring, table, another).details["columns"]["title"] == "house"


def test_choosing_other_columns_corrects_the_events_and_doubles_none(table):
    bring(table, KINGS, columns={"date": "crowned", "title": "house"}, order="day_first")
    reply = bring(table, KINGS, columns={"date": "birth", "title": "name"}, update=True)
    assert (reply["imported"], reply["updated"]) == (0, 2)
    assert [it["date"] for it in table.ask("events")["events"]] == ["1921-02-01", "1931-02-01"]


def test_the_sheet_is_remembered(table):
    book = xlsx(Old=[["Year", "Event"], [1931, "Flood"]], New=[["Year", "Event"], [1950, "Wall"]])
    bring(table, book, sheet="New")
    refusal("nothing_to_import", bring, table, book)


def test_another_file_with_the_same_headers_is_not_taken_for_a_correction(table):
    bring(table, FILE)
    reply = bring(table, "Id,Date,Title,Text,Causes\n1,1961,Fire,,\n2,1962,Ash,,\n", update=True)
    assert (reply["imported"], reply["updated"]) == (2, 0)
    bring(table, "1990, Storm\n")
    assert bring(table, "1990, Calm\n1991, Storm\n", update=True)["imported"] == 2
