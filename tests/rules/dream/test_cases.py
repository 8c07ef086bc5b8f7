from tests.support import load_case, play_case


def test_worked_story(new_table):
    play_case(new_table, load_case("dream-story"))
