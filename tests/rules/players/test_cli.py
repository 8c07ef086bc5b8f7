import json
import shlex

from tests.terminal import says


def test_an_exchange_between_the_gm_and_a_party(table):
    def run(verb, rest=""):
        return says([*verb.split(), table.path, *shlex.split(rest)])

    run("detector", "Ada full --range 5")
    assert "fresh reading" in run("detector", "Ada")
    assert "Revealed to Ada" in run("reveal", "event The flood --to Ada")
    run("reveal", "--text Oops --everybody")
    run("unreveal", "k2")
    run("request deed", "Ada I hide a key.")
    run("request jump", "Ada -2 years")
    run("request jump", "Ada 1960")
    assert "1948-06-01" in run("players")
    run("request accept", "Ada --affects dam")
    run("request refuse", "Ada --text 'It sputters.'")
    run("request withdraw", "Ada")
    shown = run("known", "Ada")
    for known in ("I hide a key.", "It sputters.", "The river rises.", "strength 9"):
        assert known in shown
    assert "Oops" not in shown
    assert json.loads(run("known", "--json"))["traveller"] is None
