"""Everything that a campaign's seats can get out of the server, by every route and the socket."""

import random
import re
from contextlib import ExitStack
from itertools import product, zip_longest
from urllib.parse import urlencode

from fastapi.routing import APIRoute

from metanow.base.errors import MetanowError
from metanow.campaign.characters import characters
from metanow.campaign.folder import DataFolder
from metanow.campaign.seat import HOST
from metanow.dice import RandomDice
from metanow.hosting.following import read_feed
from metanow.hosting.site import Site
from tests.rules.players import lines, stories
from tests.visiting import ADDRESS, Visitors

_QUERY_KEYS = ("who", "id", "event", "q", "text", "to", "date", "wave", "of")


def routes(router):
    """Yield every route of an app, however deeply its routers are included."""
    for route in router.routes:
        inner = getattr(route, "original_router", None)
        yield from routes(inner) if inner else [route]


class Evening:
    """A story served in this process to four seats: Ada's, a television and two newcomers.

    `heard` maps each thing tried to the bytes that came back.
    """

    def __init__(self, folder, game, *, secrets):
        self.game, self.secrets, self.heard = game, secrets, {}
        self.site = Site(DataFolder(folder), 8642, RandomDice(random.Random(1)))
        self.web = Visitors(self.site)
        self.screens = self.web.app.state.renderer.screens
        self.slug = self.web.create(**stories.scenario(game, secrets=secrets))
        self.table = self.site.registry.hosted(self.slug)
        with self.table.campaign.snapshot() as snapshot:
            ids = {name: id for id, name in characters(snapshot.view).items()}
            self.about = snapshot.about
        self.phones, self.seats, self._cursors = {}, {}, {}
        for name, character in (
            ("Ada", ids["Ada"]),
            ("TV", "table"),
            ("New", None),
            ("Late", None),
        ):
            self.phones[name] = self.web.join(self.slug, f"{name}’s holder")
            self.table.seating.assign(self.table.seating.seats()[-1].id, character)
            self.seats[name] = self.table.seating.seats()[-1]

    def screens_of(self, name):
        return sorted({it.name for it in self.screens if it.is_for(self.seats[name], self.about)})

    def play(self, after_each_act=lambda: None):
        """Play the story, with a socket open on each page that a seat has a tab for."""
        with ExitStack() as stack:
            sockets = {}
            for name, seat in self.seats.items():
                tabs = self.web.app.state.renderer.tabs(seat, self.about)
                for tab in tabs if name == "Ada" else tabs[:1]:
                    label = f"{name}’s socket on {tab.name}"
                    address = f"{ADDRESS.replace('http', 'ws')}/play/{self.slug}/live/{tab.name}"
                    sockets[label] = stack.enter_context(
                        self.phones[name].websocket_connect(address)
                    )
                    # On a busy machine a heartbeat may come before the first frame.
                    frames = iter(sockets[label].receive_text, None)
                    self.heard[label] = next(it for it in frames if it != "{}")
            story = stories.shared_steps(self.game, secrets=self.secrets)
            acts = zip_longest(stories.secret_steps(), story, fillvalue=())
            for number, (hidden, shared) in enumerate(acts):
                for line in hidden if self.secrets else ():
                    self._host(line)
                for label, frames in self._frames(sockets):
                    self.heard[f"{label}, after secrets {number}"] = repr(frames)
                for step in shared:
                    self._step(step)
                # Quick changes may share a frame or not, so here only the outcome is compared.
                for label, frames in self._frames(sockets):
                    regions = {k: it for frame in frames for k, it in frame["regions"].items()}
                    self.heard[f"{label}, after act {number}"] = repr(sorted(regions.items()))
                self._follow_feeds(number)
                after_each_act()

    def walk_routes(self):
        for name in ("Ada", "TV"):
            for method, address in self._addresses(name):
                response = self.phones[name].request(
                    method, address, json={}, follow_redirects=False
                )
                self._hear(f"{name}: {method} {address}", response)
        late = self.phones["Late"]
        self._hear("Late: recap", late.get(f"/play/{self.slug}/recap.md"))
        for who in ("Spy", "Spy (2)"):
            line = {"ask": "known", "who": who}
            self._hear(f"Late: {line}", late.post(f"/play/{self.slug}/send", json=line))

    def try_every_line(self):
        """Send each word of the protocol and, where Ada may, again with guesses in every field."""
        for start, schema in lines.shapes():
            plain = lines.plain_line(start, schema, "Ada")
            self._try("New", plain)
            if self._try("Ada", plain) not in ("forbidden", "wrong_game"):
                for line in lines.variations(plain, schema, stories.GUESSES):
                    self._try("Ada", line)

    def _follow_feeds(self, act):
        for name, seat in self.seats.items():
            news = read_feed(self.table.campaign, seat, self._cursors.get(name))
            self._cursors[name] = news["cursor"]
            self.heard[f"{name}’s feed, after act {act}"] = repr(news)

    def _addresses(self, name):
        for route in routes(self.web.app):
            if not isinstance(route, APIRoute):
                continue
            own = {"door": ["play"], "slug": [self.slug], "name": self.screens_of(name)}
            own["code"] = [self.web.invitation(self.slug).removeprefix("/j/")]
            for method, path in product(sorted(route.methods), _filled(route.path, own)):
                yield method, path
            if name == "Ada" and "GET" in route.methods and "{door}" in route.path:
                for path, guess in product(_filled(route.path, own), stories.GUESSES):
                    yield "GET", f"{path}?{urlencode(dict.fromkeys(_QUERY_KEYS, guess))}&day=0"

    def _try(self, name, line):
        """Send a line, and put things back, so that each is tried on the same table."""
        last = self._last_entry()
        try:
            reply = self.table.send(line, self.seats[name])
        except MetanowError as refusal:
            reply = refusal.reply()
        self.heard[f"{name}: {line}"] = repr(reply)
        if line.get("do") == "pause":
            self._host(stories.do("resume"))
        if self._last_entry() != last:
            self._host(stories.do("undo"))
        return reply.get("error", {}).get("code")

    def _last_entry(self):
        with self.table.campaign.snapshot() as snapshot:
            return next(snapshot.log.latest()).number

    def _step(self, step):
        if isinstance(step, dict):
            return self._host(step)
        name, line = step
        response = self.phones[name].post(f"/play/{self.slug}/send", json=line)
        assert response.json()["ok"], (line, response.text)
        return self._hear(f"{name}, in the story: {line}", response)

    def _host(self, line):
        self.table.send(line, HOST)

    def _frames(self, sockets):
        """Return what each socket has been sent. A pause, which every page shows, marks the end."""
        frames = {label: [] for label in sockets}
        for verb in ("pause", "resume"):
            self._host(stories.do(verb))
            for label, socket in sockets.items():
                for frame in filter(None, iter(socket.receive_json, None)):
                    frames[label].append(frame)
                    if "paused" in frame["regions"]:
                        break
        return frames.items()

    def _hear(self, label, response):
        headers = sorted(response.headers.items())
        self.heard[label] = f"{response.status_code} {headers} {response.text}"


def _filled(path, values):
    names = re.findall(r"{(\w+)}", path)
    for chosen in product(*(values[name] for name in names)):
        yield path.format(**dict(zip(names, chosen, strict=True)))
