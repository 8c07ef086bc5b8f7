import random

from metanow.views.picture.scene import Threat
from metanow.views.picture.tables import tables
from tests.earth import iso, to_day
from tests.support import load_case, play_case
from tests.views.picture.scenes import scene_of


def long_example(new_table, without=0):
    case = load_case("waves-long-example")
    return play_case(new_table, case | {"steps": case["steps"][: len(case["steps"]) - without]})


def path_of(scene, name):
    legs = sorted(
        (it for it in scene.trails.legs if it.name == name), key=lambda it: (it.day, it.jump)
    )
    return [(leg.day, iso(leg.end), leg.jump) for leg in legs]


def test_the_eve_of_the_catch(new_table):
    scene = scene_of(long_example(new_table, without=2))
    (strong,) = [crest for crest in scene.crests if crest.changing]
    assert (iso(strong.origin), iso(strong.date)) == ("1938-08-03", "1943-08-07")
    assert iso(strong.tomorrow) == "1945-08-09"
    assert scene.pins[0].threat == Threat(1, "Thieves’ wave of 1938", 4)
    assert [(band.inertia, band.shift) for band in scene.bands[:2]] == [(4, 0), (7, 1)]


def test_a_path_follows_jumps_and_stays_and_skips_the_days_spent_embedded(new_table):
    assert path_of(scene_of(long_example(new_table)), "Agents") == [
        (5, "1990-08-11", True),
        (6, "1990-08-12", False),
        (6, "1960-08-12", True),
        (7, "1960-08-13", False),
        (7, "1938-08-03", True),
        (8, "1938-08-04", False),
    ]


def test_a_newcomer_does_not_inherit_the_path_of_those_they_join(new_table):
    table = new_table(travellers=[{"name": "Ada", "at": "1950-01-01"}])
    table.do("skip", days=2, stop=False)
    table.do("add_traveller", name="Bo", at="1950-01-03")
    table.do("next_day")
    scene = scene_of(table)
    assert len(path_of(scene, "Ada")) == 3
    assert path_of(scene, "Bo") == [(3, "1950-01-04", False)]


def test_who_caught_whom_is_on_the_trails_until_it_is_undone(new_table):
    table = new_table(travellers=[{"name": "Ada", "at": "1950-03-01"}])
    table.do("add_wave", date="1950-01-01", name="the flood")
    table.do("add_wave", date="1950-02-01", name="the ripple")
    table.do("next_day")
    assert [(clash.kind, clash.words) for clash in scene_of(table).trails.clashes] == [
        ("break", "The flood reached Ada on 2 Mar 1950."),
        ("overrun", "The flood overran the ripple on 1 Feb 1950."),
    ]
    table.do("undo")
    assert not scene_of(table).trails.clashes


def test_a_long_campaign_is_retraced_only_so_far(new_table):
    table = new_table(travellers=[{"name": "Ada", "at": "1950"}])
    table.do("skip", days=100, stop=False)
    scene = scene_of(table)
    assert {run.day for run in scene.trails.runs} == set(range(77, 101))
    assert min(leg.start for leg in scene.trails.legs) == to_day(1950) + 76


def test_the_tables_hold_the_facts_of_the_picture(new_table):
    scene = scene_of(long_example(new_table, without=2))
    rows = {table.caption: [row.cells for row in table.rows] for table in tables(scene)}
    assert rows["Travellers"][0] == (
        "Thieves",
        "8 Aug 1945",
        "Thieves’ wave of 1938, of strength 4, arrives tomorrow.",
    )
    assert len(rows["Waves"]) == len(scene.crests) + 1
    assert rows["Cells"][1] == ("1940–1959", "7, up from 6")
    assert rows["Recent meta days"][0][1] == "Agents jumped from 13 Aug 1960 to 3 Aug 1938."


def test_trails_agree_with_how_each_earlier_day_stood(new_table):
    chance, names = random.Random(3), ["Ada", "Bo", "Cy"]
    table = new_table(travellers=[{"name": name} for name in names])
    for _ in range(20):
        to = chance.choice(["present", *(str(year) for year in range(2005, 2020))])
        table.reply({"do": "jump", "who": chance.choice(names), "to": to})
        table.reply({"do": "settle", "who": chance.choice(names)})
        table.do("next_day")
    trails = scene_of(table).trails
    assert {clash.kind for clash in trails.clashes} == {"overrun", "break"}
    for day in range(20):
        then = table.ask("state", meta_day=day)["timescape"]
        stood = {(who["name"], who["date"]) for who in then["travellers"] if not who["embedded"]}
        nights = (leg for leg in trails.legs if leg.day == day + 1 and not leg.jump)
        assert {(leg.name, iso(leg.start)) for leg in nights} == stood
        left = {iso(run.start) for run in trails.runs if run.day == day + 1}
        left |= {
            iso(it.date) for it in trails.clashes if (it.kind, it.run.day) == ("overrun", day + 1)
        }
        assert left == {then["present"], *(wave["date"] for wave in then["waves"])}
