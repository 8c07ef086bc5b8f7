"""A page that has no socket asks for its changes."""

import time
from concurrent.futures import ThreadPoolExecutor

import httpx

from metanow.server import live
from tests.support import CENTURY, code_of


def poll(client, address, after=None):
    return client.get(address, headers={"Metanow-Shown": after["shown"] if after else ""})


def test_a_waiting_poll_is_answered_with_the_next_change(server):
    slug = server.create({"timescape": CENTURY})
    address = f"{server.url}/table/{slug}/poll/timescape"
    with httpx.Client(headers={"Cookie": server.cookie()}, timeout=60, trust_env=False) as host:
        first = poll(host, address).json()

        def news():
            answers = (poll(host, address, first).json() for _ in range(40))
            return next(answer for answer in answers if "regions" in answer)

        with ThreadPoolExecutor(1) as thread:
            waiting = thread.submit(news)
            time.sleep(0.3)
            server.do(slug, "next_day")
    assert waiting.result()["seen"] == first["seen"] + 1
    assert waiting.result()["regions"]["meta-day"] != first["regions"]["meta-day"]


def test_a_seat_hears_nothing_of_a_secret_and_nothing_at_all_once_revoked(web, monkeypatch):
    monkeypatch.setattr(live, "_POLL_SECONDS", 0.05)
    slug = web.create()
    phone, address = web.join(slug, "Pat"), f"/play/{slug}/poll/now"
    first = poll(phone, address).json()
    assert first["regions"]
    assert web.do(slug, "add_wave", date="1931")["ok"]
    assert poll(phone, address, first).json() == {"shown": first["shown"]}

    assert code_of(poll(phone, f"/table/{slug}/poll/timescape")) == "not_host"
    assert code_of(poll(phone, f"/play/{slug}/poll/timescape")) == "no_such_page"
    [seat] = web.seating(slug).seats()
    web.host.post(f"/table/{slug}/seat", json={"action": "revoke", "seat": seat.id})
    assert code_of(poll(phone, address, first)) == "no_seat"


def test_a_page_with_another_frame_is_told_to_load_again(web):
    answer = poll(web.host, f"/table/{web.create()}/poll/timescape", {"shown": "another frame"})
    assert answer.json()["reload"]
