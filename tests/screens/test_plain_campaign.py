"""A campaign of waves and dice alone is shown nothing of what it does not use."""

import json
import re

import pytest

EVENTS = [
    {"id": "flood", "date": "1925", "title": "The flood"},
    {"id": "wall", "date": "1930", "title": "The wall is built", "causes": ["flood"]},
]


@pytest.fixture
def slug(web):
    return web.create(travellers=[{"name": "Ada", "at": "1925"}], events=EVENTS)


def page(web, slug, screen, **query):
    response = web.host.get(f"/table/{slug}/{screen}", params=query)
    assert response.status_code == 200
    return response.text


@pytest.mark.parametrize(
    ("screen", "query", "words"),
    [
        ("edit-traveller", {}, "Place (optional)"),
        ("jump", {"who": "Ada"}, "Say where they land"),
        ("deed", {"who": "Ada"}, "What people notice"),
        ("deed", {"who": "Ada"}, "cannot do without"),
        ("rewrite", {"id": "flood"}, "What people notice"),
        ("rewrite", {"id": "flood"}, "cannot do without"),
        ("edit-event", {}, "An @ marks"),
        ("edit-event", {"id": "wall"}, "cannot do without"),
        ("draft", {"event": "wall"}, "An @ marks"),
        ("cast-ticks", {"line": json.dumps({"do": "jot", "line": "1940, Pim dies"})}, "Pim dies"),
    ],
)
def test_a_form_grows_only_once_there_are_people(web, slug, screen, query, words):
    assert words not in page(web, slug, screen, **query)
    web.do(slug, "add_entity", name="Rosa")
    assert words in page(web, slug, screen, **query)


def test_people_and_places_can_still_be_found(web, slug):
    assert "People and places" in page(web, slug, "history")
    assert "@Rosa is born" in page(web, slug, "people")
    line = json.dumps({"do": "jot", "line": "1940, @Pim dies"})
    assert "Pim dies" in page(web, slug, "cast-ticks", line=line)
    assert "Place (optional)" in page(web, slug, "edit-traveller", who="Ada")
    web.do(slug, "edit_traveller", who="Ada", place="Carrow")
    assert "Place (optional)" in page(web, slug, "edit-traveller")


def test_a_need_that_is_set_can_be_taken_back_without_people(web, slug):
    web.do(slug, "edit_event", event="wall", needs=["flood"])
    assert "It cannot do without The flood" in page(web, slug, "edit-event", id="wall")


def test_the_home_page_folds_what_a_first_campaign_does_not_need(web):
    home = web.host.get("/").text
    in_sight = re.sub(r"<details.*?</details>", "", home, flags=re.S)
    assert len(re.findall('data-post="new-example"', in_sight)) == 4
    for words in ("Years in a cell", "Roll the inertia", "calendar-kind", "As written"):
        assert words in home
        assert words not in in_sight


def test_notes_fold_away_from_above_the_morning_once_play_begins(web, slug):
    """An open page keeps a fold as it is for as long as its id stays."""
    web.do(slug, "edit_campaign", notes="The butler did it.")
    assert '<details id="private-notes" open>' in page(web, slug, "timescape")
    web.do(slug, "next_day")
    assert '<details id="private-notes-in-play">' in page(web, slug, "timescape")


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("flod", "Did you mean “The flood”?"),
        ("the wal is bilt", "Did you mean “The wall is built”?"),
        ("built wall", "Choose from: “The wall is built”."),
        ("zzz", "Choose from: “The flood”, “The wall is built”."),
    ],
)
def test_an_unknown_event_is_answered_with_titles(web, slug, typed, hint):
    reply = web.host.post(f"/table/{slug}/send", json={"do": "remove_event", "event": typed})
    assert reply.json()["error"]["message"].endswith(hint)
