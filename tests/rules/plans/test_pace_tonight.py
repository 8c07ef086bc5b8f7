"""The list of waves tells tonight's pace as the plans will have it, as the picture does."""

from metanow.views.waves.cards import wave_rows


def first_motion(table):
    with table.campaign.snapshot() as snapshot:
        return wave_rows(snapshot.view)[0].motion


def test_a_planned_jump_changes_the_pace_just_as_the_jump_does(new_table):
    table = new_table(travellers=[{"name": "Ada"}], waves=[{"date": "1930"}])
    alone = first_motion(table)
    table.do("set_plan", who="Ada", steps=[{"do": "jump", "to": "1990"}])
    planned = first_motion(table)
    table.do("play_plan", who="Ada")
    assert alone != planned == first_motion(table)
