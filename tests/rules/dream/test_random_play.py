"""Random play of Dream: whatever is done to the table, somebody can always move."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import initialize, invariant, rule

from metanow.dates import GREGORIAN
from metanow.rules.dream.records import ATTRIBUTES, MENACES
from metanow.views.dream.news import news
from metanow.views.dream.scene import scene
from metanow.views.dream.story import as_markdown, tale
from tests.random_play import RandomPlay
from tests.rules.dream.support import DreamTable

EVERYBODY = ["Ana", "Bo", "Cy", "Di"]
NAMES = st.sampled_from(EVERYBODY)
PICKS = st.lists(st.tuples(st.integers(0, 20), st.sampled_from([1, 1, 2, 4, 6])), max_size=5)


def sheet(name):
    return {"name": name, "foresight": 4, "selfhood": 2, "empathy": 4}


class DreamPlay(RandomPlay):
    @initialize(players=st.sampled_from([4, 3, 2, 1]))
    def sit_down(self, players):
        dreamers = [sheet(name) for name in EVERYBODY[:players]]
        rules = {"menace_limit": 3, "mark_every": 2}
        self.begin({"game": "dream", "dreamers": dreamers, "rules": rules}, 1)
        self.attempt("edit_dreamer", who="Bo", wakening=1, alienations=["Cold"])

    def offered(self, name):
        return DreamTable(self.table.campaign).moves(name)

    @rule(
        who=NAMES,
        attribute=st.sampled_from(ATTRIBUTES[::-1]),
        against=st.none() | NAMES,
        menace=st.sampled_from([None, *MENACES]),
        picks=PICKS,
    )
    def dream(self, picks, **fields):
        fields["menace"] = fields["against"] and fields["menace"]
        if self.attempt("dream", text="So it is.", **fields)["ok"] and picks:
            self.attempt("table_agrees")
        self.take_offered_moves(picks)

    @rule(who=NAMES)
    def journey(self, who):
        self.attempt("journey", who=who, to="1931")

    @rule(picks=PICKS)
    def take_offered_moves(self, picks):
        for pick, face in picks:
            names = [dreamer["name"] for dreamer in self.state["dream"]["dreamers"]]
            offered = [move for name in names for move in self.offered(name)]
            if offered:
                move = offered[pick % len(offered)]
                fields = move.line | ({"dice": [face]} if move.rolls else {})
                reply = self.attempt(fields.pop("do"), **fields)
                assert reply["ok"], (move, reply)

    @rule(who=NAMES, out=st.booleans())
    def sit_out(self, who, out):
        self.attempt("sit_out", who=who, out=out)

    @rule(who=NAMES)
    def join_or_leave(self, who):
        if not self.attempt("add_dreamer", **sheet(who))["ok"]:
            assert self.attempt("remove_dreamer", who=who)["ok"]

    @rule(who=NAMES, menace=st.sampled_from(MENACES), level=st.integers(0, 3), marks=st.booleans())
    def correct(self, who, menace, level, marks):
        self.attempt("edit_dreamer", who=who, alienations=["Cold"] * marks, **{menace: level})

    @rule(backers=st.integers(0, 4), menace_limit=st.integers(1, 4), ending=st.booleans())
    def change_rules(self, ending, **rules):
        self.attempt("set_rules", **rules)
        if ending:
            self.attempt("new_story")

    @invariant()
    def those_waited_for_can_move(self):
        dream = self.state["dream"]
        assert bool(dream["waiting_for"]) == (dream["stage"] != "idle")
        for name in dream["waiting_for"]:
            assert [move for move in self.offered(name) if move.line["do"] != "withdraw"]

    @invariant()
    def no_count_goes_below_zero(self):
        for dreamer in self.state["dream"]["dreamers"]:
            assert min(dreamer["wakening"], dreamer["entanglement"], *dreamer["owes"].values()) >= 0

    @invariant()
    def it_can_all_be_told(self):
        with self.table.campaign.snapshot() as snapshot:
            assert (scene(snapshot.view) is None) == (self.state["dream"]["stage"] == "idle")
            assert all(item.text for item in news(snapshot.log, calendar=GREGORIAN).items)
            assert as_markdown(tale(snapshot)).startswith("# Untitled")


def test_random_play():
    accepted = DreamPlay.play(settings(max_examples=12, stateful_step_count=30))
    assert accepted.total() >= 60, accepted
    assert len(accepted) >= 8, accepted
