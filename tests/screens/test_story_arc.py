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


def test_the_advice_in_an_opening_is_given_where_it_is_needed(web):
    slug = sallow(web)
    do(web, slug, "begin_story")
    for address in ("add-dreamer", "set-home?who=Ana"):
        assert "since 1975" in page(web, slug, "table", address)
    assert 'id="first-move"' in page(web, slug, "as-d1", "now")
    assert "20 October 1956" in page(web, slug, "as-d1", "journey")
    do(web, slug, "jump", who="Ana", to="1956-10-20")
    assert 'id="first-move"' not in page(web, slug, "as-d1", "now")
    do(web, slug, "next_day")
    assert "20 October 1956" not in page(web, slug, "as-d1", "journey")


def test_a_dream_does_not_hide_the_scene_that_it_was_dreamed_in(web):
    slug = sallow(web)
    do(web, slug, "jump", who="Ana", to="1967-11-09")
    do(web, slug, "dream", who="Ana", attribute="foresight", text="I have a lamp.")
    do(web, slug, "table_agrees")
    do(web, slug, "roll", who="Ana", dice=[2])
    here = page(web, slug, "as-d1", "now").partition('class="joined-today"')[2]
    assert "The tunnel falls" in here.partition("</p>")[0]


def lose_wren_to_a_wave(web):
    slug = sallow(web)
    undo_the_dam(web, slug, "1966-02-27")
    do(web, slug, "jump", who="Ana", to="1966-04-01")
    do(web, slug, "next_day")
    return slug


def test_a_break_card_folds_once_play_goes_on_and_its_bond_is_still_told(web):
    slug = lose_wren_to_a_wave(web)
    fresh = page(web, slug, "as-d1", "now")
    assert 'id="break-1-1" open' in fresh
    assert 'id="bond-news"' not in fresh
    do(web, slug, "dream", who="Bo", attribute="empathy", text="A bell.")
    do(web, slug, "withdraw", who="Bo")
    for door, address in (("as-d1", "now"), ("table", "play")):
        later = page(web, slug, door, address)
        assert 'id="break-1-1-folded">' in later
        assert 'id="bond-news' in later
    do(web, slug, "undo")
    do(web, slug, "undo")
    assert 'id="break-1-1" open' in page(web, slug, "as-d1", "now")


def test_the_ending_tells_of_a_bond_that_was_on_a_break_card(web):
    slug = lose_wren_to_a_wave(web)
    do(web, slug, "begin_ending")
    assert 'id="bond-news"' in page(web, slug, "as-d1", "now")


def test_the_ending_names_the_bonds_own_events_and_offers_the_rest_to_the_dice(web):
    slug = sallow(web)
    do(web, slug, "add_wave", date="1957-01-01")
    do(web, slug, "rewrite", wave="1957-01-01", event="report", text="The truth.")
    do(web, slug, "dream", who="Bo", attribute="empathy", text="A bell.")
    do(web, slug, "table_agrees")
    do(web, slug, "roll", who="Bo", dice=[2])
    do(web, slug, "begin_ending")
    assert "Bo rolled" not in page(web, slug, "as-d1", "now")
    panel = page(web, slug, "table", "play").partition('id="hanging"')[2].partition("</section>")[0]
    assert "Wren is born" in panel
    assert "The notices go up" not in panel
    assert "Leave those to the dice" in panel
    assert "leave_to_dice" not in page(web, slug, "as-d1", "now")


def test_a_story_that_has_closed_asks_nothing_until_the_next_is_under_way(web):
    slug = lose_wren_to_a_wave(web)
    do(web, slug, "add_wave", date="1957-12-01")
    do(web, slug, "rewrite", wave="1957-12-01", event="cracked", text="It rings true.")
    for who in ("Ana", "Bo"):
        do(web, slug, "remove_bond", who=who)
    do(web, slug, "begin_ending")
    do(web, slug, "close_story")
    closed = page(web, slug, "as-d1", "now")
    assert closed.index("The story has ended") < closed.index("Set up the next story")
    left_over = ("Set up bonds", "A wave br", "Your turn to answer", "A question is yours")
    assert not [it for it in left_over if it in closed]
    do(web, slug, "begin_story")
    assert "Your turn to answer" in page(web, slug, "as-d1", "now")


def test_a_new_gm_is_told_to_seat_dreamers(web):
    first_screen = page(web, sallow(web, gm=True, dreamers=[], bonds=[]), "table", "timescape")
    assert "Nobody is dreaming yet" in first_screen
    assert "Travellers jump" not in first_screen


def test_a_doubt_that_a_card_told_everybody_is_not_then_kept_as_a_secret(web):
    slug = sallow(web)
    do(web, slug, "add_wave", date="1966-02-27")
    do(web, slug, "rewrite", wave="1966-02-27", event="report", text="The truth.")
    do(web, slug, "jump", who="Ana", to="1966-04-01")
    do(web, slug, "next_day")
    do(web, slug, "dream", who="Bo", attribute="empathy", text="A bell.")
    shared_screen = page(web, slug, "table", "play")
    assert "Ana’s bond is in doubt" in shared_screen
    assert "For Ana to read first" not in shared_screen
