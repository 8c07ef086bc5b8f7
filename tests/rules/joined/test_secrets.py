"""With a GM, a dreamer's seat learns nothing hidden from a reply or a refusal."""

import pytest

from metanow.base.errors import MetanowError
from metanow.campaign.seat import Seat
from metanow.exchange.exporting import export
from tests.rules.joined.support import EVENTS, sheet


def refusal(table, verb, /, **fields):
    with pytest.raises(MetanowError) as refused:
        table.send_as("Ana", verb, who="Ana", **fields)
    return refused.value.reply()


def seen(table):
    lines = [{"ask": "here", "who": "Ana"}, {"ask": "round"}, {"ask": "dream"}]
    return [table.campaign.send(line, table.seat("Ana")) for line in lines]


def test_hidden_play_changes_nothing_that_a_seat_can_ask(gm_table):
    gm_table.travel("1950-06-01")
    gm_table.do("reveal", to=["Ana"], what="event", of="ruin")
    before = seen(gm_table)
    assert [it["title"] for it in before[0]["ahead"]] == ["The ruin"]
    gm_table.do("add_event", date="1950-06-02", title="A plot")
    gm_table.do("add_traveller", name="Magpies", at="1950-06-01")
    gm_table.do("deed", who="Magpies", text="They hide it.", rewrites="spark", attempts=3)
    gm_table.do("rewrite", wave="present", event="ruin", text="Rebuilt.")
    assert seen(gm_table) == before


def test_a_hidden_event_is_refused_as_a_missing_one_is(gm_table):
    gm_table.travel("1950")
    aimed = {"attribute": "empathy", "text": "x", "affects": ["plot"]}
    missing = refusal(gm_table, "dream", **aimed)
    gm_table.do("add_event", date="1960", title="Plot")
    assert refusal(gm_table, "dream", **aimed) == missing
    assert gm_table.do("dream", who="Ana", **aimed)["ok"]


def test_a_journey_does_not_tell_how_far_the_present_has_run(gm_table):
    gm_table.travel("1950", "Ana", "Bo", "Cy", "Di")
    gm_table.do("next_day")
    assert "2020" not in str(refusal(gm_table, "journey", to="2500"))
    gm_table.send_as("Ana", "journey", who="Ana", to="present")
    assert gm_table.dream["proposal"]["to"] == "the present"
    gm_table.do("table_agrees")
    gm_table.do("go", who="Ana")
    assert gm_table.places["Ana"] == gm_table.timescape["present"]


def test_a_seat_cannot_find_or_take_over_a_gms_traveller_by_name(gm_table):
    gm_table.do("add_traveller", name="Magpie", at="1931")
    gm_table.campaign.send({"do": "add_dreamer", **sheet("Magpie")}, Seat("s", "Eve"))
    assert gm_table.ask("here", who="Magpie")["date"] == "2020-08-01"
    assert gm_table.places["Magpie"] == "1931-01-01"


def test_a_dreamer_with_a_hidden_travellers_name_is_called_by_their_own(gm_table):
    gm_table.do("add_traveller", name="Magpie", at="1931")
    gm_table.campaign.send({"do": "add_dreamer", **sheet("Magpie")}, Seat("s", "Eve"))
    line = {"ask": "known", "who": "Magpie"}
    own = gm_table.campaign.send(line, gm_table.seat("Magpie"))["traveller"]
    assert (own["name"], own["date"]) == ("Magpie", "2020-08-01")
    assert gm_table.campaign.send(line)["traveller"]["date"] == "1931-01-01"
    gm_table.do("reveal", what="whereabouts", of="Magpie (2)", everybody=True)
    assert "(2)" not in str(gm_table.ask("known"))


def test_a_dreamer_who_leaves_play_keeps_what_they_knew(gm_table):
    gm_table.travel("1950-06-01")
    gm_table.do("reveal", to=["Ana"], text="For Ana alone.")
    line, seat = {"ask": "known", "who": "Ana"}, gm_table.seat("Ana")
    before = gm_table.campaign.send(line, seat)
    gm_table.do("edit_dreamer", who="Ana", wakening=6)
    after = gm_table.campaign.send(line, seat)
    assert after["revealed"] == before["revealed"] != []
    assert after["traveller"] == before["traveller"] | {"in_play": False}
    assert "For Ana alone." in export(gm_table.campaign, "recap", who="Ana")
    assert gm_table.ask("players")["reveals"][0]["to"] == "Ana"


def test_their_phone_keeps_its_journal_its_reveals_and_its_recap(web):
    slug = web.create(game="joined", gm=True, dreamers=[sheet("Ana")], events=EVENTS)
    phone, seating = web.join(slug, "Pat"), web.seating(slug)
    seating.assign(seating.seats()[0].id, "d1")
    web.do(slug, "jump", who="Ana", to="1950-06-01")
    web.do(slug, "reveal", to=["Ana"], text="For Ana alone.")
    web.do(slug, "edit_dreamer", who="Ana", wakening=6)
    kept = {"journal": "The spark", "revealed": "For Ana alone.", "recap.md": "as known to Ana"}
    for page, words in kept.items():
        assert words in phone.get(f"/play/{slug}/{page}").text


def test_a_seat_buys_only_what_the_gm_has_offered(gm_table):
    gm_table.raise_a_question()
    assert refusal(gm_table, "buy_divergence", event="fire")["error"]["code"] == "forbidden"
    offer = gm_table.do("offer_question", event="fire")["offer"]
    assert gm_table.round["offers"] == [{"offer": offer, "title": "The fire", "when": "3 Jun 1950"}]
    gm_table.send_as("Ana", "buy_divergence", who="Ana", offer=offer)
    assert (gm_table.sheet("Ana")["wakening"], gm_table.round["offers"]) == (1, [])
    assert gm_table.world("1950-06-03") == ["It rains."]
