"""Backups, the bin and the launcher."""

import configparser
import errno
import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import metanow
from metanow.cli.launcher import launcher_for


def kept(terminal, data="data"):
    return terminal.json(f"backups --data {data}")["backups"]


@pytest.mark.parametrize(
    ("line", "typed"), [("day port", None), ("pipe port", '{"do": "next_day"}')]
)
def test_a_backup_is_made_before_play_and_restored_beside_it(terminal, line, typed):
    assert "no backups" in terminal.says("backups")
    for _ in range(2):
        terminal.says(line, typed)
    [backup] = kept(terminal)
    assert backup["name"] in terminal.says("backups")
    assert terminal.says(f"backups --restore {backup['name']}") == "Restored as port-2.\n"
    assert [row["meta_day"] for row in terminal.json("list")["campaigns"]] == [0, 2]


@pytest.mark.parametrize("line", ["pause port", "import port -"])
def test_the_other_writers_back_up_too(terminal, line):
    terminal.says(line, "1931, The flood")
    assert len(kept(terminal)) == 1


def test_backups_stay_in_the_chosen_data_folder(terminal):
    for line in ("new Annex --data club", "day annex --data club", "new a.metanow", "day a"):
        terminal.says(line)
    assert ([it["campaign"] for it in kept(terminal, "club")], kept(terminal)) == (["annex"], [])


def test_a_failed_backup_stops_no_play(terminal, tmp_path):
    (tmp_path / "data/backups").write_text("in the way")
    assert "Meta day 1" in terminal.says("day port")


def test_a_deleted_campaign_comes_back_from_the_bin(terminal):
    before = terminal.timescape
    terminal.says("delete port")
    assert terminal.json("list")["campaigns"] == []
    terminal.says(f"backups --restore {kept(terminal)[0]['name']}")
    assert (terminal.timescape, kept(terminal)) == (before, [])


def test_only_a_campaign_that_is_not_in_use_is_deleted(terminal, tmp_path):
    (tmp_path / "notes.txt").write_text("Mine.")
    for other in ("notes.txt", "data", "./missing/port.metanow"):
        assert "is not a Metanow campaign" in terminal.run(f"delete {other}").stderr
    with metanow.open(tmp_path / "data/campaigns/port.metanow"):
        assert "Close that one first" in terminal.run("delete port").stderr
    assert kept(terminal) == []


AWKWARD = 'Zoë\'s 100% $HOME `a` "b" \\c'


@pytest.mark.posix
def test_the_launcher_serves_this_data_folder(terminal, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    terminal.says("launcher --in Desktop --lan --data club")
    entry = configparser.RawConfigParser()
    entry.read(tmp_path / "Desktop/Metanow.desktop")
    words = shlex.split(entry["Desktop Entry"]["Exec"])
    assert words == [sys.executable, "-m", "metanow", "--data", str(tmp_path / "club"), "--lan"]


@pytest.mark.posix
def test_a_mac_launcher_passes_an_awkward_path_whole():
    echo = [sys.executable, "-c", "import json, sys; print(json.dumps(sys.argv[1]))", AWKWARD]
    _, script = launcher_for("darwin", echo)
    assert json.loads(subprocess.check_output(["sh", "-c", script])) == AWKWARD


def test_other_launchers_escape_as_their_formats_require():
    assert launcher_for("linux", [AWKWARD])[1].endswith(
        'Exec="Zoë\'s 100%% \\\\$HOME \\\\`a\\\\` \\\\"b\\\\" \\\\\\\\c"\n'
    )
    assert launcher_for("win32", ["C:\\R&D 100%"])[1].endswith('"C:\\R&D 100%%" || pause\r\n')


def test_backups_and_the_bin_show_titles_and_meta_days(terminal):
    terminal.says("new 時の旅")
    terminal.says("day campaign")
    terminal.says("delete campaign")
    listed = [(it["why"], it["title"], it["meta_day"]) for it in kept(terminal)]
    assert sorted(listed) == [("backup", "時の旅", 0), ("binned", "時の旅", 1)]
    assert "時の旅" in terminal.says("backups")


@pytest.mark.parametrize("another_disk", [False, True])
def test_a_locked_file_stays_and_leaves_no_copy_in_the_bin(terminal, monkeypatch, another_disk):
    locked, unlink = PermissionError(errno.EACCES, "In use"), Path.unlink
    locked.winerror = 32

    def no_renaming(*_):
        raise OSError(errno.EXDEV, "Another disk") if another_disk else locked

    def no_deleting(path, **options):
        if path.name == "port.metanow":
            raise locked
        unlink(path, **options)

    monkeypatch.setattr(Path, "rename", no_renaming)
    monkeypatch.setattr(Path, "unlink", no_deleting)
    assert "Close that one first" in terminal.run("delete port").stderr
    assert list(Path("data/backups").iterdir()) == []
    assert len(terminal.json("list")["campaigns"]) == 1


@pytest.mark.posix
@pytest.mark.parametrize("line", ["export port json -o", "draw port"])
def test_writing_over_a_file_on_a_full_disk_leaves_it_as_it_was(terminal, line):
    from tests.store.test_lose_nothing import disk_of

    (earlier := Path("out/earlier.svg")).parent.mkdir()
    earlier.write_bytes(b"earlier")
    with metanow.open("data/campaigns/port.metanow"), disk_of(1000):
        refused = terminal.run(f"{line} {earlier} --force")
    assert "earlier.svg cannot be written" in refused.stderr
    assert "Free some space" in refused.stderr
    assert (list(earlier.parent.iterdir()), earlier.read_bytes()) == ([earlier], b"earlier")
