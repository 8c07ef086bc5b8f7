"""Acting as one seat and following its feed: in the library, over HTTP and on the command line."""

import json

import pytest

import metanow
from metanow.views.feed.following import REMEMBERED
from tests.support import CENTURY, code_of
from tests.terminal import run

TRAVELLERS = [{"name": "Ada", "at": "1950"}, {"name": "Bo", "at": "1960"}]
SCORES = {"foresight": 4, "selfhood": 3, "empathy": 3}


@pytest.fixture
def campaign():
    with metanow.create("port.metanow", {"timescape": CENTURY, "travellers": TRAVELLERS}) as made:
        yield made


class Reader:
    def __init__(self, seat):
        self.seat, self.cursor, self.standing = seat, None, {}
        self.read()

    def read(self):
        """Return the texts of what is new, and of what was withdrawn."""
        news = self.seat.feed(self.cursor)
        self.cursor = news["cursor"]
        gone = [self.standing.pop(it) for it in news["withdrawn"]]
        self.standing |= {it["id"]: it["text"] for it in news["items"]}
        return [it["text"] for it in news["items"]], gone


def test_a_seat_acts_as_itself_and_as_nobody_else(campaign):
    ada = campaign.seat("ada")
    assert ada.do("request_jump", who="Ada", to="1940")["ok"]
    assert ada.ask("known", who="Ada")["ok"]
    for line in ({"ask": "state"}, {"do": "next_day"}, {"ask": "known", "who": "Bo"}):
        with pytest.raises(metanow.MetanowError, match="Your seat may not"):
            ada.send(line)
    with pytest.raises(metanow.MetanowError, match="no traveller"):
        campaign.seat("Cy")


def test_each_seat_is_told_its_own_and_a_secret_does_not_move_its_cursor(campaign):
    ada, bo, table = (Reader(campaign.seat(it)) for it in ("Ada", "Bo", None))
    before = bo.cursor
    ada.seat.do("request_jump", who="Ada", to="1940-02-01")
    campaign.do("accept_request", who="Ada")
    campaign.do("reveal", text="For Ada.", to=["Ada"])
    assert (bo.read(), bo.cursor) == (([], []), before)
    campaign.do("next_day")
    campaign.do("reveal", text="Bells.", everybody=True)
    public = ["Meta day 1 began.", "Bells."]
    own = ["Jumped to 1 Feb 1940.", "The GM accepted this: Jump to 1 Feb 1940.", "For Ada."]
    assert [it.read()[0] for it in (ada, bo, table)] == [own + public, public, public]


@pytest.mark.parametrize("earlier", [0, REMEMBERED + 5])
def test_what_is_undone_or_taken_back_is_withdrawn(campaign, earlier):
    for number in range(earlier):
        campaign.do("reveal", text=f"Old {number}.", everybody=True)
    table = Reader(campaign.seat())
    for text in ("One.", "Same.", "Same."):
        campaign.do("reveal", text=text, everybody=True)
    assert table.read() == (["One.", "Same.", "Same."], [])
    campaign.do("undo")
    campaign.do("reveal", text="Other.", everybody=True)
    assert table.read() == (["Other."], ["Same."])
    reveals = campaign.ask("players")["reveals"]
    campaign.do("remove_reveal", id=reveals[earlier]["id"])
    assert table.read() == ([], ["One."])
    campaign.do("undo")
    assert table.read() == (["One."], [])
    if earlier:
        campaign.do("remove_reveal", id=reveals[0]["id"])
        assert table.read() == ([], [])


def test_nothing_is_missed_however_long_a_follower_is_away(campaign):
    table = Reader(campaign.seat())
    campaign.do("edit_traveller", who="Ada", notes="Waiting.")
    for number in range(3 * REMEMBERED):
        campaign.do("reveal", text=f"{number}.", everybody=True)
    assert table.read()[0] == [f"{number}." for number in range(3 * REMEMBERED)]


def test_with_no_gm_everybody_is_told_of_a_break():
    dreamers = [{"name": "Ada", **SCORES}]
    scenario = {"game": "joined", "gm": False, "timescape": CENTURY, "dreamers": dreamers}
    with metanow.create("port.metanow", scenario) as campaign:
        campaign.do("jump", who="Ada", to="1950-06-01")
        campaign.do("add_wave", date="1950-05-30", strength=5)
        campaign.do("next_day")
        (told,) = [it for it in campaign.seat().feed()["items"] if it["topic"] == "break"]
    assert "broke over Ada" in told["text"]


def test_following_yields_only_when_there_is_news(campaign):
    campaign.do("next_day")
    following = campaign.seat().follow()
    assert next(following)["items"][0]["text"] == "Meta day 1 began."
    campaign.do("reveal", text="Bells.", everybody=True)
    assert [it["text"] for it in next(following)["items"]] == ["Bells."]


@pytest.mark.parametrize("cursor", ["x", "0-.0-", ".".join(["3-"] * 9), 7])
def test_a_bad_cursor_is_refused(campaign, cursor):
    with pytest.raises(metanow.MetanowError, match="not a cursor"):
        campaign.seat().feed(cursor)


def test_a_program_is_given_a_seat_over_http_until_it_is_revoked(web):
    slug = web.create(travellers=TRAVELLERS)
    api, bot = f"/api/campaigns/{slug}", web.stranger()
    wanted = {"name": "Bot", "who": "Ada"}
    token = web.host.post(f"{api}/seats", json=wanted).json()["token"]
    assert code_of(web.host.post(f"{api}/seats", json=wanted)) == "name_taken"
    bot.headers["authorization"] = f"Bearer {token}"
    after = {"after": bot.get(f"{api}/feed").json()["cursor"]}
    for name in ("Ada", "Bo"):
        web.do(slug, "reveal", text=f"For {name}.", to=[name])
    assert [it["text"] for it in bot.get(f"{api}/feed", params=after).json()["items"]] == [
        "For Ada."
    ]
    assert web.host.get(f"{api}/feed").json()["items"] == []
    assert bot.post(f"{api}/do", json={"do": "request_jump", "who": "Ada", "to": "1940"}).is_success
    assert code_of(bot.post(f"{api}/ask", json={"ask": "state"})) == "forbidden"
    web.seating(slug).revoke(web.seating(slug).seats()[0].id)
    assert code_of(bot.get(f"{api}/feed")) == "no_seat"


def test_the_command_line_has_the_feed_and_a_seats_pipe(campaign):
    campaign.do("reveal", text="For Ada.", to=["Ada"])
    assert "For Ada." in run("feed port.metanow --who Ada").output
    assert json.loads(run("feed port.metanow --json").output)["items"] == []
    assert "forbidden" in run("pipe port.metanow --who Ada", '{"ask": "state"}').output
