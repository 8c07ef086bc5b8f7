import pytest

from tests.support import load_case, play_case


@pytest.mark.parametrize("name", ["waves-first-example", "waves-long-example", "waves-edges"])
def test_worked_case(new_table, name):
    play_case(new_table, load_case(name))
