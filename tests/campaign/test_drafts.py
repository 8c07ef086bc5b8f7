"""Drafts, what people notice, and handouts."""

import json

import pytest

from tests.exchange.test_scenario_in_flight import OPENING


@pytest.fixture
def table(new_table):
    return new_table(OPENING)


@pytest.fixture
def broken(table):
    """Kord's wave has broken over Ada, and the rising is in question."""
    table.do("set_plan", who="Ada", steps=[])
    table.do("skip", days=3)
    table.do("next_day", dice=[1], roll_rest=True)
    return table


def notices(table, event):
    return [it["notice"] for it in table.ask("event", event=event)["versions"]]


def rosa(table, date):
    return table.ask("entities", date=date)["entities"][0]["status"]


def test_a_draft_changes_nothing_until_it_answers_a_question(broken):
    assert rosa(broken, "1935") == "exists"
    assert broken.ask("questions")["questions"][0]["drafts"] == ["It fails"]
    broken.do("use_draft", draft="it FAILS")
    assert rosa(broken, "1935") == "ended"
    assert notices(broken, "rising") == ["", "There are soldiers in the square."]
    broken.refuses("unknown_question", "use_draft", draft="It fails")


def test_a_draft_is_a_deed_or_a_rewrite(table):
    table.do("add_draft", event="escape", name="By boat", text="@Ivo rows her out.", mentions=True)
    table.do("use_draft", draft="By boat", who="Ada")
    assert table.ask("world", date="1935")["events"][-1]["text"] == "Ivo rows her out."
    assert table.ask("event", event="escape")["cast"] == ["Ivo"]
    table.refuses("not_today", "use_draft", draft="It fails", who="Ada")
    table.do("use_draft", draft="It fails", wave="present")
    assert rosa(table, "present") == "ended"


def test_a_draft_keeps_a_birth_unless_it_says_otherwise(table):
    table.do("add_event", id="birth", date="1921", title="Born", begins=["Rosa"])
    table.do("add_draft", event="birth", name="At sea", text="Born at sea")
    table.do("add_draft", event="birth", name="Early", text="Born early", answer="bends")
    for name in ("At sea", "Early"):
        table.do("use_draft", draft=name, wave="present")
        assert rosa(table, "present") == "exists"
    table.do("edit_draft", draft="At sea", text=None)
    table.do("use_draft", draft="At sea", wave="present")
    assert rosa(table, "present") == "never"


def test_drafts_follow_their_people_and_go_with_their_event(table):
    def changed():
        return [it["name"] for it in table.ask("drafts")["drafts"][0]["changes"]]

    table.do("add_entity", name="Gran")
    table.do("merge_entities", entity="Rosa", into="Gran")
    assert changed() == ["Gran"]
    table.do("remove_entity", entity="Gran")
    assert changed() == []
    table.do("remove_event", event="rising")
    assert table.ask("drafts")["drafts"] == []


def test_faulty_drafts_are_refused(table):
    table.refuses("name_taken", "add_draft", event="rising", name="it fails")
    table.refuses("bad_field", "add_draft", event="rising", name="B", answer="bends")
    table.refuses("bad_field", "add_draft", event="rising", name="B", ends=["Rosa"])
    table.do("add_draft", event="leaflets", name="It fails")
    assert "Name the `event`" in table.refuses("unknown_draft", "remove_draft", draft="It fails")
    table.do("remove_draft", draft="It fails", event="leaflets")


def test_a_bend_keeps_what_people_notice_until_it_has_its_own(broken):
    broken.do("edit_event", event="rising", notice="Red flags.")
    broken.refuses("bad_field", "answer", event="rising", answer="holds", notice="x")
    bend = broken.do("answer", event="rising", answer="bends", text="By word of mouth.")["id"]
    assert notices(broken, "rising") == ["Red flags.", "Red flags."]
    broken.do("edit_event", event="rising", version=bend, notice="Whispers.")
    assert notices(broken, "rising") == ["Red flags.", "Whispers."]


def test_what_is_read_aloud_has_no_causes(broken):
    broken.do("use_draft", draft="It fails")
    broken.do("reveal", what="read_aloud", of="Ada", to=["Ada"])
    told = json.dumps(broken.ask("known", who="Ada")["revealed"])
    for seen in ("Nobody knows the song.", "soldiers in the square", "Rosa has been dead"):
        assert seen in told
    for cause in ("leaflets", "rising", "1926"):
        assert cause not in told
    broken.do("reveal", what="break", of="Ada", to=["Ada"])
    assert "leaflets" in json.dumps(broken.ask("known", who="Ada")["revealed"])


def test_a_handout_is_revealed_as_it_then_was_and_without_its_notes(table):
    table.do("edit_handout", handout="A letter", notes="After the rising")
    table.do("reveal", what="handout", of="a letter", everybody=True)
    table.do("edit_handout", handout="h1", text="Keep this.")
    table.refuses("name_taken", "add_handout", name="A Letter", text="x")
    table.do("remove_handout", handout="h1")
    told = json.dumps(table.ask("known")["revealed"])
    assert "Burn this." in told
    assert "After the rising" not in told
