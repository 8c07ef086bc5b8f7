"""The ticks in a form, and what the screens say of people and places."""

import json
import re
from html import unescape

import pytest

from metanow.campaign.scenario_file import load_example, read_scenario
from tests.crawling import Tags, crawl
from tests.rules.joined.support import sheet
from tests.support import load_case


class Screens:
    def __init__(self, web, **scenario):
        self.web, self.slug = web, web.create(**scenario)

    def do(self, verb, **fields):
        reply = self.web.do(self.slug, verb, **fields)
        assert reply["ok"], reply

    def get(self, screen, door="table", **query):
        return self.web.host.get(f"/{door}/{self.slug}/{screen}", params=query)

    def words(self, screen, door="table", **query):
        response = self.get(screen, door, **query)
        assert response.status_code == 200, response.text
        return " ".join(unescape(re.sub(r"<[^>]+>", "", response.text)).split())

    def sent(self, line, choices=None, screen="cast-ticks"):
        """Return what the ticks would add to a form's line."""
        html = self.get(screen, line=json.dumps(line), choices=json.dumps(choices or {})).text
        hidden = (it for _, it in Tags(html).found if "data-json" in it)
        return {it["name"]: json.loads(it["value"]) for it in hidden}


@pytest.fixture
def carrow(web):
    return Screens(web, **read_scenario(load_case("entities-carrow")["scenario"]))


DEED = {"do": "deed", "who": "Wardens"}
RULER = {"of": "Carrow", "aspect": "ruler", "value": "Kord"}


@pytest.mark.parametrize(
    ("text", "choices", "sent"),
    [
        ("We wait.", {}, {}),
        ("The van kills Mira", {}, {}),
        ("The van kills Mira", {"features mira": True}, {"features": ["Mira"]}),
        ("The van kills Mira", {"ends mira": True}, {"ends": ["Mira"]}),
        ("The van kills @mira", {}, {"features": ["Mira"], "ends": ["Mira"]}),
        ("The van kills @Mira", {"ends mira": False}, {"features": ["Mira"]}),
        ("@Mira, our pilot, dies", {}, {"features": ["Mira"], "ends": ["Mira"]}),
        ("Tomas is born", {}, {}),
        (
            "Tomas is born",
            {"begins tomas": True},
            {"begins": ["Tomas"], "new_entities": [{"name": "Tomas", "kind": "person"}]},
        ),
        (
            "We hide in @Ostia",
            {},
            {"features": ["Ostia"], "new_entities": [{"name": "Ostia", "kind": "place"}]},
        ),
        ("We wait.", {"add rosa": True}, {"features": ["Rosa"]}),
        ("We wait.", {"add rosa": True, "features rosa": False}, {}),
        ("Kord takes Carrow", {"fact 0": True, "fact 0 value": "Kord"}, {"facts": [RULER]}),
        ("Kord takes Carrow", {"fact 0": True, "fact 0 gone": True}, {}),
    ],
)
def test_only_what_is_marked_or_ticked_is_sent(carrow, text, choices, sent):
    assert carrow.sent(DEED | {"text": text}, choices) == sent


def test_a_rewrite_asks_what_is_still_so(carrow):
    birth = {"do": "rewrite", "event": "birth", "wave": "present", "text": "A hard night"}
    assert "Is Rosa still born?" in carrow.words("cast-ticks", line=json.dumps(birth))
    assert carrow.sent(birth)["begins"] == ["Rosa"]
    assert carrow.sent(birth, {"keeps begins Rosa None None": False})["begins"] == []
    crown = birth | {"event": "crown"}
    assert carrow.sent(crown)["facts"] == []
    assert carrow.sent(crown | {"text": "Kord seizes it"})["facts"] == [RULER]


def test_an_edit_starts_from_what_is_stored_and_can_empty_it(carrow):
    edit = {"do": "edit_event", "event": "birth", "causes": ["dance"]}
    assert carrow.sent(edit)["begins"] == ["Rosa"]
    assert carrow.sent(edit, {"begins rosa": False})["begins"] == []
    assert carrow.sent(edit, screen="need-ticks") == {"needs": ["dance"], "needs_entities": []}
    assert carrow.sent(edit | {"causes": []}, screen="need-ticks")["needs"] == []


def test_an_ending_says_what_it_will_put_in_question(carrow):
    line = json.dumps(DEED | {"text": "The van kills @Mira"})
    assert "as the wave gets there: “Machine”" in carrow.words("cast-ticks", line=line)
    assert "dependents[]" not in carrow.get("cast-ticks", line=line).text
    assert (
        'value="machine"' in carrow.get("cast-ticks", line=line, choices='{"dependents":true}').text
    )


@pytest.mark.parametrize("query", [{}, {"line": "["}, {"line": '{"do": "jot"}', "choices": "[1]"}])
def test_a_garbled_form_is_refused_in_words(carrow, query):
    assert "Load the page again" in carrow.get("cast-ticks", **query).text


def test_a_question_says_why_and_a_held_one_is_a_loose_end(carrow):
    carrow.do("add_event", date="1970", title="Crash", ends=["Mira"], wave="present")
    assert "Mira has been dead here since 1970." in carrow.words("decide")
    carrow.do("answer", event="machine", answer="holds")
    assert "Loose ends Machine 1 Jan 1986 Mira has been dead" in carrow.words("people")


@pytest.mark.parametrize(("text", "loose"), [("Kord runs it.", False), ("Mira limps in.", True)])
def test_an_event_told_afresh_without_the_missing_is_no_loose_end(carrow, text, loose):
    carrow.do("add_event", date="1970", title="Crash", ends=["Mira"], wave="present")
    carrow.do("answer", event="machine", answer="breaks", text=text)
    assert ("Loose ends" in carrow.words("people")) == loose


def test_a_briefing_opens_with_what_differs_and_a_page_has_each_life(carrow):
    carrow.do("rewrite", wave="1970-01-01", event="birth", text=None)
    briefing = carrow.words("briefing", who="Wardens")
    assert re.search("Here and now.*? Rosa: never born \\(they remember: alive, 76\\)", briefing)
    assert briefing.index("Rosa:") < briefing.index("Carrow: ruled by the council")
    page = carrow.words("person", name="rosa")
    assert re.search("on its way never born.*present has it alive, 96.*Rosa is born", page)


def test_what_fell_is_offered_back_first(carrow):
    carrow.do("rewrite", wave="present", event="dance", text=None)
    assert "With it fell “Birth”." in carrow.words("timescape")
    carrow.do("rewrite", wave="present", event="dance", text="They dance after all")
    assert re.search("Does it go as it did\\?.*? Reverts Holds", carrow.words("decide"))


def test_every_screen_of_a_person_keeps_markup_as_text(carrow, web):
    name = "\"'><xss xss=1>"
    facts = [{"of": name, "aspect": name, "value": name}]
    carrow.do("add_entity", name=name, aliases=[name + "s"], notes=name)
    carrow.do("edit_event", event="crown", begins=[name], facts=facts, tags=[name + "t"])
    screens = ("person", "edit-person", "merge-person", "remove-person")
    pages = [carrow.get(it, id="n4") for it in screens]
    pages += [carrow.get(it, id="crown") for it in ("edit-event", "event", "people", "from-labels")]
    pages += [carrow.get("briefing", who="Wardens")]
    assert all("&lt;xss" in page.text for page in pages)
    for page in [*pages, *crawl(web.host, f"/table/{carrow.slug}/").values()]:
        assert page.status_code == 200
        assert not any("xss" in (tag, *given) for tag, given in Tags(page.text).found)


@pytest.mark.parametrize("gm", [False, True])
def test_dreamers_see_people_only_where_there_are_no_secrets(web, gm):
    table = Screens(web, **load_example("sallow") | {"gm": gm, "dreamers": [sheet("Ana")]})
    table.do("add_entity", name="Zelda", notes="She is the spy")
    query = {"name": "Zelda", "line": json.dumps({"do": "dream", "text": "Zelda dies"})}
    for screen in ("people", "person", "cast-ticks"):
        response = table.get(screen, "as-d1", **query)
        assert (response.status_code, "Zelda" in response.text) == (
            (404, False) if gm else (200, True)
        )
        assert "spy" not in response.text


@pytest.mark.parametrize(
    ("seen_from", "words"),
    [("1950", "In the world on 1 Jan 1950"), ("Nobody", "is neither a traveller nor a date")],
)
def test_the_list_is_seen_from_somewhere_as_history_is(carrow, seen_from, words):
    assert words in carrow.words("people", seen_from=seen_from)


def test_revealing_a_person_does_not_mark_a_handout_of_that_name(carrow):
    carrow.do("add_handout", name="Mira", text="A photograph.")
    carrow.do("reveal", what="entity", of="Mira", everybody=True)
    assert "Mira revealed" not in carrow.words("prepared")
    carrow.do("reveal", what="handout", of="Mira", everybody=True)
    assert "Mira revealed" in carrow.words("prepared")


@pytest.mark.parametrize("screen", ["rewrite", "answer"])
def test_saying_that_it_did_not_happen_sends_none_of_the_ticks(carrow, screen):
    carrow.do("add_event", wave="present", date="1970", title="A van", ends=["Mira"])
    asked = carrow.web.state(carrow.slug)["questions"][0]
    page = carrow.get(screen, id=asked["id" if screen == "answer" else "event"], answer="breaks")
    (sent,) = re.findall("formnovalidate data-fields='([^']*)'", page.text)
    fields = json.loads(sent)
    assert fields["text"] is None
    assert fields["features"] == fields["new_entities"] == fields["begins"] == fields["ends"] == []


def test_a_break_tells_of_a_lost_life_before_an_earlier_change(web):
    events = [
        {"id": "crown", "date": "1930", "title": "Kord is crowned", "facts": [RULER]},
        {"id": "birth", "date": "1931", "title": "Rosa is born", "begins": ["Rosa"]},
    ]
    screens = Screens(
        web,
        entities=[{"name": "Carrow", "kind": "place"}, {"name": "Rosa"}],
        events=events,
        waves=[{"name": "Kord's wave", "date": "1950-06-01", "strength": 9}],
        travellers=[{"name": "Ada", "at": "1950-07-01"}],
        changes=[{"event": it["id"], "wave": "Kord's wave"} for it in events],
    )
    screens.do("next_day")
    assert "Here and now Rosa: never born" in screens.words("timescape")


def test_a_request_left_over_from_a_gm_leads_to_no_missing_dialog(web):
    screens = Screens(web, game="joined", gm=True, dreamers=[sheet("Ana")])
    screens.do("request_deed", who="Ana", text="I bar the door.")
    assert "Reword" in screens.words("timescape")
    screens.do("become_joined", gm=False)
    assert "Reword" not in screens.words("timescape")
