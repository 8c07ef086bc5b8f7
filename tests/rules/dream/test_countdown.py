"""The countdown that the table sees."""

import tomllib

import pytest

from metanow.base.errors import MetanowError
from metanow.exchange.scenario import write_scenario
from tests.terminal import says


def left(table):
    return table.ask("dream")["dream"]["countdown"]["left"]


def test_each_dream_rolled_takes_a_step_and_play_goes_on_at_zero(table):
    table.do("set_countdown", name="Midnight", steps=2)
    seen = []
    for _ in range(3):
        table.roll(2)
        seen.append(left(table))
    assert (seen, len(table.texts)) == ([1, 0, 0], 3)


def test_the_host_moves_it_within_its_steps_and_takes_it_away(table):
    table.do("set_countdown", name="Dawn", steps=3, runs_on="hand")
    table.roll(2)
    assert left(table) == 3
    table.do("move_countdown", steps=5)
    assert left(table) == 0
    table.do("move_countdown", steps=-9)
    assert left(table) == 3
    table.do("remove_countdown")
    with pytest.raises(MetanowError, match="no countdown"):
        table.do("move_countdown")


def test_rounds_are_counted_only_in_joined(table):
    with pytest.raises(MetanowError, match="no rounds"):
        table.do("set_countdown", name="Dawn", steps=3, runs_on="rounds")
    table.do("become_joined", timescape={"past": "1900", "present": "2000"})
    table.do("set_countdown", name="Dawn", steps=3, runs_on="rounds")
    table.roll(2)
    table.do("next_day")
    assert left(table) == 2


def test_a_scenario_has_it_both_ways(new_table):
    countdown = {"name": "Midnight", "steps": 24, "runs_on": "dreams"}
    with new_table(game="dream", timescape=None, countdown=countdown).campaign.snapshot() as it:
        assert tomllib.loads(write_scenario(it.view).text)["countdown"] == countdown


def test_the_command_line_shows_it_with_the_rest(table):
    table.do("set_countdown", name="Dawn", steps=3)
    assert "Dawn: 3 dreams to go." in says(f"show '{table.campaign.file.path}'")
