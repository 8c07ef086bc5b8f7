from metanow.base.draft import Draft
from metanow.rules.history.deeds import put_back
from metanow.rules.history.records import DEEDS
from metanow.rules.history.world import world as world_on
from metanow.rules.waves.timescape import find_traveller, wave_under
from metanow.views.history.morning import breaks, tomorrows_breaks
from tests.rules.history.support import questions, world


def lines(table, who):
    return [
        (it["meta_day"], it["what"], it["memory"] and it["memory"]["text"])
        for it in table.ask("journal", who=who)["lines"]
    ]


def test_a_deed_is_new_or_changes_one_of_todays_events(port):
    port.refuses("not_today", "deed", who="Reyl", rewrites="flood", text="No")
    port.refuses("bad_field", "deed", who="Reyl", rewrites="wall", text="No", affects=["flood"])
    port.refuses("bad_field", "deed", who="Reyl", text=None)
    port.refuses("bad_cause", "deed", who="Reyl", text="No", affects=["wall"])
    port.do("add_traveller", name="Ada")
    port.refuses("embedded", "deed", who="Ada", text="No")
    port.do("jump", who="Reyl", to="1931-06-01")
    port.do("deed", who="Reyl", rewrites="flood", text=None, attempts=3)
    assert list(world(port, "1931-06-01")) == ["wall", "tomas"]
    assert questions(port) == [("tomas", "open")]
    assert [wave["attempts"] for wave in port.timescape["waves"][:2]] == [0, 3]


def test_a_long_deed_gets_a_short_title(port):
    for text in ("word " * 100, "x" * 500):
        event = port.ask("event", event=port.do("deed", who="Reyl", text=text)["id"])
        assert 0 < len(event["title"]) <= 200
        assert event["versions"][1]["text"] == text.strip()


def test_a_briefing_leads_with_what_differs_and_marks_what_is_coming(walled):
    briefing = walled.ask("briefing", who="Voss")
    assert briefing["differs"] == []
    assert [(it["id"], it["becomes"]) for it in briefing["coming"]] == [
        ("wall", "The wall is built")
    ]
    (wall,) = walled.ask("briefing", who="Reyl")["differs"]
    assert (wall["remembered"], wall["text"]) == ("The wall is built", "The sea wall is voted down")


def test_learning_closes_the_gap_and_keeps_the_old_memory(walled):
    walled.do("learn", who="Reyl")
    assert walled.ask("briefing", who="Reyl")["differs"] == []
    assert lines(walled, "Reyl") == [
        (0, "began", None),
        (0, "did", "The wall is built"),
        (0, "jumped", None),
        (1, "learned", "The sea wall is voted down"),
    ]
    walled.refuses("nothing_to_learn", "learn", who="Reyl")
    walled.do("jot", line="1950, later")
    walled.refuses("not_reached", "learn", who="Voss", events=["later"])


def test_a_journal_keeps_the_history_they_first_left_with(port):
    port.do("add_traveller", name="Ada")
    port.do("rewrite", wave="present", event="strike", text="A lockout")
    port.do("jump", who="Ada", to="1933")
    port.do("rewrite", wave="present", event="strike", text=None)
    port.do("jot", line="1925, a secret")
    left_with = {it["event"]: it for it in port.ask("journal", who="Ada")["left_with"]}
    assert list(left_with) == ["wall", "flood", "tomas", "strike", "docks"]
    assert left_with["strike"]["text"] == "A lockout"
    assert left_with["strike"]["here"] == {"text": None, "agrees": False}
    assert left_with["docks"]["here"] is None


def test_travellers_see_their_days_events_but_not_a_rivals_deed(port):
    port.do("deed", who="Voss", text="A secret bribe")
    port.do("add_event", date="1935-03-02", title="A parade", notes="Private")
    port.do("jump", who="Reyl", to="1935-03-01")
    port.do("next_day")
    assert lines(port, "Reyl")[1:] == [(0, "jumped", None), (1, "saw", "A parade")]


def test_one_who_saw_an_event_in_question_learns_how_it_went(walled):
    walled.do("jump", who="Reyl", to="1931-01-01")
    walled.do("answer", event="flood", answer="breaks", text="A damp spring")
    assert lines(walled, "Reyl")[-1] == (1, "learned", "A damp spring")


def test_the_gm_is_warned_and_the_card_follows_late_answers(walled):
    with walled.campaign.snapshot() as snapshot:
        (warning,) = tomorrows_breaks(snapshot.view)
    assert (warning.transformed, warning.wiped[0].before) == (("Voss",), "Voss pays a bribe")
    walled.do("next_day")
    walled.do("answer", event="flood", answer="breaks")
    with walled.campaign.snapshot() as snapshot:
        (card,) = breaks(snapshot.view, next(snapshot.log.of_days(2, 2)).happened)
    assert [(it.event, it.after) for it in card.changed] == [
        ("wall", "The wall is built"),
        ("flood", None),
    ]
    assert [it.event for it in card.undecided] == ["tomas", "docks"]
    assert lines(walled, "Voss")[-1] == (2, "transformed", None)


def test_a_wiped_deed_can_be_put_back(walled):
    walled.do("next_day")
    with walled.campaign.snapshot() as snapshot:
        draft = Draft(snapshot.view)
        voss = find_traveller(draft, "Voss")
        (deed,) = draft.all(DEEDS, voss.id)
        assert deed.wiped_on == 2
        put_back(draft, voss, deed)
        latest = next(world_on(draft, wave_under(draft, voss).date, backwards=True))
        assert latest.text == "Voss pays a bribe"
        assert draft.all(DEEDS, voss.id)[0].wiped_on is None


def test_a_deed_outlives_the_traveller_who_did_it(walled):
    walled.do("remove_traveller", who="Voss")
    assert "bribe" in world(walled, "1935-03-02")
