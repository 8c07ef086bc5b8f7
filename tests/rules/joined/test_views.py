from metanow.campaign.picture.preview import coming_meetings
from metanow.campaign.scenario_file import load_example
from metanow.dates import GREGORIAN
from metanow.rules.dream.records import Destination
from metanow.rules.dream.table import find_dreamer
from metanow.screens.joined.slots import on_the_table
from metanow.views.dream.news import news
from metanow.views.dream.story import as_markdown, tale
from metanow.views.joined import journeys, places
from metanow.views.joined.tidings import tidings


def look(table, view_of, name, *more, **keys):
    with table.campaign.snapshot() as snapshot:
        return view_of(snapshot.view, find_dreamer(snapshot.view, name), *more, **keys)


def open_place(view, dreamer):
    return places.place(view, dreamer, coming_meetings(view))


def test_a_new_day_clears_the_last_die_and_tells_of_a_loss(table):
    table.lose_dreams("A well.")
    with table.campaign.snapshot() as snapshot:
        latest = news(snapshot.log, calendar=GREGORIAN)
    assert latest.die is None
    assert [sentence.text[:17] for sentence in latest.outcome] == ["Bo lost “A well.”"]


def test_a_wave_of_no_strength_is_announced_if_it_carries_a_change(table):
    table.travel("1950-06-02", "Bo")
    table.send_a_change()
    here = look(table, open_place, "Bo")
    assert (here.coming, here.changing) == (
        "Ana’s wave of 1950, of strength 0, arrives tomorrow.",
        True,
    )
    assert look(table, places.place, "Bo", None) == places.Place(here.date, "arrived today")


def test_a_friend_is_one_tap_away(table):
    table.travel("1931", "Bo", "Cy")
    assert look(table, journeys.destinations, "Ana") == [("Meet Bo and Cy", "1 Jan 1931")]
    assert look(table, journeys.destinations, "Bo") == [("The present", "present")]


def test_a_party_that_leaves_together_frees_its_wave(table):
    table.travel("1931", "Ana", "Bo")
    with table.campaign.snapshot() as snapshot:
        party = [find_dreamer(snapshot.view, name) for name in ("Ana", "Bo")]
        day = places.place(snapshot.view, party[0], None).date + 30
        together = journeys.outlook(snapshot.view, party, Destination("", day)).told
        alone = journeys.outlook(snapshot.view, party[:1], Destination("", day)).told
    assert "reaches Ana and Bo tomorrow" in together.meetings[0].words
    assert not any("reaches Ana t" in meeting.words for meeting in alone.meetings)


def test_a_journey_that_has_fallen_outside_the_timescape_can_be_shown_and_withdrawn(table):
    table.do("journey", who="Ana", to="1931")
    table.do("table_agrees")
    table.do("edit_timescape", past="1940")
    with table.campaign.snapshot() as snapshot:
        assert on_the_table(snapshot.view, None, secrets=False)["preview"] is None
    table.refuses("outside_timescape", "go", who="Ana")
    table.do("withdraw", who="Ana")


def gist(table):
    with table.campaign.snapshot() as snapshot:
        return on_the_table(snapshot.view, None, secrets=False)["preview"].gist


def test_voters_are_told_of_the_whole_party_until_one_of_it_stays(table):
    table.travel("1950-06-01", "Ana", "Bo")
    table.roll(2, text="It rains.", rewrites="spark")
    table.do("journey", who="Ana", to="1950-06-25")
    assert gist(table) == "If Ana and Bo go, Ana’s wave of 1950 brings its changes there tomorrow."
    table.do("vote", who="Bo", agree=True, come=False)
    assert gist(table) == (
        "If Ana goes, no change is on its way there. "
        "With Bo left behind, the wave on 1 Jun 1950 cannot run."
    )


def test_one_whom_a_wave_transformed_is_not_said_to_have_arrived(table):
    table.lose_dreams("A well.")
    assert look(table, open_place, "Bo").stay == "transformed today"


def story(table):
    with table.campaign.snapshot() as snapshot:
        return [line for line in as_markdown(tale(snapshot)).splitlines() if line]


def test_the_story_tells_of_a_wave_and_what_it_changed(table):
    table.lose_dreams("A well.")
    lines = story(table)
    start = lines.index("## On 3 Jun 1950, Ana’s wave of 1950 broke over Bo")
    assert lines[start + 1 : lines.index("## The dreamers")] == [
        "“The spark” (1 Jun 1950) had gone otherwise:",
        "> It rains.",
        "It left 1 event in question.",
        "A wave broke over Bo, and took a dream:",
        "> ~~A well.~~",
    ]


def test_with_a_gm_the_story_tells_only_what_a_wave_took(gm_table):
    gm_table.lose_dreams("A well.")
    told = "\n".join(story(gm_table))
    assert "A wave broke over Bo, and took a dream:" in told
    assert not any(secret in told for secret in ("spark", "wave of", "question"))


def heard(table, name):
    with table.campaign.snapshot() as snapshot:
        return [it.words for it in tidings(snapshot, find_dreamer(snapshot.view, name))]


def test_each_phone_hears_what_concerns_its_dreamer(table):
    table.lose_dreams("A well.")
    day = "The host ended the round. It is now meta day 1."
    assert heard(table, "Ana") == ["A question is yours.", day]
    assert heard(table, "Bo") == ["You have lost a dream.", "A wave breaks over you.", day]
    assert heard(table, "Cy") == [day]


def test_with_a_gm_a_phone_hears_of_no_question_or_harmless_wave(gm_table):
    gm_table.travel("1950-06-02", "Bo")
    gm_table.raise_a_question()
    assert heard(gm_table, "Ana") == heard(gm_table, "Bo") == ["It is now meta day 1."]


def test_only_the_dreamer_who_is_told_hears_of_a_reveal(gm_table):
    gm_table.do("reveal", to=["Ana"], what="event", of="ruin")
    assert heard(gm_table, "Ana")[0] == "The GM has told you something."
    assert heard(gm_table, "Bo") == ["It is now meta day 0."]


def test_the_manuals_evening_comes_to_the_tunnel(new_joined):
    table = new_joined(**load_example("sallow") | {"rules": {}})
    table.travel("1956-10-20")
    table.roll(2, text="Ash shows Pryce the door.", rewrites="visit")
    table.travel("1967-11-09")
    for _ in range(10):
        if ("tunnel", "waiting") not in table.questions:
            table.do("next_day")
    table.do("answer", event="report", answer="breaks", text="Ash reports the fault.")
    assert table.questions[0] == ("notices", "open")
    while (event := table.questions[0][0]) != "tunnel":
        table.do("answer", event=event, answer="holds")
    assert table.questions == [("tunnel", "open")]
