"""Random play of Waves, overrides and house rules included."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import initialize, invariant, rule

from tests.earth import from_iso, iso, to_day
from tests.random_play import RandomPlay

PAST, PRESENT = to_day(2010), to_day(2019, 12, 20)
NAMES = st.sampled_from(["Ada", "Bo", "Cy", "Di"])
# Most dates crowd before the present, so that waves meet, merge and stand on adjacent days.
DATES = st.one_of(
    st.integers(PRESENT - 8, PRESENT + 30),
    st.integers(PRESENT - 400, PRESENT),
    st.integers(PAST - 50, PRESENT),
).map(iso)
PICKS = st.integers(0, 20)


class WavesPlay(RandomPlay):
    @initialize(seed=st.integers(0, 2**32), starts=st.lists(DATES, max_size=3))
    def lay_out(self, seed, starts):
        timescape = {"past": iso(PAST), "present": iso(PRESENT), "cell_years": 2}
        travellers = [{"name": "Ada"}, {"name": "Bo", "range_years": 1, "recharge_days": 2}]
        self.begin({"timescape": timescape, "travellers": travellers}, seed)
        for date in starts:
            self.attempt("add_wave", date=date, strength=3)

    @property
    def timescape(self):
        return self.state["timescape"]

    def wave(self, pick):
        ids = [*(wave["id"] for wave in self.timescape["waves"]), "present"]
        return ids[pick % len(ids)]

    @rule(who=NAMES, to=DATES | st.just("present"), force=st.booleans(), attempts=st.integers(0, 8))
    def jump(self, who, to, force, attempts):
        self.attempt("jump", who=who, to=to, force=force)
        self.attempt("attempt", who=who, count=attempts)

    @rule(who=NAMES, verb=st.sampled_from(["settle", "remove_traveller"]))
    def leave(self, who, verb):
        self.attempt(verb, who=who)

    @rule(name=NAMES, at=st.none() | DATES, skill=st.integers(-2, 2))
    def add_traveller(self, name, at, skill):
        self.attempt("add_traveller", name=name, at=at, skill=skill)

    @rule(dice=st.none() | st.lists(st.integers(0, 10), max_size=4), roll_rest=st.booleans())
    def next_day(self, dice, roll_rest):
        before = self.timescape
        if self.attempt("next_day", dice=dice, roll_rest=roll_rest)["ok"]:
            assert self.timescape["meta_day"] == before["meta_day"] + 1
            assert from_iso(self.timescape["present"]) > from_iso(before["present"])
            dates = {wave["id"]: from_iso(wave["date"]) for wave in before["waves"]}
            for wave in self.timescape["waves"]:
                assert from_iso(wave["date"]) > dates[wave["id"]]
                assert wave["attempts"] == 0

    @rule(days=st.integers(1, 6), stop=st.booleans())
    def skip(self, days, stop):
        before = self.timescape["meta_day"]
        reply = self.attempt("skip", days=days, stop=stop)
        assert self.timescape["meta_day"] == before + reply["days"]
        assert reply["days"] == days or (stop and reply["stopped"])

    @rule(date=DATES, strength=st.integers(0, 11))
    def add_wave(self, date, strength):
        self.attempt("add_wave", date=date, strength=strength)

    @rule(pick=PICKS, date=st.none() | DATES)
    def move_or_remove_wave(self, pick, date):
        if date:
            self.attempt("edit_wave", wave=self.wave(pick), date=date)
        else:
            self.attempt("remove_wave", wave=self.wave(pick))

    @rule(one=DATES, other=DATES, way=st.integers(0, 4), inertia=st.integers(1, 8))
    def recut(self, one, other, way, inertia):
        verb, fields = [
            ("add_cell", {"start": one, "inertia": inertia}),
            ("edit_cell", {"cell": one, "start": other}),
            ("remove_cell", {"cell": one}),
            ("set_inertia", {"cell": one, "inertia": inertia}),
            ("edit_timescape", {"past": one, "present": other}),
        ][way]
        self.attempt(verb, **fields)

    @rule(overrun=st.sampled_from(["own", "higher"]), calm=st.booleans(), days=st.integers(1, 3))
    def change_rules_and_remind(self, overrun, calm, days):
        self.attempt("set_rules", overrun_strength=overrun, calm_waves_move_inertia=calm)
        self.attempt("add_reminder", text="Soon", days=days)

    @invariant()
    def waves_stand_in_line(self):
        scape = self.timescape
        dates = [from_iso(it) for it in (*(w["date"] for w in scape["waves"]), scape["present"])]
        assert dates == sorted(set(dates))
        assert dates[0] >= from_iso(scape["past"])
        for wave in scape["waves"]:
            assert 0 <= wave["strength"] <= 10
            assert from_iso(wave["origin"]) <= from_iso(wave["date"])

    @invariant()
    def cells_cover_time(self):
        day = from_iso(self.timescape["past"])
        for cell in self.timescape["cells"]:
            assert day == from_iso(cell["start"]) <= from_iso(cell["last"])
            assert 1 <= cell["inertia"] <= 7
            day = from_iso(cell["last"]) + 1
        assert day > from_iso(self.timescape["present"])

    @invariant()
    def travellers_pin_their_waves(self):
        scape = self.timescape
        standing = [who for who in scape["travellers"] if not who["embedded"]]
        pinned = {wave["date"] for wave in scape["waves"] if wave["pinned"]}
        pinned |= {scape["present"]} if scape["present_pinned"] else set()
        assert {who["date"] for who in standing} == pinned
        assert all(from_iso(who["arrived"]) <= from_iso(who["date"]) for who in standing)


def test_random_play():
    accepted = WavesPlay.play(settings(max_examples=25, stateful_step_count=30))
    assert accepted.total() >= 130, accepted
    assert len(accepted) >= 10, accepted
