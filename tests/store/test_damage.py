"""Changed bytes are seen, never reach a backup, and have a way out."""

import json
import random
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

import metanow
from metanow.campaign.backups import Backups
from metanow.campaign.folder import DataFolder
from metanow.campaign.opened import OpenCampaign
from metanow.exchange.whole import write_whole
from metanow.store.file import CampaignFile
from tests.random_play import everything_stored
from tests.support import CENTURY
from tests.terminal import run, says

SCENARIO = {"title": "Port", "timescape": CENTURY, "travellers": [{"name": "Ada", "at": "1950"}]}


@pytest.fixture
def path():
    with metanow.create(DataFolder().unused_path("Port"), SCENARIO) as campaign:
        campaign.do("edit_traveller", who="Ada", notes="Owes 100 crowns", request="first")
        campaign.do("edit_traveller", who="Ada", notes="Owes 200 crowns")
        campaign.do("next_day")
    return campaign.path


def alter(path, table, column, old, new):
    with closing(sqlite3.connect(path, isolation_level=None)) as file:
        file.execute(f"UPDATE {table} SET {column} = replace({column}, ?, ?)", (old, new))


def back_up(path):
    with closing(CampaignFile.open(path)) as file:
        return Backups(DataFolder()).roll(file, last=True)


def test_no_flipped_bit_that_changes_what_is_stored_passes_the_check(path):
    whole, stored, chance, seen = path.read_bytes(), everything_stored(path), random.Random(1), 0
    for place in chance.sample([place for place, byte in enumerate(whole) if byte], 500):
        flipped = bytes([whole[place] ^ 1 << chance.randrange(8)])
        path.write_bytes(whole[:place] + flipped + whole[place + 1 :])
        try:
            with closing(CampaignFile.open(path)) as file, file.transaction():
                file.check()
        except metanow.MetanowError:
            seen += 1
        else:
            assert everything_stored(path) == stored, place
    assert seen > 300


@pytest.mark.parametrize(
    ("harm", "lines"),
    [
        (("records", "body", "200 crowns", "900 crowns"), [{"ask": "state"}]),
        (("log", "command", "100 crowns", "900 crowns"), [{"ask": "log"}]),
        (("changes", "before_body", "100 crowns", "900 crowns"), [{"do": "undo"}] * 2),
        (("requests", "reply", "true", "null"), [{"do": "next_day", "request": "first"}]),
        (("file", "revision", "3", "7"), [{"do": "next_day"}]),
    ],
)
def test_an_altered_row_is_refused_as_it_is_read_and_is_copied_nowhere(path, harm, lines):
    alter(path, *harm)
    with metanow.open(path) as campaign:
        for attempt in (
            lambda: [campaign.send(line) for line in lines],
            campaign.check,
            lambda: campaign.export("json"),
            lambda: campaign.backup("copy.metanow"),
            lambda: campaign.what_if("copy.metanow"),
            lambda: metanow.restore(path, "copy.metanow"),
            lambda: back_up(path),
        ):
            with pytest.raises(metanow.MetanowError, match="is damaged"):
                attempt()
    assert not Path("copy.metanow").exists()
    assert list(DataFolder().path.glob("backups/*")) == []


def test_a_check_says_all_is_well_or_names_the_backup(path):
    assert "No damage found" in says("check port")
    assert json.loads(says("check port --json"))["log"] == 4
    back_up(path)
    alter(path, "log", "command", "100 crowns", "900 crowns")
    refusal = json.loads(run("check port --json").stdout)["error"]
    assert "“Port”, meta day 1" in refusal["message"]
    says(["backups", "--restore", refusal["backup"]])
    assert "No damage found" in says("check port-2")


def test_the_backup_of_an_earlier_campaign_of_that_name_is_not_offered(path):
    back_up(path)
    path.unlink()
    metanow.create(path, SCENARIO).close()
    alter(path, "records", "body", "Ada", "Ida")
    assert "has no automatic backup" in says("show port", status=1)


def test_a_file_with_no_backup_can_be_salvaged(path):
    alter(path, "records", "body", "200 crowns", "900 crowns")
    says(["restore", path, "salvaged.metanow", "--salvage"])
    with metanow.open("salvaged.metanow") as campaign:
        assert campaign.ask("state")["timescape"]["travellers"][0]["notes"] == "Owes 900 crowns"
        assert campaign.check()["ok"]


def test_a_packed_backup_restores_by_its_path_and_by_hand_unless_it_is_spoiled(path):
    back_up(path)
    [kept] = Backups(DataFolder()).kept()
    with zipfile.ZipFile(kept.path) as archive:
        by_hand = archive.extract(archive.namelist()[0], "unzipped")
    with metanow.restore(kept.path, "a.metanow") as restored, metanow.open(by_hand) as unzipped:
        assert restored.export("json") == unzipped.export("json")
    content = kept.path.read_bytes()
    kept.path.write_bytes(content[:500] + bytes(20) + content[520:])
    assert f"{kept.path} is damaged" in says(["backups", "--restore", kept.name], status=1)


def test_an_export_tells_its_progress_and_holds_up_no_play(path):
    told = []

    def progress(stage, done, total):
        told.append((done, total))
        campaign.send({"do": "next_day"})

    with OpenCampaign(path) as campaign:
        document = json.loads(write_whole(campaign, progress))
    rows = sum(len(document[table]) for table in ("records", "log", "changes"))
    assert (told, document["revision"]) == ([(0, 0), (0, rows), (rows, rows)], 3)
