"""Backups and the whole campaign as JSON."""

import json
import sqlite3
from contextlib import closing

import pytest

from metanow.campaign.opened import OpenCampaign
from metanow.exchange.exporting import export
from metanow.exchange.whole import back_up, restore
from tests.exchange.support import bring, look, refusal
from tests.support import Table, load_case, play_case


def _as_json(table, path):
    path.write_text(export(table.campaign, "json"), encoding="utf-8")


def _as_backup(table, path):
    back_up(table.campaign, path)


def _rows(path):
    with closing(sqlite3.connect(path)) as file:
        tables = ("records", "log", "changes")
        return [file.execute(f"SELECT * FROM {table}").fetchall() for table in tables]


@pytest.mark.parametrize("save", [_as_json, _as_backup])
@pytest.mark.parametrize("case", ["history-sea-wall", "dream-story"])
def test_a_campaign_restores_exactly(new_table, tmp_path, case, save):
    first = play_case(new_table, load_case(case))
    first.do("undo")
    save(first, saved := tmp_path / "saved.metanow")
    restore(saved, path := tmp_path / "elsewhere" / "new.metanow")
    assert _rows(path) == _rows(first.path)
    with OpenCampaign(path) as opened:
        second = Table(opened)
        assert opened.file.id != first.campaign.file.id
        for verb in ("redo", "undo", "undo"):
            assert second.do(verb) == first.do(verb)
            assert second.ask("state") == first.ask("state")


def test_what_was_secret_stays_secret(new_table, tmp_path):
    events = [{"date": "1931", "title": "The flood"}, {"date": "1940", "title": "The plot"}]
    first = new_table(travellers=[{"name": "Ada"}], events=events)
    first.do("reveal", what="event", of="The flood", to=["Ada"])
    _as_json(first, saved := tmp_path / "saved.json")
    restore(saved, path := tmp_path / "new.metanow")
    with OpenCampaign(path) as second:
        known = export(second, "recap", who="Ada")
        assert Table(second).ask("events") == first.ask("events")
    assert known == export(first.campaign, "recap", who="Ada")
    assert "The flood" in known
    assert "The plot" not in known


def _first(document, kind):
    return next(record for record in document["records"] if record["kind"] == kind)


SPOILED = {
    "no log": lambda it: it.pop("log"),
    "empty log": lambda it: it["log"].clear(),
    "no clock": lambda it: it["records"].remove(_first(it, "clock")),
    "no present": lambda it: it["records"].remove(_first(it, "wave")),
    "a record twice": lambda it: it["records"].append(_first(it, "clock")),
    "a bad body": lambda it: _first(it, "cell")["body"].update(inertia="high"),
    "an unknown kind": lambda it: _first(it, "cell").update(kind="Cell"),
    "a wrong key": lambda it: _first(it, "event").update(key="other"),
    "a missing field": lambda it: it["changes"][0].pop("key"),
    "a bad change": lambda it: it["changes"][0].update(after_body=[]),
    "an unknown happening": lambda it: it["log"][-1].update(happened=[{"what": "nothing"}]),
    "a bad state": lambda it: it["log"][-1].update(state="maybe"),
    "a huge number": lambda it: it["log"][-1].update(day=10**30),
    "a low revision": lambda it: it.update(revision=0),
}


@pytest.mark.parametrize("way", SPOILED)
def test_spoiled_json_is_refused_and_leaves_nothing(table, tmp_path, way):
    bring(table, "1931, The flood\n")
    document = json.loads(export(table.campaign, "json"))
    SPOILED[way](document)
    (saved := tmp_path / "saved.json").write_text(json.dumps(document))
    refusal("bad_backup", restore, saved, tmp_path / "out" / "new.metanow")
    assert list(tmp_path.glob("out/*")) == []


def test_other_files_are_refused(table, tmp_path):
    whole = export(table.campaign, "json")
    _as_backup(table, backup := tmp_path / "backup.metanow")
    for code, content in [
        ("bad_backup", whole[:500].encode()),
        ("newer_format", whole.replace('"metanow": ', '"metanow": 99').encode()),
        ("not_a_campaign", b"Date,Title\n"),
        ("damaged", backup.read_bytes()[:5000]),
    ]:
        (saved := tmp_path / "saved").write_bytes(content)
        refusal(code, restore, saved, tmp_path / "out" / "new.metanow")
    refusal("bad_path", restore, tmp_path / "missing", tmp_path / "out" / "new.metanow")
    refusal("exists", restore, backup, table.path)
    assert list(tmp_path.glob("out/*")) == []
    refusal("whole_campaign", look, table, whole)
    refusal("whole_campaign", look, table, backup.read_bytes())


def test_only_the_rows_of_a_backup_are_taken(table, tmp_path):
    _as_backup(table, backup := tmp_path / "backup.metanow")
    with closing(sqlite3.connect(backup)) as file:
        file.execute("CREATE TRIGGER spoil AFTER INSERT ON log BEGIN DELETE FROM records; END")
    restore(backup, path := tmp_path / "new.metanow")
    with OpenCampaign(path) as opened:
        opened.send({"do": "next_day"})
        assert Table(opened).timescape["meta_day"] == 1
