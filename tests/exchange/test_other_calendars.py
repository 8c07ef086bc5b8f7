"""Import and export in a calendar that is not Earth's."""

import json
import re

import pytest

import metanow
from metanow.exchange.exporting import export, export_with_notes
from tests.exchange.support import bring, dated, events, look, refusal
from tests.terminal import says

WORLD = {
    "calendar": metanow.read_calendar("fleet")["calendar"],
    "timescape": {"past": "400", "present": "500"},
}
LIST = """9 Berth 3 BL, Launch
Keel 0 AL, Landfall
1 Keel 412, Mutiny
2 Keel 412 AL, Trial
39 Berth 412 - 2 Keel 413, Vigil
40 Berth 412, Last watch
c. 450s, Thaw
"""
EARTH_MONTH = re.compile(r"\b(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\b")


@pytest.fixture
def world(new_table):
    table = new_table(**WORLD)
    bring(table, LIST)
    return table


@pytest.mark.parametrize(
    "content",
    [
        "Date,Title\n15 Helm 412 AL,Flood\n",
        "Date,Title\n412-03-15,Flood\n",
        "Year,Month,Day,Event\n412,3,15,Flood\n",
        "Year,Month,Day,Era,Event\n412,Helm,15,AL,Flood\n",
        "Year (AL),Date,Event\n412,15 Helm,Flood\n",
        "Wann;Was\n15 Helm 412;Flood\n",
        "## 412 AL\n- 15 Helm: Flood\n",
        '[{"date": {"year": 412, "month": 3, "day": 15}, "title": "Flood"}]',
        "- [412-03-15] Flood\n",
    ],
)
def test_a_file_is_read_in_the_campaigns_calendar(new_table, content):
    assert dated(new_table(**WORLD), content) == [("15 Helm 412 AL", "Flood")]


def test_what_holds_only_on_earth_is_not_said(new_table):
    table = new_table(**WORLD)
    shown = look(table, "Date,Time,Title\n44,9:00,Later\n44,8:00,Sooner\n19001,,Far\n")
    assert [it.title for it in shown.harvest.events] == ["Sooner", "Later", "Far"]
    assert not shown.centuries
    message = refusal("bad_rows", bring, table, "Date,Title\n1 Aug 412,Flood\n412,Mud\n").message
    assert "Keel" in message


@pytest.mark.parametrize("format", ["csv", "timelinejs", "chronos", "scenario"])
def test_an_export_reads_back_and_names_no_earth_month(world, new_table, format):
    text = export(world.campaign, format)
    assert not EARTH_MONTH.search(text)
    again = new_table(text) if format == "scenario" else new_table(**WORLD)
    if format != "scenario":
        bring(again, text)
    assert [(it.date, it.end, it.title) for it in events(again)] == [
        (it.date, it.end, it.title) for it in events(world)
    ]
    assert again.ask("calendar") == world.ask("calendar")


@pytest.mark.parametrize("who", [None, "Ada"])
def test_a_recap_has_the_campaigns_dates(world, who):
    world.do("add_traveller", name="Ada")
    world.do("jump", who="Ada", to="2 Keel 412")
    world.do("next_day")
    recap = export(world.campaign, "recap", who=who)
    assert "2 Keel 412 AL" in recap
    assert not EARTH_MONTH.search(recap)


def test_earths_tools_get_the_order_and_our_labels(world):
    text, notes = export_with_notes(world.campaign, "timelinejs")
    assert "knows only the Gregorian calendar" in notes[0]
    starts = [slide["start_date"] for slide in json.loads(text)["events"]]
    assert starts[3].pop("display_date") == "2 Keel 412 AL"
    moments = [tuple(v for k, v in start.items() if k != "display_date") for start in starts]
    assert moments == sorted(set(moments))
    assert "\n- [0412-01-01T21:54:00] 2 Keel 412 AL: Trial\n" in export(world.campaign, "chronos")


def test_a_stand_in_date_that_was_edited_is_not_taken_for_ours(world):
    edited = export(world.campaign, "chronos").replace("[0412-01-01T21", "[0412-03-01T21")
    assert "only stood in" in refusal("bad_rows", bring, world, edited).message


def test_the_command_line_makes_shows_and_renames(tmp_path):
    path = tmp_path / "fleet.metanow"
    says(f"new {path} --calendar fleet")
    assert "10 months: 400 days. A week has 8 days." in says(f"calendar show {path}")
    for names in ("keel Hull", "BL BE", "AL AE", "Leave Rest"):
        says(f"calendar rename {path} {names}")
    with metanow.open(path) as campaign:
        assert campaign.ask("state")["timescape"]["past"] == "1 Hull 400 AE"
        keys = campaign.ask("calendar")["calendar"]
    assert (keys["before"], keys["weekdays"][-1]) == ("BE", "Rest")
    assert "Did you mean “Helm”" in says(f"calendar rename {path} Helms X", status=1)
