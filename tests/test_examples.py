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


@pytest.mark.parametrize("name", ["chase", "sallow"])
def test_an_example_opens_with_people_and_no_loose_end(tmp_path, name):
    with metanow.create(tmp_path / "example.metanow", example=name) as campaign:
        assert {"exists", "ended"} == set(statuses(campaign).values())
        assert campaign.ask("loose_ends")["loose_ends"] == []
        assert campaign.ask("questions")["questions"] == []


def test_saving_davy_by_stopping_the_dam_loses_wren(sallow):
    assert statuses(sallow).items() >= {"Davy Rudd": "ended", "Wren": "exists"}.items()
    sallow.do("rewrite", wave="present", event="notices", text=None)
    saved = {"Davy Rudd": "exists", "Wren": "never", "Nether Sallow": "exists"}
    while asked := [it for it in sallow.ask("questions")["questions"] if it["state"] == "open"]:
        sallow.do("answer", id=asked[0]["id"], answer="holds")
    assert statuses(sallow).items() >= saved.items()


def test_davy_can_be_saved_at_the_tunnel_and_wren_kept(sallow):
    sallow.do("rewrite", wave="present", event="tunnel", text="The shift is called out in time.")
    assert statuses(sallow).items() >= {"Davy Rudd": "exists", "Wren": "exists"}.items()
