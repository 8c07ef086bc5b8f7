"""The screens for bonds, the set-up and the ending."""

import pytest

from metanow.campaign.scenario_file import load_example
from metanow.campaign.story.beginning import openings
from metanow.views.story import strip
from tests.crawling import crawl
from tests.rules.joined.support import sheet

NASTY = "\"'></textarea><xss>"
BONDS = [{"who": "Ana", "to": "Wren"}, {"who": "Bo", "to": "Davy"}]


def sallow(web, **keys):
    arc = {"dreamers": [sheet("Ana"), sheet("Bo")], "bonds": BONDS, "rules": {}}
    return web.create(**load_example("sallow") | arc | keys)


def page(web, slug, door, address=""):
    response = web.host.get(f"/{door}/{slug}/{address}")
    assert response.status_code == 200, response.text
    return response.text


def do(web, slug, verb, **fields):
    reply = web.do(slug, verb, **fields)
    assert reply["ok"], reply


def undo_the_dam(web, slug, wave="1966-06-01"):
    do(web, slug, "add_wave", date=wave)
    do(web, slug, "rewrite", wave=wave, event="works", text=None)


def test_a_bond_is_told_to_its_player_first(web):
    slug = sallow(web)
    undo_the_dam(web, slug)
    assert "never born" in page(web, slug, "as-d1", "now")
    assert "never born" not in page(web, slug, "as-d2", "now")
    assert "standing lost" not in page(web, slug, "as-d2", "dreamers")
    do(web, slug, "share_bond", who="Ana")
    assert "standing lost" in page(web, slug, "as-d2", "dreamers")


def test_a_bond_leads_the_card_of_the_wave_that_takes_it(web):
    slug = sallow(web)
    undo_the_dam(web, slug, "1966-02-27")
    do(web, slug, "jump", who="Ana", to="1966-04-01")
    do(web, slug, "next_day")
    card = page(web, slug, "as-d1", "now").partition("A wave breaks over Ana")[2]
    assert card.index("Ana’s bond is lost") < card.index("The past is not")


def test_with_a_gm_a_player_learns_only_what_they_are_told(web):
    slug = sallow(web, gm=True)
    before = page(web, slug, "as-d1", "now")
    undo_the_dam(web, slug)
    assert page(web, slug, "as-d1", "now") == before
    assert "Rosa" not in page(web, slug, "as-d1", "bond")
    assert "Tell Ana" in page(web, slug, "table", "timescape")
    do(web, slug, "reveal_bond", who="Ana")
    told = page(web, slug, "as-d1", "now")
    assert "Your bond is lost" in told
    assert "never born" not in told


@pytest.mark.parametrize("shown", [True, False])
def test_a_gm_chooses_whether_to_show_the_world(web, shown):
    slug = sallow(web, gm=True)
    undo_the_dam(web, slug)
    do(web, slug, "begin_ending")
    do(web, slug, "close_story", show_world=shown)
    for address in ("story", "story.html", "story.md"):
        assert ("never born" in page(web, slug, "as-d2", address).lower()) == shown


def test_the_saved_story_stands_alone_and_puts_people_first(web):
    slug = sallow(web)
    undo_the_dam(web, slug)
    do(web, slug, "add_story_question", text=NASTY)
    do(web, slug, "set_bond", who="Bo", to=NASTY, why=NASTY, tie="Davy")
    do(web, slug, "begin_ending")
    do(web, slug, "settle_story_question", question="q1", answer=NASTY)
    do(web, slug, "write_epilogue", who="Ana", text=f"I keep her spoon. {NASTY}")
    for door in ("table", "as-d2"):
        for address, response in crawl(web.host, f"/{door}/{slug}/", each=1).items():
            assert response.status_code == 200, address
            assert "<xss" not in response.text or address.partition("?")[0].endswith(".md"), address
    do(web, slug, "close_story")
    do(web, slug, "rewrite", wave="present", event="foundry", text="Afterwards.")
    saved = page(web, slug, "as-d1", "story.html")
    in_order = ["I keep her spoon.", "The world you made", "Never born", "A wedding at the huts"]
    assert sorted(in_order, key=saved.index) == in_order
    assert not [it for it in ("<xss", "src=", "href=", "<script", "Afterwards.") if it in saved]


def test_the_small_picture_is_left_alone_by_a_vote(web, monkeypatch):
    slug = sallow(web)
    assert 'class="strip"' in page(web, slug, "as-d1", "now")
    monkeypatch.setattr(strip, "Strip", None)
    do(web, slug, "dream", who="Ana", attribute="empathy", text="A bell.")
    do(web, slug, "vote", who="Bo", agree=True)
    assert 'class="strip"' in page(web, slug, "table", "play")


@pytest.mark.parametrize("name", openings())
def test_an_opening_brings_its_own_questions(web, name):
    slug = web.create(game="dream", timescape=None, dreamers=[sheet("Ana")], beginning={})
    do(web, slug, "set_opening", example=name)
    asked = openings()[name]["beginning"]["bond_questions"][0]
    assert asked in page(web, slug, "as-d1", "bond")
    do(web, slug, "set_opening", text="We are in a lift.")
    assert asked not in page(web, slug, "as-d1", "bond")


def test_players_with_a_gm_draw_prompts_that_name_nobody_hidden(web):
    slug = sallow(web, gm=True, prompts=[{"table": "frays", "prompts": ["{who} sees {person}."]}])
    assert "Ana sees a local." in page(web, slug, "as-d1", "one-prompt?table=frays&who=Ana")
    assert web.host.get(f"/as-d1/{slug}/one-prompt?table=bends").status_code != 200
