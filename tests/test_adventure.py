"""“Nine Sacks of Barley”, played by its own notes."""

import pytest

from metanow.campaign.scenario_file import load_example
from metanow.views.evenings.previously import previously


@pytest.fixture
def table(new_table):
    return new_table(**load_example("orrel"))


def pass_day(table, **answers):
    """Answer each question with the draft named for its event, or "holds" or "reverts"."""
    table.do("next_day")
    while asked := [it for it in table.ask("questions")["questions"] if it["state"] == "open"]:
        event = asked[0]["event"]
        if (answer := answers[event]) in ("holds", "reverts"):
            table.do("answer", id=asked[0]["id"], answer=answer)
        else:
            table.do("use_draft", draft=answer, event=event)


def people(table, date):
    return {it["name"]: it["status"] for it in table.ask("entities", date=date)["entities"]}


def traveller(table, name):
    return next(it for it in table.timescape["travellers"] if it["name"] == name)


def told(table, who=None):
    with table.campaign.snapshot() as snapshot:
        return previously(snapshot, who=who).text


def play_the_fair(table, commons="Dray takes the keys", wedding="They never marry"):
    table.do("reveal", what="handout", of="Nessa’s note", to=["Gleaners"])
    pass_day(table, commons=commons, wedding=wedding)
    pass_day(table)
    pass_day(table, fair="The Weighing")
    table.do("reveal", what="read_aloud", of="Gleaners", to=["Gleaners"])
    table.do("reveal", what="handout", of="The toll book", to=["Gleaners"])
    table.do("end_evening")


def play_the_gap(table, deed):
    hungry = {"dray": "He dies rich", "home": "Hunger"}
    pass_day(table)
    table.do("jump", who="Gleaners", to=traveller(table, "Sefa")["date"], place="Withy Gap")
    for handout in ("The inquest", "The wash-book"):
        table.do("reveal", what="handout", of=handout, to=["Gleaners"])
        table.do("attempt", who="Gleaners")
        pass_day(table, **hungry)
    table.do("use_draft", draft=deed, who="Gleaners")
    pass_day(table, **hungry)
    table.do("reveal", what="handout", of="Sefa’s letter", to=["Gleaners"])
    table.do("end_evening")


def test_it_opens_with_a_dozen_people_a_plan_and_a_wave_but_nothing_to_decide(table):
    entities = table.ask("entities", date="present")["entities"]
    assert sum(it["kind"] == "person" for it in entities) == 12
    assert table.ask("loose_ends")["loose_ends"] == table.ask("questions")["questions"] == []
    assert traveller(table, "Sefa")["plan"]["steps"]
    assert (people(table, "211")["Pim Corrin"], people(table, "228")["Pim Corrin"]) == (
        "exists",
        "ended",
    )


@pytest.mark.parametrize("commons", ["Dray takes the keys", "A riot, and then Dray"])
@pytest.mark.parametrize("wedding", ["They never marry", "They marry all the same"])
def test_the_first_evening_needs_only_prepared_answers_and_keeps_the_secret(
    table, commons, wedding
):
    play_the_fair(table, commons, wedding)
    theirs = told(table, "Gleaners")
    assert "Transformed on" in theirs
    assert "it leads to a pair of scales" in theirs
    assert "sealed order" not in theirs
    assert "Keep Pim alive" not in theirs
    assert ("Nessa Ketter was never born" in told(table)) == (wedding == "They never marry")


def test_three_evenings_save_both_the_valley_and_the_village(table):
    play_the_fair(table)
    play_the_gap(table, "The sacks are boiled")
    assert "Mother Lisle’s coppers" in told(table, "Gleaners")
    assert traveller(table, "Sefa")["date"] == "11 Haytime 216 YC"

    back = dict.fromkeys(("harvest", "commons", "wedding", "nessa", "school", "fair"), "reverts")
    back |= {"fever": "The sacks were boiled", "inquest": "holds", "unsealed": "holds"}
    back |= {"dray": "reverts", "winnower": "reverts"}
    pass_day(table, **back, home="Hunger")
    assert table.ask("event", event="coach")["versions"][-1]["text"].startswith("A grey woman")
    table.do("jump", who="Gleaners", to=traveller(table, "Sefa")["date"])
    pass_day(table, **back, home="Hunger")
    assert "coach" not in [it["id"] for it in table.ask("world", date="Sickle 216")["events"]]
    table.do("set_plan", who="Sefa", steps=[])
    for who in ("Sefa", "Gleaners"):
        table.do("jump", who=who, to="present", force=True)
    pass_day(table, **back, home="Hunger")
    assert people(table, "present")["The Winnower"] == "never"
    for _ in range(8):
        pass_day(table, **back, home="Everybody comes")
    table.do("end_evening")

    saved = ("Pim Corrin", "Withy Gap", "Nessa Ketter", "The Seed Commons", "The Winnower")
    assert {people(table, "present")[name] for name in saved} == {"exists"}
    assert "takes a button from everybody" in told(table)
    assert "Back again:" in told(table)


def test_letting_the_sacks_through_brings_the_fever_back(table):
    play_the_fair(table)
    play_the_gap(table, "It goes through, sacks and all")
    table.do("jump", who="Gleaners", to="present")
    back = dict.fromkeys(("fever", "harvest", "commons"), "reverts")
    pass_day(table, **back, home="Hunger")
    assert people(table, "215").items() >= {"Pim Corrin": "ended"}.items()
