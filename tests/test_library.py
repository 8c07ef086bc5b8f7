from datetime import date

import pytest

import metanow
from tests.support import CENTURY


def test_a_campaign_is_made_played_and_opened_again(tmp_path):
    path = str(tmp_path / "port.metanow")
    with metanow.create(path, {"timescape": CENTURY, "travellers": [{"name": "Ada"}]}) as campaign:
        campaign.do("jump", who="Ada", to=date(1977, 8, 1))
        campaign.send({"do": "next_day", "dice": [1]})
    with metanow.open(path) as campaign:
        assert campaign.ask("state")["timescape"]["travellers"][0]["date"] == "1977-08-02"


def test_a_refusal_is_raised_with_its_code_and_details(tmp_path):
    scenario = {"timescape": CENTURY, "waves": [{"date": "1950"}]}
    with (
        metanow.create(tmp_path / "port.metanow", scenario) as campaign,
        pytest.raises(metanow.MetanowError) as refusal,
    ):
        campaign.do("next_day", dice=[])
    assert (refusal.value.code, refusal.value.details["sides"]) == ("needs_die", 6)
    with pytest.raises(metanow.MetanowError, match="has been closed"):
        campaign.ask("state")


@pytest.mark.parametrize("sources", [{}, {"scenario": {}, "example": "chase"}])
def test_creating_takes_one_source(tmp_path, sources):
    with pytest.raises(metanow.MetanowError, match="either a scenario or an example"):
        metanow.create(tmp_path / "port.metanow", **sources)


def test_it_says_what_an_export_leaves_out(tmp_path):
    with metanow.create(tmp_path / "port.metanow", {"timescape": CENTURY}) as campaign:
        assert campaign.export_notes("scenario") == []
        campaign.do("next_day")
        assert "the log of 1 meta day" in campaign.export_notes("scenario")[0]


def test_only_the_public_names_are_offered():
    assert dir(metanow) == [
        "Campaign",
        "MetanowError",
        "Player",
        "__version__",
        "create",
        "open",
        "read_calendar",
        "restore",
    ]
    assert not hasattr(metanow, "load_example")


def test_a_story_is_told_as_markdown(tmp_path):
    with metanow.create(tmp_path / "ferry.metanow", example="ferry") as campaign:
        assert campaign.story().startswith(f"# {campaign.ask('state')['title']}")


@pytest.fixture
def campaign(tmp_path):
    with metanow.create(tmp_path / "port.metanow", {"timescape": CENTURY}) as campaign:
        yield campaign


def test_events_go_in_and_come_out(campaign, tmp_path):
    (source := tmp_path / "events.csv").write_text("Date,Title\n3/4/1931,The flood\n")
    assert campaign.import_events(source, order="day_first", dry_run=True)["imported"] == 0
    assert campaign.ask("events")["events"] == []
    assert campaign.import_events(source, order="day_first")["imported"] == 1
    assert "[1931-04-03] The flood" in campaign.export("chronos")
    assert "The flood" in campaign.draw()


def test_copies_leave_the_campaign_alone(campaign, tmp_path):
    campaign.do("skip", days=3)
    campaign.backup(tmp_path / "saved.metanow")
    with metanow.restore(tmp_path / "saved.metanow", tmp_path / "again.metanow") as again:
        assert again.ask("state")["timescape"] == campaign.ask("state")["timescape"]
    with campaign.what_if(tmp_path / "other.metanow", meta_day=1) as other:
        days = [it.ask("state")["timescape"]["meta_day"] for it in (other, campaign)]
    assert days == [1, 3]


def test_an_example_is_played_its_own_way_unless_another_is_given():
    def menace_limit(name, **way):
        with metanow.create(f"{name}.metanow", example="ferry", **way) as campaign:
            return campaign.ask("state")["rules"]["menace_limit"]

    assert (menace_limit("evening"), menace_limit("written", way="written")) == (3, 6)
    with pytest.raises(metanow.MetanowError, match="written"):
        menace_limit("unknown", way="quick")
