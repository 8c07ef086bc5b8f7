import pytest

from tests.rules.dream.support import DreamTable


@pytest.fixture
def seat_table(new_table):
    """Make a Dream table of these dreamers, each with Foresight 4, Selfhood 3 and Empathy 3."""

    def make(*names, **rules):
        dreamers = [{"name": name, "foresight": 4, "selfhood": 3, "empathy": 3} for name in names]
        return DreamTable(new_table(game="dream", dreamers=dreamers, rules=rules).campaign)

    return make


@pytest.fixture
def table(seat_table):
    return seat_table("Ana", "Bo", "Cy", "Di")
