"""Crashes, full disks, read-only and garbled files, and several writers at once."""

import json
import os
import random
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

import metanow
from tests.earth import from_iso, to_day
from tests.fuzzing import EFFORT
from tests.support import CENTURY
from tests.terminal import run

SCENARIO = {"timescape": CENTURY, "travellers": [{"name": "Ada", "at": "1950"}]}
TWO_DAYS = {"do": "skip", "days": 2}
NOBODY = 65534


@pytest.fixture
def path():
    """A campaign after one command, in a folder that a user with no rights could reach."""
    with tempfile.TemporaryDirectory() as folder:
        with metanow.create(Path(folder) / "port.metanow", SCENARIO) as campaign:
            campaign.send(TWO_DAYS)
            campaign.ask("state")
        yield campaign.path


def whole_commands(path):
    """Return how many commands the file has, having seen that none is there in part."""
    with metanow.open(path) as campaign:
        state, [latest] = campaign.ask("state"), campaign.ask("log", limit=1)["entries"]
    days = 2 * state["revision"]
    assert state["timescape"]["meta_day"] == latest["meta_day"] == latest["number"] - 1 == days
    assert from_iso(state["timescape"]["travellers"][0]["date"]) == to_day(1950) + days
    return state["revision"]


def play_until_killed(path, seconds):
    """Return how many commands a process had acknowledged when killed, so long after its first."""
    heard, told = os.pipe()
    if not (child := os.fork()):
        try:
            campaign = metanow.open(path)
            while campaign.send(TWO_DAYS):
                os.write(told, b".")
        finally:
            os._exit(1)
    os.close(told)
    with open(heard, "rb", buffering=0) as acknowledgements:
        acknowledgements.read(1)
        time.sleep(seconds)
        os.kill(child, signal.SIGKILL)
        assert os.WIFSIGNALED(os.waitpid(child, 0)[1]), "it stopped by itself"
        return 1 + len(acknowledgements.readall())


@pytest.mark.posix
def test_two_hundred_kills_lose_no_acknowledged_command(path):
    moments, commands = random.Random(1), 1
    for _ in range(200):
        acknowledged = commands + play_until_killed(path, moments.uniform(0, 0.01))
        commands = whole_commands(path)
        assert commands in (acknowledged, acknowledged + 1)
    with metanow.open(path) as campaign:
        campaign.do("undo")
        assert campaign.ask("state")["timescape"]["meta_day"] == 2 * commands - 2


PLAYING_FOR_EVER = f"""
import os, sys, metanow
campaign = metanow.open(sys.argv[1])
while campaign.send({TWO_DAYS}):
    os.write(1, b".")
"""


def test_a_program_that_is_killed_loses_no_acknowledged_command(path):
    """Windows cannot fork, and a whole program is too slow to start two hundred times."""
    commands, line = 1, [sys.executable, "-c", PLAYING_FOR_EVER, path]
    for wanted in (1, 7, 30):
        with subprocess.Popen(line, stdout=subprocess.PIPE) as program:
            assert len(program.stdout.read(wanted)) == wanted
            program.kill()
            acknowledged = commands + wanted + len(program.stdout.read())
        commands = whole_commands(path)
        assert commands in (acknowledged, acknowledged + 1)


@contextmanager
def disk_of(size):
    """Let no file grow past a size. Writes then fail as they do on a full disk."""
    import resource

    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


@pytest.mark.posix
def test_a_full_disk_refuses_the_command_and_play_goes_on_once_there_is_room(path):
    with metanow.open(path) as campaign:
        with disk_of(200_000), pytest.raises(metanow.MetanowError, match="Free some space"):
            while before := campaign.ask("state"):
                campaign.send(TWO_DAYS)
        assert campaign.ask("state") == before
        campaign.send(TWO_DAYS)
    assert whole_commands(path) == before["revision"] + 1


@pytest.mark.posix
@pytest.mark.parametrize("size", [0, 3000, 20_000])
def test_a_full_disk_leaves_no_part_of_a_new_campaign(tmp_path, size):
    with disk_of(size), pytest.raises(metanow.MetanowError, match="Free some space"):
        metanow.create(tmp_path / "port.metanow", SCENARIO)
    assert list(tmp_path.iterdir()) == []


@contextmanager
def as_ordinary_user(folder):
    """Root may write anywhere, so it hands the folder to somebody who may not."""
    if os.geteuid():
        yield
        return
    for owned in (folder, *folder.iterdir()):
        os.chown(owned, NOBODY, NOBODY)
    os.seteuid(NOBODY)
    try:
        yield
    finally:
        os.seteuid(0)


@pytest.mark.posix
@pytest.mark.parametrize("locked", ["port.metanow", "."])
def test_a_read_only_campaign_is_read_and_is_playable_once_writing_is_allowed(path, locked):
    before = path.read_bytes()
    with as_ordinary_user(path.parent):
        (path.parent / locked).chmod(0o555)
        with metanow.open(path) as campaign:
            with pytest.raises(metanow.MetanowError, match="may not write"):
                campaign.send(TWO_DAYS)
            assert campaign.ask("state")["revision"] == 1
        assert (list(path.parent.iterdir()), path.read_bytes()) == ([path], before)
        (path.parent / locked).chmod(0o755)
        with metanow.open(path) as campaign:
            assert campaign.send(TWO_DAYS)["revision"] == 2


def harmed(content, chance):
    place = chance.choice([i for i in range(0, len(content), 7) if content[i]])
    match chance.randrange(4):
        case 0:
            return content[:place]
        case 1:
            return content[:place] + bytes(512) + content[place + 512 :]
        case 2:
            return content[:place] + chance.randbytes(8) + content[place + 8 :]
    return content[:place] + bytes([content[place] ^ 1]) + content[place + 1 :]


def test_a_garbled_file_gives_a_message_and_a_refusal_harms_it_no_further(path):
    whole, chance, refusals = path.read_bytes(), random.Random(1), 0
    for _ in range(EFFORT * 40):
        path.write_bytes(harmed(whole, chance))
        for verb in ("show", "log", "undo", "day"):
            before = path.read_bytes()
            result = run([verb, path])
            if result.exit_code and verb in ("show", "log"):
                refusals += 1
                assert str(path) in result.stderr
                assert path.read_bytes() == before
    assert refusals > 10


def test_the_server_and_several_pipes_lose_and_double_nothing(server):
    name = server.create(SCENARIO)
    line = [sys.executable, "-m", "metanow", "pipe", name, "--data", str(server.data)]
    streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    with ExitStack() as stack:
        pipes = [stack.enter_context(subprocess.Popen(line, **streams)) for _ in range(3)]
        revisions = []
        for turn in range(8):
            # Each sends a command of its own, and one that all of them resend.
            resent = {**TWO_DAYS, "request": f"turn {turn}"}
            for pipe in pipes:
                pipe.stdin.write(f"{json.dumps(TWO_DAYS)}\n{json.dumps(resent)}\n")
            replies = [server.post(f"/api/campaigns/{name}/do", it) for it in (TWO_DAYS, resent)]
            replies += [json.loads(pipe.stdout.readline()) for pipe in pipes for _ in range(2)]
            revisions += {reply["revision"] for reply in replies}
    assert sorted(revisions) == list(range(1, 41))
    assert whole_commands(server.data / "campaigns" / f"{name}.metanow") == 40
