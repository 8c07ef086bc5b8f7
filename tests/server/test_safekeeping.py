import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

import metanow
from metanow.base.errors import MetanowError
from metanow.server.safekeeping import back_up
from metanow.store import schema
from tests.support import code_of

HOUR = timedelta(hours=1)


def opened(response):
    return response.json()["go"].split("/")[1]


def test_a_backup_restores_beside_the_campaign_even_once_that_is_garbled(web):
    slug = web.create(title="Port")
    web.do(slug, "next_day")
    back_up(web.site)
    web.site.registry.close_campaign(slug)
    web.site.registry.paths()[slug].write_bytes(b"garbled" * 1000)

    (backup,) = web.site.registry.backups.kept()
    assert backup.name in web.host.get("/").text
    restored = opened(web.host.post("/bring-back", json={"name": backup.name}))
    assert restored == "port-2"
    assert web.state(restored)["timescape"]["meta_day"] == 1


def test_the_one_file_soon_holds_what_was_played_while_the_server_runs(web, tmp_path):
    slug = web.create()
    for day in (1, 2):
        web.do(slug, "next_day")
        back_up(web.site)
        with metanow.open(shutil.copy(web.site.registry.paths()[slug], tmp_path)) as copy:
            assert copy.ask("state")["timescape"]["meta_day"] == day


def test_backups_roll_keeping_the_latest_and_one_for_each_recent_day(web):
    file, backups = web.site.registry.hosted(web.create()).campaign.file, web.site.registry.backups
    start = datetime(2030, 1, 1, tzinfo=UTC)
    for hours in range(0, 24 * 15, 8):
        assert backups.roll(file, start + timedelta(hours=hours))
    assert not backups.roll(file, start + timedelta(hours=hours, minutes=9))
    times = [(kept.time.day, kept.time.hour) for kept in backups.kept()]
    assert times[:6] == [(15, 16), (15, 8), (15, 0), (14, 16), (14, 8), (14, 0)]
    assert times[6:] == [(day, 16) for day in range(13, 5, -1)]


def test_a_damaged_file_is_not_backed_up(web):
    registry, slug = web.site.registry, web.create()
    with registry.paths()[slug].open("r+b") as file:
        file.seek(4096 * 3)
        file.write(b"\xff" * 4096)
    with (
        registry.open(registry.paths()[slug]) as campaign,
        pytest.raises(MetanowError, match="damaged"),
    ):
        registry.backups.roll(campaign.file)
    assert registry.backups.kept() == []


def test_a_deleted_campaign_comes_back_from_the_bin_with_its_seats(web):
    slug = web.create(game="dream", title="Ferry")
    ana = web.join(slug, "Ana")
    web.host.post("/bin", json={"name": slug})
    assert web.site.registry.paths() == {}
    assert code_of(ana.get(f"/play/{slug}/")) == "no_seat"
    assert "trying-again.js" in ana.get(f"/play/{slug}/", headers={"accept": "text/html"}).text

    (binned,) = web.site.registry.backups.kept()
    assert opened(web.host.post("/bring-back", json={"name": binned.name})) == slug
    assert ana.post(f"/play/{slug}/send", json={"do": "pause"}).json()["ok"]
    assert web.site.registry.backups.kept() == []


def test_a_campaign_that_another_program_has_open_is_not_binned(web):
    registry, slug = web.site.registry, web.create()
    with registry.open(registry.paths()[slug]):
        assert code_of(web.host.post("/bin", json={"name": slug})) == "busy"
    assert web.state(slug)["ok"]


def test_an_older_format_is_backed_up_and_then_upgraded(web, monkeypatch):
    slug, old = web.create(title="Old"), schema.FORMAT
    rename = "UPDATE records SET body = replace(body, 'Old', 'New') WHERE kind = 'about'"
    monkeypatch.setattr(schema, "FORMAT", old + 1)
    monkeypatch.setitem(schema.UPGRADES, old, lambda connection: connection.execute(rename))
    assert web.state(slug)["title"] == "New"
    (backup,) = web.site.registry.backups.kept()
    with closing(sqlite3.connect(backup.path)) as before:
        assert before.execute("PRAGMA user_version").fetchone() == (old,)


def test_campaigns_that_share_a_file_name_keep_their_own_backups(web):
    registry, start = web.site.registry, datetime(2030, 1, 1, tzinfo=UTC)
    for title in ("Хроники времени", "時の旅"):
        slug = web.create(title=title)
        for hours in range(8):
            assert registry.backups.roll(registry.hosted(slug).campaign.file, start + HOUR * hours)
        registry.bin(slug)
    titles = Counter((kept.campaign, kept.title) for kept in registry.backups.kept())
    assert titles == {("campaign", "Хроники времени"): 7, ("campaign", "時の旅"): 7}
    assert "Delete 時の旅 (meta day 0" in web.host.get("/").text


@pytest.mark.parametrize(("by_hand", "kept"), [(shutil.move, 6), (shutil.copy, 12)])
def test_backups_follow_a_renamed_file_but_not_a_copied_one(web, by_hand, kept):
    registry, start = web.site.registry, datetime(2030, 1, 1, tzinfo=UTC)
    first = registry.path_of(web.create())
    for path in (first, first.with_name("other.metanow")):
        if not path.exists():
            by_hand(first, path)
        with registry.open(path) as campaign:
            for _ in range(7):
                registry.backups.roll(campaign.file, start := start + HOUR)
    assert len(registry.backups.kept()) == kept
