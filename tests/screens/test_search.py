import re
from html import unescape
from urllib.parse import urlencode

import pytest

from metanow.screens.search.actions import ACTIONS
from tests.crawling import SCREENS, Tags
from tests.midplay import GAMES
from tests.support import Table


def _search(web, slug, words):
    response = web.host.get(f"/table/{slug}/search?{urlencode({'words': words})}")
    assert response.status_code == 200, response.text
    return response.text


def _matches(web, slug, words):
    found = re.findall(r'role="option"[^>]*>(.*?)</(?:a|button)>', _search(web, slug, words), re.S)
    return [unescape(" ".join(re.sub("<[^>]*>", "", it).split())) for it in found]


@pytest.fixture
def town(web):
    return web.create(
        travellers=[{"name": "Ada", "at": "1960"}, {"name": "Bo", "at": "1924"}],
        entities=[{"name": "Zoë <b>"}],
        events=[
            {"id": "birth", "date": "1925", "title": "A birth", "begins": ["Zoë <b>"]},
            {"id": "death", "date": "1990", "title": "Zoë dies", "ends": ["Zoë <b>"]},
        ],
    )


def test_a_name_gives_its_status_where_each_party_stands(web, town):
    assert _matches(web, town, "zoe") == [
        "Zoë <b> person Bo: not yet born Ada: alive, 35 The present: dead since 1990",
        "Zoë dies 1990",
    ]


def test_an_action_is_found_by_the_starts_of_its_words_or_by_others(web, town):
    assert _matches(web, town, "ada ju") == ["Jump Ada…"]
    assert _matches(web, town, "settings") == ["House rules…"]
    assert _matches(web, town, "forec") == ["Forecast"]
    assert _matches(web, town, "who rules") == ["People and places"]
    assert _matches(web, town, "scenario") == ["Export…"]
    assert _matches(web, town, "dreamer add") == []
    assert _matches(web, town, "%") == []


def test_inviting_from_afar_ends_on_the_page_that_has_the_link(web, town):
    assert _matches(web, town, "internet") == ["Invite over the internet…"]
    assert _matches(web, town, "invite") == ["Invite", "Invite over the internet…"]
    (address,) = re.findall('data-dialog="(.*?)"', _search(web, town, "internet"))
    assert web.host.get(f"/table/{town}/{address}").text.count('data-go="invite"') == 2


def test_no_action_is_lost_to_a_misspelt_screen():
    assert {it.target for it in ACTIONS if it.kind != "command"} <= {it.name for it in SCREENS}


def test_no_player_can_search(web, town):
    assert web.host.get(f"/as-t1/{town}/search?words=zoe").status_code == 404


@pytest.mark.parametrize("game", GAMES)
def test_whatever_is_offered_opens(web, game):
    scenario, play = GAMES[game]
    slug = web.create(**scenario)
    play(Table(web.site.registry.hosted(slug).campaign))
    state = web.state(slug)
    who = state.get("timescape") or state["dream"]
    name = (who.get("travellers") or who["dreamers"])[0]["name"]
    found = [it for _, it in Tags(_search(web, slug, "") + _search(web, slug, name)).found]
    addresses = {it.get("data-dialog") or it.get("href") for it in found} - {None}
    assert len(addresses) > 8
    refused = [it for it in addresses if web.host.get(f"/table/{slug}/{it}").status_code != 200]
    assert refused == []
    verbs = {it["data-do"] for it in found if "data-do" in it}
    assert ("next_day" in verbs) == (scenario["game"] != "dream")
