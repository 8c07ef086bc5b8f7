"""A file that is deleted or renamed while open, and the side files that it leaves."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import metanow
from metanow.campaign.backups import Backups
from metanow.campaign.folder import DataFolder
from tests.support import CENTURY
from tests.terminal import says

pytestmark = pytest.mark.posix


@pytest.fixture
def campaign():
    """It is open, so its two days are in the journal alone."""
    scenario = {"title": "Port", "timescape": CENTURY}
    with metanow.create(DataFolder().unused_path("Port"), scenario) as campaign:
        campaign.do("skip", days=2)
        yield campaign


def day_in(path):
    with metanow.open(path) as campaign:
        assert campaign.check()["ok"]
        return campaign.ask("state")["timescape"]["meta_day"]


def refusal_of_a_day(campaign):
    with pytest.raises(metanow.MetanowError) as refusal:
        campaign.do("next_day")
    assert refusal.value.code == "file_gone"
    return refusal.value


def test_a_new_campaign_takes_in_no_dead_ones_journal(campaign):
    journal = Path(f"{campaign.path}-wal").read_bytes()
    campaign.path.unlink()
    with metanow.create(campaign.path, {"game": "dream"}) as new:
        new.do("edit_campaign", title="Ferry")
        campaign.close()
        assert new.check()["ok"]
    assert "Ferry" in says("show port")
    assert [it.read_bytes() for it in campaign.path.parent.glob("*.left-over-*")] == [journal]


def test_nor_does_one_that_is_put_back_from_the_bin(campaign):
    says("new Ferry --game dream")
    says("delete ferry")
    shutil.copyfile(f"{campaign.path}-wal", campaign.path.with_name("ferry.metanow-wal"))
    says(["backups", "--restore", Backups(DataFolder()).kept()[0].name])
    assert "Ferry" in says("show ferry")


@pytest.mark.parametrize("way", ["deleted", "moved", "replaced"])
def test_the_play_of_a_file_that_has_gone_is_rescued_once(campaign, way):
    if way == "moved":
        campaign.path.rename("elsewhere.metanow")
    else:
        campaign.path.unlink()
    if way == "replaced":
        metanow.create(campaign.path, {"game": "dream"}).close()
    assert "“Port”, meta day 2" in refusal_of_a_day(campaign).message
    backups = Backups(DataFolder())
    [kept] = backups.kept()
    assert (refusal_of_a_day(campaign).details["backup"], backups.kept()) == (kept.name, [kept])
    assert day_in(backups.restore(kept)) == 2


@pytest.mark.parametrize("played_on", [True, False])
def test_a_renamed_file_gets_all_that_was_played(campaign, played_on):
    renamed = campaign.path.rename(campaign.path.with_name("harbour.metanow"))
    if played_on:
        assert "renamed harbour.metanow" in refusal_of_a_day(campaign).message
    campaign.close()
    assert list(renamed.parent.iterdir()) == [renamed]
    assert day_in(renamed) == 2


def test_a_renamed_file_that_another_program_has_used_is_left_alone(campaign):
    renamed = campaign.path.rename(campaign.path.with_name("harbour.metanow"))
    subprocess.run([sys.executable, "-m", "metanow", "day", renamed], check=True)
    kept = Backups(DataFolder()).find(refusal_of_a_day(campaign).details["backup"])
    campaign.close()
    assert (day_in(renamed), kept.label.meta_day) == (1, 2)


def test_deleting_the_side_files_loses_nothing(campaign):
    for ending in ("-wal", "-shm"):
        Path(f"{campaign.path}{ending}").unlink()
    assert "Nothing is lost" in refusal_of_a_day(campaign).message
    campaign.close()
    assert day_in(campaign.path) == 2
