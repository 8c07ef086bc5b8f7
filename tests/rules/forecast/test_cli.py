import json
from xml.etree import ElementTree

import pytest

from tests.terminal import says

NAME = "<b>Ada & Co</b>"


def run(*words, status=0):
    return says(words, status=status)


@pytest.fixture
def chase(new_table):
    return new_table(
        title="</title>",
        rules={"diverge_bonus": 3},
        waves=[{"date": "1944-01-01", "strength": 8}],
        travellers=[{"name": NAME, "at": "1945-06-01"}],
        events=[{"date": "1944-06-06", "title": "The landings"}],
    )


def test_odds_need_no_campaign_but_follow_one_that_is_given(chase):
    diverge = ("odds", "diverge", "--strength", 5, "--inertia", 4)
    assert run(*diverge).split("diverges")[1].split()[:2] == ["20%", "1/5"]
    assert (
        json.loads(run(*diverge, "--campaign", chase.path, "--json"))["odds"]["diverges"] == "2/5"
    )
    assert "0.794643538428" in run("odds", "outlook", "--strength", 5, "--inertia", 6)


def test_a_forecast_is_told_in_sentences(chase):
    told = run("forecast", chase.path, "--seed", 1)
    assert f"In 2 days, the wave of 1944 reaches {NAME} on 3 Jun 1945." in told
    assert (
        "passes “The landings” (6 Jun 1944).\n    The chance that it diverges is 50%. (exact)"
        in told
    )
    assert "1940–1959 has inertia 6 today." in told


def test_a_short_forecast_says_what_lies_beyond_it(chase):
    told = run("forecast", chase.path, "--days", 1)
    assert f"Further ahead, the wave of 1944 reaches {NAME} in 2 days." in told


def test_a_plan_is_given_beside_nobody_moving_as_json_and_as_a_plot(chase, tmp_path):
    plan = ("--jump", 1, NAME, "-20 years", "--attempts", 1, NAME, 4)
    svg = tmp_path / "plan.svg"
    reply = json.loads(run("forecast", chase.path, *plan, "--seed", 1, "--json", "--svg", svg))
    assert {"ok": True, **reply["nobody_moves"]} == chase.ask("forecast", seed=1)
    assert reply["waves"][-1]["label"] == f"{NAME}’s wave of 1925"
    words = " ".join(ElementTree.parse(svg).getroot().itertext())
    assert all(part in words for part in ("If nobody moves", "With the plan", NAME, "</title>"))


def test_a_plot_is_never_written_over_a_campaign(chase):
    assert "ends in .svg" in run("forecast", chase.path, "--svg", chase.path, status=1)
    assert chase.timescape["meta_day"] == 0


def test_dream_has_no_forecast(new_table):
    assert "plays Dream" in run("forecast", new_table(game="dream").path, status=1)


def test_what_ifs_go_in_the_data_folder_under_names_of_their_own(chase):
    paths = {json.loads(run("what-if", chase.path, "--json"))["path"] for _ in range(2)}
    assert len(paths) == 2
    assert run("list").count("(what if)") == 2
