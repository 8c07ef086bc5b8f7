"""A search finds what a person would mean."""

import pytest

EVENTS = [
    {"id": "a", "date": "44 BCE", "title": "Caesar falls"},
    {"id": "b", "date": "1931-05-02", "title": "The great flood", "place": "Łódź"},
    {"id": "c", "date": "1931-12-31", "title": "A flood, and a great fire in Lodz"},
    {"id": "d", "date": "1932", "title": "O’Brien’s café"},
    {"id": "e", "date": "1950", "title": "The flood of 1931 is remembered"},
]


@pytest.mark.parametrize(
    ("search", "found"),
    [
        ("lodz", "bc"),
        ("ŁÓDŹ", "bc"),
        ("o'brien's cafe", "d"),
        ("1931", "bce"),
        ("fire 1931", "c"),
        ("May 1931", "b"),
        ("1930s", "bcd"),
        ("44 BCE", "a"),
        ("great flood", "bc"),
        ('"great flood"', "b"),
        ("“great fire” 1931", "c"),
        ('"great flood', "b"),
        ("drought 1950", "e"),
        ("drought 1931", ""),
    ],
)
def test_a_search_finds_what_was_meant(new_table, search, found):
    table = new_table(events=EVENTS)
    table.do("rewrite", wave="present", event="e", text="A drought")
    assert "".join(it["id"] for it in table.ask("events", search=search)["events"]) == found


def test_a_place_is_found_without_its_accents(new_table):
    assert [it["id"] for it in new_table(events=EVENTS).ask("events", place="lodz")["events"]] == [
        "b"
    ]
