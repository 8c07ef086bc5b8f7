import pytest

from metanow.base import limits
from metanow.rules.history.entities.comparing import changed_by_break
from metanow.rules.history.happenings import HistoryAsserted
from metanow.views.history.people import memory_words, reason_words, standing_words
from tests.rules.history.support import found, questions
from tests.terminal import play_lines


def stands(table, date="present"):
    return {it["name"]: standing_words(it) for it in table.ask("entities", date=date)["entities"]}


def test_who_is_alive_and_who_rules(carrow):
    assert stands(carrow, "1924") == {
        "Rosa": "not yet born",
        "Kord": "alive",
        "Carrow": "exists",
    }
    assert stands(carrow, "1 Apr 1965") == {
        "Rosa": "alive, 39",
        "Kord": "alive",
        "Carrow": "ruled by Kord",
    }
    assert stands(carrow, "2 Apr 1965")["Rosa"] == "alive, 40"
    assert stands(carrow)["Rosa"] == "dead since 1990"


def test_a_briefing_opens_with_what_differs_from_their_memory(carrow):
    carrow.do("jump", who="Ada", to="1960")
    carrow.do("rewrite", wave="1960", event="birth", text=None)
    carrow.do("add_event", wave="1960", date="1950", title="A duel", ends=["Kord"])
    carrow.do("hold_all")
    lines = [
        (it["name"], standing_words(it), memory_words(it), it["because"] and it["because"]["id"])
        for it in carrow.ask("briefing", who="Ada")["here_and_now"]
    ]
    assert lines == [
        ("Rosa", "never born", "alive, 34", "birth"),
        ("Kord", "dead since 1950", "alive", "a-duel"),
        ("Carrow", "ruled by Kord, who is no more", "", None),
    ]
    carrow.do("learn", who="Ada")
    assert not any(it["remembered"] for it in carrow.ask("briefing", who="Ada")["here_and_now"])


def test_a_question_says_why_and_holding_it_leaves_a_loose_end(carrow):
    carrow.do("add_event", wave="present", date="1935", title="A van", ends=["Rosa"])
    first = carrow.ask("questions")["questions"][0]
    assert (first["event"], reason_words(first["lives"][0])) == (
        "rising",
        "Rosa has been dead here since 1935.",
    )
    carrow.do("hold_all")
    loose = carrow.ask("loose_ends")["loose_ends"]
    assert [(it["event"]["id"], it["because"]["id"]) for it in loose] == [
        ("rising", "a-van"),
        ("death", "a-van"),
    ]
    assert carrow.ask("loose_ends", date="1939")["loose_ends"] == []
    carrow.do("rewrite", wave="present", event="rising", text="It finds another leader.")
    assert [it["event"]["id"] for it in carrow.ask("loose_ends")["loose_ends"]] == ["death"]


def test_a_reply_says_what_becomes_of_the_old_changes(carrow):
    def told(**fields):
        changes = carrow.do("rewrite", wave="present", text="Otherwise", **fields)["changes"]
        return {k: [(it["change"], it["name"]) for it in v] for k, v in changes.items() if v}

    assert told(event="birth") == {"kept": [("begins", "Rosa")]}
    assert told(event="birth", begins=[]) == {"dropped": [("begins", "Rosa")]}
    assert told(event="crown", ends=["Kord"]) == {
        "dropped": [("fact", "Carrow")],
        "added": [("ends", "Kord")],
    }


def test_a_life_is_shown_once_for_each_way_that_it_goes(carrow):
    for date in ("1930", "1950", "1995"):
        carrow.do("add_wave", date=date)
    carrow.do("add_event", wave="1950", date="1935", title="A van", ends=["Rosa"])
    carrow.do("hold_all")
    lives = carrow.ask("entity", entity="rosa")["lives"]
    assert [[it["id"] for it in life["milestones"]] for life in lives] == [
        ["birth", "death"],
        ["birth", "a-van"],
    ]
    assert [life["remembered"] for life in lives] == [
        [{"first": "1950-01-02", "last": "2020-08-01"}],
        [{"first": "1920-01-01", "last": "1950-01-01"}],
    ]


def test_a_break_tells_whom_it_changed(carrow):
    carrow.do("jump", who="Ada", to="10 Apr 1925")
    carrow.do("add_wave", date="3 Apr 1925")
    carrow.do("rewrite", wave="3 Apr 1925", event="birth", text=None)
    carrow.do("next_day")
    with carrow.campaign.snapshot() as snapshot:
        (told,) = (it for it in next(snapshot.log.latest()).happened if type(it) is HistoryAsserted)
        changed = changed_by_break(snapshot.view, told)
    assert [(it.here.entity.name, it.was.status, it.here.status) for it in changed] == [
        ("Rosa", "exists", "never")
    ]


def test_a_rename_carries_the_facts_that_give_the_name(carrow):
    reply = carrow.do("edit_entity", entity="Kord", name="O’Kord", aliases=["the Duke"])
    assert reply["uses"]["named_as_value_in"] == ["crown"]
    assert stands(carrow)["Carrow"] == "ruled by O’Kord"
    assert found(carrow, featuring="o'kord") == found(carrow, featuring="THE DUKE") == ["crown"]
    carrow.refuses("name_taken", "add_entity", name="the duke")
    carrow.refuses("unknown_entity", "add_event", date="1950", title="x", features=["Kord"])


def test_somebody_added_later_features_where_a_fact_names_them(carrow):
    facts = [{"of": "Carrow", "aspect": "Ruler", "value": "Vane"}]
    carrow.do("add_event", id="coup", date="1970", title="A coup", facts=facts)
    carrow.do("add_entity", name="Vane")
    assert found(carrow, featuring="Vane") == ["coup"]
    assert stands(carrow)["Carrow"] == "ruled by Vane"


def test_a_merge_joins_two_lives(carrow):
    carrow.do("rewrite", wave="present", event="birth", text=None)
    carrow.do("hold_all")
    carrow.do("jot", line="1960, @Rosie sings", mentions=True)
    assert questions(carrow) == []
    assert carrow.do("merge_entities", entity="Rosie", into="Rosa")["uses"]["featured_in"] == [
        "rosie-sings"
    ]
    assert questions(carrow) == [("rosie-sings", "open")]
    assert carrow.ask("entity", entity="Rosie")["name"] == "Rosa"


def test_deleting_somebody_drops_the_questions_that_they_raised(carrow):
    carrow.do("rewrite", wave="present", event="birth", text=None)
    assert carrow.do("remove_entity", entity="Rosa")["uses"]["questions"] == 3
    assert questions(carrow) == []
    assert carrow.ask("event", event="birth")["effects"] == []


def test_a_tag_or_a_place_becomes_somebody_in_one_step(carrow):
    carrow.do("add_event", id="fair", date="1933", title="A fair", place="Łódź", tags=["Guild"])
    assert [it["label"] for it in carrow.ask("labels")["labels"]] == ["Guild", "Łódź"]
    carrow.do("add_entity", name="Łódź", from_place="łódź")
    carrow.do("add_entity", name="The Guild", kind="group", from_tag="guild")
    assert carrow.ask("event", event="fair")["cast"] == ["Łódź", "The Guild"]
    assert [it["kind"] for it in carrow.ask("entities", search="lodz")["entities"]] == ["place"]
    carrow.refuses("unknown_event", "add_entity", name="Nobody", from_tag="nothing")


def test_a_forgotten_ending_can_be_added_to_a_deed(carrow):
    carrow.do("jump", who="Ada", to="1935")
    carrow.do("deed", who="Ada", id="van", text="The van hits Rosa.")
    carrow.do("edit_event", event="van", ends=["Rosa"])
    assert stands(carrow, "1935")["Rosa"] == "dead since 1 Jan 1935"
    assert stands(carrow, "1936")["Rosa"] == "alive, 10"


@pytest.mark.parametrize(("limit", "most"), [("ENTITIES", 3), ("TURNS", 2)])
def test_the_limits_are_kept(carrow, monkeypatch, limit, most):
    monkeypatch.setattr(limits, limit, most)
    line = {"line": "1991, @Ivo raises her", "mentions": True, "begins": ["Rosa"]}
    carrow.refuses("limit", "jot", **line)


def test_people_at_the_command_line():
    play_lines(
        [
            ("new c --example chase", ""),
            (
                "event add c 1900, @Rosa is born --mentions --begins Rosa --id birth",
                "Added the person",
            ),
            ("people add c Carrow --kind place", "Added the place"),
            ("event add c 1940, A rising --id rising --fact Carrow:ruler=Rosa", ""),
            ("event add c 1941, A slip --fact Carrow", None),
            ("people list c --on 1950", "ruled by Rosa"),
            ("event rewrite c birth --did-not-happen --wave present --preview", "these fall"),
            ("event rewrite c birth --did-not-happen --wave present", "No longer so: Rosa is born"),
            ("questions c", "Rosa has not been born here."),
            ("people loose-ends c", "A rising"),
            ("brief c --on present", "Rosa: never born (remembered: alive"),
            ("question breaks c rising Carrow burns --ends Carrow", "Now: Carrow ends"),
            ("people show c Carrow", "gone since 1940"),
            ("event show c rising", "Life causes: birth"),
            ("people edit c Rosa --also-called Gran", "Featured in 2 events"),
            ("people labels c", "is a"),
            ("people merge c Carrow --into Gran", "by merging"),
            ("people remove c Rosa", "Removed the person"),
        ]
    )


def test_the_log_calls_an_edited_field_what_the_screens_do(carrow):
    edits = (
        carrow.do("edit_entity", entity="Rosa", aliases=["Red"]),
        carrow.do("edit_event", event="rising", needs_entities=["Carrow"]),
        carrow.do("edit_event", event="rising", notice="Flags."),
    )
    assert [it["happened"][0]["fields"][0]["field"] for it in edits] == [
        "other names",
        "whom it cannot do without",
        "what people notice",
    ]
