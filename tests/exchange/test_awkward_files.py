"""Files of the kinds that real timelines come in, each with its right value."""

import json
from pathlib import Path

import pytest

from tests.exchange.support import bring, dated, events, look, refusal

FOLDER = Path(__file__).parent / "awkward"

RIGHT = {
    "01": ["1903–1911 The long survey", "1910–1911 The polar voyage", "1984–1985 The pit strike",
           "9 CE – 12 CE The border war"],
    "02": ["1914–1918 The war", "1950s–1960s The boom", "64 CE – 68 CE The rebuilding"],
    "03": ["1 Jul 1863 – 3 Jul 1863 The battle", "16 Oct 1962 – 28 Oct 1962 The crisis"],
    "04": ["April 1945 – May 1945 The retreat", "1 Jul 1863 – 3 Jul 1863 The battle",
           "1971 The watch", "1945 The peace"],
    "05": ["1969 – January 1983 The old network"],
    "07": ["1929 March on the capital", "1914 August Weber enlists"],
    "08": ["7 Sep 490 BCE The plain battle", "22 Jun 1807 The river battle"],
    "09": ["1931 The flood"],
    "10": ["14 Mar 1931 The flood", "1944 The landing"],
    "11": ["7 Feb 1933 The theft", "7 Feb 1933 The arrest"],
    "12": ["14 Mar 1931 The flood"],
    "13": ["2508 Old Port burns", "2552 The Wardens form"],
    "15": ["14 Jul 1789 A", "3 Oct 1990 B", "12 Oct 1492 C", "44 BCE D", "15 Aug 1945 E",
           "10,000 BCE F"],
    "16": ["6 Jun 44 CE The landing", "25 Dec 77 CE The party"],
    "17": ["7 Feb 1933 The theft"],
    "19": ["20 Dec 1937 The launch"],
    "20": ["1835 The rising", "1838 A child is born", "1840 The treaty"],
    "21": ["August 12 CE – January 19 CE A", "2024 B", "1 Jan 300 BCE C"],
}  # fmt: skip

# The year of the running count in which each falls, where 0 is 1 BCE.
APPROXIMATE = {
    "06": [("5000 years ago", -2999), ("12 ka", -9999)],
    "14": [("spring 1914", 1914), ("5th century BCE", -499), ("early 1920s", 1920),
           ("after 1938", 1938), ("c. 1200", 1200), ("c. 2340", 2340), ("10,000 BP", -8050)],
    "18": [("19th century", 1801), ("1920s", 1920), ("500s BCE", -598)],
}  # fmt: skip


def awkward(number):
    (path,) = FOLDER.glob(f"{number}-*")
    return path.read_bytes()


def told(table, content, **choices):
    shown = look(table, content, **choices)
    shown.check()
    return [f"{shown.when(event)} {event.title}" for event in shown.harvest.events]


def test_every_file_has_a_right_value():
    assert sorted(RIGHT | APPROXIMATE) == sorted(path.name[:2] for path in FOLDER.iterdir())


@pytest.mark.parametrize("number", RIGHT)
def test_a_file_gives_its_right_value(table, number):
    assert told(table, awkward(number)) == RIGHT[number]


@pytest.mark.parametrize("number", APPROXIMATE)
def test_vague_dates_are_shown_as_given(table, number):
    shown = look(table, awkward(number))
    shown.check()
    year_of = shown.sheet.calendar.year_of
    read = [(shown.when(it), year_of(it.date.day)) for it in shown.harvest.events]
    assert read == APPROXIMATE[number]


def test_every_column_is_used_or_named(table):
    bring(table, awkward("09"))
    assert events(table)[0].text == (
        "The river rose overnight and took the lower town.\n\nForty houses were lost."
    )
    shown = look(table, "Date,Title,Source,Empty,Type,Era\n1931,Flood,Ode,,Disaster,Modern\n")
    assert shown.left_out == ["Source", "Type", "Era"]
    assert "Columns left out: “Source”, “Type” and “Era”." in shown.notes
    assert look(table, awkward("08")).left_out == ["event"]


def test_one_days_events_are_entered_in_order_of_time(table):
    bring(table, awkward("11"))
    bring(table, "Date,Time,Title\n1940-05-01,9 pm,Dusk\n1950,,Later\n1940-05-01,9:30,Morning\n")
    bring(table, "- [1960-01-01T14] Noon\n- [1960-01-01T09:15] Dawn\n")
    titles = ["The theft", "The arrest", "Morning", "Dusk", "Later", "Dawn", "Noon"]
    assert [event.title for event in events(table)] == titles


def test_aeons_other_items_are_counted(table):
    assert look(table, awkward("17")).notes[-2:] == [
        "Passed over as no event: 1 row.",
        "Passed over for want of a date: 1 row.",
    ]


def test_two_digit_years_get_an_offer(table):
    shown = look(table, awkward("16"))
    assert "With 19xx for their short years: 6 Jun 1944 and 25 Dec 1977." in shown.notes
    assert [century for century, _ in shown.centuries] == [0, 1900, 1921]
    assert dated(table, awkward("16"), century=1900)[0] == ("6 Jun 1944", "The landing")
    both = "Date,Title\n12/25/99,A\n2/29/00,B\n12/25/05,C\n79 CE,D\n"
    assert [date for date, _ in dated(table, both, century=1921)] == [
        "25 Dec 1999",
        "29 Feb 2000",
        "25 Dec 2005",
        "79 CE",
    ]
    assert look(table, "Date,Title\n1/1/00,A\n").centuries
    assert not look(table, CLEAN).centuries


CLEAN = "Date,Title\n1910-11,The voyage\n1931,The flood\n"


def test_a_month_that_could_be_a_range_offers_both(table):
    assert look(table, CLEAN).reply()["range_or_month"] == {
        "typed": "1910-11",
        "as_range": "1910–1911",
        "as_month": "November 1910",
    }
    assert told(table, CLEAN)[0] == "November 1910 The voyage"
    assert told(table, CLEAN, ranges=True)[0] == "1910–1911 The voyage"
    among_ranges = CLEAN + "1914-18,The war\n"
    assert told(table, among_ranges)[0] == "1910–1911 The voyage"
    assert told(table, among_ranges, ranges=False)[0] == "November 1910 The voyage"
    assert told(table, among_ranges + "1962-02,A\n1963-03,B\n")[0] == "November 1910 The voyage"


def test_a_date_far_from_the_rest_is_pointed_out(table):
    shown = look(table, "1931, Flood\n193, Mud\n1935, Wall\n1950, Vote\n")
    assert "Line 2: “Mud” is dated 193 CE, far from the timescape. Is that right?" in shown.notes
    assert shown.reply()["far_off"] == [2]


ENTITY = "http://www.wikidata.org/entity/Q1"
MOMENT = "-0489-09-07T00:00:00Z"
KINDS = {
    "Wikidata's JSON": json.dumps([{"item": ENTITY, "itemLabel": "Flood", "when": MOMENT}]),
    "Wikidata's long JSON": json.dumps(
        {"head": {"vars": ["xLabel", "d"]}, "results": {"bindings": [
            {"xLabel": {"type": "literal", "value": "Flood"},
             "d": {"type": "literal", "value": MOMENT}}
        ]}}
    ),
    "Wikidata's TSV": "?item\t?itemLabel\t?date\n"
    f'<{ENTITY}>\t"Flood"@en\t"{MOMENT}"^^<xsd:dateTime>\n',
    "JSON in a wrapper": '{"v": 1, "timeline": '
    '[{"year": -490, "month": 9, "day": 7, "name": "Flood"}]}',
    "JSON in languages": '[{"date": "7 Sep 490 BC", "title": {"en": "Flood", "fr": "Crue"}}]',
    "JSON with a start date": '[{"start_date": "7 Sep 490 BC", "title": "Flood"}]',
    "JSON as rows": '[["Date", "Title"], ["7 Sep 490 BC", "Flood"]]',
    "JSON keyed by date": '{"7 Sep 490 BC": "Flood", "1931": ["Mud", "Wall"]}',
    "a citation": "Date,Title\n7 Sep 490 BC[2],Flood\n",
    "a bare date above": "7 Sep 490 BC\n- Flood\n1931\n- Mud\n",
    "somebody's name": "Date,First Name,Description\n7 Sep 490 BC,Ode,Flood\n",
    "an unknown date": f"item,itemLabel,date\n{ENTITY},Flood,{MOMENT}\n"
    f"{ENTITY},Mud,http://www.wikidata.org/.well-known/genid/1\n",
    "a link in a table": "| Date | Event |\n|-|-|\n| 7 Sep 490 BC | [[Floods\\|Flood]] |\n",
    "bold in a table": "| Date | Event |\n|-|-|\n| **7 Sep 490 BC** | Flood[^1] |\n",
    "a link in a cell": 'Date,Title\n7 Sep 490 BC,"[[Floods#The first|Flood]]"\n',
    "bold dates": "---\ntags: history\n---\n# Port\n- **7 Sep 490 BC:** [Flood](flood.html)\n",
    "a dated heading": "# Port\n## 7 Sep 490 BC — Flood\nThe sea came in.\n",
    "a year above": "## 490 BC\n- 7 September: Flood\n",
    "an end that has not come": "Start,End,Title\n7 Sep 490 BC,present,Flood\n",
    "a key that is a code": "Key,Date,Title\nab,7 Sep 490 BC,Flood\ncd,1931,Mud\n",
}  # fmt: skip


@pytest.mark.parametrize("kind", KINDS)
def test_other_kinds_of_file(table, kind):
    assert told(table, KINDS[kind])[0] == "7 Sep 490 BCE Flood"


def test_a_numbered_line_is_told_from_a_german_day(table):
    assert told(table, "3. Oktober 1990: Einheit\n4. 1991, Bonn\n") == [
        "3 Oct 1990 Einheit",
        "1991 Bonn",
    ]
    assert told(table, "1. May 1931, Flood\n2. June 1932, Mud\n") == [
        "May 1931 Flood",
        "June 1932 Mud",
    ]


def test_indented_lines_are_their_events_text(table):
    bring(table, "- 1931: Flood\n    - The sea came in.\n- 1932: Mud\n")
    assert [event.text for event in events(table)] == ["- The sea came in.", ""]


@pytest.mark.parametrize("line", ["Aug 12, 300 people die", "31 April 1977 rain"])
def test_a_line_is_never_given_a_wrong_year(table, line):
    refusal("bad_rows", bring, table, f"1931, Flood\n{line}\n")


def test_chronos_has_a_year_zero(table):
    assert told(table, "- [0] A star\n@ [-550~0] An empire\n") == [
        "1 BCE A star",
        "550 BCE – 1 BCE An empire",
    ]
