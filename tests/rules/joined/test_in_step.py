"""The two games stay in step: under Waves' own commands, and when one game becomes both."""

from metanow.views.dream.story import as_markdown, tale
from tests.rules.joined.support import JoinedTable, sheet
from tests.support import CENTURY


def test_a_dreamer_cannot_be_settled_or_removed_as_a_traveller(table):
    table.refuses("dreamer", "settle", who="Ana")
    table.refuses("dreamer", "remove_traveller", who="Ana")
    table.do("remove_dreamer", who="Ana")
    assert "Ana" not in table.places


def test_either_name_follows_the_other(table):
    table.do("edit_dreamer", who="Ana", name="Anna")
    table.do("edit_traveller", who="Bo", name="Bob")
    names = [dreamer["name"] for dreamer in table.dream["dreamers"]]
    assert names == list(table.places) == ["Anna", "Bob", "Cy", "Di"]


def test_a_journey_goes_even_if_its_maker_was_jumped_there(table):
    table.do("journey", who="Ana", to="1950")
    table.do("jump", who="Ana", to="1950")
    table.do("table_agrees", coming=["Bo"])
    table.do("go", who="Ana")
    assert table.places["Bo"] == "1950-01-01"


def test_a_deed_that_was_no_dream_can_be_kept_too(table):
    table.do("jump", who="Bo", to="1950-06-02")
    table.do("deed", who="Bo", text="Bo digs.")
    table.raise_a_question()
    table.do("roll_to_keep", who="Bo", dice=[1])
    assert "Bo digs." in table.world("1950-06-03")


def test_there_is_nothing_to_keep_once_the_event_is_removed(table):
    table.lose_dreams("A well.")
    table.do("remove_event", event="a-well")
    assert table.round["may_keep"] == []


def test_a_dream_campaign_becomes_joined_losing_nothing(new_table):
    dreamers = [sheet(name) for name in ("Ana", "Bo", "Cy")]
    table = JoinedTable(new_table(game="dream", dreamers=dreamers).campaign)
    table.take()
    table.travel("1931")
    table.do("edit_dreamer", who="Cy", wakening=6)
    table.propose(who="Bo", text="Still on the table.")
    before = table.ask("state")
    table.refuses("bad_field", "become_joined")
    table.do("become_joined", timescape=CENTURY)
    assert table.dream == before["dream"]
    assert table.places == {"Ana": "1931-01-01", "Bo": "2020-08-01"}
    table.do("table_agrees")
    table.do("roll", who="Bo", dice=[2])
    assert table.world("present") == ["Still on the table."]
    for _ in range(3):
        table.do("undo")
    assert table.ask("state") | {"revision": 0} == before | {"revision": 0}


def test_a_waves_campaign_becomes_joined_and_a_traveller_a_dreamer(new_table):
    travellers = [{"name": "Ada", "at": "1931", "range_years": 5}, {"name": "Wardens"}]
    table = JoinedTable(new_table(travellers=travellers).campaign)
    table.do("deed", who="Ada", text="A wall.")
    before = table.timescape
    table.do("become_joined")
    assert (table.timescape, table.ask("state")["gm"]) == (before, True)
    table.do("add_dreamer", **sheet("Ada"))
    assert table.places == {"Ada": "1931-01-01", "Wardens": "2020-08-01"}
    table.travel("2000", "Ada")
    assert table.world("1931") == ["A wall."]


def test_the_story_tells_what_the_waves_took_and_the_table_decided(table):
    table.lose_dreams("A well.")
    table.do("roll_to_keep", who="Bo", dice=[2])
    table.do("buy_divergence", who="Cy", event="fire", text="Only smoke.")
    table.do("table_backs_answer")
    with table.campaign.snapshot() as snapshot:
        story = as_markdown(tale(snapshot))
    for told in (
        "took a dream:\n\n> ~~A well.~~",
        "true again",
        "“The fire” breaks: “Only smoke.”",
    ):
        assert told in story
