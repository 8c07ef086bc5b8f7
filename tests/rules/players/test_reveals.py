import pytest

from metanow.rules.players import copies
from metanow.rules.players.reveals import events_as_told
from metanow.rules.waves.timescape import find_traveller
from tests.rules.players.support import revealed


def items(table, who="Ada"):
    return [tuple(item.values()) for item in revealed(table, who)[0]["items"]]


def test_a_party_is_told_alone_and_everybody_includes_latecomers(table):
    table.do("reveal", text="For Ada.", to=["ada", "Ada"])
    table.do("reveal", text="For all.", everybody=True)
    table.do("add_traveller", name="Cy")
    words = {who: [it["words"] for it in revealed(table, who)] for who in ("Ada", "Bo", "Cy", None)}
    assert words.pop("Ada") == ["For all.", "For Ada."]
    assert list(words.values()) == [["For all."]] * 3


def test_telling_each_party_apart_does_not_tell_the_table(table):
    table.do("reveal", text="Each thinks it a secret.", to=["Ada", "Bo"])
    assert revealed(table) == []
    assert revealed(table, "Bo")[0]["to_everybody"] is False


@pytest.mark.parametrize(
    ("secret", "item"),
    [
        ({"what": "event", "of": "The flood"}, ("1931", "The river rises.", None)),
        (
            {"what": "wave", "of": "The surge"},
            ("1 Jan 1949", "A wave of strength 9 stands here.", None),
        ),
        ({"what": "wave", "of": "1970"}, ("1 Jan 1970", "A wave of strength 0 stands here.", None)),
        ({"what": "wave", "of": "present"}, ("1 Aug 2020", "The present stands here.", None)),
        ({"what": "cell", "of": "1944"}, ("1940–1959", "The inertia here is 6.", None)),
        ({"what": "whereabouts", "of": "Bo"}, ("1 Jan 1970", "Bo: seen on this date.", None)),
    ],
)
def test_a_reveal_is_a_dated_copy(table, secret, item):
    table.do("reveal", **secret, to=["Ada"])
    table.do("edit_event", event="flood", text="A drought.")
    table.do("set_inertia", cell="1944", inertia=1)
    table.do("next_day")
    assert items(table) == [item]
    assert revealed(table, "Ada")[0]["meta_day"] == 0


def test_an_event_reads_differently_on_different_dates(table):
    table.do("rewrite", wave="The surge", event="flood", text=None)
    table.do("reveal", what="event", of="flood", at="1940", to=["Ada"])
    table.do("reveal", what="event", of="flood", at="1965", to=["Bo"])
    assert items(table) == [("1931", "“The flood” did not happen.", None)]
    assert items(table, "Bo") == [("1931", "The river rises.", None)]


def test_a_briefing_lays_memory_beside_the_world(table):
    table.do("rewrite", wave="1950-06-01", event="flood", text="The wall holds.")
    table.do("reveal", what="briefing", of="Ada", to=["Ada"])
    assert items(table) == [("1931", "The wall holds.", "The river rises.")]


def test_a_break_card_tells_each_party_only_its_own_losses(table):
    table.do("jump", who="Bo", to="1950-06-01")
    table.do("rewrite", wave="The surge", event="flood", text="The wall holds.")
    table.do("deed", who="Ada", text="Ada hides a key.")
    table.do("deed", who="Bo", text="Bo forges a will.")
    table.refuses("no_break", "reveal", what="break", of="Ada", to=["Ada"])
    table.do("skip")
    table.do("reveal", what="break", of="Ada", to=["Ada"])
    assert items(table) == [
        ("1931", "The wall holds.", "The river rises."),
        ("1 Jun 1950", "Your deed is wiped.", "Ada hides a key."),
    ]
    assert revealed(table, "Ada")[0]["words"].startswith("You are transformed.")
    assert "Bo" not in repr(table.ask("known", who="Ada"))


def test_the_history_they_left_with_is_secret_until_revealed(table, monkeypatch):
    assert "river" not in repr(table.ask("known", who="Ada"))
    table.do("rewrite", wave="present", event="flood", text="The wall holds.")
    table.do("reveal", what="memory", of="Ada", to=["Ada"])
    assert items(table) == [("1931", "The river rises.", None), ("1960", "The dam is built", None)]
    monkeypatch.setattr(copies, "MOST_COPIED", 1)
    table.do("reveal", what="memory", of="Ada", to=["Ada"])
    assert items(table) == [("1960", "The dam is built", None)]
    assert revealed(table, "Ada")[0]["words"] == "These are the latest 1."


def test_taking_a_reveal_back_leaves_what_was_told_before(table):
    def flood_as_told():
        with table.campaign.snapshot() as snapshot:
            told = events_as_told(snapshot.view, find_traveller(snapshot.view, "Ada")).get("flood")
        return told and told.text

    table.do("reveal", what="event", of="flood", to=["Ada"])
    table.do("edit_event", event="flood", text="A drought.")
    table.do("reveal", what="event", of="flood", to=["Ada"])
    assert flood_as_told() == "A drought."
    table.do("remove_reveal", id="k2")
    assert (flood_as_told(), len(revealed(table, "Ada"))) == ("The river rises.", 1)
    table.do("remove_reveal", id="K1")
    assert (flood_as_told(), revealed(table, "Ada")) == (None, [])
    table.refuses("unknown_reveal", "remove_reveal", id="k1")


@pytest.mark.parametrize(
    ("code", "fields"),
    [
        ("bad_field", {"text": "To whom?"}),
        ("bad_field", {"text": "Both.", "to": ["Ada"], "everybody": True}),
        ("bad_field", {"to": ["Ada"]}),
        ("bad_field", {"what": "wave", "to": ["Ada"]}),
        ("bad_field", {"what": "wave", "of": "present", "at": "1950", "to": ["Ada"]}),
        ("not_reached", {"what": "event", "of": "dam", "at": "1950", "to": ["Ada"]}),
        ("unknown_traveller", {"text": "Hello.", "to": ["Ada", "Zed"]}),
    ],
)
def test_a_doubtful_reveal_tells_nobody(table, code, fields):
    table.refuses(code, "reveal", **fields)
    assert revealed(table, "Ada") == []
