"""Playing in a calendar of one's own."""

import pytest

from metanow import MetanowError
from tests.dates.calendars import VALE_KEYS

VALE = {
    "calendar": VALE_KEYS,
    "timescape": {"past": "100", "present": "20 High Sun 300 AF", "cell_years": 100},
    "travellers": [{"name": "Ada", "at": "15 Thaw 212", "range_years": 30}],
}
MONTHS = [month["name"] for month in VALE_KEYS["months"]]


def test_two_calendars_are_played_side_by_side(new_table):
    vale, earth = new_table(**VALE), new_table(travellers=[{"name": "Ada", "at": "1977-01-15"}])
    for table in (vale, earth, vale, earth):
        table.do("jump", who="Ada", to="+1 month")
    assert vale.timescape["travellers"][0]["date"] == "15 High Sun 212 AF"
    assert earth.timescape["travellers"][0]["date"] == "1977-03-15"
    assert "“may” is no month" in vale.refuses("bad_date", "add_event", date="May 212", title="A")
    earth.refuses("bad_date", "add_event", date="Thaw 1931", title="A")


def test_speeds_ranges_and_cells_are_in_its_own_weeks_months_and_years(new_table):
    table = new_table(**VALE | {"waves": [{"date": "28 Ember 150"}, {"date": "1 Thaw 250"}]})
    assert "15 Thaw 182 AF to 15 Thaw 242 AF" in table.refuses(
        "out_of_range", "jump", who="Ada", to="243"
    )
    forecast = table.ask("forecast", days=1, futures=1)
    table.do("next_day")
    state = table.timescape
    dates = ["28 Ember 151 AF", "16 Thaw 212 AF", "3 Thaw 250 AF"]
    assert [wave["date"] for wave in state["waves"]] == dates
    assert [wave["date"] for wave in forecast["waves"]] == dates
    assert [cell["start"] for cell in state["cells"]] == [f"1 Thaw {n}00 AF" for n in (1, 2, 3)]


def test_a_new_name_reaches_every_date_and_is_undone(new_table):
    table = new_table(**VALE)
    table.do("add_event", date="Thaw 150", title="The flood")
    table.do("rename_calendar", months=["Ember", MONTHS[1], "Thaw", *MONTHS[3:]], eras=["DR", "NE"])
    assert table.ask("events")["events"][0]["when"] == "Ember 150 DR"
    added = table.ask("log")["entries"][1]
    assert added["happened"][0]["subject"] == "the event “The flood” (Ember 150 DR)"
    assert added["command"]["date"] == "Ember 150 DR"
    table.do("undo")
    assert table.ask("calendar")["calendar"] == VALE_KEYS
    assert table.timescape["present"] == "20 High Sun 300 AF"


def test_only_names_can_change_and_only_to_good_ones(new_table):
    table = new_table(**VALE)
    assert "Give 7 names" in table.refuses("bad_calendar", "rename_calendar", months=["Thaw"])
    assert "like a month" in table.refuses("bad_calendar", "rename_calendar", before="Thaw")
    assert "keep their names" in new_table().refuses("bad_calendar", "rename_calendar", before="X")


def test_a_real_die_is_asked_for_in_the_calendars_names(new_table):
    table = new_table(**VALE)
    table.do("attempt", who="Ada")
    assert "Ada’s wave of 212 AF" in table.refuses("needs_die", "next_day", dice=[])


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"calendar": {"months": []}}, "calendar: The calendar has no months"),
        ({"calendar": {"month": []}}, "calendar.month: .* Did you mean “months”"),
        ({"timescape": {"past": "1", "present": "1 Aug 20"}}, "timescape.present: .* no month"),
        ({"events": [{"date": "31 Thaw 5", "title": "A"}]}, r"events\[1\].date: .* 1 to 30"),
    ],
)
def test_a_faulty_scenario_says_where(new_table, keys, message):
    with pytest.raises(MetanowError, match=message):
        new_table(**VALE | keys)


def test_an_events_date_may_be_a_range(new_table):
    table = new_table()

    def dates():
        event = table.ask("event", event="war")
        return event["when"], event["end"]

    table.do("add_event", id="war", date="1914-18", title="The war")
    assert dates() == ("1914", "1918")
    table.do("edit_event", event="war", date="1945-present")
    assert dates() == ("1945", None)
    table.refuses("bad_field", "edit_event", event="war", date="1914-18", end="1919")
    table.do("remove_event", event="war")
    table.do("jot", line="July 1-3, 1863: War")
    assert dates() == ("1 Jul 1863", "3 Jul 1863")


def test_a_jotted_date_far_from_the_timescape_is_pointed_out(new_table):
    table = new_table()
    assert "doubt" not in table.do("jot", line="1890, the harbour")
    assert table.do("jot", line="6 Jun 44, the landing")["doubt"] == (
        "That is long before the timescape. If you mean 1944, type it in full."
    )


def test_a_deed_may_rewrite_a_vague_event_on_any_day_of_it(new_table):
    table = new_table(
        travellers=[{"name": "Ada", "at": "10 Jan 1945"}],
        events=[{"id": it, "date": it, "title": "Snow"} for it in ("winter 1944", "autumn 1944")],
    )
    table.refuses("not_today", "deed", who="Ada", rewrites="autumn 1944", text="It is mild.")
    table.do("deed", who="Ada", rewrites="winter 1944", text="It is mild.")
