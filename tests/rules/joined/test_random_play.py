"""Random play of Joined: the two games stay in step, and somebody can always act."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import initialize, invariant, rule

from metanow.rules.dream.records import ATTRIBUTES, DREAMERS, MENACES
from metanow.views.dream.moves import moves
from metanow.views.joined import choices, places
from tests.random_play import RandomPlay
from tests.rules.joined.support import EVENTS, JoinedTable, sheet
from tests.support import CENTURY

EVERYBODY = ["Ana", "Bo", "Cy"]
NAMES = st.sampled_from(EVERYBODY)
DATES = st.sampled_from(["1950-06-01", "1950-06-02", "1950-05-20", "1950-06-25", "present"])
EVENT_IDS = st.sampled_from([event["id"] for event in EVENTS])
AIMS = st.one_of(
    st.just({}),
    st.fixed_dictionaries({"rewrites": EVENT_IDS}),
    st.fixed_dictionaries({"affects": st.lists(EVENT_IDS, max_size=2)}),
)
PICKS = st.lists(st.tuples(st.integers(0, 20), st.sampled_from([1, 2, 6])), max_size=4)


class JoinedPlay(RandomPlay):
    @initialize(gm=st.booleans(), seed=st.integers(0, 9))
    def begin_with_a_wave_breaking(self, gm, seed):
        dreamers = [sheet(name) for name in EVERYBODY]
        scenario = {"game": "joined", "gm": gm, "timescape": CENTURY, "events": EVENTS}
        self.begin(scenario | {"dreamers": dreamers, "rules": {"menace_limit": 2}}, seed)
        # Chance alone would seldom come to a loss and a question within a few steps.
        script = JoinedTable(self.table.campaign)
        script.do = self.attempt
        script.lose_dreams("A well.", "A ladder.")

    def offered(self):
        """Return every button on every phone, and those of the host's that answer for the table."""
        with self.table.campaign.snapshot() as snapshot:
            view, found = snapshot.view, []
            for dreamer in view.all(DREAMERS):
                keeping = choices.keeping(view, dreamer)
                found += [*moves(view, dreamer), *(keeping.moves if keeping else ())]
            for reader in (None, *view.all(DREAMERS)):
                found += [move for it in choices.ballots(view, reader) for move in it.moves]
        return found

    @rule(picks=PICKS)
    def take_offered_moves(self, picks):
        for pick, face in picks:
            if offered := self.offered():
                move = offered[pick % len(offered)]
                fields = move.line | ({"dice": [face]} if move.rolls else {})
                reply = self.attempt(fields.pop("do"), **fields)
                assert reply["ok"], reply

    @rule(who=NAMES, attribute=st.sampled_from(ATTRIBUTES), aim=AIMS, picks=PICKS)
    def dream(self, aim, picks, **fields):
        if self.attempt("dream", text="So it is.", **fields, **aim)["ok"]:
            self.attempt("table_agrees")
        self.take_offered_moves(picks)

    @rule(who=NAMES, to=DATES, coming=st.lists(NAMES, max_size=2), picks=PICKS)
    def journey(self, who, to, coming, picks):
        if self.attempt("journey", who=who, to=to)["ok"]:
            self.attempt("table_agrees", coming=coming)
        self.take_offered_moves(picks)

    @rule()
    def the_next_day_can_always_be_called(self):
        assert self.attempt("next_day")["ok"]

    @rule(who=NAMES, event=EVENT_IDS, bought=st.booleans(), picks=PICKS)
    def answer(self, bought, picks, **fields):
        if bought:
            self.attempt("buy_divergence", **fields)
        else:
            self.attempt("propose_answer", answer="holds", **fields)
        self.take_offered_moves(picks)

    @rule(who=NAMES, to=DATES, verb=st.sampled_from(["jump", "settle", "remove_traveller"]))
    def use_the_commands_of_waves(self, who, to, verb):
        self.attempt(verb, who=who, **({"to": to} if verb == "jump" else {}))

    @rule(who=NAMES, menace=st.sampled_from(MENACES), level=st.integers(0, 2), out=st.booleans())
    def correct(self, who, menace, level, out):
        self.attempt("edit_dreamer", who=who, **{menace: level})
        self.attempt("sit_out", who=who, out=out)

    @rule(who=NAMES)
    def join_or_leave(self, who):
        if not self.attempt("add_dreamer", **sheet(who, home="1950-06-10"))["ok"]:
            assert self.attempt("remove_dreamer", who=who)["ok"]

    @rule(event=EVENT_IDS, gm=st.booleans())
    def change_the_campaign(self, event, gm):
        self.attempt("remove_event", event=event)
        self.attempt("become_joined", gm=gm)

    @invariant()
    def those_in_play_and_no_others_stand_on_a_wave(self):
        dreamers, travellers = (
            self.state["dream"]["dreamers"],
            self.state["timescape"]["travellers"],
        )
        in_play = {it["name"] for it in dreamers if it["status"] == "dreaming"}
        assert in_play == {it["name"] for it in travellers}
        assert not any(it["embedded"] for it in travellers)
        with self.table.campaign.snapshot() as snapshot:
            assert in_play == {name for it in places.places(snapshot.view, ()) for name in it.party}

    @invariant()
    def whatever_waits_has_somebody_to_move_it_on(self):
        lines = [move.line for move in self.offered()]
        movers = {it.get("who") for it in lines if not it["do"].startswith("withdraw")}
        dream, this_round = self.state["dream"], self.table.ask("round")
        assert bool(dream["waiting_for"]) == (dream["stage"] != "idle")
        assert {*dream["waiting_for"], *this_round["may_keep"]} <= movers
        for answer in this_round["answers"]:
            voters = {it.get("who") for it in lines if it.get("proposal") == answer["proposal"]}
            silent = voters - {None, answer["who"], *answer["agreed"], *answer["refused"]}
            assert 0 < answer["needed"] - len(answer["agreed"]) <= len(silent)


def test_random_play():
    accepted = JoinedPlay.play(settings(max_examples=10, stateful_step_count=20))
    assert accepted.total() >= 130, accepted
    assert len(accepted) >= 10, accepted
