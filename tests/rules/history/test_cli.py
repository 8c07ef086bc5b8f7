from tests.terminal import play_lines

AFTERNOON = [
    ("new chase --example chase", ""),
    ("deed chase Magpies They take the dish --rewrites mould --attempts 0", "Magpies changed"),
    ("jump chase Magpies 1962", ""),
    ("jump chase Wardens 6 Jun 1944", ""),
    ("deed chase Wardens A warning --affects nobel", "A deed by Wardens"),
    ("brief chase Wardens", "coming: They take the dish"),
    ("day chase", "Now in question: “Fleming publishes on penicillin”"),
    ("questions chase", "It diverges on 3 or less of a d10: 30%."),
    ("show chase", "To decide"),
    ("question roll chase paper --dice 3", "history diverges"),
    ("question breaks chase paper --did-not-happen", "broke: it did not happen"),
    ("question holds chase --all", "“Hitler becomes chancellor” held"),
    ("event show chase paper", "Remembered from 1 Jun 1929 to 3 Sep 1933"),
    ("event add chase 1931, the flood --cause paper --tag sea", "Its id is the-flood"),
    ("question bends chase the-flood It rains", "bent: “It rains”"),
    ("event rewrite chase mould It is lost --wave 1800", None),
    ("event rewrite chase mould It is lost --wave 1933-09-03", "Now in question"),
    ("question reverts chase paper", "reverted"),
    ("event edit chase the-flood --date 1932 --cause ''", "date from 1931 to 1932"),
    ("event correct chase crash Shares fall", "wording"),
    ("world chase 1930", "Shares fall"),
    ("events chase --tag sea", "The flood"),
    ("events chase --limit 1", "--after marconi"),
    ("event remove chase paper", "no longer depend on it: mice"),
    ("learn chase Wardens mice", "learned"),
    ("journal chase Wardens", "Did this: A warning"),
    ("deed chase Wardens", None),
]


def test_an_afternoon_at_the_command_line():
    play_lines(AFTERNOON)
