from tests.terminal import play_lines

EVENING = [
    ("new sallow --example sallow --way written", ""),
    ("dreamer add sallow Ana 4 3 3 --home 1981", "calls 1 Jan 1981 home"),
    ("dreamer add sallow Bo 3 4 3", ""),
    ("home sallow Bo May 1992", "calls 1 May 1992 home"),
    ("jump sallow Ana 1956-10-20", ""),
    ("jump sallow Bo 1957", ""),
    ("here sallow Ana", "Pryce calls at the Three Bells"),
    ("dream sallow Ana empathy Pryce stays at home. --rewrites visit", ""),
    ("agree sallow", ""),
    ("roll sallow Ana --dice 2", "dream is true"),
    ("round sallow", "Yet to dream: Bo."),
    ("dream sallow Bo selfhood I keep the inn.", ""),
    ("agree sallow", ""),
    ("roll sallow Bo --dice 2", "dream is true"),
    ("jump sallow Ana present", ""),
    ("day sallow", "Bo lost “I keep the inn.”"),
    ("here sallow Bo", "one may be kept"),
    ("keep roll sallow Bo --dice 6", "a failure"),
    ("keep none sallow Bo", "let go"),
    ("undo sallow", ""),
    ("keep pay sallow Bo", "true again"),
    ("ballot pass sallow Ana", "passed the question to Bo"),
    ("ballot propose sallow Bo report holds", "Bo says that"),
    ("round sallow", "Answers before the table"),
    ("ballot withdraw sallow Bo", "took the answer back"),
    ("buy sallow Ana report --text Honest.", "would pay a Wakening"),
    ("ballot agree sallow", "Wakening rose to 1"),
    ("undo sallow", ""),
    ("ballot vote sallow Bo no", "Too many said no"),
    ("become-joined sallow --gm", "with a GM"),
    ("offer sallow report", "may break it"),
    ("new ferry --example ferry", ""),
    ("become-joined ferry --past 1940 --present 1962", "now Joined, with no GM"),
]


def test_an_evening_at_the_command_line():
    play_lines(EVENING)
