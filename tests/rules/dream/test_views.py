"""The words on the screens, and the story."""

import pytest
from markdown_it import MarkdownIt

from metanow.dates import GREGORIAN
from metanow.views.dream.news import brought_back, news
from metanow.views.dream.scene import scene
from metanow.views.dream.story import as_markdown, tale


def offers(table, name):
    return [(move.label, move.detail) for move in table.moves(name)]


def story(table, number=None):
    with table.campaign.snapshot() as snapshot:
        return as_markdown(tale(snapshot, number))


def redone(table):
    with table.campaign.snapshot() as snapshot:
        return brought_back(snapshot.log, GREGORIAN)


def latest(table):
    with table.campaign.snapshot() as snapshot:
        return news(snapshot.log, calendar=GREGORIAN)


def test_a_price_says_all_that_it_brings(table):
    table.do("edit_dreamer", who="Ana", wakening=5, wakening_gained=7)
    table.roll(5)
    assert offers(table, "Ana")[0][1] == "Wakening 5 → 6, and an alienation and out of play"
    assert offers(table, "Bo") == []


def test_odds_are_those_of_the_dice(table):
    table.propose(against="Bo", menace="wakening")
    table.do("table_agrees")
    # Faces 1 to 4 succeed, and are each held off by that many faces: 10 of 36 throws.
    assert offers(table, "Ana")[0][1].endswith(
        "67%. Against the best defence, 39% lands, 28% backfires"
    )
    table.do("roll", who="Ana", dice=[4])
    assert [detail[-3:] for _, detail in offers(table, "Bo")] == ["67%", "50%", "50%"]


def test_an_undone_roll_is_announced_and_stays_on_record(table):
    table.roll(6)
    table.do("undo")
    assert "Ana rolled 6" in latest(table).just_undone[0].text
    assert latest(table).die is None
    table.do("roll", who="Ana", dice=[2])
    assert latest(table).just_undone == ()
    assert (
        latest(table).die.in_words("Ana") == "You rolled a 2 on a real die, and needed 4 or less."
    )
    assert ["rolled 6" in item.text for item in latest(table).items if item.undone] == [True]


def test_a_redo_is_announced_until_play_goes_on(table):
    table.roll(6)
    table.do("undo")
    table.do("redo")
    assert "Ana rolled 6" in redone(table)
    table.do("choose", who="Ana", choice="take")
    assert redone(table) == ""


def test_each_story_has_its_own_dreams_and_its_own_ending(table):
    table.take(text="First.")
    table.do("fray", text="The lamps burn green.")
    table.do("new_story")
    assert "> The lamps burn green." in story(table)
    table.take(text="Second.", supersedes="First.")
    assert "> First." in story(table, 1)
    assert "**Ana**: still dreaming, with Wakening 1" in story(table, 1)
    assert "> ~~First.~~" in story(table)
    assert "**Ana**: still dreaming, with Wakening 2" in story(table)


@pytest.mark.parametrize(
    "text", ["<b>x</b> &amp; *y*", "# no", "1. no", "- no", "[a](b)", "a\n===", "a\n\n    b"]
)
def test_a_dream_stays_text_in_markdown(table, text):
    table.roll(2, text=text)
    tokens = MarkdownIt().parse(story(table))
    kinds = [token.type for token in tokens]
    quoted = tokens[kinds.index("blockquote_open") + 1 : kinds.index("blockquote_close")]
    assert {token.tag for token in quoted} == {"p", ""}
    words = [child for token in quoted for child in token.children or ()]
    assert {child.type for child in words} <= {"text", "softbreak"}
    assert " ".join(child.content for child in words).split() == text.split()


def test_a_healer_is_told_that_the_heal_was_declined(table):
    table.do("edit_dreamer", who="Bo", alienations=["Nobody hears me."])
    table.roll(1, "empathy")
    table.do("choose", who="Ana", choice="heal", target="Bo", mark="Nobody hears me.")
    table.do("vote", who="Bo", agree=False)
    with table.campaign.snapshot() as snapshot:
        notes = scene(snapshot.view, news(snapshot.log, calendar=GREGORIAN)).notes
    assert notes == ("Bo declined the heal. It is not used up, and Ana chooses again.",)
