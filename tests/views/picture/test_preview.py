import pytest

from metanow.base.errors import MetanowError
from metanow.campaign.picture.preview import PreviewJump, preview_jump
from metanow.dates import GREGORIAN
from metanow.views.picture.aiming import date_under, tell_preview
from metanow.views.picture.scale import fitted
from tests.earth import iso, to_day
from tests.views.picture.scenes import scene_of


@pytest.fixture
def table(new_table):
    ada = {"name": "Ada", "at": "1960-01-01", "range_years": 30}
    table = new_table(travellers=[ada, {"name": "Bo", "at": "1925-01-01"}])
    table.do("add_wave", date="1950-01-01", name="the flood", strength=5)
    return table


def preview(table, who, to):
    return table.campaign.ask(PreviewJump(who=who, to=to))


def test_a_preview_says_what_then_happens_and_changes_nothing(table):
    before = table.ask("state")
    seen = preview(table, "bo", "1953-01-01")
    assert table.ask("state") == before
    first = next(meeting for meeting in seen["meetings"] if "Bo" in meeting["travellers"])
    table.do("jump", who="Bo", to="1953-01-01")
    assert table.do("skip")["days"] == first["in_days"]
    assert table.timescape["travellers"][1]["date"] == first["date"]


def test_a_landing_ahead_of_a_wave_speeds_it_up(table):
    speeds = preview(table, "Bo", "1955")["speeds"]
    assert [(it["date"][:4], it["before"], it["after"]) for it in speeds] == [
        ("1925", "pinned", "5 years"),
        ("1950", "1 month", "1 year"),
        ("1955", None, "pinned"),
        ("1960", "pinned", "pinned"),
        ("2020", "2 days", "1 day"),
    ]


def test_a_jump_past_the_machine_is_previewed_with_its_refusal(table):
    seen = preview(table, "Ada", "-35 years")
    assert seen["reach"] == ["1930-01-01", "1990-01-01"]
    assert (seen["to"], seen["refusal"]["code"]) == ("1925-01-01", "out_of_range")


@pytest.mark.parametrize(
    ("who", "to", "code"),
    [
        ("Ada", "1066", "outside_timescape"),
        ("Ada", "1960", "already_there"),
        ("Ada", "x", "bad_date"),
    ],
)
def test_a_jump_that_cannot_be_forced_is_refused(table, who, to, code):
    with pytest.raises(MetanowError) as refusal:
        preview(table, who, to)
    assert refusal.value.code == code


def test_the_words_say_what_the_jump_changes(table):
    with table.campaign.snapshot() as snapshot:
        told = tell_preview(preview_jump(snapshot.view, "Bo", "1951-06-01"), GREGORIAN)
    assert told.landing == "Bo to 1 Jun 1951: a new wave starts."
    first = told.meetings[0]
    assert (first.words, first.shift) == ("The flood (strength 5) reaches Bo in 2 days.", "new")
    assert ("The flood", "1 month a day", "1 year a day") in [
        (row.wave, row.before, row.after) for row in told.paces
    ]


def test_a_pointer_picks_a_mark_close_by_or_else_a_round_date(table):
    scene = scene_of(table)
    scale, reach = fitted(scene, 900), (to_day(1930, 5, 17), to_day(1990))

    def picked(day, off):
        return iso(date_under(scene, scale, scale.x(day) + off, reach))

    assert picked(reach[0], -3) == "1930-05-17"
    assert picked(to_day(1975, 7, 9), 0) == "1975-07-01"
    assert picked(scene.present, 30) == "2020-08-01"
