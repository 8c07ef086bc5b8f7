import pytest

from tests.crawling import Tags, crawl
from tests.midplay import GAMES
from tests.support import Table

HOSTILE = " \"'></textarea><xss xss=1>{{7*7}} [a](javascript:xss) ../\\ \x1b[31m"
SEATS = {"waves": ("t1", "table"), "dream": ("d1", "d2"), "joined": ("d1", "d2")}


@pytest.mark.parametrize("game", GAMES)
def test_every_screen_opens_and_markup_in_names_and_texts_stays_text(web, game):
    scenario, play = GAMES[game]
    slug = web.create(**scenario)
    play(Table(web.site.registry.hosted(slug).campaign), HOSTILE)
    doors = ["table", *(f"as-{character}" for character in SEATS[scenario["game"]])]
    pages = {
        (door, address): response
        for door in doors
        for address, response in crawl(web.host, f"/{door}/{slug}/", each=4).items()
    }
    assert [place for place, response in pages.items() if response.status_code != 200] == []
    assert sum("&lt;xss" in response.text for response in pages.values()) > 10
    for place, response in pages.items():
        assert "\x1b" not in response.text, place
        for tag, attributes in Tags(response.text).found:
            assert "xss" not in (tag, *attributes), place
            assert not attributes.get("href", "").startswith("javascript:"), place
