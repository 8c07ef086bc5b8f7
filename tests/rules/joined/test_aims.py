"""The events that a dreamer is offered to aim at."""

import pytest

from metanow.base.errors import MetanowError
from tests.rules.joined.support import sheet

YEARS = [{"date": str(year), "title": f"The harvest of {year}"} for year in range(1951, 1990)]
TUNNEL = {"id": "tunnel", "date": "1999", "title": "The tunnel falls"}


def here(table, **fields):
    return table.campaign.send({"ask": "here", "who": "Ana", **fields}, table.seat("Ana"))


def aim(table, **fields):
    return table.send_as("Ana", "dream", who="Ana", attribute="empathy", text="So.", **fields)


def test_a_far_event_is_found_by_its_words(new_joined):
    table = new_joined(events=[*YEARS, TUNNEL])
    table.travel("1950")
    assert here(table)["more"]
    found = here(table, search="TUNNEL")
    assert ([it["id"] for it in found["ahead"]], found["more"]) == (["tunnel"], False)


def test_with_a_gm_a_search_reads_only_what_the_dreamer_was_told(new_joined):
    table = new_joined(gm=True, events=[*YEARS, TUNNEL | {"notes": "sabotage"}])
    table.travel("1950")
    assert (here(table)["more"], here(table, search="tunnel")["ahead"]) == (False, [])
    table.do("reveal", what="event", of="tunnel", to=["Ana"])
    assert [it["title"] for it in here(table, search="túnnel")["ahead"]] == ["The tunnel falls"]
    assert here(table, search="sabotage")["ahead"] == []


def test_two_known_events_of_one_title_and_date_have_their_own_handles(gm_table):
    gm_table.travel("1950-06-02")
    for _ in range(2):
        gm_table.roll(2)
    handles = [it["id"] for it in here(gm_table)["today"]]
    assert len(set(handles)) == 2
    assert "key" not in "".join(handles)
    aim(gm_table, rewrites=handles[1])
    gm_table.do("table_agrees")
    gm_table.do("roll", who="Ana", dice=[2])
    assert gm_table.world("1950-06-02") == ["The spark", "So.", "I have the key."]


def test_a_known_event_is_named_by_its_id_but_never_by_one_that_counts(gm_table):
    gm_table.do("add_event", date="1930", title="I have the key.")
    gm_table.travel("1950-06-02")
    gm_table.roll(2)
    (deed,) = gm_table.ask("here", who="Ana")["today"]
    assert deed["id"] == "i-have-the-key-5"
    with pytest.raises(MetanowError, match="You know of no event"):
        aim(gm_table, rewrites=deed["id"])
    assert aim(gm_table, rewrites="i-have-the-key")["ok"]


def test_the_host_may_send_a_form_that_was_filled_through_a_seats_eyes(gm_table):
    gm_table.travel("1950-06-01")
    assert gm_table.propose(rewrites=here(gm_table)["today"][0]["id"])


def test_a_proposal_names_its_aim_only_to_those_who_know_of_it(web):
    slug = web.create(game="joined", gm=True, dreamers=[sheet("Ana"), sheet("Bo")], events=[TUNNEL])
    web.do(slug, "jump", who="Ana", to="1950")
    web.do(slug, "reveal", what="event", of="tunnel", to=["Ana"])
    web.do(slug, "dream", who="Ana", attribute="empathy", text="So.", affects=["tunnel"])
    pages = [web.host.get(f"/as-{dreamer}/{slug}/now").text for dreamer in ("d1", "d2")]
    assert ["bears on “The tunnel falls”" in page for page in pages] == [True, False]
