import pytest

from tests.support import load_case, play_case


@pytest.mark.parametrize("name", ["history-sea-wall", "history-late-changes", "entities-rescue"])
def test_worked_case(new_table, name):
    play_case(new_table, load_case(name))
