"""The history, recaps and scenarios."""

import csv
import io
import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from metanow.base.names import fold
from metanow.campaign.fields import clean_line, clean_text
from metanow.campaign.opened import OpenCampaign
from metanow.campaign.progress import unwatched
from metanow.campaign.scenario_file import example_names, load_example, read_scenario
from metanow.dates import GivenDate
from metanow.exchange.exporting import export, export_with_notes, vault_as_zip
from metanow.views.markdown import escaped
from tests.earth import read_date
from tests.exchange.support import bring, events, refusal
from tests.rules.joined.support import sheet
from tests.support import load_case, play_case

HISTORY_FORMATS = ["csv", "timelinejs", "chronos"]

_AWKWARD = [*"=+-@'\"|;,#{}[]<>&\\\n\t\xa0 ", "<b>", "&amp;", "[[x]]", "```", "NA", "red", "Date"]
_AWKWARD += ["%%", "---", "> [!secret]", "![[x]]", "# ", " ^abcd", "CON", ".md", "/", "null"]
_WORDS = st.lists(st.sampled_from(_AWKWARD) | st.text(max_size=4), max_size=6).map("".join)
_NAMES = _WORDS.map(clean_line).filter(bool)
_YEARS = st.integers(1, 2100) | st.integers(1, 20_000_000_000)
_DATES = st.builds(
    "{}{}{} {}".format,
    st.sampled_from(["", "c. "]),
    st.sampled_from(["", "May ", "28 Feb "]),
    _YEARS,
    st.sampled_from(["CE", "BCE"]),
) | st.sampled_from(["1930s", "40s BCE", "29 Feb 5 BCE"])
_EVENTS = st.fixed_dictionaries(
    {
        "dates": st.lists(_DATES.map(read_date), min_size=1, max_size=2),
        "title": _NAMES,
        "text": _WORDS.map(clean_text),
        "key": st.booleans(),
        "place": _WORDS.map(clean_line),
        "tags": st.lists(_NAMES, max_size=3),
        "id": _NAMES,
    }
)


def _scenario_events(drawn):
    made = []
    for fields in sorted(drawn, key=lambda it: min(date.day for date in it["dates"])):
        date, *end = sorted(fields["dates"], key=lambda it: it.day)
        rest = {key: value for key, value in fields.items() if key != "dates"}
        causes = [earlier["id"] for earlier in made]
        made.append(rest | {"date": date, "end": next(iter(end), None), "causes": causes})
    return made


def _as_told(table):
    return [replace(event, text=event.original, number=0) for event in events(table)]


@settings(max_examples=20)
@given(st.lists(_EVENTS, min_size=1, max_size=4, unique_by=lambda it: fold(it["id"])))
def test_every_format_reads_back_with_the_same_events(new_table, table, drawn):
    first = new_table(events=_scenario_events(drawn))
    second = new_table(export(first.campaign, "scenario"))
    assert _as_told(second) == _as_told(first)
    vault = vault_as_zip(first.campaign, None, unwatched)
    for written in (*(export(first.campaign, it) for it in HISTORY_FORMATS), vault):
        bring(table, written)
        assert _as_told(table) == _as_told(first)
        table.do("undo")
        refusal("nothing_to_import", bring, first, written)


def test_an_id_that_looks_like_a_link_to_a_note_is_kept(new_table):
    first = new_table(events=[{"id": "[[x]]", "date": "1931", "title": "The flood"}])
    for written in (export(first.campaign, "csv"), vault_as_zip(first.campaign, None, unwatched)):
        bring(second := new_table(), written)
        assert [it.id for it in events(second)] == ["[[x]]"]


@pytest.mark.parametrize("format", HISTORY_FORMATS)
def test_the_year_79_stays_79(new_table, format):
    first, second = new_table(), new_table()
    bring(first, "79-08-24, Vesuvius\n")
    with OpenCampaign(first.path) as reopened:
        bring(second, export(reopened, format))
    assert [table.ask("events")["events"][0]["date"] for table in (first, second)] == [
        "0079-08-24"
    ] * 2


def test_other_tools_get_what_their_documentation_asks_for(new_table):
    siege = {"date": "20 Apr 50 BCE", "end": "20 BCE", "title": "A <b>", "text": "Long\nsiege"}
    table = new_table(events=[siege | {"tags": ["War"], "notes": "A secret"}])
    assert "\n- [-0050-04-20~-0020] {War} A &lt;b> | Long siege\n" in export(
        table.campaign, "chronos"
    )
    timeline = json.loads(export(table.campaign, "timelinejs"))
    (slide,) = timeline["events"]
    assert slide["start_date"] == {"year": -50, "month": 4, "day": 20}
    assert slide["text"] == {"headline": "A &lt;b&gt;", "text": "Long<br>siege"}
    assert timeline["scale"] == "human"
    assert not any("secret" in export(table.campaign, format) for format in HISTORY_FORMATS)
    table.do("add_event", date="66 Mya", title="Impact")
    assert json.loads(export(table.campaign, "timelinejs"))["scale"] == "cosmological"


def test_dates_that_other_tools_would_refuse_or_misplace(new_table):
    table = new_table(
        events=[
            {"date": "66 Mya", "title": "Impact"},
            {"date": "29 Feb 45 BCE", "title": "Leap"},
            {"date": "28 Jul 1914", "end": "1914", "title": "War"},
            {"date": "2000", "end": "300,000", "title": "Thaw"},
        ]
    )
    text, notes = export_with_notes(table.campaign, "chronos")
    assert [line for line in text.splitlines() if line.startswith("- ")] == [
        "- [-0045-02-28] Leap",
        "- [1914-07-28~1914-12-31] War",
        "- [2000] Thaw",
    ]
    assert "29 February" in notes[0]
    assert notes[1].endswith("leaves out 1 event: “Impact”.")
    assert notes[2].endswith("leaves out the end of 1 event: “Thaw”.")
    _, leap, war, _ = json.loads(export(table.campaign, "timelinejs"))["events"]
    assert leap["start_date"] == {
        "year": -45,
        "month": 2,
        "day": 28,
        "display_date": "29 Feb 45 BCE",
    }
    assert war["end_date"] == {"year": 1914, "month": 12, "day": 31, "display_date": "1914"}


def test_an_edit_made_in_the_other_tool_wins(new_table):
    first = new_table(events=[{"date": "c. 1931", "title": "Flood", "place": "Docks"}])
    bring(second := new_table(), export(first.campaign, "chronos").replace("[1931]", "[1932]"))
    assert [(it.date, it.place) for it in events(second)] == [
        (GivenDate(read_date("1932").day, "year"), "Docks")
    ]


def test_formulas_stay_text(new_table):
    table = new_table(events=[{"date": "1931", "title": "=1+1", "text": "@x", "place": "-2+3"}])
    (row,) = csv.DictReader(io.StringIO(export(table.campaign, "csv")))
    assert (row["Title"], row["Text"], row["Place"]) == ("'=1+1", "'@x", "'-2+3")


@pytest.fixture
def changed(new_table):
    """Ada has stopped the flood in her own history, and Bo knows nothing of it."""
    table = new_table(
        travellers=[{"name": "Ada", "at": "1931"}, {"name": "Bo"}],
        events=[
            {"id": "flood", "date": "1931", "title": "Flood"},
            {"id": "fire", "date": "1940", "title": "Fire"},
            {"id": "wall", "date": "1950", "title": "Wall", "causes": ["fire"]},
        ],
    )
    table.do("deed", who="Ada", rewrites="flood", text="The *sea* stays out")
    table.do("rewrite", wave="present", event="fire", text=None)
    table.do("next_day")
    table.do("jump", who="Bo", to="1990")
    return table


def test_the_history_is_that_of_the_date(changed, new_table):
    bring(then := new_table(), export(changed.campaign, "csv", date="1931"))
    assert [event.original for event in events(then)] == ["The *sea* stays out"]
    bring(now := new_table(), export(changed.campaign, "csv", date="present"))
    assert [(it.original, it.causes) for it in events(now)] == [("Flood", ()), ("Wall", ())]


def test_a_recap_tells_the_chosen_days(changed):
    whole = export(changed.campaign, "recap")
    assert "## Meta day 0" in whole
    assert r"The \*sea\* stays out" in whole
    last = export(changed.campaign, "recap", first_day=1)
    assert "Bo" in last
    assert "stays out" not in last
    refusal("unknown_day", export, changed.campaign, "recap", last_day=2)


def test_a_seats_recap_holds_only_what_it_knows(changed):
    assert "stays out" in export(changed.campaign, "recap", who="ada")
    recap = export(changed.campaign, "recap", who="Bo")
    assert "Jumped to 1 Jan 1990" in recap
    assert not any(secret in recap for secret in ("Ada", "stays out", "Fire"))
    refusal("bad_field", export, changed.campaign, "csv", who="Bo")
    changed.do("reveal", to=["Bo"], text="The tide is wrong")
    told = {who: export(changed.campaign, "recap", who=who) for who in ("Ada", "Bo", "everybody")}
    assert [who for who in told if "The tide is wrong" in told[who]] == ["Bo"]


def test_dreams_recap_is_its_story(new_table):
    table = play_case(new_table, load_case("dream-story"))
    assert "## The dreamers" in export(table.campaign, "recap")
    refusal("wrong_game", export, table.campaign, "csv")


def _set_up(table):
    state = table.ask("state")
    timescape = state.get("timescape", {})
    return (
        [state[key] for key in ("title", "game", "gm", "opening", "notes", "rules")],
        [timescape.get(key) for key in ("past", "present", "cells")],
        [(wave["date"], wave["strength"]) for wave in timescape.get("waves", ())],
        [(it["name"], it["date"], it["embedded"]) for it in timescape.get("travellers", ())],
        [dreamer["name"] for dreamer in state.get("dream", {}).get("dreamers", ())],
    )


@pytest.mark.parametrize("name", example_names())
def test_an_examples_scenario_reads_back(new_table, name):
    first = new_table(**load_example(name))
    second = new_table(export(first.campaign, "scenario"))
    assert _set_up(second) == _set_up(first)
    assert events(second) == events(first)


@pytest.mark.parametrize("name", ["waves-long-example", "history-sea-wall", "dream-story"])
def test_a_scenario_starts_where_play_has_come_to(new_table, name):
    first = play_case(new_table, load_case(name))
    assert _set_up(new_table(export(first.campaign, "scenario"))) == _set_up(first)


def test_a_scenario_allows_for_overrides(new_table):
    table = new_table()
    table.do("edit_timescape", cell_years=1, present="2030")
    table.do("add_reminder", text="The tide", days=3)
    table.do("edit_cell", cell="1920", notes="Quiet years")
    table.do("add_traveller", name="Ada")
    table.do("set_detector", who="Ada", grade="waves", range_years=5)
    table.do("next_day")
    written = export(table.campaign, "scenario")
    assert read_scenario(written)["reminders"] == [{"text": "The tide", "days": 2}]
    assert "Quiet years" in written
    assert read_scenario(written)["detectors"] == [
        {"who": "Ada", "grade": "waves", "range_years": 5}
    ]
    assert export(new_table(written).campaign, "scenario") == written


def test_more_can_be_added_to_a_scenario_by_hand(new_table):
    written = export(new_table(travellers=[{"name": "Ada"}]).campaign, "scenario")
    longer = read_scenario(written + '[[travellers]]\nname = "Bo"\n')
    assert [who["name"] for who in longer["travellers"]] == ["Ada", "Bo"]


def test_dreamers_keep_their_places_in_joined(new_table):
    ana = {"name": "Ana", "foresight": 4, "selfhood": 3, "empathy": 3}
    first = new_table(game="joined", gm=True, dreamers=[ana])
    first.do("journey", who="Ana", to="1950")
    first.do("go", who="Ana")
    first.do("edit_dreamer", who="Ana", foresight=6)
    (traveller,) = new_table(export(first.campaign, "scenario")).timescape["travellers"]
    assert (traveller["name"], traveller["date"]) == ("Ana", "1950-01-01")


def test_a_scenario_allows_for_a_sheet_corrected_past_the_points(new_table):
    first = new_table(game="dream", dreamers=[sheet("Ana")])
    first.do("edit_dreamer", who="Ana", foresight=99, selfhood=99, empathy=99)
    [ana] = new_table(export(first.campaign, "scenario")).ask("dream")["dream"]["dreamers"]
    assert (ana["foresight"], ana["selfhood"], ana["empathy"]) == (99, 99, 99)


def test_a_scenario_keeps_home_dates_and_starts_their_waves_once(new_table):
    first = new_table(game="joined", dreamers=[sheet("Ana", home="1981"), sheet("Bo")])
    first.do("next_day")
    second = new_table(export(first.campaign, "scenario"))
    assert [second.ask("here", who=who)["home"] for who in ("Ana", "Bo")] == ["1981-01-01", None]
    assert [wave["date"] for wave in second.timescape["waves"]] == ["1981-01-01"]


def test_markdown_escapes_a_number_only_where_it_would_start_a_list():
    assert escaped("It rose to 6. (Or 7)\n 12. Go\n3) *x*\n1.5") == (
        "It rose to 6. (Or 7)\n12\\. Go\n3\\) \\*x\\*\n1.5"
    )
