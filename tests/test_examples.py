"""The people of the examples that come with Metanow."""

import pytest

import metanow


@pytest.fixture
def sallow(tmp_path):
    with metanow.create(tmp_path / "sallow.metanow", example="sallow") as campaign:
        yield campaign


def statuses(campaign):
    reply = campaign.ask("entities", date="present")
    return {it["name"]: it["status"] for it in reply["entities"]}


@pytest.mark.parametrize("name", ["chase", "sallow", "haddock"])
def test_an_example_opens_with_people_and_no_loose_end(tmp_path, name):
    with metanow.create(tmp_path / "example.metanow", example=name) as campaign:
        assert {"exists", "ended"} == set(statuses(campaign).values())
        assert campaign.ask("loose_ends")["loose_ends"] == []
        assert campaign.ask("questions")["questions"] == []


def test_saving_davy_by_stopping_the_dam_loses_wren(sallow):
    sallow.do("set_rules", way="written")
    assert statuses(sallow).items() >= {"Davy Rudd": "ended", "Wren": "exists"}.items()
    sallow.do("rewrite", wave="present", event="notices", text=None)
    saved = {"Davy Rudd": "exists", "Wren": "never", "Nether Sallow": "exists"}
    while asked := [it for it in sallow.ask("questions")["questions"] if it["state"] == "open"]:
        sallow.do("answer", id=asked[0]["id"], answer="holds")
    assert statuses(sallow).items() >= saved.items()


def test_davy_can_be_saved_at_the_tunnel_and_wren_kept(sallow):
    sallow.do("rewrite", wave="present", event="tunnel", text="The shift is called out in time.")
    assert statuses(sallow).items() >= {"Davy Rudd": "exists", "Wren": "exists"}.items()


def priced_questions(campaign):
    """Let whatever has lost a need fall and all else hold, and return the events that fell."""
    fallen = []
    while asked := [it for it in campaign.ask("questions")["questions"] if it["state"] == "open"]:
        priced = asked[0]["holding"]["priced"]
        campaign.do("answer", id=asked[0]["id"], answer="breaks" if priced else "holds")
        fallen += [asked[0]["event"]] * priced
    return fallen


def test_in_one_evening_the_table_is_asked_about_wren_at_a_price(sallow):
    sallow.do("rewrite", wave="present", event="notices", text=None)
    assert {"wedding", "wren"} <= set(priced_questions(sallow))
    assert statuses(sallow).items() >= {"Davy Rudd": "exists", "Wren": "never"}.items()


def test_sinking_the_haddock_sinks_the_lifeboat_and_loses_minnow(tmp_path):
    with metanow.create(tmp_path / "haddock.metanow", example="haddock") as haddock:
        haddock.do("rewrite", wave="present", event="contract", text=None)
        assert {"walkout", "lifeboat", "rescue", "minnow"} <= set(priced_questions(haddock))
        assert statuses(haddock)["Minnow"] == "never"
