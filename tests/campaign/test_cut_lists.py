"""Every ask that takes a `limit` says when that has cut its list."""

import pytest

from metanow.campaign import protocol
from tests.terminal import says

LISTS = {
    "log": ("entries", {}),
    "events": ("events", {}),
    "briefing": ("latest", {"who": "Ada"}),
    "journal": ("left_with", {"who": "Ada"}),
}


@pytest.fixture
def table(new_table):
    events = [{"date": str(year), "title": f"Harvest of {year}"} for year in (1931, 1932, 1933)]
    table = new_table(travellers=[{"name": "Ada"}], events=events)
    table.do("jump", who="Ada", to="1950")
    return table


@pytest.mark.parametrize(
    "word", [word for word, ask in dict(protocol.asks()).items() if "limit" in ask.model_fields]
)
def test_a_reply_says_whether_there_is_more(table, word):
    key, fields = LISTS[word]
    size = len(table.ask(word, **fields)[key])
    cut, whole = (table.ask(word, limit=limit, **fields) for limit in (size - 1, size))
    assert (len(cut[key]), cut["more"], whole["more"]) == (size - 1, True, False)


@pytest.mark.parametrize("subcommand", ["brief", "journal"])
def test_the_command_line_says_so_too(table, subcommand):
    line = f"{subcommand} '{table.campaign.file.path}' Ada --limit"
    assert "There are earlier events" in says(f"{line} 2")
    assert "There are earlier events" not in says(f"{line} 3")
