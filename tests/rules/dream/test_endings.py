"""What a story leaves unfinished is still its own, and what comes later does not alter it."""

from metanow.views.dream.story import as_markdown, tale


def told(table, number=None):
    with table.campaign.snapshot() as snapshot:
        return tale(snapshot, number)


def quotes(story):
    return [it.quote for it in story.passages if it.quote]


def test_a_roll_left_unsettled_ends_its_own_story_with_all_that_it_costs(table):
    table.do("set_rules", mark_every=1)
    table.roll(6)
    table.do("new_story")
    table.do("choose", who="Ana", choice="take")
    table.do("fray", text="The fog hums.")
    table.do("define", who="Ana", kind="alienation", text="Dogs ignore me.")
    story = told(table)
    assert story.number == 1
    assert quotes(story) == ["I have the key.", "The fog hums.", "Dogs ignore me."]
    assert story.cast[0].wakening.marks == ("Dogs ignore me.",)
    assert told(table, 2).passages == ()


def test_a_mark_owed_is_told_in_the_story_that_earned_it(table):
    table.do("set_rules", mark_every=1)
    table.take()
    table.do("new_story")
    table.take(text="I have a coat.")
    for mark in ("The first.", "The second."):
        table.do("define", who="Ana", kind="alienation", text=mark)
    assert quotes(told(table, 1)) == ["I have the key.", "The first."]
    assert quotes(told(table)) == ["I have a coat.", "The second."]
    assert told(table, 1).cast[0].wakening.level == 1


def test_a_later_dream_leaves_an_ended_story_as_it_was_and_says_what_it_replaced(table):
    table.roll(2)
    table.do("new_story")
    saved = as_markdown(told(table, 1))
    table.roll(2, text="There was no door.", supersedes="I have the key.")
    assert as_markdown(told(table, 1)) == saved
    assert "This no longer held:\n\n> ~~I have the key.~~" in as_markdown(told(table, 2))
