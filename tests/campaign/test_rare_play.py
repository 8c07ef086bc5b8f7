"""Corners of the rules and the protocol that ordinary play seldom reaches."""

import unicodedata

import pytest

from metanow.campaign.forecast.what_if import make_what_if
from metanow.campaign.opened import OpenCampaign
from metanow.rules.history import journals
from metanow.screens.history.pages import to_decide
from tests.rules.joined.support import JoinedTable, sheet
from tests.support import Table


@pytest.mark.parametrize(
    "same",
    [
        {"do": "set_strength", "wave": "1950", "strength": 3},
        {"do": "set_inertia", "cell": "1925", "inertia": 4},
    ],
)
def test_setting_a_number_to_what_it_is_counts_as_a_command(new_table, same):
    table = new_table(waves=[{"date": "1950", "strength": 3}])
    table.do("set_inertia", cell="2000", inertia=7)
    table.do("next_day")
    table.do("undo")
    before = table.timescape
    table.campaign.send(same)
    table.refuses("nothing_to_redo", "redo")
    table.do("undo")
    assert table.timescape == before


def test_cells_from_a_leap_day_are_each_a_whole_number_of_years(new_table):
    table = new_table(timescape={"past": "1920-02-29", "present": "1924-02-28", "cell_years": 1})
    starts = [cell["start"] for cell in table.timescape["cells"]]
    assert starts == ["1920-02-29", "1921-02-28", "1922-02-28", "1923-02-28", "1924-02-28"]


def test_with_a_gm_a_journey_to_the_present_is_dated_on_arrival(new_table):
    table = JoinedTable(new_table(game="joined", gm=True, dreamers=[sheet("Ana")]).campaign)
    table.travel("1950")
    table.travel("present")
    assert table.sheet("Ana")["at"] == "2020-08-01"


def test_ids_need_no_quotes(new_table):
    events = [{"id": 2021, "date": "2021", "title": "The vote"}]
    table = new_table(game="joined", dreamers=[sheet("Ana")], events=events)
    dream = {"who": "Ana", "attribute": "empathy", "text": "I knew.", "affects": [2021]}
    assert table.do("dream", request=7, **dream) == table.do("dream", request="7", **dream)


def test_a_text_is_kept_in_one_unicode_form(new_table):
    text = unicodedata.normalize("NFD", "Zoë leaves the café.")
    table = new_table(events=[{"date": "1931", "title": "Gone", "text": text}])
    assert table.ask("world", date="1932")["events"][0]["text"] == "Zoë leaves the café." != text


def test_speeds_may_be_pairs(new_table):
    table = new_table(rules={"speeds": [[-5, "3 days"], [1, "2 months"]]}, waves=[{"date": "1950"}])
    table.do("next_day")
    assert table.timescape["waves"][0]["date"] == "1950-03-01"
    assert table.timescape["present"] == "2020-08-04"


def test_a_what_if_has_no_requests_from_the_days_that_it_left(new_table, tmp_path):
    table = new_table(travellers=[{"name": "Ada", "at": "1950"}])
    table.do("request_jump", who="Ada", to="1930")
    table.do("next_day")
    table.do("request_jump", who="Ada", to="1940")
    make_what_if(table.campaign, tmp_path / "copy.metanow", 0)
    with OpenCampaign(tmp_path / "copy.metanow") as campaign:
        copy = Table(campaign)
        copy.do("next_day")
        assert [it["to"] for it in copy.ask("players")["requests"]] == ["1930-01-01"]


def test_no_undo_takes_the_title_off_a_what_if(new_table, tmp_path):
    table = new_table(title="Port")
    table.do("edit_campaign", title="Port Sorrel", opening="It rains.")
    make_what_if(table.campaign, tmp_path / "copy.metanow")
    with OpenCampaign(tmp_path / "copy.metanow") as campaign:
        copy = Table(campaign)
        for verb, opening in (("undo", ""), ("redo", "It rains.")):
            copy.do(verb)
            state = copy.ask("state")
            assert (state["title"], state["opening"]) == ("Port Sorrel (what if)", opening)


@pytest.mark.parametrize(
    ("typed", "reached"),
    [
        ("30 years ago", "1930-06-01"),
        ("30 Years Back", "1930-06-01"),
        ("in 2 weeks", "1960-06-15"),
        ("1 month later", "1960-07-01"),
    ],
)
def test_a_jump_may_give_its_direction_in_words(new_table, typed, reached):
    table = new_table(travellers=[{"name": "Ada", "at": "1960-06-01"}])
    table.do("jump", who="Ada", to=typed)
    assert table.timescape["travellers"][0]["date"] == reached


def test_a_real_die_is_asked_for_with_the_numbers_to_beat(new_table):
    table = new_table(travellers=[{"name": "Ada", "at": "1930", "skill": 1}])
    assert "(strength 0, inertia 4, skill 1)" in table.refuses("needs_die", "next_day", dice=[])
    table.do("attempt", who="Ada", count=2)
    assert "(strength 1, inertia 4)" in table.refuses("needs_die", "next_day", dice=[9, 6, 6])


def test_the_same_jotting_is_not_added_twice(new_table):
    table = new_table()
    table.do("jot", line="1931, the flood")
    assert "“The flood” (1931)" in table.refuses("name_taken", "jot", line="1931: The Flood")
    assert table.do("jot", line="1932, the flood")["id"] == "the-flood-2"


def test_a_reminder_with_no_time_is_told_only_that(new_table):
    assert "both" not in new_table().refuses("bad_field", "add_reminder", text="Tea")


def test_a_journal_reads_none_of_the_many_events_that_came_later(new_table, monkeypatch):
    events = [{"id": f"Old {year}", "date": year, "title": "Old"} for year in (1931, 1941, 2031)]
    table = new_table(events=events, travellers=[{"name": "Ada", "at": "1950"}])
    for year in range(1925, 1945):
        table.do("add_event", date=year, title="New")
    monkeypatch.delattr(journals, "events_between")
    left_with = table.ask("journal", who="Ada")["left_with"]
    assert [it["event"] for it in left_with] == ["Old 1931", "Old 1941"]


def test_a_scenario_of_many_events_is_all_in_its_travellers_journals(new_table):
    events = [{"date": "1931", "title": f"Day {number}"} for number in range(600)]
    table = new_table(events=events, travellers=[{"name": "Ada", "at": "1950"}])
    assert len(table.ask("journal", who="Ada", limit=1000)["left_with"]) == 600


def test_a_reported_deed_is_not_quietly_done_on_another_date(new_table):
    table = new_table(travellers=[{"name": "Ada", "at": "1928"}])
    table.do("request_deed", who="Ada", text="I burn the ledger.")
    table.do("jump", who="Ada", to="1962")
    assert "1 Jan 1928" in table.refuses("moved_on", "accept_request", who="Ada")
    table.do("accept_request", who="Ada", force=True)
    assert table.ask("events")["events"][0]["date"] == "1962-01-01"


@pytest.mark.parametrize("machine", [{}, {"range_years": 30}])
def test_the_embedded_cannot_ask_for_the_future(new_table, machine):
    table = new_table(travellers=[{"name": "Ada", **machine}])
    table.refuses("outside_timescape", "request_jump", who="Ada", to="2030")


@pytest.mark.parametrize(("events", "waiting"), [(4, 2), (60, None)])
def test_a_long_agenda_is_counted_without_being_read(new_table, events, waiting):
    pairs = [
        {"id": number, "date": "1930-01-10", "title": "X", "causes": [number - 1] * (number % 2)}
        for number in range(events)
    ]
    table = new_table(events=pairs, waves=[{"date": "1930", "strength": 9}])
    table.do("next_day")
    with table.campaign.snapshot() as snapshot:
        shown = to_decide(snapshot.view, 2)
    assert (shown["total"], shown["waiting"], shown["more"]) == (events, waiting, events - 2)
    assert [card.asked.event.id for card in shown["cards"]] == ["0", "2"]


def test_a_wipe_at_the_present_asks_with_the_strength_of_the_present(new_table):
    """The mover has merged by then, so its 9 is no part of the threshold."""
    events = [{"id": "vote", "date": "2020-08-02", "title": "The vote", "key": False}]
    table = new_table(events=events, travellers=[{"name": "Ada", "at": "2020-08-01"}])
    table.do("deed", who="Ada", text="A bribe", affects=["vote"])
    table.do("next_day")
    table.do("answer", event="vote", answer="breaks", text="The vote is bought")
    table.do("add_wave", date="2020-07-30", strength=9)
    table.do("next_day")
    asked = table.ask("state")["questions"]
    assert [(it["event"], it["threshold"]) for it in asked] == [("vote", 1 + 0 - 3)]
