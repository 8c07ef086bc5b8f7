"""A GM's link gives one campaign, and nothing of any other, of the data folder or of the server."""

import pytest

from metanow.base.errors import MetanowError
from metanow.hosting.reach import NetworkAddress
from metanow.server import access, pace
from tests.crawling import crawl
from tests.rules.players.overhearing import routes
from tests.rules.players.test_roles import roles_of
from tests.support import code_of

NEXT_DAY = {"do": "next_day"}


@pytest.fixture(autouse=True)
def _unhurried(monkeypatch):
    monkeypatch.setattr(pace, "BURST", 10**6)
    monkeypatch.setenv("METANOW_ADDRESS", "127.0.0.2")


@pytest.fixture
def slug(web):
    web.site.reach.listen_on([NetworkAddress("127.0.0.2", "Home Wi-Fi")])
    return web.create(title="Ferry", travellers=[{"name": "Ada", "at": "1950"}])


@pytest.fixture
def gm(web, slug):
    tablet = web.stranger()
    assert "Next day" in tablet.get(web.gm_link(slug)).text
    return tablet


def tried(web, client, roles, slug, doors=("table",)):
    """Return what each route of these roles answers."""
    answers = {}
    for route in routes(web.app):
        if set(roles_of(route)) & set(roles):
            for door in doors:
                given = dict.fromkeys(route.param_convertors, "log") | {"door": door, "slug": slug}
                path = route.path.format_map(given)
                answers[path] = client.request(min(route.methods), path, json={})
    return answers


def test_the_host_makes_a_link_that_plays_the_campaign(web, slug):
    assert web.host.post(f"/table/{slug}/make-gm-link").json()["ok"]
    token = web.site.gm_links.token_to_show(web.site.registry.hosted(slug))
    assert f"http://127.0.0.2:8642/gm/{token}" in web.host.get(f"/table/{slug}/gm-link").text
    assert token not in web.host.get(f"/table/{slug}/invite").text
    tablet, bearer = web.stranger(), {"authorization": f"Bearer {token}"}
    assert token not in str(tablet.get(f"/gm/{token}").url)
    assert tablet.post(f"/table/{slug}/send", json=NEXT_DAY).json()["ok"]
    assert tablet.get(f"/as-table/{slug}/").status_code == 200
    program = web.stranger()
    assert program.post(f"/api/campaigns/{slug}/do", json=NEXT_DAY, headers=bearer).json()["ok"]
    files = [it for it in web.site.registry.folder.path.rglob("*") if it.is_file()]
    assert [it for it in files if token.encode() in it.read_bytes()] == []


def test_every_route_of_the_server_refuses_a_gm(web, slug, gm):
    answers = tried(web, gm, [access.host, access.owning], slug) | {"/": gm.get("/")}
    for name in ("what-if", "leave-network", "choose-address", "open-internet", "make-gm-link"):
        assert f"/table/{slug}/{name}" in answers
    assert {path for path, it in answers.items() if code_of(it) != "not_host"} == set()


def test_every_route_of_the_campaign_admits_its_gm(web, slug, gm):
    answers = tried(web, gm, [access.hosting, access.seated], slug)
    assert len(answers) > 10
    assert [path for path, it in answers.items() if it.status_code in (401, 403)] == []


@pytest.mark.parametrize("as_program", [False, True])
def test_every_route_of_another_campaign_is_as_if_it_were_not_there(web, slug, gm, as_program):
    other, (token,) = web.create(title="Other"), gm.cookies.values()
    if as_program:
        gm.headers["authorization"] = f"Bearer {token}"
    gm.cookies.set(access.gm_cookie(web.site, other), token)
    roles, doors = set(access.ROLES) - {access.anyone}, ("table", "as-table", "eyes-0", "play")
    there, absent = (tried(web, gm, roles, it, doors).values() for it in (other, "nowhere"))
    assert {it.status_code for it in there} == {401}
    assert [it.text for it in there] == [it.text for it in absent]
    with gm.websocket_connect(f"ws://127.0.0.1:8642/table/{other}/live/log") as socket:
        assert socket.receive_json()["error"]["code"] == "not_host"


def test_no_page_of_a_gms_shows_or_offers_what_is_the_hosts(web, slug, gm):
    web.create(title="Hidden Neighbour")
    folder = str(web.site.registry.folder.path)
    web.site.registry.hosted(slug).fault = MetanowError("bad_path", f"{folder} is full.")
    gm.post(f"/table/{slug}/invite")
    pages = crawl(gm, f"/table/{slug}/")
    assert "/j/" in pages["invite"].text
    assert {it.status_code for it in pages.values()} == {200}
    owned = [it.path.rpartition("/")[2] for it in routes(web.app) if access.owning in roles_of(it)]
    text = "".join(it.text for it in pages.values())
    for hidden in (folder, "Hidden Neighbour", "Home Wi-Fi", *(f'post="{it}"' for it in owned)):
        assert hidden not in text
    for dialog in ("gm-link", "go-public"):
        assert code_of(gm.get(f"/table/{slug}/{dialog}")) == "no_such_page"


@pytest.mark.parametrize(
    ("words", "label"),
    [("internet", "over the internet…"), ("gm's link", "GM’s link…"), ("discord", "to Discord…")],
)
def test_the_search_box_keeps_the_hosts_actions_from_a_gm(web, slug, gm, words, label):
    found = [it.get(f"/table/{slug}/search", params={"words": words}) for it in (web.host, gm)]
    assert [(it.status_code, label in it.text) for it in found] == [(200, True), (200, False)]


def test_an_invitation_that_nobody_has_used_is_not_called_closed(web, slug, gm):
    page = gm.get(f"/table/{slug}/invite").text
    assert "Open the invitation" in page
    assert "is closed" not in page
    assert "only this computer" not in page


def test_a_gm_invites_but_does_not_make_the_server_listen(web, slug, gm):
    web.site.reach.listen_on([])
    assert gm.post(f"/table/{slug}/invite?local=true").json()["code"]
    assert web.site.reach.addresses == ()


def test_a_refusal_tells_a_gm_no_path(web, slug, gm, monkeypatch):
    hosted = web.site.registry.hosted(slug)

    def refuse(*_):
        raise MetanowError("bad_path", f"{hosted.campaign.file.path} cannot be written.")

    monkeypatch.setattr(hosted, "send", refuse)
    told = [
        ".metanow" in it.post(f"/table/{slug}/send", json=NEXT_DAY).text for it in (web.host, gm)
    ]
    assert told == [True, False]


@pytest.mark.parametrize("route", ["take-back-gm-link", "make-gm-link"])
def test_taking_it_back_or_making_another_ends_an_open_page(web, slug, gm, route):
    with gm.websocket_connect(f"ws://127.0.0.1:8642/table/{slug}/live/log") as socket:
        assert socket.receive_json()["regions"]
        web.host.post(f"/table/{slug}/{route}")
        assert next(filter(None, iter(socket.receive_json, None)))["error"]["code"] == "not_host"
    assert code_of(gm.post(f"/table/{slug}/send", json=NEXT_DAY)) == "not_host"


def test_taking_it_back_ends_the_invitation_that_the_gm_saw_and_no_seat(web, slug, gm):
    link, phone = web.invitation(slug), web.join(slug, "Pat")
    web.host.post(f"/table/{slug}/take-back-gm-link")
    assert code_of(gm.post(link, json={"name": "Spy"})) == "no_such_invitation"
    assert phone.get(f"/play/{slug}/").status_code == 200


def test_it_is_no_good_for_a_later_campaign_of_the_same_name(web, slug, gm):
    web.host.post("/bin", json={"name": slug})
    assert web.create(title="Ferry") == slug
    assert code_of(gm.get(f"/table/{slug}/log")) == "not_host"
