import pytest

from metanow.base.errors import MetanowError
from metanow.campaign.forecast.what_if import make_what_if
from metanow.campaign.opened import OpenCampaign
from tests.support import Table


@pytest.fixture
def played(new_table):
    table = new_table(
        title="Port Sorrel",
        waves=[{"date": "1930", "strength": 9}],
        travellers=[{"name": "Ada", "at": "1977-08-01"}],
        events=[{"date": "1930-04", "title": "The flood"}],
    )
    table.do("skip", days=5, stop=False)
    table.do("jump", who="Ada", to="1950")
    return table


@pytest.mark.parametrize("meta_day", [None, 0, 2, 5])
def test_a_what_if_is_the_campaign_as_it_was_even_within_a_skip(played, tmp_path, meta_day):
    before, path = played.ask("state"), tmp_path / "copy.metanow"
    make_what_if(played.campaign, path, meta_day)
    with OpenCampaign(path) as campaign:
        copy, then = Table(campaign), played.ask("state", meta_day=meta_day)
        now = copy.ask("state")
        assert (now["timescape"], now["questions"]) == (then["timescape"], then["questions"])
        assert now["title"].startswith("Port Sorrel (what if")
        assert campaign.file.id != played.campaign.file.id
        copy.refuses("nothing_to_redo", "redo")
        copy.do("next_day")
        assert copy.timescape["meta_day"] == then["timescape"]["meta_day"] + 1
    assert played.ask("state") == before


def test_a_day_that_was_never_played_leaves_no_copy(played, tmp_path):
    with pytest.raises(MetanowError, match="0 to 5"):
        make_what_if(played.campaign, tmp_path / "copy.metanow", 6)
    assert not (tmp_path / "copy.metanow").exists()


def test_a_what_if_overwrites_nothing(played):
    with pytest.raises(MetanowError, match="already exists"):
        make_what_if(played.campaign, played.path)


def test_a_paused_dream_with_the_longest_title_has_a_what_if(new_table, tmp_path):
    table = new_table(game="dream", title="z" * 200)
    table.do("pause")
    make_what_if(table.campaign, tmp_path / "copy.metanow")
    with OpenCampaign(tmp_path / "copy.metanow") as copy:
        assert Table(copy).ask("state")["title"] == "z" * 190 + " (what if)"
