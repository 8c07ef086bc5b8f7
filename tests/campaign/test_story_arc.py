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


def hanging(campaign):
    asked = campaign.ask("arc")["hanging"]
    return [it["event"] for it in campaign.ask("questions")["questions"] if it["id"] in asked]


@pytest.fixture
def ending(tmp_path):
    """The notices never went up, and seven questions lie between that and Wren's birth."""
    keys = {"bonds": [{"who": "Ana", "to": "Wren"}], "rules": {"way": "evening"}}
    with create(tmp_path, "sallow", **keys) as campaign:
        rewrite_in_the_past(campaign, "notices", "1957-03-01")
        campaign.do("begin_ending")
        yield campaign


def test_the_dice_answer_all_that_leads_up_to_a_bond_and_leave_the_bond_to_the_table(ending):
    assert hanging(ending) == ["league"]
    ending.do("leave_to_dice", dice=[10])
    assert hanging(ending) == ["wren"]
    assert standings(ending) == {"Wren": "in_doubt"}
    assert "“Ash’s confession goes astray” went just as before." in ending.story()
    assert "and “A wedding at the huts” never happened." in ending.story()
    assert refusal_of(ending, "leave_to_dice").code == "unknown_question"
    assert ending.check()["ok"]
    ending.do("undo")
    assert hanging(ending) == ["league"]


def test_what_diverges_when_it_is_left_to_the_dice_did_not_happen(ending):
    ending.do("leave_to_dice", dice=[1])
    assert "just as before" not in ending.story()
    assert "“Ash’s confession goes astray”, “The inquiry" in ending.story()


def test_the_dice_leave_alone_an_answer_that_is_being_voted_on(ending):
    ending.do("propose_answer", who="Ana", event="league", answer="holds")
    assert refusal_of(ending, "leave_to_dice").code == "unknown_question"


def test_the_dice_answer_only_at_an_ending_with_no_gm(ending):
    ending.do("resume_story")
    assert refusal_of(ending, "leave_to_dice").code == "wrong_stage"
    ending.do("become_joined", gm=True)
    ending.do("begin_ending")
    assert refusal_of(ending, "leave_to_dice").code == "has_gm"


@pytest.mark.parametrize("example", ["sallow", "haddock"])
def test_a_story_is_told_without_the_advice_in_its_opening(tmp_path, example):
    with create(tmp_path, example) as campaign:
        for story in (campaign.story(), campaign.story(html=True)):
            assert "you find that you are dreaming." in story
            assert "home date" not in story
            assert "A way to begin" not in story


def test_a_story_gives_the_question_that_the_bonds_answer(sallow):
    assert "was asked: *What do you owe them" in sallow.story()
