"""From format 1 to today's: the backup before, files that cannot be upgraded, and restoring."""

import json
import shutil
import sqlite3
import subprocess
import sys
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

import metanow
from metanow.campaign.backups import Backups
from metanow.campaign.folder import DataFolder
from metanow.store import file as store_file
from metanow.store.schema import FORMAT
from scripts.freeze_campaigns import FROZEN
from tests.random_play import everything_stored
from tests.terminal import run, says

OLD = FROZEN / "format-1"
RELEASE_1 = "adcf0a3"


@pytest.fixture
def old(tmp_path):
    (folder := tmp_path / "data" / "campaigns").mkdir(parents=True)
    return Path(shutil.copyfile(OLD / "waves.metanow", folder / "chase.metanow"))


def format_of(path):
    with closing(sqlite3.connect(path)) as file:
        return file.execute("PRAGMA user_version").fetchone()[0]


def kept():
    return Backups(DataFolder()).kept()


def test_opening_backs_the_file_up_as_it_was_and_then_only_adds_to_its_rows(old):
    before = everything_stored(old)
    for _ in range(2):
        metanow.open(old).close()
    [backup] = kept()
    assert (backup.why, format_of(backup.path), format_of(old)) == ("before-upgrade", 1, FORMAT)
    assert everything_stored(backup.path) == before
    for table, rows in everything_stored(old).items():
        assert [new[: len(it)] for new, it in zip(rows, before[table], strict=True)] == before[
            table
        ]


def test_listing_campaigns_upgrades_none(old, web):
    assert "The Long Chase" in says("list")
    assert "The Long Chase" in web.host.get("/").text
    assert (format_of(old), kept()) == (1, [])


def test_with_no_data_folder_to_write_to_the_backup_goes_beside_the_file(old):
    (DataFolder().path / "backups").write_bytes(b"in the way")
    metanow.open(old).close()
    [backup] = old.parent.glob("chase.*.before-upgrade.metanow")
    assert (format_of(backup), format_of(old)) == (1, FORMAT)


def test_a_read_only_file_is_looked_at_exported_and_copied_as_it_is(old, monkeypatch):
    before = old.read_bytes()
    monkeypatch.setattr(store_file, "is_writable", lambda path: path != old)
    with metanow.open(old) as campaign:
        state, first_day = campaign.ask("state"), campaign.ask("state", meta_day=0)
        with pytest.raises(metanow.MetanowError, match="may not write"):
            campaign.do("undo")
        assert json.loads(campaign.export("json"))["log"]
        assert (list(old.parent.iterdir()), old.read_bytes(), kept()) == ([old], before, [])
        with campaign.what_if("other.metanow") as other:
            assert other.ask("state")["timescape"] == state["timescape"] != first_day["timescape"]


def test_a_file_that_another_program_holds_is_read_at_once_and_upgraded_later(old):
    with closing(sqlite3.connect(old, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        with metanow.open(old) as campaign:
            assert (campaign.ask("state")["title"], kept()) == ("The Long Chase", [])
            other.execute("ROLLBACK")
            campaign.do("undo")
    assert (format_of(old), len(kept())) == (FORMAT, 1)


def test_release_1_cannot_write_to_a_file_that_is_upgraded_under_it(old):
    with closing(sqlite3.connect(old, isolation_level=None)) as release_1:
        release_1.execute("SELECT * FROM file").fetchall()
        metanow.open(old).close()
        with pytest.raises(sqlite3.IntegrityError):
            release_1.execute("UPDATE file SET revision = revision + 1")  # As each command begins.


def test_what_release_1_exported_as_json_restores():
    with (
        metanow.restore(OLD / "rare-dream.export.json", "json.metanow") as restored,
        metanow.restore(shutil.copy(OLD / "rare-dream.metanow", "."), "copy.metanow") as original,
    ):
        assert restored.export("json") == original.export("json")


def test_an_automatic_backup_of_release_1_is_listed_and_restored(old):
    (backups := DataFolder().path / "backups").mkdir()
    old.rename(backups / "chase.2026-01-02T193000.backup.metanow")
    assert "The Long Chase" in says("backups")
    says("backups --restore chase.2026-01-02T193000.backup")
    assert "Undid" in says("undo chase")


def test_release_1_refuses_our_files_cleanly_and_opens_the_backup(old, tmp_path):
    archive = ["git", "archive", "--format=zip", "-o", tmp_path / "1.zip", f"{RELEASE_1}:src"]
    if not shutil.which("git") or subprocess.run(archive, cwd=FROZEN.parents[1]).returncode:
        pytest.skip("this copy of the project has no history")
    with zipfile.ZipFile(tmp_path / "1.zip") as source:
        source.extractall(tmp_path / "release-1")
    assert run(["export", old, "json", "-o", tmp_path / "ours.json"]).exit_code == 0

    def release_1(*words):
        line = [sys.executable, "-m", "metanow", *map(str, words), "--json"]
        return json.loads(subprocess.run(line, cwd="release-1", capture_output=True).stdout)

    before = old.read_bytes()
    for words in (("day", old), ("restore", tmp_path / "ours.json")):
        assert release_1(*words)["error"]["code"] == "newer_format"
    assert old.read_bytes() == before
    assert release_1("show", kept()[0].path)["title"] == "The Long Chase"
