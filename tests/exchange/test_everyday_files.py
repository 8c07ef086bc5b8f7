"""Timelines as people keep them by hand, which come in at the first try."""

import pytest

from tests.exchange.support import bring, events, look, refusal

FILES = {
    "years above their days": (
        "The war\n\n1939\nSeptember 1: Invasion\n1940\nMay 26 – June 4: Dunkirk\nRationing\n",
        ["1 Sep 1939 Invasion", "26 May 1940 – 4 Jun 1940 Dunkirk", "1940 Rationing"],
    ),
    "months under a year": (
        "# 1939\n## September\n- 1: Invasion\n- September 3 – War\n- Blackout\n"
        "## October\n- 6th - Surrender\n# 1940\n- May 10: A new cabinet\n",
        ["1 Sep 1939 Invasion", "3 Sep 1939 War", "September 1939 Blackout",
         "6 Oct 1939 Surrender", "10 May 1940 A new cabinet"],
    ),
    "a wiki's headings": (
        "== 1920s ==\n* 1923 – The quake\n== 1931 ==\n* 14 March: The flood\n",
        ["1923 The quake", "14 Mar 1931 The flood"],
    ),
    "the day beside the year": (
        "1914\t28 June\tThe shot\n1916\t\tThe mud\n1918\tNovember 11\tThe peace\n",
        ["28 Jun 1914 The shot", "1916 The mud", "11 Nov 1918 The peace"],
    ),
    "the month under Day": ("Year,Day,Event\n1914,28 June,The shot\n", ["28 Jun 1914 The shot"]),
    "a diary": (
        "14 March 1931\nThe flood\n\nJune 2, 1932\nThe wall\n",
        ["14 Mar 1931 The flood", "2 Jun 1932 The wall"],
    ),
    "dates after titles": (
        "- Hastings (1066)\n- The plague (1347–1351)\n- Fire, at last - 1666\n"
        "- Apollo 11, July 20, 1969\n- The next one (TBD)\n",
        ["1066 Hastings", "1347–1351 The plague", "1666 Fire, at last", "20 Jul 1969 Apollo 11"],
    ),
    "titles that end in a year": (
        "1931, The flood (1928)\n1950, The wall (1949)\n",
        ["1931 The flood (1928)", "1950 The wall (1949)"],
    ),
    "a day in brackets": ("1969 (July 20) - The landing\n", ["20 Jul 1969 The landing"]),
    "reigns": (
        "No.,Monarch,From,To\n101,Ode,1837,1901\n102,Ula,1901,Incumbent\n",
        ["1837–1901 Ode", "1901 Ula"],
    ),
    "letters": ("From,To,Sent,Subject\nAda,Bo,3 May 1931,Rain\n", ["3 May 1931 Rain"]),
    "ages": (
        "Period\tDates\nStone\t3.4M-5000 BCE\nBronze\t3300–1200 BC\n",
        ["3,400,000 BCE – 5000 BCE Stone", "3300 BCE – 1200 BCE Bronze"],
    ),
    "deep time": (
        "Event,Millions of years ago\nShells,538.8\nThe comet,66\n",
        ["538,800,000 BCE Shells", "66,000,000 BCE The comet"],
    ),
    "subheadings": (
        "Date,Event,Source\nThe early years,,\n1901,Founded,x\nThe war,,\n1942,Bombed,\n",
        ["1901 Founded", "1942 Bombed"],
    ),
    "as above": (
        "Year,Month,Day,Event\n1961,April,12,A\n,May,5,B\n1965,March,18,C\n〃,ditto,23,D\n",
        ["12 Apr 1961 A", "5 May 1961 B", "18 Mar 1965 C", "23 Mar 1965 D"],
    ),
}  # fmt: skip


@pytest.mark.parametrize("kind", FILES)
def test_a_file_is_read_at_the_first_try(table, kind):
    content, right = FILES[kind]
    shown = look(table, content)
    shown.check()
    assert [f"{shown.when(event)} {event.title}" for event in shown.harvest.events] == right


def test_what_was_taken_from_above_is_said(table):
    notes = look(table, FILES["as above"][0]).notes
    assert "Rows with a month and no year were given the year above." in notes
    assert "A ditto mark was read as the cell above it." in notes


@pytest.mark.parametrize("cell", ["?", "Unknown", "n.d.", "TBD", "(undated)"])
@pytest.mark.parametrize("head", ["Date,Title\n", "Year,Title\n", ""])
def test_a_row_whose_date_is_not_known_is_passed_over_by_name(table, head, cell):
    comma = "," if head else ", "
    reply = bring(table, f"{head}1931{comma}The flood\n{cell}{comma}The fire\n")
    assert [event.title for event in events(table)] == ["The flood"]
    assert reply["passed_over"] == 1
    assert "Not imported until dated: “The fire”." in reply["notes"]


def test_a_year_stands_in_for_a_date_that_is_not_known(table):
    bring(table, "Year,Date,Title\n1931,14 March 1931,The flood\n1950,unknown,The wall\n")
    assert [event.title for event in events(table)] == ["The flood", "The wall"]


def test_a_wrong_date_after_its_title_is_not_cut_short(table):
    content = "The flood, 1931\nThe wall, 1950\nThe fire, April 31, 1977\n"
    assert "days 1 to 30" in refusal("bad_rows", bring, table, content).message


def test_a_bare_year_between_years_bce_is_pointed_out(table):
    def doubts(middle):
        notes = look(table, f"753 BC, Founded\n{middle}, Republic\n44 BC, Ides\n").notes
        return [note for note in notes if "between dates BCE" in note]

    assert doubts("509")[0].startswith("“509”")
    assert doubts("509 BC") == doubts("AD 509") == []
