"""What a visitor from the internet can do, and cannot."""

from types import SimpleNamespace

import pytest

from metanow.base.errors import MetanowError
from metanow.hosting import presence, secret_words
from metanow.hosting.internet import read_own_address
from metanow.server import access, pace
from tests.server.test_gm_link import tried
from tests.support import code_of
from tests.visiting import FAR

SCORES = {"foresight": 4, "selfhood": 3, "empathy": 3}


@pytest.fixture
def slug(web, monkeypatch):
    monkeypatch.setattr(secret_words, "_ROUNDS", 10)
    web.go_public()
    return web.create(game="dream", title="Ferry")


def far_link(web, slug):
    web.invitation(slug)
    return f"/j/{web.site.invitations.long_code(web.site.registry.hosted(slug))}"


def join(web, slug, name, at=FAR, **fields):
    phone = web.distant(name=at)
    return phone, phone.post(far_link(web, slug), json={"name": name, **fields})


def status(phone, slug):
    return phone.get(f"/play/{slug}/now").status_code


def test_only_the_long_link_invites_and_its_cookie_is_secure(web, slug):
    link = far_link(web, slug)
    assert len(bytes.fromhex(link.removeprefix("/j/"))) == 16
    assert f"https://{FAR}{link}" in web.host.get(f"/table/{slug}/invite").text
    assert code_of(web.distant().get(web.invitation(slug))) == "no_such_invitation"
    phone, joined = join(web, slug, "Pat")
    assert {"Secure", "HttpOnly"} <= set(joined.headers["set-cookie"].split("; "))
    assert phone.post(f"/play/{slug}/leave-seat").json()["go"].endswith(link)


def test_the_long_link_ends_with_the_short_one(web, slug):
    link = far_link(web, slug)
    web.host.post(f"/table/{slug}/close-invitation")
    assert code_of(web.distant().get(link)) == "no_such_invitation"
    assert far_link(web, slug) != link


def test_guessers_on_the_internet_shut_nobody_out(web, slug):
    for number in range(110):
        assert web.distant(f"203.0.113.{number}").get("/j/bcdfgh").status_code == 404
    assert web.distant().get(far_link(web, slug)).status_code == 200
    assert web.stranger().get(web.invitation(slug)).status_code == 200


@pytest.mark.parametrize("admitted", ["players", "gms"])
def test_the_hosts_key_opens_no_route_whatever_the_headers_say(web, slug, admitted, monkeypatch):
    monkeypatch.setattr(pace, "BURST", 10**6)
    web.go_public(admitted=admitted)
    token, far = web.site.keys.mint_host_token(), web.distant("127.0.0.1")
    far.headers.update({"authorization": f"Bearer {token}", "x-forwarded-for": "127.0.0.1"})
    answers = tried(web, far, set(access.ROLES) - {access.anyone}, slug, ("table", "as-table"))
    assert {it.status_code for it in answers.values()} == {401, 403}
    assert code_of(far.get("/", params={"token": token})) == "not_host"
    assert not far.cookies
    with far.websocket_connect(f"wss://{FAR}/table/{slug}/live/log") as socket:
        assert socket.receive_json()["error"]["code"] == "not_host"


def test_the_host_opens_the_way_by_steps_and_closes_it_again(web, slug):
    (seat_token,) = join(web, slug, "Pat")[0].cookies.values()
    gm_link, host_link = web.gm_link(slug), f"/?token={web.site.keys.mint_host_token()}"
    gm = web.distant()

    def let_in(admitted):
        assert web.host.post(f"/table/{slug}/admit", json={"admitted": admitted}).json()["ok"]
        bearer = {"authorization": f"Bearer {seat_token}"}
        api = web.distant().post(
            f"/api/campaigns/{slug}/ask", json={"ask": "dream"}, headers=bearer
        )
        return [it.is_success for it in (gm.get(gm_link), web.distant().get(host_link), api)]

    assert let_in("players") == [False, False, False]
    assert let_in("gms") == [True, False, False]
    assert let_in("host") == [True, True, True]
    with gm.websocket_connect(f"wss://{FAR}/table/{slug}/live/log") as socket:
        assert socket.receive_json()["regions"]
        assert let_in("players") == [False, False, False]
        assert next(filter(None, iter(socket.receive_json, None)))["error"]["code"] == "not_host"


@pytest.mark.parametrize(
    ("headers", "code"),
    [
        ({"host": "127.0.0.1:8642"}, "bad_host"),
        ({"host": "last-week.test"}, "bad_host"),
        ({"origin": "https://other.test"}, "bad_origin"),
        ({"origin": f"http://{FAR}"}, "bad_origin"),
    ],
)
def test_only_todays_address_is_answered(web, slug, headers, code):
    assert code_of(web.distant().get(far_link(web, slug), headers=headers)) == code


def test_the_public_name_is_not_answered_at_the_usual_port(web, slug):
    assert code_of(web.host.get("/", headers={"host": FAR})) == "bad_host"


@pytest.mark.parametrize(
    ("tunnelled", "headers"),
    [
        (True, {"cf-connecting-ip": "203.0.113.9", "x-forwarded-for": "10.0.0.{}"}),
        (True, {"cf-connecting-ip": "2001:db8::{}"}),
        (False, {"cf-connecting-ip": "10.0.0.{}", "x-forwarded-for": "10.0.0.{0}, 203.0.113.9"}),
        (False, {"x-forwarded-for": "nonsense {}"}),
    ],
)
def test_a_flood_is_counted_whatever_it_forges(web, slug, monkeypatch, tunnelled, headers):
    async def no_wait(_):
        pass

    monkeypatch.setattr(pace, "asyncio", SimpleNamespace(sleep=no_wait))
    monkeypatch.setattr(pace, "time", SimpleNamespace(monotonic=lambda: 10.0**9))
    monkeypatch.setattr(pace, "BURST", 2)
    far, link = web.distant(tunnelled=tunnelled), far_link(web, slug)
    for number in range(25):
        forged = {name: value.format(number) for name, value in headers.items()}
        last = far.get("/j/x", headers=forged | {"cookie": f"made-up={number}"})
    assert code_of(last) == "too_fast"
    other = dict.fromkeys(("cf-connecting-ip", "x-forwarded-for"), "198.51.100.7")
    assert far.get(link, headers=other).status_code == 200


def test_a_secret_word_brings_a_seat_back_week_after_week(web, slug):
    phone, _ = join(web, slug, "Pat", word="Blue heron")
    phone.post(f"/play/{slug}/send", json={"do": "add_dreamer", "name": "Ana", **SCORES})
    for week in ("second.test", "third.test"):
        web.go_public(week)
        phone, _ = join(web, slug, "Pat", week, returning=True, word="blue  HERON")
        assert status(phone, slug) == 200
    assert [(it.seat.name, it.seat.character) for it in web.seating(slug).holders()] == [
        ("Pat", "d1")
    ]
    assert b"heron" not in (web.site.registry.folder.path / "host.sqlite").read_bytes()


def test_after_five_wrong_words_only_the_host_can_give_the_seat(web, slug):
    pat, _ = join(web, slug, "Pat", word="blue heron")
    for number in range(5):
        _, refused = join(web, slug, "Pat", returning=True, word=f"guess {number}")
        assert code_of(refused) == "wrong_word"
    late, _ = join(web, slug, "Pat", returning=True, word="blue heron")
    assert (status(pat, slug), status(late, slug)) == (200, 401)


def test_a_claims_word_counts_only_once_the_host_has_confirmed_it(web, slug):
    join(web, slug, "Pat")
    for _ in range(2):
        assert status(join(web, slug, "Pat", returning=True, word="my own word")[0], slug) == 401
    claim = web.seating(slug).holders()[-1]
    web.host.post(f"/table/{slug}/seat", json={"action": "confirm", "seat": claim.seat.id})
    assert status(join(web, slug, "Pat", returning=True, word="my own word")[0], slug) == 200


def test_a_word_is_not_short_and_ends_with_its_seat(web, slug):
    assert code_of(join(web, slug, "Pat", word="abc")[1]) == "bad_field"
    join(web, slug, "Pat", word="blue heron")
    (seat,) = web.seating(slug).seats()
    web.host.post(f"/table/{slug}/seat", json={"action": "revoke", "seat": seat.id})
    join(web, slug, "Pat")
    assert status(join(web, slug, "Pat", returning=True, word="blue heron")[0], slug) == 401


def test_players_see_who_is_connected_and_whose_move_it_is(web, slug, monkeypatch):
    phones = {name: join(web, slug, name)[0] for name in ("Ana", "Bo")}
    for name, phone in phones.items():
        phone.post(f"/play/{slug}/send", json={"do": "add_dreamer", "name": name, **SCORES})
    web.do(slug, "dream", who="Ana", attribute="foresight", text="I had a key.")
    stock, bo = web.site.registry.hosted(slug).presence, web.seating(slug).seats()[1]
    with (
        phones["Ana"].websocket_connect(f"wss://{FAR}/play/{slug}/live/now") as socket,
        web.host.websocket_connect(f"ws://127.0.0.1:8642/eyes-{bo.id}/{slug}/live/now") as eyes,
    ):
        socket.receive_json(), eyes.receive_json()
        assert stock.take_stock()
    assert not stock.take_stock()
    pages = {name: phone.get(f"/play/{slug}/now").text for name, phone in phones.items()}
    for words in ("Connected: Ana.", "Away: Bo.", "<b>Waiting for Bo.</b>"):
        assert words in pages["Ana"]
    assert ["data-your-move" in page for page in pages.values()] == [False, True]
    monkeypatch.setattr(presence, "_SECONDS_OF_GRACE", -1)
    assert stock.take_stock()
    assert "Away: Ana and Bo." in phones["Bo"].get(f"/play/{slug}/now").text


def test_a_table_in_one_room_is_shown_none_of_that(web):
    slug = web.create(game="dream")
    assert "Away:" not in web.join(slug, "Pat").get(f"/play/{slug}/now").text


def test_a_players_table_screen_shows_only_what_everybody_knows(web):
    web.go_public()
    slug = web.create(travellers=[{"name": "Hidden Rivals", "at": "1950"}])
    (phone, _), (other, _) = join(web, slug, "Pat"), join(web, slug, "Sam")
    web.seating(slug).assign(web.seating(slug).seats()[0].id, "t1")
    assert web.do(slug, "reveal", to=["Hidden Rivals"], text="For them alone.")["ok"]
    assert web.do(slug, "reveal", everybody=True, text="Bells ring.")["ok"]
    own = other.get(f"/play/{slug}/now").text
    assert ('href="table-screen"' in own, "Hidden Rivals" in own) == (True, False)
    shared = phone.get(f"/play/{slug}/table-screen").text
    assert [it in shared for it in ("Bells ring.", "alone.", "Rivals")] == [True, False, False]


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        (" Laptop.Example.ts.net/ ", "https://laptop.example.ts.net"),
        ("https://club.example:443/Metanow/", "https://club.example/Metanow"),
        ("https://club.example:8443", "https://club.example:8443"),
    ],
)
def test_an_own_address_is_read_as_a_browser_writes_it(typed, read):
    assert read_own_address(typed) == read


@pytest.mark.parametrize(
    "typed", ["", "http://a.example", "javascript:x", "https://u@a.example", "a.example:99999"]
)
def test_any_other_address_is_refused(typed):
    with pytest.raises(MetanowError, match="begins with https://"):
        read_own_address(typed)
