from tests.terminal import play_lines

EVENING = [
    ("new ferry --example ferry --way written", ""),
    ("dreamer add ferry Ana 4 3 3", "Ana entered the dream"),
    ("dreamer add ferry Bo 2 2 2", "4 points left unspent."),
    ("dreamer edit ferry Ana --wakening 3", "wakening from 0 to 3"),
    ("dream ferry Ana Foresight I have the key.", "Waiting for Bo"),
    ("vote ferry Bo yes", "67%"),
    ("roll ferry Ana --dice 5", "Wakening 3 → 4"),
    ("show ferry", "Waiting for Ana to take the dream"),
    ("choose ferry Ana take", "Wakening rose to 4"),
    ("fray ferry The lamps burn green.", "frayed"),
    ("dream ferry Bo selfhood Mine. --against Ana --menace wakening", "If it lands"),
    ("roll ferry Bo --dice 2", "Defend with Empathy"),
    ("defend ferry Ana empathy --dice 1", "turned back on Bo"),
    ("journey ferry Bo the night before", "the night before"),
    ("agree ferry --coming Ana", "Going so far: Bo and Ana"),
    ("pause ferry", "paused"),
    ("resume ferry", "goes on"),
    ("go ferry Bo", "travelled"),
    ("dreamer sit-out ferry Bo", "sitting out"),
    ("new-story ferry", "Story 1 has ended"),
    ("story ferry", "> I have the key."),
]


def test_an_evening_at_the_command_line():
    play_lines(EVENING)
