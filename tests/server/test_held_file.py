"""Reading never waits for another program's write lock, even behind a command that does."""

import asyncio
import sqlite3
from contextlib import closing

import httpx
import pytest

import metanow
from metanow.campaign.seat import HOST
from metanow.server.worker import worker_of
from metanow.store.waiting import waiting_at_most


def holding(path):
    other = sqlite3.connect(path, isolation_level=None)
    other.execute("BEGIN IMMEDIATE")
    return closing(other)


def test_pages_sockets_asks_and_opening_pass_a_queue_of_commands(web):
    slug = web.create()
    hosted = web.site.registry.hosted(slug)
    path, transport = hosted.campaign.file.path, httpx.ASGITransport(web.app)

    async def read_everything(host):
        for address in ("/", f"/table/{slug}/log", f"/table/{slug}/download?format=json"):
            assert (await host.get(address)).status_code == 200
        for route in (f"/table/{slug}/send", f"/api/campaigns/{slug}/ask"):
            assert (await host.post(route, json={"ask": "state"})).json()["revision"] == 0
        assert await worker_of(hosted).subscribe(HOST, lambda it: it.revision).next() == 0
        with metanow.open(path) as campaign:
            assert campaign.ask("state")["revision"] == 0

    async def play():
        host = httpx.AsyncClient(
            transport=transport, base_url=web.host.base_url, cookies=web.host.cookies
        )
        with holding(path):
            # This is more than the server has threads.
            queue = [
                asyncio.create_task(host.post(route, json={"do": "resume"}))
                for route in [f"/table/{slug}/send"] * 3 + [f"/api/campaigns/{slug}/do"] * 45
            ]
            await asyncio.sleep(0.3)
            await read_everything(host)
            assert not any(waiting.done() for waiting in queue)
        replies = await asyncio.gather(*queue)
        assert sorted(reply.json()["revision"] for reply in replies) == list(range(1, 49))

    asyncio.run(play())


def test_a_command_gives_up_in_the_end_and_the_next_one_works(new_table):
    table = new_table()
    with holding(table.path), waiting_at_most(0.05), pytest.raises(metanow.MetanowError) as refusal:
        table.do("next_day")
    assert refusal.value.code == "busy"
    assert table.do("next_day")["revision"] == 1
