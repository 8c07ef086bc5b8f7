"""Choosing a way to play on the home page."""

import pytest


def begin(web, route, **body):
    return web.host.post(route, json=body).json()["go"].strip("/").rpartition("/")[2]


@pytest.mark.parametrize("game", ["dream", "joined"])
@pytest.mark.parametrize(("length", "limit"), [("evening", 3), ("few", 6), ("written", 6)])
def test_the_forms_one_question_sets_the_rules_that_it_tells_of(web, game, length, limit):
    said = web.host.get("/pace-reading", params={"game": game, "length": length}).text
    rules = web.state(begin(web, "/new", game=game, length=length))["rules"]
    assert rules["menace_limit"] == limit
    assert f"leaves play at {limit}" in said
    stakes = game == "joined" and length != "written"
    assert rules.get("holding_price", False) == ("has a price" in said) == stakes


@pytest.mark.parametrize("name", ["ferry", "sallow", "haddock"])
def test_an_example_is_for_one_evening_and_as_written_is_one_choice_away(web, name):
    evening = begin(web, "/new-example", name=name)
    written = begin(web, "/new-example", name=name, way="written")
    assert "is “One evening”" in web.host.get(f"/table/{evening}/rules").text
    assert "is “Exactly as written”" in web.host.get(f"/table/{written}/rules").text
