from benchmarks.scripted import tales
from benchmarks.stories import EVENING, WRITTEN, evening_figures, written_figures


def test_scripted_players_finish_the_example_and_see_a_change_arrive():
    script = next(it for it in WRITTEN if it.pays == 1)
    told = tales(script, 2)
    assert all(tale.waits and tale.rounds < 20 for tale in told)
    assert written_figures(told) == written_figures(tales(script, 2))


def test_every_script_for_one_evening_ends_with_a_mark():
    for script in EVENING:
        assert evening_figures(tales(script, 1))["Somebody gains a mark (80%)"] == "100%"
