from benchmarks.stories import SCRIPTS, row, tales


def test_scripted_players_finish_the_example_and_see_a_change_arrive():
    script = next(it for it in SCRIPTS if it.pays == 1)
    told = tales(script, 2)
    assert all(tale.waits and tale.rounds < 20 for tale in told)
    assert row(script, told) == row(script, tales(script, 2))
