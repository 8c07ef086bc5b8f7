"""Posting to Discord, against a mock on loopback."""

import logging
import time
from contextlib import closing

import pytest

from metanow.hosting.discord.channel import TOPICS, Channel
from metanow.server.discord import webhook
from metanow.server.discord.poster import Poster
from metanow.server.discord.posting import posting
from tests.discord_mock import ADDRESS, TOKEN
from tests.rules.players import stories
from tests.rules.players.overhearing import Evening
from tests.support import code_of
from tests.terminal import run

SCORES = {"foresight": 4, "selfhood": 3, "empathy": 3}
DREAM = {"game": "dream", "dreamers": [{"name": it, **SCORES} for it in ("Ada", "Bo")]}

pytestmark = pytest.mark.usefixtures("discord")


class Game:
    """A campaign that posts, by a clock that the test moves."""

    def __init__(self, web, slug, topics=TOPICS, address=ADDRESS):
        self.web, self.slug, self.now = web, slug, 1000.0
        self.channel = Channel(web.site.registry.folder, web.site.registry.hosted(slug))
        assert self.change("connect", address=address, topics=[*topics]).json()["ok"]
        self.post()

    def change(self, action, **fields):
        route = f"/table/{self.slug}/change-discord"
        return self.web.host.post(route, json={"action": action, **fields})

    def do(self, verb, **fields):
        reply = self.web.do(self.slug, verb, **fields)
        assert reply["ok"], reply

    def reveal(self, text):
        self.do("reveal", text=text, everybody=True)

    def post(self, after=0):
        """Each call has a new poster, as after a restart."""
        self.now += after
        with closing(Poster(self.channel, lambda: self.now)) as poster:
            while poster.step():
                pass
        self.channel.hosted.show_discord(self.channel.status())

    def page(self, name="log"):
        return self.web.host.get(f"/table/{self.slug}/{name}").text


@pytest.fixture
def game(web):
    return Game(web, web.create(travellers=[{"name": "Ada", "at": "1950"}]))


def test_only_what_everybody_is_told_from_now_on_is_posted_and_only_once(web, discord):
    slug = web.create(title="Port", travellers=[{"name": "Ada"}])
    web.do(slug, "reveal", text="Old news.", everybody=True)
    game = Game(web, slug)
    game.reveal("Bells *ring*.")
    game.do("reveal", text="For Ada.", to=["Ada"])
    game.do("next_day")
    game.post()
    game.post()
    assert list(discord.messages.values()) == [
        "**Port**\nMetanow will post this campaign’s news here.",
        "**From the GM**\nBells \\*ring\\*.",
    ]
    assert "2 posts sent" in game.page("discord")


def test_a_dream_is_posted_with_its_roll_and_whose_move_it_is(web, discord):
    game = Game(web, web.create(**DREAM))
    game.do("dream", who="Ada", attribute="foresight", text="It rains.")
    game.post()
    dreamed = "Ada dreamed, with Foresight: “It rains.”"
    assert discord.channel == [dreamed, "Waiting for Bo to say whether the dream sounds possible."]
    game.do("vote", who="Bo", agree=True)
    game.post()
    assert discord.channel[-1] == "Waiting for Ada to roll."
    game.do("roll", who="Ada", dice=[2])
    game.post()
    rolled = discord.channel[-1]
    assert rolled.startswith("Ada rolled 2 with Foresight")
    assert not any("Waiting" in it for it in discord.channel)
    game.do("undo")
    game.post()
    assert discord.channel[-2:] == [
        f"The host undid this: ~~{rolled}~~",
        "Waiting for Ada to roll.",
    ]
    assert rolled not in discord.channel


def test_the_host_picks_what_is_posted(game, discord):
    assert game.change("choose", topics=["break", "previously"]).json()["ok"]
    game.reveal("Bells ring.")
    game.do("add_wave", date="1949-12-30", strength=5)
    game.do("next_day")
    game.post()
    assert discord.channel == []
    game.do("reveal", what="read_aloud", of="Ada", everybody=True)
    game.do("end_evening", note="A secret.")
    game.post()
    broke, previously = discord.channel
    assert broke.startswith("**A wave broke on")
    assert previously.startswith("**Previously, in")
    assert "Bells ring." in previously
    assert "secret" not in previously
    assert code_of(game.change("choose", topics=["journal"])) == "bad_field"


def test_an_undone_reveal_is_removed_whole_and_a_redo_posts_it_again(game, discord):
    game.reveal("A slip. " * 500)
    game.post()
    parts = discord.channel
    assert len(parts) == 3
    del discord.messages[max(discord.messages)]  # Somebody in Discord was quicker.
    game.do("undo")
    game.post()
    assert discord.channel == ["The GM took back a reveal, so it has been removed."]
    game.do("redo")
    game.post()
    assert discord.channel[1:] == parts


def test_a_thread_is_posted_to(web, discord):
    Game(web, web.create(), address=f"{ADDRESS}?thread_id=7")
    assert discord.requests[0][1] == {"wait": "true", "thread_id": "7"}


@pytest.mark.parametrize(
    ("answer", "first"),
    [
        ((429, {"retry_after": 2.5, "global": False, "code": 0}, {}), 0),
        ((429, None, {"Retry-After": 2.5}), 0),
        ((200, None, {"X-RateLimit-Remaining": 0, "X-RateLimit-Reset-After": 2.5}), 1),
    ],
)
def test_a_rate_limit_is_waited_out(game, discord, answer, first):
    discord.script = [answer]
    game.reveal("One.")
    game.reveal("Two.")
    game.post()
    game.change("try_again")
    game.post(after=2.4)
    assert (len(discord.requests), len(discord.channel)) == (2, first)
    game.post(after=0.2)
    assert discord.channel == ["**From the GM**\nOne.", "**From the GM**\nTwo."]


@pytest.mark.parametrize("script", [[], [(503, None, {})], [(403, None, {})]])
def test_an_outage_is_shown_and_loses_nothing_but_what_was_undone(game, discord, script):
    discord.script, discord.reachable = list(script), bool(script)
    game.reveal("One.")
    game.reveal("A slip.")
    game.post()
    assert "Discord cannot be reached" in game.page()
    game.do("undo")
    discord.reachable = True
    game.post(after=1)
    assert discord.channel == []
    game.post(after=1)
    assert discord.channel == ["**From the GM**\nOne."]
    assert "Discord cannot" not in game.page()


def test_a_deleted_webhook_is_shown_and_never_tried_again(game, discord):
    discord.script = [(404, {"code": 10015, "message": "Unknown Webhook"}, {})]
    for text in ("One.", "Two."):
        game.reveal(text)
        game.post(after=1000)
    assert len(discord.requests) == 2
    assert "no longer knows this webhook" in game.page()
    assert "Paste the address" in game.page("discord")


def test_a_post_that_may_have_arrived_is_sent_again_only_if_the_host_asks(game, discord):
    discord.script = ["hang up"]
    game.reveal("One.")
    game.post()
    game.post(after=1000)
    assert len(discord.channel) == 1
    assert "1 post may not have reached Discord" in game.page()
    game.change("try_again")
    game.post()
    assert len(discord.channel) == 2


def test_a_crash_while_posting_posts_nothing_twice(game, discord, monkeypatch):
    def crash(*_):
        raise SystemExit

    game.reveal("One.")
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(webhook, "_sorted", crash)
        game.post()
    game.post()
    assert discord.channel == ["**From the GM**\nOne."]
    assert "may not have reached" in game.page()
    game.change("let_go")
    assert "may not have reached" not in game.page()


def test_the_server_posts_by_itself_and_play_goes_on_while_discord_hangs(game, discord):
    discord.asked.clear()
    discord.answering.clear()
    with posting(game.web.site):
        game.reveal("One.")
        assert discord.asked.wait(20)
        game.reveal("Two.")
        assert game.change("choose", topics=["reveal"]).json()["ok"]
        game.post()  # A second program sends nothing meanwhile.
        assert (discord.channel, len(discord.requests)) == ([], 2)
        discord.answering.set()
        deadline = time.monotonic() + 20
        while game.channel.status().sent < 3 and time.monotonic() < deadline:
            time.sleep(0.02)
    assert discord.channel == ["**From the GM**\nOne.", "**From the GM**\nTwo."]


def test_the_address_is_in_one_file_and_then_in_none(web, caplog):
    def files():
        found = (it for it in web.site.registry.folder.path.rglob("*") if it.is_file())
        return [it for it in found if TOKEN.encode() in it.read_bytes()]

    caplog.set_level(logging.DEBUG)
    game = Game(web, web.create())
    game.do("end_evening")
    game.post()
    assert files() == [game.channel.path]
    shown = [game.page(it) for it in ("discord", "invite", "log")]
    shown += [game.change("connect", address=it).text for it in (f"{ADDRESS}/x", [ADDRESS])]
    assert TOKEN not in "".join([*shown, caplog.text])
    game.change("disconnect")
    assert files() == []


@pytest.mark.parametrize("played", ["waves", "joined"])
def test_campaigns_that_differ_only_in_secrets_post_the_same_bytes(tmp_path, discord, played):
    posted = []
    for secrets in (False, True):
        evening = Evening(tmp_path / str(secrets), played, secrets=secrets)
        discord.requests.clear()
        with closing(evening.site):
            game = Game(evening.web, evening.slug)
            evening.play(after_each_act=game.post)
            game.do("end_evening")
            game.post()
        posted.append(list(discord.requests))
    assert posted[0] == posted[1]
    everything = repr(posted[1])
    assert "Bells ring." in everything
    assert "Previously" in everything
    assert ("I open the sluice." in everything) == (played == "joined")
    assert "The river rises." not in everything
    assert stories.MARKER not in everything.lower()


def test_the_command_line_sets_it_up_and_posts(discord):
    run("new chase --example chase")
    assert run("discord post chase").exit_code
    assert "Topics: reveal." in run("discord connect chase --post reveal", ADDRESS).output
    run("do chase reveal text=One. everybody:=true")
    discord.reachable = False
    assert "cannot be reached" in run("discord post chase").output
    discord.reachable = True
    assert "2 posts sent" in run("discord post chase").output
    assert discord.channel == ["**From the GM**\nOne."]
    assert TOKEN not in run("discord show chase --json").output
    assert "does not post" in run("discord disconnect chase").output
