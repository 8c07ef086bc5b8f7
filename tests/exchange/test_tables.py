"""Spreadsheets, however they were saved."""

from datetime import date, datetime

import pytest

from metanow.base import limits
from tests.earth import spoken
from tests.exchange.support import altered, bring, dated, events, look, ods, refusal, xlsx

CLEAN = "Date,Title,Text\n1931-03-25,The flood,Café lost\n1977-08-01,The strike,Docks still\n"
EVENTS = [("25 Mar 1931", "The flood"), ("1 Aug 1977", "The strike")]

SAVED = {
    "BOM": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "semicolons": CLEAN.replace(",", ";"),
    "Excel's hint": "sep=;\n" + CLEAN.replace(",", ";"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "empty rows": "\n,,\n" + CLEAN.replace("\n", "\n,,\n\n"),
    "titles above": "Port Sorrel, a history,\nKept since 2019,,\n\n" + CLEAN,
    "odd headers": CLEAN.replace("Date,Title,Text", '" DATE\n", title ,TEXT (long)'),
    "spaces": CLEAN.replace(",", " , "),
    "unnamed column": CLEAN.replace(",T", ",,T", 1).replace(",The", ",x,The"),
    "repeated column": CLEAN.replace("Text\n", "Text,Title\n").replace("lost", "lost,other"),
    "header twice": CLEAN.replace("\n1977", "\nDate,Title,Text\n1977"),
    "comments": "# exported, by hand\n" + CLEAN + "# the end\n",
    "no header": CLEAN.partition("\n")[2].replace(",", "\t"),
    "Markdown table": "|" + CLEAN.replace(",", "|").replace("\n", "|\n|-|-|-|\n|", 1)
    .replace("lost\n", "lost|\n|"),
    "no header, commas": CLEAN.partition("\n")[2],
    "year apart": "Year,Date,Event,Text\n1931,25 March,The flood,Café lost\n"
    "1977,Aug 1,The strike,Docks still\n",
    "days": CLEAN.replace("Date", "Day"),
    "in a fence": f"```csv\n{CLEAN}```\n",
    "HTML": CLEAN.replace("Café lost", "<p>Caf&eacute;\xa0<b>lost</b><script>x()</script></p>"),
    "day first": CLEAN.replace("1931-03-25", "25/03/1931").replace("1977-08-01", "1/8/1977"),
    "month first": CLEAN.replace("1931-03-25", "3/25/1931").replace("1977-08-01", "8/1/1977"),
    "in parts": "Year,Month,Day,Event,Text\n1931.0,3.0,25,The flood,Café lost\n"
    "1977,August,1,The strike,Docks still\n",
    "xlsx": xlsx(
        Notes=[["Nothing here"]],
        Events=[
            [],
            ["A history"],
            ["Date", "Title", "Text"],
            [date(1931, 3, 25), "The flood", "Café lost"],
            [datetime(1977, 8, 1, 23, 59), "The strike", "Docks still"],
        ],
    ),
    "ods": ods(
        [
            ["Date", "Title", "Text"],
            [date(1931, 3, 25), "The flood", "Café lost"],
            ["1 Aug 1977", "The strike", "Docks still"],
        ]
    ),
}  # fmt: skip


@pytest.mark.parametrize("way", SAVED)
def test_a_file_as_people_save_it_reads_as_a_clean_one(table, way):
    assert dated(table, SAVED[way]) == EVENTS
    texts = [event.text for event in look(table, SAVED[way]).harvest.events]
    assert texts == ["Café lost", "Docks still"]


def test_an_unnamed_column_gets_a_note(table):
    reply = bring(table, '\ufeff"Year\n",,Headline\n1938,x,Arrival\n')
    assert [(spoken(event.date), event.title) for event in events(table)] == [("1938", "Arrival")]
    assert reply["notes"] == ["Column 2 has no name.", "Column left out: “column 2”."]


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("1st of August, 1977", "1 Aug 1977"),
        ("1.8.1977", "1 Aug 1977"),
        ("1977-08-01T13:05", "1 Aug 1977"),
        ("c. 1931", "c. 1931"),
        ("1930s", "1930s"),
        ("79-08-24", "24 Aug 79 CE"),
        ("BC 44-03-15", "15 Mar 44 BCE"),
        ("-44", "44 BCE"),
        ("66,000,000 BCE", "66,000,000 BCE"),
        ("66 Mya", "66,000,000 BCE"),
        ("25/12/1977", "25 Dec 1977"),
    ],
)
def test_dates_are_read_in_tables_and_in_lists(table, typed, read):
    assert dated(table, f'Date,Title\n"{typed}",It\n') == [(read, "It")]
    assert dated(table, f"{typed}, It, at last\n") == [(read, "It, at last")]


@pytest.mark.parametrize(
    ("typed", "first", "last"),
    [("1914–1918", "1914", "1918"), ("300-250 BC", "300 BCE", "250 BCE"),
     ("May 1931 to 3 June 1931", "May 1931", "3 Jun 1931")],
)  # fmt: skip
def test_a_range_gives_an_end(table, typed, first, last):
    (event,) = look(table, f"When,What\n{typed},War\n").harvest.events
    assert (spoken(event.date), spoken(event.end)) == (first, last)


def test_an_era_in_a_header_or_a_column_counts(table):
    assert dated(table, "Year (BCE),Event\n44,Ides\n") == [("44 BCE", "Ides")]
    assert dated(table, "Year,Era,Event\n44,BC,Ides\n79,Empire,Ash\n") == [
        ("44 BCE", "Ides"),
        ("79 CE", "Ash"),
    ]


def test_a_minus_is_explained(table):
    assert look(table, "Year,Event\n-44,Ides\n").notes[0] == (
        "A minus was read as BCE, with no year 0: so, 44 BCE."
    )


def test_an_order_that_nothing_settles_is_asked_for(table):
    for unsettled in ("3/4/1977,A\n", "3/4/1977,A\n25/12/1977,B\n12/25/1977,C\n"):
        refused = refusal("ambiguous_date", bring, table, "Date,Title\n" + unsettled, skip_bad=True)
        assert "Line 2" in refused.message
    assert dated(table, "Date,Title\n3/4/1977,A\n", order="month_first") == [("4 Mar 1977", "A")]


def test_several_columns_that_could_be_the_date_are_asked_about(table):
    kings = "index,name,birth,crowned,cause\n1,Ode,0901-02-03,0930-04-05,Old age\n"
    refused = refusal("which_date", bring, table, kings)
    assert refused.details["could_be_date"] == ["birth", "crowned"]
    assert dated(table, kings, columns={"date": "Crowned"}) == [("5 Apr 930 CE", "Ode")]
    assert dated(table, kings, columns={"date": "3", "title": "cause"}) == [
        ("3 Feb 901 CE", "Old age")
    ]
    refusal("which_date", bring, table, "Date,Title,Date\n1931,Flood,1950\n")
    refusal("which_date", bring, table, "Date,Title,Year\n1931-05-01,Flood,1950\n")
    refusal("which_date", bring, table, "Date,Start,Year,Title\n1931-05,1931-06,1931,Flood\n")
    assert dated(table, "Date,Title,Year\n1931-05-01,Flood,1931\n") == [("1 May 1931", "Flood")]
    assert (
        "crowned"
        in refusal("unknown_column", look, table, kings, columns={"date": "crown"}).message
    )


def test_headers_in_other_words_are_chosen_by_content(table):
    assert dated(table, "Nr;Quando;Cosa\n1;25.3.1931;The flood\n2;1.8.1977;The strike\n") == EVENTS


def test_a_first_row_is_never_lost_as_a_header_in_silence(table):
    assert dated(table, "4 BC\tA star\n1931\tFlood\n") == [("4 BCE", "A star"), ("1931", "Flood")]
    assert look(table, "#REF!\tA star\n1931\tFlood\n").notes == ["Line 1 was taken as the header."]


def test_aeon_folders_are_passed_over_and_blockers_become_causes(table):
    reply = bring(
        table,
        "Type,Display ID,Label,Summary,Start Date,Latest Start Date,End Date,Blocked By,Tags\n"
        'Event,EV1,Siege,,BC 1-11-19,BC 1-11-25,1-02-25,,"war,sea"\n'
        "Narrative Folder,NF1,Part One,,,,,,\n"
        "Character,CH1,Ode,,,,,,\n"
        "Event,EV2,Peace,At last,99-10-18 09:00,,,Siege,\n",
    )
    assert (reply["format"], reply["imported"], reply["passed_over"]) == ("Aeon Timeline CSV", 2, 2)
    siege, peace = events(table)
    assert (spoken(siege.date), spoken(siege.end)) == ("19 Nov 1 BCE", "25 Feb 1 CE")
    assert (siege.tags, peace.causes, peace.text) == (("war", "sea"), ("EV1",), "At last")


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("31 April 1977,A", "April 1977 has days 1 to 30"),
        (",A", "no date"),
        ("1931,", "no title"),
        ("28338,A", "spreadsheet’s own number"),
        ("1931,A,1920", "before it begins"),
        ("1931,A,,perhaps", "yes or no"),
        ('1931,"A', "never closes"),
        ("1931,A,,,too,many", "6 cells"),
    ],
)
def test_a_bad_row_is_named_and_stops_the_import_unless_skipped(table, row, reason):
    content = f'Date,Title,End,Key\n1920,"Two\nlines"\n\n{row}\n1950,Last\n'
    message = refusal("bad_rows", bring, table, content).message
    assert "Line 5: " in message
    assert reason in message
    assert events(table) == []
    bring(table, content, skip_bad=True)
    assert [event.title for event in events(table)] == ["Two lines", "Last"]


def test_a_long_title_is_kept_whole_in_the_text(table):
    (event,) = look(table, "Date,Title\n1931," + "word " * 60).harvest.events
    assert event.title.endswith("word…")
    assert event.text == ("word " * 60).strip()


def test_a_sheet_can_be_picked(table):
    book = xlsx(Old=[["Year", "Event"], [1931.0, "Flood"]], New=[["Year", "Event"], [1950, "Wall"]])
    assert dated(table, book) == [("1931", "Flood")]
    assert "Not read: “New”" in look(table, book).notes[0]
    assert dated(table, book, sheet="new") == [("1950", "Wall")]
    refusal("unknown_sheet", look, table, book, sheet="Newer")


SMALL = [["Year", "Event"], [1931, "Flood"]]
SHEET = "xl/worksheets/sheet1.xml"


def test_an_empty_range_that_a_workbook_claims_costs_nothing(table):
    book = altered(xlsx(S=SMALL), SHEET, '"A1:B2"', '"A1:XFD1048576"')
    far = '<row r="1048576"><c r="XFD1048576" s="0"/></row></sheetData>'
    assert dated(table, altered(book, SHEET, "</sheetData>", far)) == [("1931", "Flood")]


def test_a_workbook_that_would_fill_the_memory_is_refused(table):
    far = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>'
    refusal("limit", look, table, altered(xlsx(S=SMALL), SHEET, "</sheetData>", far))
    repeated = '<table:table-row table:number-rows-repeated="900000000">'
    refusal("limit", look, table, altered(ods(SMALL), "content.xml", "<table:table-row>", repeated))
    spaces = 'Flood<text:s text:c="9000000000"/>'
    refusal("limit", look, table, altered(ods(SMALL), "content.xml", "Flood", spaces))


def test_a_file_over_the_limit_is_refused(table):
    assert "50 MB" in refusal("limit", look, table, b"x" * (limits.FILE_BYTES + 1)).message


@pytest.mark.parametrize(
    "content", [b"PK\x03\x04 cut short", xlsx(S=SMALL)[:-200], b"%PDF-1.7", bytes(range(256)) * 9]
)
def test_other_kinds_of_file_are_refused(table, content):
    refusal("bad_file", look, table, content)
