"""A story's beginning, its bonds and its ending, played through the protocol."""

import pytest

import metanow
from metanow.campaign.scenario_file import load_example
from tests.support import refusal_of

DREAMERS = [{"name": it, "foresight": 4, "selfhood": 3, "empathy": 3} for it in ("Ana", "Bo")]


def create(tmp_path, example, **keys):
    scenario = load_example(example) | {"dreamers": DREAMERS, "rules": {}} | keys
    return metanow.create(tmp_path / "story.metanow", scenario)


@pytest.fixture
def sallow(tmp_path):
    bonds = [{"who": "Ana", "to": "Wren"}, {"who": "Bo", "tie": "Davy", "why": "Five pounds."}]
    with create(tmp_path, "sallow", bonds=bonds) as campaign:
        yield campaign


def standings(campaign):
    return {it["to"]: it["standing"] for it in campaign.ask("arc")["bonds"]}


def rewrite_in_the_past(campaign, event, date):
    campaign.do("add_wave", date=date)
    campaign.do("rewrite", wave=date, event=event, text=None)


def test_bonds_are_safe_in_the_original_history(sallow):
    assert standings(sallow) == {"Wren": "safe", "Davy Rudd": "safe"}


def test_a_change_that_is_still_on_its_way_counts_at_the_end(sallow):
    rewrite_in_the_past(sallow, "works", "1965-01-01")
    assert standings(sallow) == {"Wren": "safe", "Davy Rudd": "safe"}
    sallow.do("begin_ending")
    assert standings(sallow) == {"Wren": "lost", "Davy Rudd": "saved"}
    sallow.do("undo")
    assert standings(sallow)["Wren"] == "safe"


def test_silence_saves_nobody(sallow):
    rewrite_in_the_past(sallow, "report", "1957-01-01")
    sallow.do("begin_ending")
    assert standings(sallow)["Wren"] == "in_doubt"
    assert refusal_of(sallow, "close_story").code == "unsettled"
    while hanging := sallow.ask("arc")["hanging"]:
        sallow.do("answer", id=hanging[0], answer="holds")
    assert sallow.do("close_story")["closed"]
    assert standings(sallow) == {"Wren": "safe", "Davy Rudd": "safe"}
    assert sallow.check()["ok"]


def test_a_change_made_during_the_ending_is_asked_about_too(sallow):
    sallow.do("begin_ending")
    rewrite_in_the_past(sallow, "report", "1957-01-01")
    assert not sallow.do("close_story")["closed"]
    assert sallow.ask("arc")["hanging"]


def test_a_bond_to_an_event_is_lost_when_it_goes_otherwise(sallow):
    sallow.do("set_bond", who="Ana", to="That dance", tie="wedding")
    sallow.do("set_bond", who="Ana", to="That dance", why="I led.")
    sallow.do("add_wave", date="1965-12-01")
    sallow.do("rewrite", wave="1965-12-01", event="wedding", text="Rosa marries another.")
    assert standings(sallow)["That dance"] == "lost"
    sallow.do("remove_event", event="wedding")
    assert standings(sallow)["That dance"] == "safe"


def test_story_questions_must_be_answered_and_belong_to_one_story(tmp_path):
    with create(tmp_path, "ferry", beginning={}) as ferry:
        assert ferry.ask("arc")["stage"] == "setting_up"
        asked = {ferry.do("add_story_question", text="Who swims?")["id"] for _ in range(2)}
        assert asked == {"q1"}
        ferry.do("begin_story")
        assert refusal_of(ferry, "write_epilogue", who="Bo", text="Soon.").code == "wrong_stage"
        ferry.do("begin_ending")
        assert "Who swims?" in refusal_of(ferry, "close_story").message
        ferry.do("settle_story_question", question="who swims?", answer="Wick.")
        ferry.do("close_story")
        arc = ferry.ask("arc")
        assert (arc["story"], arc["stage"], arc["questions"]) == (2, "setting_up", [])


def test_a_bond_in_a_players_own_words_follows_its_person_into_a_merge(sallow):
    sallow.do("set_bond", who="Ana", to="My little sister", tie="Wren")
    sallow.do("add_entity", name="The ferry girl")
    sallow.do("merge_entities", entity="Wren", into="The ferry girl")
    sallow.do("add_event", wave="present", date="1980", title="A fall", ends=["The ferry girl"])
    assert standings(sallow)["My little sister"] == "lost"
