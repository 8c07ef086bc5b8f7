"""A party's knowledge in words."""

from metanow.dates import GREGORIAN
from metanow.rules.players.knowledge import knowledge
from metanow.rules.waves.timescape import find_traveller
from metanow.views.players import words
from tests.earth import read_date


def party_of(table, who="Ada"):
    with table.campaign.snapshot() as snapshot:
        return knowledge(snapshot.view, find_traveller(snapshot.view, who)).party


def test_a_stay_says_when_a_wave_began_it_again(table):
    stays = []
    for _ in range(4):
        stays.append(words.stay_words(party_of(table)))
        table.do("next_day", dice=[1], roll_rest=True)
    assert stays == [
        "Arrived today.",
        "Here for 1 day.",
        f"Transformed today, when a wave broke. {words.TRANSFORMED}",
        "Here for 1 day.",
    ]


def test_a_distance_is_rounded_by_its_length_and_not_by_the_calendar(table):
    table.do("set_detector", who="Ada", grade="waves", range_years=10)
    table.do("add_wave", date="1946-12-31")
    table.do("read_detector", who="Ada")
    blip = party_of(table).readouts[0].blips[0]
    assert words.blip_words(blip, read_date("1950-06-01").day, GREGORIAN) == "about 3 years behind"
