import re

import pytest


def nodes(web, slug, event):
    page = web.host.get(f"/table/{slug}/event?id={event}").text
    return re.findall(r'class="map-node ([\w-]+)" href="event\?id=([\w-]+)"', page), page


@pytest.fixture
def chain(web):
    causes = {"a": [], "b": ["a"], "c": ["b"], "d": ["c"], "e": ["d"], "f": ["e"], "alone": []}
    events = [
        {"id": it, "title": it, "date": str(1930 + place), "causes": causes[it], "key": False}
        for place, it in enumerate(causes)
    ]
    return web.create(events=events)


def test_the_map_goes_two_steps_each_way_and_says_how_each_stands(web, chain):
    assert web.do(chain, "rewrite", wave="present", event="b", text=None)["ok"]
    found, page = nodes(web, chain, "c")
    assert found == [("holds", "a"), ("broken", "b"), *(("in-question", it) for it in "cde")]
    assert page.count("<path class=") == 4
    assert web.do(chain, "hold_all")["ok"]
    assert [state for state, _ in nodes(web, chain, "c")[0]] == ["holds", "broken", *["holds"] * 3]


def test_an_event_with_no_links_has_no_map(web, chain):
    assert 'class="event-map"' not in nodes(web, chain, "alone")[1]


def test_a_crowded_column_keeps_what_does_not_hold(web, chain):
    for number in range(8):
        web.do(chain, "add_event", id=f"x{number}", title="x", date="1950", causes=["alone"])
    web.do(chain, "rewrite", wave="present", event="x7", text="Otherwise")
    found, page = nodes(web, chain, "alone")
    assert (len(found), found[-1], "map-more" in page) == (6, ("broken", "x7"), True)
