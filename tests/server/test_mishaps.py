"""What the host and the players are told when a campaign's file is damaged or has gone."""

import json

import pytest
from websockets.sync.client import connect

from metanow.campaign.backups import Backups
from metanow.campaign.folder import DataFolder
from metanow.server.safekeeping import back_up
from tests.store.test_damage import alter
from tests.support import CENTURY, code_of


def press(web, route, name):
    return web.host.post(route, json={"name": name}).json()


@pytest.mark.posix
def test_a_deleted_file_is_told_at_once_and_comes_back_with_its_seats(web):
    slug = web.create(title="Port")
    ana = web.join(slug, "Ana")
    web.do(slug, "next_day")
    web.site.registry.paths()[slug].unlink()
    assert web.do(slug, "next_day")["error"]["code"] == "file_gone"
    assert code_of(ana.get(f"/play/{slug}/")) == "unavailable"
    assert "was deleted or moved during play" in web.host.get("/").text

    [rescued] = web.site.registry.backups.kept()
    assert press(web, "/bring-back", rescued.name)["go"] == f"table/{slug}/"
    assert web.state(slug)["timescape"]["meta_day"] == 1
    assert ana.post(f"/play/{slug}/send", json={"do": "pause"}).json()["ok"]


@pytest.mark.posix
def test_a_new_campaign_in_a_deleted_ones_place_is_itself(web):
    slug = web.create(title="Port")
    web.do(slug, "next_day")
    web.site.registry.paths()[slug].unlink()
    assert web.create(title="Port", game="dream") == slug
    assert web.state(slug)["game"] == "dream"
    assert [it.label.meta_day for it in web.site.registry.backups.kept()] == [1]


@pytest.mark.posix
def test_a_renamed_file_opens_at_once_under_its_new_name(web):
    slug = web.create(title="Port")
    web.do(slug, "next_day")
    (path := web.site.registry.path_of(slug)).rename(path.with_stem("harbour"))
    assert web.do("harbour", "next_day")["revision"] == 2
    assert "renamed harbour.metanow" in web.state(slug)["error"]["message"]


@pytest.mark.posix
def test_an_idle_screen_hears_of_a_deleted_file_and_stopping_makes_a_backup(server):
    lost, played = (server.create({"title": it, "timescape": CENTURY}) for it in ("Lost", "Played"))
    address = f"{server.url.replace('http', 'ws')}/table/{lost}/live/log"
    with connect(address, additional_headers={"Cookie": server.cookie()}, proxy=None) as socket:
        socket.recv(30)
        (server.data / "campaigns" / f"{lost}.metanow").unlink()
        assert any("error" in json.loads(socket.recv(30)) for _ in range(15))
    for _ in range(2):
        server.do(played, "next_day")
        server.restart()
    kept = Backups(DataFolder(server.data)).kept(played)
    assert [it.label.meta_day for it in kept] == [2, 1]


@pytest.mark.parametrize("harm", [b"", b"garbled" * 1000], ids=["emptied", "garbled"])
def test_a_player_at_a_damaged_campaign_keeps_the_seat_and_a_stranger_learns_nothing(web, harm):
    slug, registry = web.create(title="Port"), web.site.registry
    ana = web.join(slug, "Ana")
    back_up(web.site)
    registry.close_campaign(slug)
    registry.paths()[slug].write_bytes(harm)
    told = ana.get(f"/play/{slug}/").json()["error"]
    assert (told["code"], str(registry.folder.path) in told["message"]) == ("unavailable", False)
    assert code_of(web.stranger().get(f"/play/{slug}/")) == "no_seat"
    assert web.state(slug)["error"]["backup"] == registry.backups.kept()[0].name
    assert "Restore the backup: Port, meta day 0" in web.host.get("/").text


@pytest.mark.parametrize("found_by", ["check", "backup"])
def test_damage_that_play_has_not_met_is_told_to_the_host_and_can_be_salvaged(web, found_by):
    slug = web.create(title="Port")
    for notes in ("first", "second"):
        web.do(slug, "edit_campaign", notes=notes)
    assert "No damage found" in press(web, "/check", slug)["said"]
    alter(web.site.registry.paths()[slug], "changes", "after_body", "first", "furst")
    if found_by == "check":
        assert press(web, "/check", slug)["go"] == "./"
    else:
        back_up(web.site)
    assert "gets no backup" in web.host.get(f"/table/{slug}/log").text
    assert "It has no automatic backup" in web.host.get("/").text
    assert press(web, "/salvage", slug)["go"] == "table/port-salvaged/"
    assert web.state("port-salvaged")["notes"] == "second"


def test_a_backup_that_fails_is_told_until_one_is_made(web):
    slug = web.create()
    (obstacle := web.site.registry.folder.path / "backups").write_bytes(b"in the way")
    web.state(slug)
    back_up(web.site)
    assert "backup failed" in web.host.get(f"/table/{slug}/log").text
    obstacle.unlink()
    back_up(web.site)
    assert "backup failed" not in web.host.get(f"/table/{slug}/log").text
