"""Reveals and briefings can be copied as text."""

import html
import re

import pytest

FLOOD = {"id": "flood", "date": "1940-05-02", "title": "The flood", "text": 'A "wet" <day>.'}


@pytest.fixture
def copied(web):
    slug = web.create(travellers=[{"name": "Ada", "at": "1950-01-01"}], events=[FLOOD])
    assert web.do(slug, "reveal", what="event", of="flood", to=["Ada"])["ok"]

    def texts_on(door, screen):
        page = web.host.get(f"/{door}/{slug}/{screen}").text
        return [html.unescape(it) for it in re.findall(r'data-copy="([^"]*)"', page)]

    return texts_on


@pytest.mark.parametrize(
    ("door", "screen"), [("as-t1", "now"), ("as-t1", "revealed"), ("table", "secrets?who=Ada")]
)
def test_a_reveal_is_copied_with_its_title(copied, door, screen):
    assert copied(door, screen) == ['The flood\n2 May 1940: A "wet" <day>.']


def test_a_television_has_no_button(copied):
    assert copied("as-t1", "television") == []


def test_a_briefing_is_copied(copied):
    (text,) = copied("table", "briefing?who=Ada")
    assert text.startswith("The world on 1 Jan 1950\n")
    assert text.endswith('- 2 May 1940, The flood: A "wet" <day>.')


def test_the_world_on_a_date_is_copied(copied):
    (text,) = copied("table", "world?date=1950-01-01")
    assert text.endswith("Travellers on this date\n- Ada: on the first day of their stay.")
