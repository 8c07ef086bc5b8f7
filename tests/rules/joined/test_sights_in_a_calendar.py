"""What a dreamer was told is stored with marks for its months, and is searched by their names."""


def test_a_known_event_is_found_by_the_name_of_its_month(new_table):
    table = new_table(
        game="joined",
        gm=True,
        calendar={"months": [{"name": "Thaw", "days": 30}, {"name": "Ember", "days": 30}]},
        timescape={"past": "100", "present": "200"},
        events=[{"id": "fire", "date": "3 Ember 150", "title": "The fire"}],
        dreamers=[{"name": "Ana", "foresight": 4, "selfhood": 3, "empathy": 3}],
    )
    table.do("jump", who="Ana", to="140")
    table.do("reveal", what="event", of="fire", everybody=True)
    found = [table.ask("here", who="Ana", search=it)["ahead"] for it in ("ember", "thaw", "month")]
    assert list(map(len, found)) == [1, 0, 0]
