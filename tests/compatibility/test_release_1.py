"""What 1.0.0 wrote beside its campaigns: a data folder, a scenario and three exports of a history.

`expected.json` has what 1.0.0 itself read from each, and the keys that it gave out.
"""

import json
import zipfile

import pytest

import metanow
from scripts.freeze_campaigns import FROZEN
from tests.crawling import crawl
from tests.support import CENTURY, trimmed

FILES = FROZEN / "release-1"
EXPECTED = json.loads((FILES / "expected.json").read_text(encoding="utf-8"))


@pytest.fixture
def upgraded(tmp_path, request):
    """Pat plays Ada in Port Sorrel, which has a backup. Ana has a seat at a binned campaign."""
    with zipfile.ZipFile(FILES / "data-folder.zip") as folder:
        folder.extractall(tmp_path / "data")
    return request.getfixturevalue("web")


def phone_of(web, player):
    phone = web.stranger()
    phone.cookies.update(EXPECTED["phones"][player])
    return phone


def bring_back(web, why):
    [kept] = [it for it in web.site.registry.backups.kept() if it.why == why]
    assert kept.name in web.host.get("/").text
    return web.host.post("/bring-back", json={"name": kept.name}).json()["go"].split("/")[1]


def test_the_hosts_link_the_invitation_and_a_phones_seat_still_work(upgraded):
    host, newcomer = upgraded.stranger(), upgraded.stranger()
    assert "Port Sorrel" in host.get("/", params={"token": EXPECTED["host_token"]}).text
    assert newcomer.post(f"/j/{EXPECTED['invitation']}", json={"name": "Sam"}).json()["ok"]

    pat = phone_of(upgraded, "Pat")
    pages = crawl(pat, "/play/port-sorrel/").values()
    assert {page.status_code for page in pages} == {200}
    assert any("Somebody is following you." in page.text for page in pages)
    request = {"do": "request_jump", "who": "Ada", "to": "1950"}
    assert pat.post("/play/port-sorrel/send", json=request).json()["ok"]


def test_a_campaign_comes_out_of_the_bin_with_its_seats(upgraded):
    slug, ana = bring_back(upgraded, "binned"), phone_of(upgraded, "Ana")
    assert ana.post(f"/play/{slug}/send", json={"do": "sit_out", "who": "Ana"}).json()["ok"]


def test_a_backup_comes_back_and_takes_people_plans_and_evenings(upgraded):
    slug = bring_back(upgraded, "backup")
    before = upgraded.state(slug)
    lines = {
        "edit_event": {"event": "flood", "new_entities": [{"name": "Rosa"}], "begins": ["Rosa"]},
        "set_plan": {"who": "Ada", "steps": [{"do": "jump", "to": "1960"}]},
        "next_day": {},
        "end_evening": {},
    }
    for verb, fields in lines.items():
        assert upgraded.do(slug, verb, **fields)["ok"]
    assert upgraded.state(slug)["timescape"]["travellers"][0]["date"].startswith("1960")
    assert "Rosa" in upgraded.host.get(f"/table/{slug}/people").text
    for _ in lines:
        upgraded.do(slug, "undo")
    assert upgraded.state(slug) | {"revision": None} == before | {"revision": None}


def test_an_exported_scenario_makes_the_same_campaign():
    expected = EXPECTED["scenario.toml"]
    with metanow.create("port.metanow", FILES / "scenario.toml") as campaign:
        assert trimmed({it: campaign.ask(it) for it in expected}, expected) == expected


@pytest.mark.parametrize("name", ["history.csv", "timeline.json", "chronos.md"])
def test_an_exported_history_imports_as_the_same_events(name):
    with metanow.create("port.metanow", {"timescape": CENTURY}) as campaign:
        assert campaign.import_events(FILES / name)["imported"] == 3
        assert trimmed(campaign.ask("events"), EXPECTED[name]) == EXPECTED[name]
