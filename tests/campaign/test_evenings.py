"""Ending evenings, notes, and what “Previously…” tells to whom."""

import pytest

import metanow
from metanow.base.errors import MetanowError
from metanow.campaign.backups import Backups
from metanow.campaign.folder import DataFolder
from metanow.campaign.seat import HOST, Seat
from metanow.views.evenings.previously import previously
from metanow.views.waves.cards import traveller_cards
from tests.midplay import GAMES

PAT, SAM = Seat("s1", "Pat", "t1"), Seat("s2", "Sam", "t1")
TOWN = {
    "travellers": [{"name": "Ada", "at": "1950-06-01"}, {"name": "Kord", "at": "1930"}],
    "entities": [{"name": "Rosa"}],
}


def told(table, evening=None, who=None, seat=HOST):
    with table.campaign.snapshot() as snapshot:
        return previously(snapshot, evening, who, seat)


def lines(table, heading, **whose):
    it = told(table, **whose)
    return next((list(part.lines) for part in (*it.then, *it.now) if part.heading == heading), [])


def notes(table, seat):
    return [it["text"] for it in table.campaign.send({"ask": "evenings"}, seat)["notes"]]


def test_an_evening_may_end_in_the_middle_of_a_meta_day(new_table):
    table = new_table(**TOWN)
    for word in ("first", "second", "third"):
        table.do("deed", who="Ada", text=f"The {word} deed")
        table.do("reveal", text=f"The {word} rumour", to=["Ada"])
        if word != "third":
            table.do("end_evening")
    for evening, word in enumerate(("first", "second", "third"), 1):
        assert lines(table, "Deeds", evening=evening) == [f"Ada, 1 Jun 1950: The {word} deed."]
        theirs = told(table, evening, "Ada").text
        assert (theirs.count(" deed"), theirs.count(word), theirs.count("rumour")) == (2, 2, 1)
    assert told(table).evening == 2
    assert (bool(told(table, 1).now), bool(told(table, 2).now)) == (False, True)
    with pytest.raises(MetanowError, match="Pick one from 1 to 3"):
        told(table, 4)


def test_a_long_deed_is_told_whole_and_the_working_is_not(new_table):
    table, deed = new_table(**TOWN), "She talks " + "on and " * 60 + "on."
    table.do("deed", who="Ada", text=deed)
    table.do("skip", days=20)
    table.do("end_evening")
    assert deed in told(table).text
    assert "inertia" not in told(table).text.lower()


def test_the_lost_are_named_once_and_then_as_still_lost_or_back(new_table):
    table = new_table(**TOWN)
    table.do("deed", who="Kord", id="shot", text="Kord shoots", ends=["Rosa"])
    table.do("end_evening")
    assert lines(table, "Who was lost") == [
        "Rosa died on 1 Jan 1930, in history as far as 1 Jan 1930."
    ]
    table.do("end_evening")
    assert lines(table, "Who was lost") == ["Still lost: Rosa."]
    table.do("deed", who="Kord", rewrites="shot", text=None)
    table.do("end_evening")
    assert lines(table, "Who was lost") == ["Back again: Rosa."]


@pytest.mark.parametrize("how", [{"text": None}, {"text": "Stillborn", "ends": ["Rosa"]}])
def test_one_who_is_won_back_behind_the_wave_that_took_them_is_told_so(new_table, how):
    birth = {"id": "birth", "date": "1925", "title": "A birth", "begins": ["Rosa"]}
    table = new_table(**TOWN, events=[birth])
    table.do("rewrite", wave="present", event="birth", **how)
    table.do("end_evening")
    assert not any("Won back" in it for it in lines(table, "Who was lost"))
    table.do("rewrite", wave="1950-06-01", event="birth", text="Born after all", begins=["Rosa"])
    table.do("end_evening")
    assert lines(table, "Who was lost") == ["Won back as far as 1 Jun 1950, and lost beyond: Rosa."]


def test_changes_are_told_in_order_of_date_and_a_lost_ruler_as_such(new_table):
    ruled = [{"of": "Carrow", "aspect": "ruler", "value": "Vey"}]
    events = [
        {"id": "flood", "date": "1935", "title": "A flood"},
        {"id": "crown", "date": "1940", "title": "A crown", "facts": ruled},
        {
            "id": "feast",
            "date": "1945",
            "title": "A feast",
            "causes": ["crown"],
            "needs": ["crown"],
        },
    ]
    places = [{"name": "Carrow", "kind": "place"}]
    table = new_table(travellers=TOWN["travellers"], entities=places, events=events)
    for event in ("crown", "flood"):
        table.do("rewrite", wave="1950-06-01", event=event, text=None)
    assert [it[:5] for it in lines(table, "What changed")] == ["1935:", "1940:", "1945:"]
    table.do("reveal", what="briefing", of="Ada", to=["Ada"])
    theirs = lines(table, "What changed", who="Ada")
    assert theirs[0] == "Carrow has no ruler. Before: Carrow’s ruler is Vey."


def test_what_is_coming_is_told_as_on_the_travellers_card(new_table):
    steps = [{"do": "jump", "to": "1950-05-20"}, {"wait": 1}, {"do": "jump", "to": "1921"}]
    table = new_table(**TOWN, plans=[{"who": "Kord", "steps": steps}])
    with table.campaign.snapshot() as snapshot:
        assert traveller_cards(snapshot.view)[0].warning == "A planned wave arrives in 3 meta days."
    assert lines(table, "What is coming")[0] == "In 3 meta days, a planned wave reaches Ada."


def test_a_party_is_told_of_a_loss_only_once_it_is_revealed(new_table):
    table = new_table(**TOWN)
    table.do("add_event", wave="1950-06-01", date="1940", title="A duel", ends=["Rosa"])
    assert lines(table, "Who was lost", who="Ada") == []
    table.do("reveal", what="briefing", of="Ada", to=["Ada"])
    assert lines(table, "Who was lost", who="Ada") == ["Rosa has been dead since 1940."]


def test_twins_that_differ_only_in_secrets_tell_a_party_the_same(new_table):
    bare, laden = new_table(**TOWN), new_table(**TOWN)
    for evening in range(2):
        laden.do("deed", who="Kord", text=f"Hushed {evening}", ends=["Rosa"])
        laden.do("set_plan", who="Kord", goal="Hushed", steps=[{"wait": 9}, {"do": "attempt"}])
        laden.do("reveal", text="Hushed", to=["Kord"])
        laden.do("add_reminder", text="Hushed", days=5)
        laden.campaign.send({"do": "add_note", "text": "Hushed"}, SAM)
        for table in (bare, laden):
            table.do("deed", who="Ada", text=f"Ada rings bell {evening}")
            table.do("reveal", text=f"Rumour {evening}", everybody=True)
            table.do("next_day")
            table.do("end_evening", note="Hushed" if table is laden else "")
    for evening in (1, 2, 3):
        assert told(laden, evening, "Kord", PAT) == told(bare, evening, "Ada")
        assert told(laden, evening, "everybody") == told(bare, evening, "everybody")
    assert "Ada rings bell 1" in told(laden, seat=PAT).text
    assert told(laden).text.count("Hushed") == 5


def test_notes_are_one_seats_own_and_outlast_undo(new_table):
    table = new_table(**TOWN)
    table.do("end_evening")
    for seat in (HOST, PAT, SAM):
        assert table.campaign.send({"do": "add_note", "text": seat.name}, seat)["number"] == 1
    table.campaign.send({"do": "edit_note", "number": 1, "text": "Mine"}, PAT)
    table.campaign.send({"do": "remove_note", "number": 1}, SAM)
    with pytest.raises(MetanowError, match="You have no note 1"):
        table.campaign.send({"do": "remove_note", "number": 1}, SAM)
    assert "Mine" not in str(table.ask("log", undone=True))
    assert table.do("undo")["undone"]["command"]["do"] == "end_evening"
    assert [notes(table, it) for it in (HOST, PAT, SAM)] == [["the host"], ["Mine"], []]
    assert lines(table, "Scene notes") == ["the host"]


def test_each_end_makes_a_backup_that_holds_it(tmp_path):
    backups = Backups(DataFolder())
    with metanow.create(tmp_path / "a.metanow", example="chase") as campaign:
        assert [campaign.do("end_evening")["backed_up"] for _ in range(2)] == [True, True]
        assert campaign.previously().startswith("# Previously, in The Long Chase")
    assert len(backups.kept()) == 2
    with metanow.open(backups.restore(backups.kept()[0])) as restored:
        assert restored.ask("evenings")["under_way"] == 3


def test_an_evening_ends_although_no_backup_can_be_made(new_table, tmp_path):
    (tmp_path / "data").mkdir(exist_ok=True)
    (tmp_path / "data" / "backups").write_text("In the way", encoding="utf-8")
    table = new_table(**TOWN)
    reply = table.do("end_evening")
    assert (reply["evening"], reply["backed_up"]) == (1, False)
    assert "backups" in reply["backup_fault"]


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_evenings_and_scene_notes_stay_with_the_host(new_table, game):
    scenario, play = GAMES[game]
    table = new_table(**scenario)
    play(table)
    table.do("end_evening", note="Hushed")
    assert len(told(table).then) > 1
    assert lines(table, "Where everybody stands")
    assert lines(table, "Scene notes") == ["Hushed"]
    assert "Hushed" not in told(table, seat=Seat("s1", "Pat", "d1")).text
