"""A scenario holds changes in flight and all that a GM prepares, or says what it leaves out."""

import random

import pytest

from metanow.base.errors import MetanowError
from metanow.campaign.scenario_file import read_scenario
from metanow.exchange.exporting import export, export_with_notes
from tests.midplay import GAMES
from tests.rules.history.test_people_at_random import check, random_line

OPENING = """
[timescape]
past = "1920"
present = "1960"
inertia = [4, 4, 4]

[[waves]]
name = "Kord's wave"
date = "1931"
origin = "1926"
strength = 5

[[travellers]]
name = "Ada"
at = "1935"

[[entities]]
name = "Rosa"

[[events]]
id = "leaflets"
date = "1926"
title = "The leaflets"

[[events]]
id = "rising"
date = "1933"
title = "The rising"
causes = ["leaflets"]

[[events]]
id = "escape"
date = "1935"
title = "Rosa escapes"
happened = false

[[changes]]
event = "leaflets"
wave = "Kord's wave"
notice = "Nobody knows the song."

[[drafts]]
event = "rising"
name = "It fails"
text = "The rising is put down."
ends = ["Rosa"]
notice = "There are soldiers in the square."

[[plans]]
who = "Ada"
steps = [{ wait = 2 }, { do = "deed", rewrites = "escape" }]

[[hurries]]
wave = "Kord's wave"
days = 3

[[handouts]]
name = "A letter"
text = "Burn this."

[[prompts]]
table = "accidents"
add = true
prompts = ["{who} treads on a moth."]
"""


def worlds(table, dates=()):
    """Return all that is true on the date of each wave, without the ids that differ by right."""
    told = []
    for date in [*(dates or (it["date"] for it in table.timescape["waves"])), "present"]:
        events = table.ask("world", date=date)["events"]
        told.append([(it["id"], it["text"], it["status"]) for it in events])
        told.append(table.ask("entities", date=date)["entities"])
    asked = table.ask("state")["questions"]
    return told, sorted((it["event"], it["state"], it["threshold"]) for it in asked)


def test_a_change_is_only_in_the_wave_that_carries_it(new_table):
    table = new_table(OPENING)
    remembered = [table.ask("world", date=date)["events"] for date in ("1930", "1935")]
    assert [[it["id"] for it in events] for events in remembered] == [[], ["leaflets", "rising"]]
    table.do("skip", days=3)
    assert [it["event"] for it in table.ask("state")["questions"]] == ["rising"]


def test_all_that_was_prepared_reads_back_and_nothing_is_left_out(new_table):
    first = new_table(OPENING)
    text, notes = export_with_notes(first.campaign, "scenario")
    second = new_table(text)
    assert notes == ()
    for ask in ("drafts", "handouts", "prompt_tables"):
        assert second.ask(ask) == first.ask(ask)
    assert second.timescape["travellers"] == first.timescape["travellers"]
    assert second.timescape["waves"][0] == first.timescape["waves"][0]
    assert worlds(second) == worlds(first)
    assert read_scenario(text)["versions"][0]["notice"] == "Nobody knows the song."
    assert read_scenario(text)["prompts"] == read_scenario(OPENING)["prompts"]
    assert export(second.campaign, "scenario") == text


def test_export_says_what_it_leaves_out(new_table):
    table = new_table(OPENING)
    table.do("deed", who="Ada", text="Ada warns Rosa")
    table.do("reveal", text="Hello", everybody=True)
    assert export_with_notes(table.campaign, "scenario").notes == (
        "Left out: the travellers’ journals, today’s attempts and 1 reveal. "
        "Export the JSON to keep everything.",
        "Deeds stay, but as ordinary history, with nobody’s name on them, "
        "so no wave will wipe those of Ada.",
    )


@pytest.mark.parametrize("seed", range(4))
def test_mid_play_gives_the_same_worlds(new_table, seed):
    first = new_table(timescape={"past": "1920", "present": "1930", "inertia": [3]})
    chance = random.Random(seed)
    for step in range(1, 61):
        first.reply(random_line(first, chance))
        if step % 20 == 0:
            second = new_table(export(first.campaign, "scenario"))
            assert worlds(second) == worlds(first)
    with second.campaign.snapshot() as snapshot:
        check(snapshot.view)
    for table in (first, second):
        table.reply({"do": "hold_all"})
    assert worlds(second) == worlds(first)


@pytest.mark.parametrize("game", ["waves", "joined"])
def test_a_played_campaign_gives_the_same_worlds(new_table, game):
    scenario, play = GAMES[game]
    first = new_table(**scenario)
    play(first)
    second = new_table(export(first.campaign, "scenario"))
    dates = [it["date"] for table in (first, second) for it in table.timescape["waves"]]
    assert worlds(second, dates) == worlds(first, dates)


@pytest.mark.parametrize(
    ("version", "fault"),
    [
        ({"over": "v1"}, "No version “v1” is listed above"),
        ({"waves": ["1931"]}, "has not reached"),
        ({"state": "holds", "text": "x"}, "takes no text"),
        ({"state": "bends"}, "needs a text"),
    ],
)
def test_a_faulty_version_is_named(new_table, version, fault):
    versions = [{"id": "v1", "event": "rising"} | version]
    with pytest.raises(MetanowError, match=rf"versions\[1\].*{fault}"):
        new_table(**read_scenario(OPENING) | {"versions": versions})


def test_a_version_added_by_hand_puts_its_effects_in_question(new_table):
    versions = [{"id": "v1", "event": "leaflets", "text": "Wet", "waves": ["present"]}]
    table = new_table(**read_scenario(OPENING) | {"versions": versions, "changes": []})
    assert [it["event"] for it in table.ask("state")["questions"]] == ["rising"]
