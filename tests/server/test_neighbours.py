"""One slow phone, screen or table must hold up nobody else, and a first page must be light."""

import asyncio
import re
import threading
from urllib.parse import urljoin, urlsplit

import httpx
import pytest

from metanow.base.errors import MetanowError
from metanow.campaign.characters import characters
from metanow.campaign.seat import HOST
from metanow.screens.rendering import Shown
from metanow.server.worker import worker_of
from tests.rules.players import stories

MOST_BYTES = 60_000
LINKED = re.compile(r"""(?:\ssrc=|<link [^>]*href=|\bfrom |\bimport[ (]|url\()["']([^"']+)["']""")


def revision_shown(snapshot):
    return Shown({}, snapshot.revision)


def test_a_stalled_or_failing_screen_holds_up_no_other(web):
    table = web.site.registry.hosted(web.create(game="dream"))

    def refuse(_):
        raise MetanowError("no_seat", "Gone.")

    async def play():
        renders = (revision_shown, refuse, revision_shown)
        stalled, failing, lively = (worker_of(table).subscribe(HOST, it) for it in renders)
        await lively.next()
        for verb in ("pause", "resume") * 3:
            revision = table.send({"do": verb}, HOST)["revision"]
            assert (await lively.next()).seen == revision
        assert (await stalled.next()).seen == revision
        assert not stalled.woken.is_set()
        with pytest.raises(MetanowError, match="Gone"):
            await failing.next()

    asyncio.run(asyncio.wait_for(play(), 30))


def test_a_tap_is_answered_after_the_screens_and_a_queue_of_taps_shares_a_rendering(web):
    table, free, shown = web.site.registry.hosted(web.create(game="dream")), threading.Event(), []

    def render(snapshot):
        shown.append(snapshot.revision)
        return revision_shown(snapshot)

    def tap():
        return asyncio.create_task(worker_of(table).tap(lambda: table.send({"do": "resume"}, HOST)))

    async def play():
        worker_of(table).subscribe(HOST, render)
        first = (await tap())["revision"]
        assert shown == [first - 1, first]
        long_job = asyncio.create_task(worker_of(table).in_turn(free.wait))
        queue = [tap() for _ in range(5)]
        await asyncio.sleep(0)
        free.set()
        await asyncio.gather(long_job, *queue)
        assert shown == [first - 1, first, first + 5]

    asyncio.run(asyncio.wait_for(play(), 30))


def test_a_queue_at_a_busy_table_holds_up_no_other(web):
    busy, other = web.create(game="dream"), web.create(game="dream")
    table, free = web.site.registry.hosted(busy), threading.Event()

    async def play():
        transport, cookies = httpx.ASGITransport(web.app), web.host.cookies
        host = httpx.AsyncClient(transport=transport, base_url=web.host.base_url, cookies=cookies)

        def tap(slug):
            return asyncio.create_task(host.post(f"/table/{slug}/send", json={"do": "resume"}))

        long_job = asyncio.create_task(worker_of(table).in_turn(free.wait))
        try:
            # This is more than the server has threads to share between tables.
            queue = [tap(busy) for _ in range(50)]
            assert (await asyncio.wait_for(tap(other), 30)).status_code == 200
            assert not any(waiting.done() for waiting in queue)
        finally:
            free.set()
        await long_job
        assert {reply.status_code for reply in await asyncio.gather(*queue)} == {200}

    asyncio.run(play())


@pytest.mark.parametrize("game", ["waves", "dream", "joined"])
def test_a_phone_s_first_page_is_light_and_asks_no_other_host(web, game):
    scenario = {"game": game} if game == "dream" else stories.scenario(game, secrets=False)
    slug = web.create(**scenario)
    phone, table = web.join(slug, "Pat"), web.site.registry.hosted(slug)
    with table.campaign.snapshot() as snapshot:
        character = next(iter(characters(snapshot.view)), None)
    table.seating.assign(table.seating.seats()[0].id, character)
    first = phone.get(f"/play/{slug}/").url
    wanted, weights = [str(first)], {}
    while wanted:
        if (address := wanted.pop()) not in weights:
            assert urlsplit(address).netloc == first.netloc.decode()
            response = phone.get(address, headers={"Accept-Encoding": "gzip"})
            assert response.status_code == 200, address
            weights[address] = response.num_bytes_downloaded
            wanted += [urljoin(address, link) for link in LINKED.findall(response.text)]
    assert {"theme.css", "main.js", "morph.js"} <= {it.rpartition("/")[2] for it in weights}
    assert 5_000 < sum(weights.values()) < MOST_BYTES
    policy = phone.get(first).headers["content-security-policy"]
    assert policy.startswith("default-src 'none'")
    assert set(re.findall(r" ([^ ;]+)", policy.replace("; ", ";"))) == {"'none'", "'self'"}
