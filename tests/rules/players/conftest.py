import pytest


@pytest.fixture
def table(new_table):
    """Two rival parties, with a free wave that reaches Ada on the second morning."""
    return new_table(
        travellers=[
            {"name": "Ada", "at": "1950-06-01", "range_years": 30, "recharge_days": 2},
            {"name": "Bo", "at": "1970"},
        ],
        waves=[{"date": "1949-01-01", "strength": 9, "name": "The surge"}],
        events=[
            {"id": "flood", "date": "1931", "title": "The flood", "text": "The river rises."},
            {"id": "dam", "date": "1960", "title": "The dam is built"},
        ],
    )
