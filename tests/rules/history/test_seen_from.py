import pytest


def told(table, **fields):
    return [(it["id"], it["text"]) for it in table.ask("events", **fields)["events"]]


@pytest.fixture
def split(carrow):
    """Where Ada stands, in 1930, Rosa was never born and there was a riot. Later on, neither."""
    carrow.do("jump", who="Ada", to="1930")
    carrow.do("rewrite", wave="1930", event="birth", text=None)
    carrow.do("add_event", wave="1930", id="riot", date="1929", title="riot")
    return carrow


def test_a_list_that_is_seen_from_somewhere_has_one_history(split):
    assert told(split, featuring="Rosa")[:2] == [("birth", None), ("rising", "rising")]
    assert told(split, seen_from="ada") == [("dance", "dance"), ("birth", None), ("riot", "riot")]
    assert told(split, seen_from="1945") == [(it, it) for it in ("dance", "birth", "rising")]
    world = split.ask("world", date="present")["events"]
    assert told(split, seen_from="present") == [(it["id"], it["text"]) for it in world]


def test_the_other_filters_go_by_that_history(split):
    assert told(split, seen_from="Ada", only="changed") == [("birth", None), ("riot", "riot")]
    assert told(split, seen_from="present", only="changed") == []
    assert told(split, seen_from="Ada", featuring="Rosa", until="2000") == [("birth", None)]
    assert split.ask("events", seen_from="Ada", limit=3)["more"] is False


@pytest.mark.parametrize(("where", "code"), [("Adda", "bad_date"), ("2100", "outside_timescape")])
def test_nothing_is_seen_from_nowhere(split, where, code):
    assert split.reply({"ask": "events", "seen_from": where})["error"]["code"] == code
