"""Campaigns stored by earlier releases open whole. Never change or remake the frozen files."""

import json
import shutil
from importlib import import_module
from inspect import getmembers, isfunction

import pytest

from metanow.base.draft import Draft
from metanow.campaign import protocol
from metanow.campaign.opened import OpenCampaign
from metanow.dice import RandomDice, TableDice
from metanow.store.schema import FORMAT
from metanow.views.report import report
from scripts.freeze_campaigns import FROZEN, portrait
from tests.support import Table, trimmed

FILES = sorted(FROZEN.glob("format-*/*.metanow"))


@pytest.fixture(params=FILES, ids=lambda path: f"{path.parent.name}-{path.stem}")
def frozen(request, tmp_path):
    expected = json.loads(request.param.with_suffix(".json").read_text(encoding="utf-8"))
    copy = tmp_path / request.param.name
    shutil.copyfile(request.param, copy)
    with OpenCampaign(copy) as campaign:
        yield Table(campaign), expected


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


def test_every_format_has_a_frozen_campaign_of_each_game():
    games = ("dream", "joined", "waves")
    wanted = {(f"format-{version}", game) for version in range(1, FORMAT + 1) for game in games}
    assert {(path.parent.name, path.stem) for path in FILES} == wanted


def test_it_opens_whole_undoes_to_its_start_and_redoes_with_no_rule(no_rules, frozen):
    table, expected = frozen
    log = table.ask("log", limit=1000, undone=True)["entries"]
    assert trimmed(json.loads(json.dumps(log)), expected["log"]) == expected["log"]
    assert trimmed(portrait(table), expected["now"]) == expected["now"]

    steps = times(table, "undo")
    assert steps > 10
    assert trimmed(portrait(table)["state"], expected["start"]) == expected["start"]
    for _ in range(steps):
        table.do("redo")
    assert trimmed(portrait(table), expected["now"]) == expected["now"]


def test_its_log_can_be_read_and_play_goes_on(frozen):
    table, expected = frozen
    with table.campaign.snapshot() as snapshot:
        titles = [report(entry).title for entry in snapshot.log.latest(everything=True)]
    assert len(titles) == len(expected["log"])
    if before := expected["now"]["state"].get("timescape"):
        table.do("next_day")
        assert table.timescape["meta_day"] == before["meta_day"] + 1
    else:
        table.do("table_agrees")
        assert table.ask("state")["dream"]["stage"] == "roll"
