"""What a screen has worked out is kept while its records stand, and never after."""

import pytest

from metanow.base.errors import MetanowError
from metanow.base.memo import memoized
from metanow.campaign.opened import OpenCampaign
from metanow.rules.waves.records import TRAVELLERS


@pytest.fixture
def table(new_table):
    return new_table(travellers=[{"name": "Ada"}])


@pytest.fixture
def look(table):
    """Return a function that gives the travellers' names, and how often they were worked out."""
    runs = []

    @memoized
    def travellers(view):
        return view.all(TRAVELLERS)

    @memoized
    def names(view):
        runs.append(1)
        return [it.name for it in travellers(view)]

    def look():
        with table.campaign.snapshot() as snapshot:
            travellers(snapshot.view)  # What an inner result read counts, though it is not redone.
            return names(snapshot.view), len(runs)

    return look


def test_work_is_redone_only_when_a_kind_that_it_read_is_written(table, look):
    assert look() == look() == (["Ada"], 1)
    table.do("add_event", date="1931", title="The flood")
    assert look() == (["Ada"], 1)
    table.do("add_traveller", name="Bo")
    assert look() == (["Ada", "Bo"], 2)
    table.do("undo")
    assert look() == (["Ada"], 3)


def test_another_program_s_commit_is_noticed_between_two_of_our_own(table, look):
    look()
    with pytest.raises(MetanowError):
        table.do("jump", who="Nobody", to="1931")
    with OpenCampaign(table.campaign.file.path) as other:
        other.send({"do": "add_traveller", "name": "Bo"})
    table.do("add_event", date="1931", title="The flood")
    assert look() == (["Ada", "Bo"], 2)
