"""What many tests share."""

import json
from pathlib import Path

import pytest

from metanow.base.errors import MetanowError

CASES = Path(__file__).parent / "cases"

CENTURY = {
    "past": "1920",
    "present": "2020-08-01",
    "cell_years": 20,
    "inertia": [4, 6, 5, 3, 1, 3],
}


class Table:
    """A campaign driven through the protocol: `table.do("jump", who="Ada", to="1931")`."""

    def __init__(self, campaign):
        self.campaign = campaign
        self.path = campaign.file.path

    def do(self, verb, /, **fields):
        return self.campaign.send({"do": verb, **fields})

    def ask(self, what, /, **fields):
        return self.campaign.send({"ask": what, **fields})

    def refuses(self, code, verb, /, **fields):
        """Assert that the command is refused with that code, and return the message."""
        with pytest.raises(MetanowError) as refusal:
            self.do(verb, **fields)
        assert refusal.value.code == code, refusal.value.message
        return refusal.value.message

    def reply(self, line):
        try:
            return self.campaign.send(line)
        except MetanowError as refusal:
            return refusal.reply()

    @property
    def timescape(self):
        return self.ask("state")["timescape"]


def refusal_of(table, verb, /, **fields):
    """Return the error with which a table, or a campaign of the library, refuses a command."""
    with pytest.raises(MetanowError) as refusal:
        table.do(verb, **fields)
    return refusal.value


def load_case(name):
    return json.loads((CASES / f"{name}.json").read_text(encoding="utf-8"))


def trimmed(actual, like):
    """Return `actual` without the fields that `like` does not mention."""
    if isinstance(like, dict) and isinstance(actual, dict):
        return {key: trimmed(actual[key], like[key]) for key in like if key in actual}
    if isinstance(like, list) and isinstance(actual, list) and len(like) == len(actual):
        return [trimmed(*pair) for pair in zip(actual, like, strict=True)]
    return actual


def play_case(new_table, case):
    """Play a worked case, holding every reply to what it expects."""
    table = new_table(case["scenario"])
    for step in case["steps"]:
        reply = table.reply(step["send"])
        assert trimmed(reply, step["expect"]) == step["expect"], (step["send"], reply.get("error"))
    return table


def code_of(response):
    """Return the code of a refusal that came over HTTP."""
    return response.json()["error"]["code"]
