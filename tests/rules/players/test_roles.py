"""Every route declares who may use it, and a seat acts only as itself, at its own table."""

import pytest
from starlette.routing import Mount

from metanow.base.records import Blank
from metanow.campaign import protocol
from metanow.campaign.characters import characters
from metanow.server import access, pace
from tests.random_play import everything_stored
from tests.rules.players import lines
from tests.rules.players.overhearing import routes
from tests.support import code_of

SCORES = {"foresight": 4, "selfhood": 3, "empathy": 3}
GAMES = {
    "waves": {"travellers": [{"name": "Ada", "at": "1950"}, {"name": "Bo", "at": "1960"}]},
    "joined": {
        "game": "joined",
        "gm": True,
        "dreamers": [{"name": n, **SCORES} for n in ("Ada", "Bo")],
    },
}
# All that a seat may send without naming its own character.
OWN_NOTES = {"add_note", "edit_note", "remove_note", "ask evenings"}
FOR_ANY_SEAT = {
    "waves": {*OWN_NOTES, "pause", "resume", "ask calendar"},
    "joined": {
        *OWN_NOTES,
        "pause",
        "resume",
        "ask calendar",
        "ask dream",
        "ask round",
        "ask arc",
        "add_story_question",
        "remove_story_question",
        "settle_story_question",
        "begin_story",
    },
}


@pytest.fixture(autouse=True)
def _unhurried(monkeypatch):
    monkeypatch.setattr(pace, "BURST", 10**6)


def roles_of(route):
    needs = getattr(route, "dependant", None)
    return [it.call for it in needs.dependencies if it.call in access.ROLES] if needs else []


def undeclared(app):
    files = [route for route in routes(app) if isinstance(route, Mount) and route.path == "/static"]
    return [route.path for route in routes(app) if route not in files and len(roles_of(route)) != 1]


def seat_ada(web, game):
    slug = web.create(**GAMES[game])
    phone, table = web.join(slug, "Pat"), web.site.registry.hosted(slug)
    with table.campaign.snapshot() as snapshot:
        table.seating.assign(table.seating.seats()[0].id, next(iter(characters(snapshot.view))))
    return slug, phone


def test_every_route_declares_one_role(web):
    assert undeclared(web.app) == []


def test_a_route_with_no_role_is_noticed(web):
    web.app.get("/open")(lambda: "to all")
    assert undeclared(web.app) == ["/open"]


def test_only_these_routes_are_open_to_strangers(web):
    assert {route.path for route in routes(web.app) if roles_of(route) == [access.anyone]} == {
        "/",
        "/j/{code}",
        "/gm/{code}",
        "/api/openapi.json",
        "/{door}/{slug}/live/{name}",  # It checks the seat itself, and again when seats change.
    }


def test_the_hosts_routes_refuse_a_seat(web):
    slug, phone = seat_ada(web, "waves")
    roles = ([access.host], [access.hosting], [access.owning])
    hosts = [it for it in routes(web.app) if roles_of(it) in roles]
    assert len(hosts) > 10
    for route in hosts:
        for door in ("table", "play"):
            path = route.path.format_map(
                dict.fromkeys(route.param_convertors, slug) | {"door": door}
            )
            assert code_of(phone.request(min(route.methods), path, json={})) == "not_host", path


@pytest.mark.parametrize("game", GAMES)
def test_every_screen_declares_an_audience_and_the_hosts_are_hidden(web, game):
    slug, phone = seat_ada(web, game)
    screens = web.app.state.renderer.screens
    assert {screen.audience for screen in screens} <= {"host", "players", "everyone"}
    shared = {
        screen.name for screen in screens if screen.audience != "host" and game in screen.games
    }
    for name in {screen.name for screen in screens} - shared:
        assert code_of(phone.get(f"/play/{slug}/{name}")) == "no_such_page", name


@pytest.mark.parametrize("game", GAMES)
def test_a_seat_saves_its_own_recap_and_no_other(web, game):
    slug, phone = seat_ada(web, game)
    for name in ("Ada", "Bo"):
        assert web.do(slug, "reveal", to=[name], text=f"For {name} alone.")["ok"]
    recap = phone.get(f"/play/{slug}/recap.md", params={"who": "Bo"}).text
    assert "as known to Ada" in recap
    assert "For Ada alone." in recap
    assert "Bo" not in recap


@pytest.mark.parametrize("door", ["table", "as-t2", "as-table", "eyes-0"])
def test_a_seat_cannot_look_through_other_eyes(web, door):
    slug, phone = seat_ada(web, "waves")
    assert code_of(phone.get(f"/{door}/{slug}/now")) == "not_host"
    with phone.websocket_connect(f"ws://127.0.0.1:8642/{door}/{slug}/live/now") as socket:
        assert socket.receive_json()["error"]["code"] == "not_host"


@pytest.mark.parametrize("game", GAMES)
def test_a_seat_can_send_no_line_as_another(web, game):
    slug, phone = seat_ada(web, game)
    allowed = set()
    for start, schema in lines.shapes():
        line = lines.plain_line(start, schema, "Bo")
        protocol.read_line(line, view=Blank())
        reply = phone.post(f"/play/{slug}/send", json=line).json()
        if reply["ok"] or reply["error"]["code"] not in ("forbidden", "wrong_game"):
            allowed |= {f"ask {line['ask']}" if "ask" in line else line["do"]}
    assert allowed == FOR_ANY_SEAT[game]


def test_a_seat_can_send_no_line_to_another_campaign(web):
    (_, phone), (other, _) = seat_ada(web, "waves"), seat_ada(web, "waves")
    (token,) = phone.cookies.values()
    bearer, path = {"authorization": f"Bearer {token}"}, web.site.registry.paths()[other]
    before = everything_stored(path)
    for start, schema in lines.shapes():
        line = lines.plain_line(start, schema, "Ada")
        assert code_of(phone.post(f"/play/{other}/send", json=line)) == "no_seat"
        api = f"/api/campaigns/{other}/{next(iter(start))}"
        assert code_of(phone.post(api, json=line, headers=bearer)) == "no_seat"
    assert everything_stored(path) == before
