"""The rules, a paragraph of the guide at a time."""

import pytest


def test_making_a_dreamer_warns_of_waste_and_refuses_excess(table):
    reply = table.do("add_dreamer", name="Ed", foresight=6, selfhood=1, empathy=1)
    assert [warning[:17] for warning in reply["warnings"]] == [
        "2 points left uns",
        "Foresight above 5",
    ]
    assert "Take off 1 point" in table.refuses(
        "too_many_points", "add_dreamer", name="Fen", foresight=5, selfhood=5, empathy=1
    )
    table.refuses("name_taken", "add_dreamer", name=" ANA", foresight=1, selfhood=1, empathy=1)


def test_an_id_is_never_given_twice(table):
    sheet = {"name": "Ed", "foresight": 1, "selfhood": 1, "empathy": 1}
    first = table.do("add_dreamer", **sheet)["character"]
    table.do("undo")
    assert table.do("add_dreamer", **sheet)["character"] != first


@pytest.mark.parametrize(
    ("score", "face", "stage"), [(4, 4, "idle"), (4, 5, "failed"), (1, 1, "idle"), (8, 6, "failed")]
)
def test_a_roll_succeeds_at_or_below_the_attribute(table, score, face, stage):
    table.do("edit_dreamer", who="Ana", foresight=score)
    table.roll(face)
    assert table.stage == stage


@pytest.mark.parametrize(
    ("names", "attack", "needed"),
    [("A", False, 0), ("AB", False, 1), ("AB", True, 0), ("ABC", True, 1), ("ABCD", True, 2)],
)
def test_a_small_table_needs_fewer_backers(seat_table, names, attack, needed):
    table = seat_table(*names)
    table.propose(who="A", **({"against": "B", "menace": "wakening"} if attack else {}))
    assert table.dream["proposal"]["needed"] == needed
    assert table.stage == ("backing" if needed else "roll")


def test_a_target_has_no_veto_but_their_yes_counts(seat_table):
    table = seat_table("Ana", "Bo", "Cy")
    table.propose(against="Bo", menace="wakening")
    table.do("vote", who="Bo", agree=False)
    assert table.dream["waiting_for"] == ["Cy"]
    table.do("vote", who="Bo", agree=True)
    assert table.stage == "roll"


def test_a_dream_is_dropped_once_it_cannot_be_backed(table):
    table.propose()
    table.refuses("own_proposal", "vote", who="Ana", agree=True)
    table.refuses("table_busy", "journey", who="Bo", to="1931")
    table.do("vote", who="Bo", agree=False)
    table.do("vote", who="Cy", agree=False)
    assert (table.stage, table.texts) == ("idle", [])


def test_a_rolled_die_cannot_be_walked_away_from(table):
    table.roll(6)
    table.refuses("wrong_stage", "withdraw", who="Ana")
    table.refuses("wrong_stage", "roll", who="Ana")
    table.do("sit_out", who="Ana")
    assert (table.stage, table.dream["waiting_for"]) == ("failed", ["Ana"])


def test_a_taken_attack_has_no_defence_and_its_target_picks_empathys_price(table):
    table.take("empathy", against="Bo", menace="wakening")
    table.refuses("not_yours", "choose", who="Ana", choice="wakening")
    table.do("choose", who="Bo", choice="entanglement")
    assert (table.sheet("Ana")["entanglement"], table.sheet("Bo")["wakening"]) == (1, 0)
    assert (table.stage, table.texts) == ("idle", ["I have the key."])


@pytest.mark.parametrize(
    ("attack", "defence", "hurt"), [(3, 3, "Ana"), (2, 3, "Bo"), (4, 4, "Bo"), (1, 1, "Ana")]
)
def test_a_defence_must_succeed_and_match_the_attack(table, attack, defence, hurt):
    table.roll(attack, against="Bo", menace="entanglement")
    table.do("defend", who="Bo", attribute="selfhood", dice=[defence])
    assert [it["name"] for it in table.dream["dreamers"] if it["entanglement"]] == [hurt]
    assert len(table.texts) == (hurt == "Bo")


def test_marks_count_every_point_ever_gained(table):
    for _ in range(3):
        table.take("selfhood")
    table.roll(1, "selfhood")
    table.do("choose", who="Ana", choice="waive")
    table.refuses("nothing_owed", "define", who="Ana", kind="painful_truth", text="Too soon.")
    table.take("selfhood")
    assert table.sheet("Ana")["entanglement"] == 3
    table.do("define", who="Ana", kind="painful_truth", text="I let go first.")
    assert table.sheet("Ana")["painful_truths"] == ["I let go first."]


def test_a_heal_needs_consent_and_comes_once_a_story(table):
    table.do("edit_dreamer", who="Bo", alienations=["Cold", "Quiet"])
    heal = {"who": "Ana", "choice": "heal", "target": "Bo", "mark": "cold"}
    table.roll(1, "empathy")
    assert "mark “Quiet”" in table.refuses("bad_choice", "choose", **heal | {"mark": "Loud"})
    for consent in (False, True):
        table.do("choose", **heal)
        table.refuses("not_yours", "vote", who="Cy", agree=True)
        table.do("vote", who="Bo", agree=consent)
    assert (table.sheet("Bo")["alienations"], table.texts) == (["Quiet"], [])
    table.roll(1, "empathy")
    assert table.stage == "idle"
    table.do("new_story")
    table.roll(1, "empathy")
    assert table.stage == "one"


def test_leaving_play_keeps_the_dream_and_the_vote(seat_table):
    table = seat_table("Ana", "Bo", menace_limit=1)
    table.take()
    assert (table.sheet("Ana")["status"], len(table.texts)) == ("awake", 1)
    assert table.dream["ending_suggested"]
    table.refuses("left_play", "journey", who="Ana", to="1931")
    table.refuses("left_play", "dream", who="Bo", attribute="empathy", text="No.", against="Ana")
    table.propose(who="Bo")
    assert table.dream["waiting_for"] == ["Ana"]


@pytest.mark.parametrize(("to", "at"), [("1 May 1931", "1931-05-01"), ("the fire", "the fire")])
def test_a_journey_takes_those_who_agreed_and_chose_to_come(table, to, at):
    table.do("journey", who="Ana", to=to)
    table.refuses("not_agreed", "go", who="Ana")
    table.do("vote", who="Bo", agree=True, come=True)
    table.do("vote", who="Cy", agree=False, come=True)
    table.do("vote", who="Di", agree=True)
    table.do("go", who="Ana")
    assert [dreamer["at"] for dreamer in table.dream["dreamers"]] == [at, at, None, None]


def test_a_journey_is_overruled_by_more_than_half(table):
    table.do("journey", who="Ana", to=1931)
    stages = []
    for who in ("Bo", "Cy", "Di"):
        table.do("vote", who=who, agree=False)
        stages.append(table.stage)
    assert stages == ["journey", "journey", "idle"]


def test_a_dream_supersedes_another_only_by_coming_true(table):
    table.roll(2)
    table.roll(6, text="No.", supersedes="i have the key.")
    table.do("choose", who="Ana", choice="discard")
    assert not table.dream["dreams"][0]["superseded"]
    table.roll(2, text="There never was a lock.", supersedes="p1")
    assert [dream["superseded"] for dream in table.dream["dreams"]] == [True, False]


def test_a_fray_invites_a_sentence_and_blocks_nothing(table):
    table.refuses("unknown_fray", "fray", text="Too soon.")
    table.take()
    table.propose()
    table.do("fray", who="Bo", text="The lamps burn green.")
    assert table.dream["fray"]["told"]


def test_what_needs_a_timescape_is_refused(table):
    table.refuses("wrong_game", "dream", who="Ana", attribute="empathy", text="A", affects=["x"])
    sheet = {"name": "Ed", "foresight": 1, "selfhood": 1, "empathy": 1}
    table.refuses("wrong_game", "add_dreamer", **sheet, home="1931")
