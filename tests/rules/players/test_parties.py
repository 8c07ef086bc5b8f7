"""What players keep when their party splits and rejoins."""

import pytest

from metanow.campaign.seat import Seat


@pytest.fixture
def table(new_table):
    table = new_table(travellers=[{"name": "Heirs", "at": "1950"}])
    table.do("set_detector", who="Heirs", grade="waves", range_years=5)
    table.do("reveal", text="First", to=["Heirs"])
    table.do("next_day")
    table.do("reveal", text="For all", everybody=True)
    table.do("split", who="Heirs", name="Scouts")
    return table


def told(table, who):
    return [it["words"] for it in table.ask("known", who=who)["revealed"]]


def test_a_new_half_knows_what_the_party_did_and_no_more_from_then_on(table):
    whole, half = (table.ask("known", who=it)["traveller"] for it in ("Heirs", "Scouts"))
    assert half == whole | {"name": "Scouts"}
    table.do("reveal", text="Later", to=["Heirs"])
    assert told(table, "Scouts") == ["For all", "First"]


def test_a_rejoined_party_knows_each_thing_once_in_the_order_of_its_days(table):
    table.do("reveal", text="Scouted", to=["Scouts"])
    table.do("next_day")
    table.do("reveal", text="Latest", to=["Heirs"])
    table.do("rejoin", who="Scouts", into="Heirs")
    assert told(table, "Heirs") == ["Latest", "Scouted", "For all", "First"]


def test_a_seat_follows_its_half_into_the_party_and_back_on_undo(table):
    seat = Seat("s1", "Sam", "t2")
    table.do("rejoin", who="Scouts", into="Heirs")
    assert (
        table.campaign.send({"ask": "known", "who": "Heirs"}, seat)["traveller"]["name"] == "Heirs"
    )
    assert table.campaign.send({"do": "request_jump", "who": "Heirs", "to": "1960"}, seat)["ok"]
    table.do("undo")
    assert table.campaign.send({"ask": "known", "who": "Scouts"}, seat)["ok"]


def test_a_waiting_request_is_answered_before_a_rejoin_and_may_name_a_place(table):
    table.do("request_jump", who="Scouts", to="1960", place="Carrow")
    table.refuses("request_waiting", "rejoin", who="Scouts", into="Heirs")
    table.do("accept_request", who="Scouts")
    table.do("reveal", what="whereabouts", of="Scouts", to=["Heirs"])
    [item] = table.ask("known", who="Heirs")["revealed"][0]["items"]
    assert item["text"] == "Scouts: seen on this date, in Carrow."
