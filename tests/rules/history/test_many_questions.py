"""The short cuts that keep screens quick give what reading everything would."""

import pytest

from metanow.base.draft import Draft
from metanow.campaign.progress import watching_commands
from metanow.rules.history import briefing
from metanow.rules.history.agenda import agenda
from metanow.rules.history.questions import count_questions, held_questions
from metanow.rules.history.retold import RETOLD, RETOLD_LISTED, put_version, retold_events
from metanow.rules.history.versions import version_of
from metanow.rules.waves.timescape import line


@pytest.fixture
def view(new_table):
    """Two histories, each with questions: Ada stands in one, and nobody in the other."""
    events = [
        {"id": f"e{n}", "date": str(1930 + n), "title": f"E{n}", "causes": [f"e{n // 2}"] * bool(n)}
        for n in range(30)
    ]
    table = new_table(events=events, travellers=[{"name": "Ada", "at": "1990"}])
    table.do("rewrite", wave="1990", event="e0", text="No.")
    table.do("answer", event="e1", answer="breaks", text="Otherwise.")
    table.do("add_wave", date="1945")
    table.do("add_wave", date="1950")
    table.do("rewrite", wave="1945", event="e2", text="Never.")
    with table.campaign.snapshot() as snapshot:
        yield snapshot.view


def without_the_list(view):
    draft = Draft(view)
    draft.remove(RETOLD_LISTED)
    for event in retold_events(view):
        draft.remove(RETOLD, event)
    return draft


def test_a_question_that_books_share_counts_once(view):
    held = list(held_questions(view))
    assert any(len(it.waves) > 1 for it in held)
    assert count_questions(view) == count_questions(Draft(view)) == len(held)


def test_the_agenda_has_each_question_once_and_those_near_somebody_first(view):
    whole = list(agenda(view))
    assert sorted(it.asked.version.number for it in whole) == sorted(
        it.number for it in held_questions(view)
    )
    order = [(not it.standing, it.asked.state, it.asked.event.rank) for it in whole]
    assert order == sorted(order)
    assert {it[:2] for it in order} >= {(False, "open"), (False, "waiting"), (True, "open")}
    in_runs = list(agenda(view, sorted_within=3))
    assert len(in_runs) == len(whole)
    assert all(it in in_runs for it in whole)


def test_a_briefing_is_the_same_with_no_list_of_retold_events(view):
    unlisted = without_the_list(view)
    assert len(briefing.differences(view, None, line(view)[-2].date)) == 2
    assert list(briefing.coming(view, line(view)[-2].date))
    for day in (wave.date for wave in line(view)):
        assert briefing.differences(view, None, day) == briefing.differences(unlisted, None, day)
        assert list(briefing.coming(view, day)) == list(briefing.coming(unlisted, day))


def test_an_older_campaign_gets_the_whole_list_with_its_next_version(view):
    draft = without_the_list(view)
    put_version(draft, version_of(view, "e0", 1))
    assert retold_events(draft) == retold_events(view) == ["e0", "e1", "e2"]


def test_all_hold_says_how_far_it_has_come(new_table):
    causes = [{"id": f"e{n}", "date": "1950", "title": "E", "causes": ["a"]} for n in range(3)]
    table, heard = new_table(events=[{"id": "a", "date": "1930", "title": "A"}, *causes]), []
    table.do("rewrite", wave="present", event="a", text="No.")
    with watching_commands(lambda _, done, total: heard.append((done, total))):
        table.do("hold_all")
    assert heard == [(0, 3), (3, 3)]
