import gc
import os
import random
import shutil
import tempfile
from contextlib import ExitStack
from itertools import count
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from metanow.campaign.folder import DataFolder
from metanow.campaign.opened import OpenCampaign
from metanow.campaign.scenario import create_campaign
from metanow.campaign.scenario_file import read_scenario
from metanow.dice import RandomDice
from metanow.hosting.site import Site
from metanow.server.discord import webhook
from tests.discord_mock import MockDiscord
from tests.serving import ON_WINDOWS, Server
from tests.support import CENTURY, Table
from tests.visiting import Visitors

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")

IN_MEMORY = Path("/dev/shm")

collect_ignore = ["app", "platforms"]  # `make test-platforms` names them.


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config):
    config.addinivalue_line("markers", "posix: needs what Windows lacks, and is skipped there")
    config.addinivalue_line("markers", "own_server: a browser test that shares no server")
    # Keep `tmp_path` in memory where there is room, since each command waits for its disk.
    if config.option.basetemp or ON_WINDOWS or not os.access(IN_MEMORY, os.W_OK):
        return
    if (
        shutil.disk_usage(IN_MEMORY).free > 2**30
        and not os.statvfs(IN_MEMORY).f_flag & os.ST_NOEXEC
    ):
        config.option.basetemp = folder = tempfile.mkdtemp(prefix="metanow-", dir=IN_MEMORY)
        config.add_cleanup(lambda: shutil.rmtree(folder, ignore_errors=True))


def pytest_collection_finish():
    """Looking for garbage among all that has been imported would take a tenth of the time."""
    gc.freeze()
    gc.set_threshold(100_000)


def pytest_runtest_setup(item):
    if ON_WINDOWS and item.get_closest_marker("posix"):
        pytest.skip("needs what Windows lacks")


@pytest.fixture(autouse=True)
def _own_folders(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("METANOW_DATA", str(tmp_path / "data"))
    # No test may start a real tunnel, even on a computer that has the program.
    monkeypatch.setenv("METANOW_CLOUDFLARED", str(tmp_path / "no-cloudflared"))


@pytest.fixture
def new_table(tmp_path):
    """Make campaigns with seeded dice, from TOML or from keys. Waves gets a century by default."""
    numbers = count(1)
    with ExitStack() as stack:

        def make(toml=None, **keys):
            if toml is None and keys.get("game") != "dream":
                keys.setdefault("timescape", CENTURY)
            path = tmp_path / f"campaign-{next(numbers)}.metanow"
            dice = RandomDice(random.Random(1))
            create_campaign(path, read_scenario(toml) if toml else keys, dice)
            return Table(stack.enter_context(OpenCampaign(path, dice)))

        yield make


@pytest.fixture
def web(tmp_path):
    site = Site(DataFolder(tmp_path / "data"), 8642, RandomDice(random.Random(1)))
    yield Visitors(site)
    site.close()


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "data") as running:
        yield running


@pytest.fixture
def discord(monkeypatch):
    mock = MockDiscord()
    monkeypatch.setattr(webhook, "transport", mock.transport)
    yield mock
    mock.stop()
    assert mock.faults == []
