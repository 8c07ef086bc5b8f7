import json
import signal
import subprocess
import sys
import tracemalloc

import pytest

from metanow.base import limits
from metanow.cli.protocol import _lines
from tests.serving import ON_WINDOWS

STATE = b'{"ask": "state"}'


def codes(terminal, typed):
    replies = map(json.loads, terminal.says("pipe port", typed).splitlines())
    return [reply["ok"] or reply["error"]["code"] for reply in replies]


@pytest.mark.parametrize(
    ("line", "code"),
    [
        (b"jump Ada", "bad_json"),
        (b"", "bad_json"),
        (b'{"do": "jump", "who": "Zo\xeb"}', "bad_json"),
        (b"\x00\x01\x02", "bad_json"),
        (b'{"do": "skip", "days": ' + b"9" * 5000 + b"}", "bad_json"),
        (b"[1]", "bad_line"),
        (b'{"do": "undo", "ask": "state"}', "bad_line"),
        (b'{"do": "jmup"}', "unknown_command"),
        (b'{"ask": {"a": null}}', "unknown_ask"),
        (b'{"do": "skip", "days": NaN}', "bad_field"),
        (b'{"do": "add_traveller", "name": "\\ud800"}', "bad_field"),
        (b'{"do": "add_traveller", "name": "' + b"x" * 201 + b'"}', "bad_field"),
        (b'{"do": "next_day", "dice": [1]}', "too_many_dice"),
        (b'{"do": ' + b"[" * 900 + b"]" * 900 + b"}", "limit"),
        (b"[" * 100_000, "limit"),
        (STATE.ljust(limits.COMMAND_BYTES + 1), "limit"),
        (STATE.ljust(3 * limits.COMMAND_BYTES + 5), "limit"),
        (STATE.ljust(limits.COMMAND_BYTES) + b"\r", True),
        (b"\xef\xbb\xbf" + STATE + b"\r", True),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_every_line_gets_one_reply_and_the_pipe_goes_on(terminal, line, code):
    assert codes(terminal, line + b"\n" + STATE) == [code, True]
    assert terminal.json("show port")["revision"] == 0


def test_a_huge_line_is_never_held_in_memory(tmp_path):
    with (tmp_path / "huge").open("w+b") as stream:
        stream.truncate(50 * limits.COMMAND_BYTES)
        tracemalloc.start()
        lines = list(_lines(stream))
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
    assert len(lines) == 1
    assert peak < 10 * limits.COMMAND_BYTES


@pytest.fixture
def pipe(terminal):
    """A running pipe that has answered one command."""
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    line = [sys.executable, "-m", "metanow", "pipe", "port"]
    prepare = None if ON_WINDOWS else _heed_ctrl_c
    with subprocess.Popen(line, bufsize=0, preexec_fn=prepare, **streams) as process:
        process.stdin.write(b'{"do": "next_day"}\n')
        assert json.loads(process.stdout.readline())["ok"]
        yield process


def _heed_ctrl_c():
    # A test run in the background inherits the order to ignore it.
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def test_a_command_is_on_disk_before_its_reply(pipe, terminal):
    pipe.kill()
    pipe.wait()
    assert terminal.timescape["meta_day"] == 1


@pytest.mark.posix
def test_ctrl_c_ends_it_quietly(pipe):
    pipe.send_signal(signal.SIGINT)
    assert (pipe.wait(), pipe.stderr.read().strip()) == (130, b"")


def test_a_reader_that_leaves_ends_it_quietly(pipe):
    pipe.stdout.close()
    pipe.stdin.write(STATE + b"\n")
    assert (pipe.wait(), pipe.stderr.read()) == (1, b"")
