"""Which addresses are taken, and that what people type stays text in Discord."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from metanow.base.errors import MetanowError
from metanow.hosting.discord.address import Address, read_address
from metanow.hosting.discord.wording import as_read, messages, plain
from tests.discord_mock import faults_of


@pytest.mark.parametrize("host", ["discord.com", "discordapp.com", "canary.discord.com"])
def test_discords_own_addresses_are_read(host):
    assert read_address(f" https://{host}/api/webhooks/42/a-b_C\n") == Address("42", "a-b_C")
    assert read_address(f"https://{host}/api/v10/webhooks/42/a?thread_id=7").thread == "7"
    assert "a-b_C" not in repr(Address("42", "a-b_C"))


@pytest.mark.parametrize(
    "pasted",
    [
        "http://discord.com/api/webhooks/42/hushed",
        "https://discord.com.example/api/webhooks/42/hushed",
        "https://discord.com@other.example/api/webhooks/42/hushed",
        "https://discord.com:8443/api/webhooks/42/hushed",
        "https://discord.com/api/webhooks/42/hushed/../other",
        "https://discord.com/channels/42/hushed",
        "",
    ],
)
def test_any_other_is_refused_and_not_quoted(pasted):
    with pytest.raises(MetanowError, match="Copy Webhook URL") as refusal:
        read_address(pasted)
    assert "hushed" not in str(refusal.value.reply())


@pytest.mark.parametrize(
    ("typed", "posted"),
    [
        ("@everyone <@&1> <t:1>", "@\u200beveryone \\<@\\&1\\> \\<t:1\\>"),
        ("*a* _b_ ||c|| ~~d~~ `e`", r"\*a\* \_b\_ \|\|c\|\| \~\~d\~\~ \`e\`"),
        ("# a\n> b\n- c\n1. d\n-# e", "\\# a\n\\> b\n\\- c\n1\\. d\n\\-\\# e"),
        ("[a](https://b.example)", r"\[a\](https\://b.example)"),
    ],
)
def test_nothing_typed_is_markup(typed, posted):
    assert plain(typed) == posted


@given(st.text("a *\\\n-🌊", min_size=1, max_size=12), st.integers(1, 1500))
def test_a_long_text_is_split_and_none_of_it_lost(piece, times):
    parts = list(messages("A *", piece * times))
    assert parts[0].startswith("**A \\***")
    for part in parts:
        assert faults_of({"content": part, "allowed_mentions": {"parse": []}}) == []
    read = "".join(map(as_read, parts))
    assert re.sub(r"\s", "", read) == re.sub(r"\s", "", "A *" + piece * times)


def test_a_split_falls_at_the_end_of_a_line():
    line = "word " * 300 + "end."
    assert list(messages("", f"{line}\n{line}")) == [line, line]
