"""Campaigns stored by earlier releases open whole. Never change or remake the frozen files."""

import json
import shutil
from importlib import import_module
from inspect import getmembers, isfunction

import pytest

from metanow.base.draft import Draft
from metanow.campaign import protocol
from metanow.campaign.opened import OpenCampaign
from metanow.dates import calendar_of
from metanow.dice import RandomDice, TableDice
from metanow.exchange.whole import restore, write_whole
from metanow.views.report import report
from scripts.freeze_campaigns import FROZEN, portrait, released
from tests.support import Table, trimmed

FILES = sorted(FROZEN.glob("format-*/*.metanow"))


@pytest.fixture(params=FILES, ids=lambda path: f"{path.parent.name}-{path.stem}")
def copy(request, tmp_path):
    for suffix in (".json", ".metanow"):
        path = shutil.copyfile(request.param.with_suffix(suffix), tmp_path / f"frozen{suffix}")
    return path


@pytest.fixture
def frozen(copy):
    with OpenCampaign(copy) as campaign:
        yield Table(campaign), json.loads(copy.with_suffix(".json").read_text(encoding="utf-8"))


@pytest.fixture
def no_rules(monkeypatch):
    """Break every dice rule, every die, every command, and every way for a rule to write."""

    def ran(*_, **__):
        raise AssertionError("a rule ran")

    for module in map(import_module, ("metanow.rules.waves.rolls", "metanow.rules.dream.rolls")):
        for _, function in getmembers(module, isfunction):
            if function.__module__ == module.__name__:
                monkeypatch.setattr(function, "__code__", ran.__code__)
    for _, command in protocol.commands():
        monkeypatch.setattr(command, "decide", ran)
    for owner, name in ((RandomDice, "roll"), (TableDice, "roll"), (Draft, "__init__")):
        monkeypatch.setattr(owner, name, ran)


def times(table, verb):
    count = 0
    while (reply := table.reply({"do": verb}))["ok"]:
        count += 1
    assert reply["error"]["code"] == f"nothing_to_{verb}"
    return count


def test_every_released_format_has_a_frozen_campaign_of_each_game():
    games = ("dream", "joined", "waves")
    wanted = {(f"format-{version}", game) for version in released() for game in games}
    assert {(path.parent.name, path.stem) for path in FILES} >= wanted


def test_it_restores_as_a_backup_so_every_row_still_has_its_key_and_its_place(copy, tmp_path):
    restore(copy, restored := tmp_path / "restored.metanow")
    with OpenCampaign(copy) as upgraded, OpenCampaign(restored) as other:
        assert write_whole(other) == write_whole(upgraded)


def test_it_opens_whole_undoes_to_its_start_and_redoes_with_no_rule(no_rules, frozen):
    table, expected = frozen
    log = table.ask("log", limit=1000, undone=True)["entries"]
    assert trimmed(json.loads(json.dumps(log)), expected["log"]) == expected["log"]
    assert trimmed(portrait(table), expected["now"]) == expected["now"]

    steps = times(table, "undo")
    assert steps > 10
    if dream := expected["start"].get("dream"):  # Undo leaves a pause alone.
        dream["paused"] = expected["now"]["state"]["dream"]["paused"]
    assert trimmed(portrait(table)["state"], expected["start"]) == expected["start"]
    for _ in range(steps):
        table.do("redo")
    assert trimmed(portrait(table), expected["now"]) == expected["now"]


def test_its_log_can_be_read_and_play_goes_on(frozen):
    table, expected = frozen
    with table.campaign.snapshot() as snapshot:
        calendar = calendar_of(snapshot.view)
        titles = [report(entry, calendar).title for entry in snapshot.log.latest(everything=True)]
    assert len(titles) == len(expected["log"])
    table.do("resume")
    if before := expected["now"]["state"].get("timescape"):
        table.do("next_day")
        assert table.timescape["meta_day"] == before["meta_day"] + 1
    else:
        table.do("table_agrees")
        assert table.ask("state")["dream"]["stage"] in ("roll", "journey")
