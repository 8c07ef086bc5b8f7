import time
from pathlib import Path

import pytest

from metanow.campaign import protocol
from metanow.server.home import Listed
from tests.support import code_of

PAGE = {"accept": "text/html"}


def test_being_on_this_computer_does_not_make_the_host(web):
    slug = web.create(title="Secret Plans")
    local = web.stranger("127.0.0.1")
    for path in ("/", "/?token=guess", f"/table/{slug}/timescape", "/api/campaigns"):
        response = local.get(path, headers=PAGE)
        assert response.status_code == 401
        assert "Secret Plans" not in response.text
    assert code_of(local.post(f"/table/{slug}/send", json={"do": "next_day"})) == "not_host"


def test_the_link_becomes_a_cookie_that_scripts_cannot_read(web):
    token = web.site.keys.mint_host_token()
    response = web.stranger().get("/", params={"token": token}, follow_redirects=False)
    assert response.headers["location"] == "./"
    assert "HttpOnly" in response.headers["set-cookie"]
    assert token.encode() not in (web.site.registry.folder.path / "host.sqlite").read_bytes()


@pytest.mark.parametrize(
    ("headers", "code"),
    [
        ({"host": "rebound.example"}, "bad_host"),
        ({"host": "[oops"}, "bad_host"),
        ({"origin": "http://other.example"}, "bad_origin"),
        ({"origin": "http://127.0.0.1:9999"}, "bad_origin"),
        ({"origin": "null"}, "bad_origin"),
    ],
)
def test_other_sites_cannot_act_with_the_hosts_cookie(web, headers, code):
    slug = web.create()
    response = web.host.post(f"/table/{slug}/send", json={"do": "next_day"}, headers=headers)
    assert (response.status_code, code_of(response)) == (403, code)


def test_pages_allow_nothing_inline_and_nothing_from_elsewhere(web):
    policy = web.host.get("/").headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


def test_the_form_needs_nothing_filled_in(web):
    go = web.host.post("/new", json={}).json()["go"]
    assert "Next day" in web.host.get(f"/{go}").text


def test_rolled_inertia_is_what_the_campaign_gets(web):
    form = {"past": "1920", "present": "2020", "cell_years": 25}
    rolled = web.host.post("/roll-inertia", json=form).json()["fill"]["inertia"]
    slug = web.host.post("/new", json=form | {"inertia": rolled}).json()["go"].split("/")[1]
    cells = web.state(slug)["timescape"]["cells"]
    assert [str(cell["inertia"]) for cell in cells] == rolled.split()
    assert len(cells) == 5


def test_titles_make_safe_and_distinct_names(web):
    names = [web.create(title=title) for title in ("../../x", "X", "CON", "時間")]
    assert names == ["x", "x-2", "con-campaign", "campaign"]


def test_a_damaged_campaign_is_named_and_the_others_still_open(web):
    slug = web.create(title="Whole")
    (web.site.registry.folder.campaigns / "broken.metanow").write_bytes(b"not a database" * 100)
    home = web.host.get("/").text
    assert "is not a Metanow campaign" in home
    assert f"table/{slug}/" in home
    assert web.host.get("/table/broken/", headers=PAGE).status_code == 400


def test_a_resend_counts_once_and_a_stale_page_is_refused(web):
    send = f"/table/{web.create()}/send"
    line = {"do": "next_day", "request": "a", "seen": 0}
    first = web.host.post(send, json=line).json()
    assert web.host.post(send, json=line).json() == first
    assert first["said"] == "Meta day 1 began."
    assert code_of(web.host.post(send, json=line | {"request": "b"})) == "stale"


@pytest.mark.parametrize(
    ("body", "code"),
    [(b"{", "bad_json"), (b"\xff", "bad_json"), (b"[]", "bad_line"), (b" " * 1_000_001, "limit")],
    ids=["cut short", "not text", "no object", "too long"],
)
def test_a_bad_body_gets_a_refusal(web, body, code):
    assert code_of(web.host.post(f"/api/campaigns/{web.create()}/do", content=body)) == code


def test_openapi_describes_every_command(web):
    described = web.stranger().get("/api/openapi.json").json()
    schemas = described["components"]["schemas"].values()
    verbs = {
        s["properties"]["do"]["const"] for s in schemas if "request" in s.get("properties", {})
    }
    assert verbs == set(dict(protocol.commands()))


def test_the_socket_pushes_only_what_changed(web):
    slug = web.create(travellers=[{"name": "Ada", "at": "1950"}])
    with web.host.websocket_connect(f"ws://127.0.0.1:8642/table/{slug}/live/timescape") as socket:
        assert "campaign-title" in socket.receive_json()["regions"]
        web.do(slug, "attempt", who="Ada")
        message = next(filter(None, iter(socket.receive_json, None)))
    assert "1 attempt today" in message["regions"]["travellers"][1]
    assert "campaign-title" not in message["regions"]


@pytest.mark.parametrize(
    ("form", "words"),
    [
        ({"past": "2030"}, "The present (1 Aug 2020) is before the earliest date"),
        ({"inertia": "4 6 5"}, "Inertia has 3 numbers"),
        ({"travellers": "Ada, ada"}, "There is already a traveller"),
    ],
)
def test_the_forms_refusals_use_its_own_words(web, form, words):
    assert web.host.post("/new", json=form).json()["error"]["message"].startswith(words)


def test_the_form_cuts_deep_time_into_eras(web):
    slug = web.host.post("/new", json={"past": "66 Mya"}).json()["go"].split("/")[1]
    starts = [cell["start"] for cell in web.state(slug)["timescape"]["cells"]]
    assert starts[0] == "66000000-01-01 BCE"
    assert [start[:4] for start in starts[-7:-4]] == ["1020", "1920", "1940"]
    assert len(starts) == 12


@pytest.mark.posix
def test_the_home_page_dates_the_last_evening_where_the_host_is(monkeypatch):
    listed = Listed("port", Path(), "Port", played="2030-01-02T05:00:00+00:00")
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "HST10")
        time.tzset()
        played = listed.played_on
    time.tzset()
    assert played == "2030-01-01"
