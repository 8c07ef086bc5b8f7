import pytest

from tests.rules.joined.support import EVENTS, JoinedTable, sheet


@pytest.fixture
def new_joined(new_table):
    def make(**keys):
        dreamers = [sheet(name) for name in ("Ana", "Bo", "Cy", "Di")]
        keys = {"game": "joined", "dreamers": dreamers, "events": EVENTS} | keys
        return JoinedTable(new_table(**keys).campaign)

    return make


@pytest.fixture
def table(new_joined):
    return new_joined()


@pytest.fixture
def gm_table(new_joined):
    return new_joined(gm=True)
