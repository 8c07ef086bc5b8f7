"""TimelineJS, Chronos and plain lists."""

import json
import os
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from metanow.base.errors import MetanowError
from tests.earth import spoken
from tests.exchange.support import bring, dated, events, look, refusal

TIMELINEJS_HEADER = (
    "Year,Month,Day,Time,End Year,End Month,End Day,Headline,Text,Media,Type,Group\n"
)


def timeline(*dates):
    slides = [{"start_date": date, "text": {"headline": "It"}} for date in dates]
    return json.dumps({"title": {"text": {"headline": "All of it"}}, "events": slides})


def test_timelinejs_csv(table):
    reply = bring(
        table,
        TIMELINEJS_HEADER + "2001,,,,,,,My timeline,,,title,\n1900,,,,1950,,,Old days,,,era,\n"
        '1931,3,,14:00,1932,,,The flood,"<p>One</p><p>Two<br>a &lt; b</p>",x.png,,Sea\n',
    )
    assert (reply["format"], reply["imported"], reply["passed_over"]) == ("TimelineJS CSV", 1, 2)
    (flood,) = events(table)
    assert (spoken(flood.date), spoken(flood.end), flood.tags) == ("March 1931", "1932", ("Sea",))
    assert flood.text == "One\n\nTwo\na < b"


def test_deep_time_and_a_single_day_are_both_exact(table):
    reply = bring(table, timeline({"year": "-66000000"}, {"year": 1969, "month": "07", "day": 20}))
    assert reply["passed_over"] == 1
    dates = [event["date"] for event in table.ask("events")["events"]]
    assert dates == ["66000000-01-01 BCE", "1969-07-20"]


@pytest.mark.parametrize(
    ("parts", "reason"),
    [((1977, 2, 30), "days 1 to 28"), ((0, "", ""), "no year 0"), ((1977, 13, 1), "no month"),
     ((1977, "", 5), "no month"), (("", 5, 5), "no year")],
)  # fmt: skip
def test_timelinejs_dates_never_roll_over(table, parts, reason):
    as_json = timeline({"year": 1931}, dict(zip(("year", "month", "day"), parts, strict=True)))
    as_csv = TIMELINEJS_HEADER + "{},{},{},,,,,It\n".format(*parts)
    for content, place in ((as_json, "Event 2: "), (as_csv, "Line 2: ")):
        message = refusal("bad_rows", bring, table, content).message
        assert place in message
        assert reason in message


def test_json_that_is_no_timeline_is_refused(table):
    assert "line 1" in refusal("bad_json", look, table, '{"events": [},').message
    refusal("bad_file", look, table, '{"name": "x"}')


NOTE = """# Notes
- [1800] Outside any block
````
```chronos
- [1801] Only quoted
```
````
```chronos
> ORDERBY start
# a comment
- [-50-04-20~-20-04-20] Siege
@ [1900~1950] #red {The port} Old days
* [1931-03-25T14] [[Floods|The flood]] | See [[Sea wall]]
= [12000]
```
> ```chronos
> - [1977] In a callout
> ```
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_chronos(table, encoding):
    shown = look(table, NOTE.replace("\n", "\r\n").encode(encoding))
    assert shown.bad == []
    assert [
        (spoken(it.date), it.end and spoken(it.end), it.title, it.text, it.tags)
        for it in shown.harvest.events
    ] == [
        ("20 Apr 50 BCE", "20 Apr 20 BCE", "Siege", "", ()),
        ("1900", "1950", "Old days", "", ("The port", "red")),
        ("25 Mar 1931", None, "The flood", "See Sea wall", ()),
        ("12,000", None, "Untitled", "", ()),
        ("1977", None, "In a callout", "", ()),
    ]


def test_chronos_items_may_be_pasted_bare_and_bad_ones_are_named(table):
    message = refusal("bad_rows", bring, table, "- [1931] Flood\n- 1950 Wall\n").message
    assert "Line 2: It is not a Chronos item" in message


def test_a_list_as_somebody_would_type_it(table):
    typed = (
        "Port Sorrel\n\n- 1931: The flood\n* May 1932 – Mud, mud; mud\n1. 1950, 2,000 leave\n"
        'August 1, 1977 The strike\n-44, Ides\n"1 May, 1980","The ""vote"""\n1990,300 come home\n'
    )
    assert dated(table, typed) == [
        ("1931", "The flood"),
        ("May 1932", "Mud, mud; mud"),
        ("1950", "2,000 leave"),
        ("1 Aug 1977", "The strike"),
        ("44 BCE", "Ides"),
        ("1 May 1980", 'The "vote"'),
        ("1990", "300 come home"),
    ]


@pytest.mark.parametrize(
    "line", ["soon, The end", "February 30, 1977, Never", "1931", "31 Apryl 1977, Typo"]
)
def test_a_lists_first_line_is_not_lost_as_a_header(table, line):
    assert "Line 1: " in refusal("bad_rows", bring, table, f"{line}\n1950, The wall\n").message


@pytest.mark.parametrize("head", ["", "date, title\n"])
def test_a_list_is_not_cut_at_its_titles_own_marks(table, head):
    assert dated(table, f"{head}1931, Flood; mud\nMay 1, 1932, Sun; wind, rain\n") == [
        ("1931", "Flood; mud"),
        ("1 May 1932", "Sun; wind, rain"),
    ]


def test_dates_are_the_same_in_every_time_zone(new_table):
    seen = []
    for zone in ("Pacific/Honolulu", "Pacific/Auckland"):
        table = new_table()
        subprocess.run(
            [sys.executable, "-m", "metanow", "import", str(table.path), "-"],
            input=b"1984, A year\n1977-08-01, A day\n",
            env={**os.environ, "TZ": zone},
            check=True,
            capture_output=True,
        )
        seen.append([event["date"] for event in table.ask("events")["events"]])
    assert seen == [["1977-08-01", "1984-01-01"]] * 2


SCRAPS = [
    "Date", "Year", "Month", "Title", "Causes", "End", ",", ";", "\t", "|", "\n", '"', "1931", "-",
    "3/4/1977", "²", "9" * 5000, " ", "A", "```chronos\n", "- [", "]", "~", "<p>", "&#0;", "1e99",
    '{"events":[', '{"start_date":', '{"year":', "}", "]}", '"\\ud800"', "# metanow ", "\x00", "#",
]  # fmt: skip


@settings(max_examples=300)
@given(st.lists(st.sampled_from(SCRAPS), max_size=25).map("".join))
def test_any_text_is_read_or_refused(table, text):
    try:
        reply = look(table, text).reply()
    except MetanowError as refused:
        assert refused.code in ("bad_json", "bad_file")
    else:
        assert reply["new"] <= reply["read"]
        json.dumps(reply, ensure_ascii=False).encode()
