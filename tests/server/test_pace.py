from types import SimpleNamespace

from metanow.server import pace


def test_a_flooding_phone_waits_and_is_refused_while_others_are_served_at_once(web, monkeypatch):
    slug = web.create(game="dream")
    flooder, other = web.join(slug, "Ana"), web.join(slug, "Bo")
    waits = []

    async def note_wait(seconds):
        waits.append(seconds)

    monkeypatch.setattr(pace, "asyncio", SimpleNamespace(sleep=note_wait))
    monkeypatch.setattr(pace, "time", SimpleNamespace(monotonic=lambda: 10.0**9))

    def statuses(client, door, times):
        line = {"do": "resume"}
        return [client.post(f"/{door}/{slug}/send", json=line).status_code for _ in range(times)]

    flood = statuses(flooder, "play", 100)
    assert set(flood[: pace.BURST]) == {200}
    assert flood[-1] == 429
    assert waits
    waits.clear()
    assert set(statuses(other, "play", 5) + statuses(web.host, "table", 70)) == {200}
    assert waits == []
