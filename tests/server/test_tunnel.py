"""Starting, following and stopping a tunnel, against a stand-in for `cloudflared`."""

import signal
import socket
import time
from pathlib import Path

import httpx
import pytest

from metanow.server import tunnel
from tests.serving import Server
from tests.stand_in_cloudflared import ANNOUNCED, CONNECTED, DROPPED, NAME, StandIn
from tests.support import code_of

CLOUDFLARE = {"through": "cloudflare"}


@pytest.fixture
def cloudflared(tmp_path, monkeypatch):
    stand_in = StandIn(tmp_path)
    monkeypatch.setenv("METANOW_CLOUDFLARED", str(stand_in.program))
    return stand_in


@pytest.fixture
def slug(web):
    """The host's client keeps one event loop, as a server does."""
    web.site.reach.port = 20_000
    with web.host:
        yield web.create(game="dream")


def wait_until(is_so):
    deadline = time.monotonic() + 30
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def comes_to(web, state):
    wait_until(lambda: web.site.reach.internet.state == state)
    return web.site.reach.internet


def through(port, path, name=NAME, **headers):
    return httpx.get(
        f"http://127.0.0.1:{port}{path}", headers={"host": name, **headers}, trust_env=False
    )


def test_without_the_program_the_host_is_told_how_to_get_it(web, slug, tmp_path, monkeypatch):
    monkeypatch.setenv("METANOW_CLOUDFLARED", str(tmp_path / "absent"))
    refusal = web.host.post(f"/table/{slug}/open-internet", json=CLOUDFLARE)
    assert (code_of(refusal), "nstall" in refusal.text) == ("no_cloudflared", True)
    assert web.site.reach.internet.state == "off"


def test_an_own_address_gets_a_port_that_closes_again(web, slug):
    opening = {"through": "own", "address": "club.example"}
    assert web.host.post(f"/table/{slug}/open-internet", json=opening).json()["ok"]
    port = web.site.reach.internet.port
    assert f"http://127.0.0.1:{port}" in web.host.get(f"/table/{slug}/invite").text
    assert code_of(through(port, "/api/openapi.json", "club.example")) == "forbidden"
    web.host.post(f"/table/{slug}/invite")
    assert web.site.reach.addresses == ()
    web.host.post(f"/table/{slug}/leave-internet")
    socket.create_server(("127.0.0.1", port)).close()
    assert "https://club.example" in web.host.get(f"/table/{slug}/go-public").text


@pytest.mark.posix
def test_a_tunnel_opens_drops_heals_and_dies(web, slug, cloudflared, monkeypatch):
    monkeypatch.setenv("TUNNEL_LOGLEVEL", "fatal")
    web.host.post(f"/table/{slug}/open-internet", json=CLOUDFLARE)
    cloudflared.log(*ANNOUNCED)
    assert web.site.reach.internet.url is None
    cloudflared.log(CONNECTED, f"ERR Request failed dest=/ {DROPPED}")
    port, started = comes_to(web, "open").port, cloudflared.started
    assert started["arguments"][-2:] == ["--url", f"http://127.0.0.1:{port}"]
    assert Path(started["arguments"][2]).read_text() == "no-autoupdate: true\n"
    assert started["settings"] == []
    code = web.site.invitations.long_code(web.site.registry.hosted(slug))
    assert through(port, f"/j/{code}").status_code == 200
    web.host.post(f"/table/{slug}/open-internet", json=CLOUDFLARE)
    assert web.site.reach.internet.state == "open"

    cloudflared.log(DROPPED)
    comes_to(web, "reconnecting")
    assert "The tunnel has dropped" in web.host.get(f"/table/{slug}/log").text
    cloudflared.log(CONNECTED)
    assert comes_to(web, "open").url == f"https://{NAME}"
    web.host.post(f"/table/{slug}/admit", json={"admitted": "host"})
    cloudflared.log("exit")
    comes_to(web, "failed")
    assert "The tunnel has stopped" in web.host.get(f"/table/{slug}/log").text

    web.host.post(f"/table/{slug}/open-internet", json=CLOUDFLARE)
    cloudflared.log(*ANNOUNCED, CONNECTED)
    assert comes_to(web, "open").admitted == "players"
    web.host.post(f"/table/{slug}/leave-internet")
    assert not cloudflared.is_running


@pytest.mark.posix
def test_a_failure_to_start_is_shown_in_its_own_words(web, slug, cloudflared):
    web.host.post(f"/table/{slug}/open-internet", json=CLOUDFLARE)
    cloudflared.log('failed: Post "https://api.trycloudflare.com/tunnel": <no such host>', "exit")
    assert comes_to(web, "failed").url is None
    assert "&lt;no such host&gt;" in web.host.get(f"/table/{slug}/invite").text


@pytest.mark.posix
def test_a_tunnel_that_never_connects_is_given_up(web, slug, cloudflared, monkeypatch):
    monkeypatch.setattr(tunnel, "SECONDS_TO_CONNECT", 0.05)
    web.host.post(f"/table/{slug}/open-internet", json=CLOUDFLARE)
    assert "did not answer in time" in comes_to(web, "failed").fault


@pytest.mark.posix
def test_closing_metanows_window_stops_the_tunnel(tmp_path, cloudflared):
    with Server(tmp_path / "data") as server:
        server.post(f"/table/{server.create({'game': 'dream'})}/open-internet", CLOUDFLARE)
        cloudflared.log(*ANNOUNCED, CONNECTED)
        assert cloudflared.is_running
        server.stop(signal.SIGTERM)
    assert not cloudflared.is_running
