"""Each line is defined once, and its help and its reply's type follow from that definition."""

import json
import shutil

import click
import pytest
from pydantic import TypeAdapter
from typing_extensions import is_typeddict

from metanow.campaign import protocol
from metanow.campaign.meanings import fields_of, meaning
from metanow.campaign.opened import OpenCampaign
from metanow.campaign.scenario import Scenario
from metanow.cli.main import commands_by_topic, main
from metanow.server.openapi import description
from scripts.freeze_campaigns import FROZEN
from scripts.write_references import subcommands
from tests.support import Table
from tests.terminal import run

ASKS = dict(protocol.asks())

# What an ask needs besides a `who` or an `event`, which are taken from the campaign.
FIELDS = {
    "entity": {"entity": "Rosa"},
    "mentions": {"text": "@Tomas kills Rosa"},
    "preview_change": {
        "line": {
            "do": "add_event",
            "wave": "present",
            "date": "1901",
            "title": "A duel",
            "ends": ["Rosa"],
        }
    },
    "prompt": {"table": "bends"},
    "world": {"date": "present"},
    "preview_jump": {"to": "-1 year"},
    "odds": {"of": "pool", "strength": 2, "inertia": 4, "attempts": 2},
    "outlook": {"strength": 2, "inertia": 4},
    "forecast": {"futures": 20},
}


def unexplained(fields, within):
    for field in fields:
        if not field.meaning:
            yield f"{within}.{field.name}"
        yield from unexplained(field.inner, f"{within}.{field.name}")


def test_every_field_has_its_meaning():
    shapes = [*protocol.commands(), *protocol.asks(), ("scenario", Scenario)]
    missing = [it for word, shape in shapes for it in unexplained(fields_of(shape), word)]
    assert missing == [], "Give each a Field(description=…), or a type from campaign/fields.py."


def test_every_option_has_help():
    root = click.Context(main, info_name="metanow")
    missing = [
        f"{context.command_path} {option.opts[0]}"
        for _, command in commands_by_topic()
        for context in subcommands(command, root)
        for option in context.command.explained_options()
        if not option.help
    ]
    assert missing == []


@pytest.mark.parametrize("command", ["jump", "forecast"])
def test_an_option_shows_the_meaning_of_its_field(command):
    assert meaning("jump", "force") == "Ignore the machine’s range and recharge."
    assert meaning("jump", "force") in run(f"{command} --help").output


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """Campaigns of every game in mid-play, as they stand and a few commands earlier."""
    tables = []
    for path in sorted(FROZEN.glob("format-*/*.metanow")):
        for steps_back in (0, 3):
            copy = shutil.copyfile(path, tmp_path_factory.mktemp("played") / path.name)
            with pytest.MonkeyPatch.context() as patch:
                patch.setenv("METANOW_DATA", str(copy.parent))
                tables.append(Table(OpenCampaign(copy)))
            for _ in range(steps_back):
                tables[-1].reply({"do": "undo"})
            born = {"do": "jot", "line": "1900, @Rosa is born", "begins": ["Rosa"]}
            tables[-1].reply(born | {"mentions": True})
    yield tables
    for table in tables:
        table.campaign.close()


def lines_to_ask(table, word):
    line, fields = {"ask": word, **FIELDS.get(word, {})}, ASKS[word].model_fields
    if "who" in fields:
        travellers = table.ask("state").get("timescape", {}).get("travellers", ())
        return [line | {"who": it["name"]} for it in travellers]
    if "event" in fields:
        events = table.reply({"ask": "events", "limit": 20}).get("events", ())
        return [line | {"event": it["id"]} for it in events]
    return [line]


@pytest.mark.parametrize("word", ASKS)
def test_real_replies_match_their_type(played, word):
    assert is_typeddict(ASKS[word].reply_type()), "Annotate `answer` with a TypedDict."
    typed = TypeAdapter(ASKS[word].reply_type())
    replies = [table.reply(line) for table in played for line in lines_to_ask(table, word)]
    answered = [reply for reply in replies if reply.pop("ok")]
    assert answered, f"Add what it needs to FIELDS: {replies[:1]}"
    for reply in answered:
        typed.validate_json(json.dumps(reply), strict=True, extra="forbid")


def test_openapi_names_the_reply_of_each_ask():
    schemas = description()["components"]["schemas"]
    for ask in ASKS.values():
        reply = schemas[schemas[ask.__name__]["x-reply"]["$ref"].rpartition("/")[2]]
        assert reply["properties"].keys() == ask.reply_type().__annotations__.keys()


def test_no_reply_shares_its_name_in_openapi_with_a_line():
    schemas = description()["components"]["schemas"]
    for key, lines in (("do", protocol.commands()), ("ask", protocol.asks())):
        for word, shape in lines:
            assert schemas[shape.__name__]["properties"][key]["const"] == word
