"""The journal entry for Foundry. `scripts/check_foundry.py` holds it to Foundry's own types."""

import json
import re

import pytest

from metanow.campaign.scenario_file import load_example
from metanow.exchange.exporting import export
from tests.exchange.support import refusal

_SECRET = re.compile(r'<section class="secret" id="secret-\w{16}">.*?</section>', re.S)


@pytest.fixture
def port(table):
    table.do("add_entity", name="Rosa", kind="person", notes="A spy.")
    table.do("add_event", id="flood", date="1931", title="The flood", notes="Kord did it.")
    table.do("add_event", id="wall", date="1950", title="The wall", features=["Rosa"])
    table.do("add_handout", name="A letter", text="Burn this.", notes="It is forged.")
    table.do("add_handout", name="A map", text="X marks it.")
    table.do("add_traveller", name="Ada", at="1940")
    table.do("reveal", what="event", of="flood", everybody=True)
    table.do("reveal", what="handout", of="A letter", everybody=True)
    table.do("reveal", what="handout", of="A map", to=["Ada"])
    return table


def pages(table, **options):
    return json.loads(export(table.campaign, "foundry", **options))["pages"]


def seen_by_players(pages):
    """As if the import had cleared each page's ownership, as it may."""
    return "".join(it["name"] + _SECRET.sub("", it["text"]["content"]) for it in pages)


def test_players_see_what_everybody_was_told_and_the_gm_sees_all(port):
    found = pages(port)
    assert [(it["name"], it["ownership"]["default"]) for it in found] == [
        *(("History", -1), ("Handouts", -1), ("For the GM: history", 0)),
        *(("For the GM: people and places", 0), ("For the GM: handouts", 0)),
    ]
    shown = seen_by_players(found)
    assert "The flood" in shown
    assert "Burn this." in shown
    for secret in ("The wall", "Rosa", "A spy.", "Kord did it.", "It is forged.", "X marks it."):
        assert secret in str(found)
        assert secret not in shown


def test_revealing_a_block_in_foundry_leaves_its_private_notes_hidden(port):
    blocks = _SECRET.findall(pages(port)[-1]["text"]["content"])
    assert [("Burn this." in it, "forged" in it) for it in blocks[:2]] == [
        (True, False),
        (False, True),
    ]


def test_a_party_is_told_an_event_once_and_with_its_date_as_given(table):
    table.do("add_event", id="flood", date="c. 1931", title="The flood", text="The sea comes in.")
    table.do("add_entity", name="Rosa", kind="person")
    table.do("add_event", date="c. 1940", title="A birth", begins=["Rosa"])
    table.do("reveal", what="event", of="flood", everybody=True)
    assert seen_by_players(pages(table, who="everybody")).count("The sea comes in.") == 1
    assert "c. 1940: Rosa is born." in str(pages(table))


def test_a_partys_file_holds_no_secret_at_all(port):
    text = export(port.campaign, "foundry", who="Ada")
    assert "X marks it." in text
    for secret in ("secret", "The wall", "Rosa", "Kord", "forged"):
        assert secret not in text


def test_with_no_gm_the_history_is_open(new_table):
    table = new_table(**load_example("sallow"))
    first = table.ask("events")["events"][0]["title"]
    assert first in seen_by_players(pages(table))


def test_words_are_neither_html_nor_a_roll_nor_a_macro(table):
    words = "</section><img src=x onerror=y> [[/r 1d6]] @UUID[Macro.abc] &Reference[x]"
    table.do("add_event", date="1931", title=words, text=f"{words}!")
    (page,) = pages(table)
    assert not re.search(r"<img|\[\[|@UUID|&amp;Reference", page["text"]["content"])
    assert seen_by_players([page]) == "For the GM: history"


def test_a_long_history_is_cut_into_pages_with_ids_of_their_own(new_table):
    table = new_table(events=[{"date": "1931", "title": f"Event {n}"} for n in range(120)])
    found = pages(table)
    assert [it["text"]["content"].count("<h2>") for it in found] == [50, 50, 20]
    assert len({it["_id"] for it in found if re.fullmatch("[A-Za-z0-9]{16}", it["_id"])}) == 3


def test_dream_has_no_history_to_give(new_table):
    refusal("wrong_game", export, new_table(game="dream").campaign, "foundry")
