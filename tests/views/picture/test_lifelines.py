from xml.etree.ElementTree import fromstring

import pytest

import metanow
from metanow.campaign.history.viewpoint import read_viewpoint
from metanow.rules.history.entities.names import ids_of
from metanow.views.picture.lives import with_lifelines
from metanow.views.picture.surveying import survey
from metanow.views.picture.tables import tables
from tests.terminal import run


def _ruler(name):
    return [{"of": "Carrow", "aspect": "ruler", "value": name}]


@pytest.fixture
def town(new_table):
    """Ada stands in 1960, between Rosa's birth and her death."""
    return new_table(
        travellers=[{"name": "Ada", "at": "1960"}],
        entities=[{"name": "Rosa"}, {"name": "Carrow", "kind": "place"}],
        events=[
            {"id": "birth", "date": "1925", "title": "A birth", "begins": ["Rosa"]},
            {"id": "crown", "date": "1955", "title": "A crown", "facts": _ruler("Kord")},
            {"id": "death", "date": "1990", "title": "A death", "ends": ["Rosa"]},
        ],
    )


def scene_of(table, names, seen_from=None):
    with table.campaign.snapshot() as snapshot:
        view = snapshot.view
        viewpoint = seen_from and read_viewpoint(view, seen_from)
        ids = names and ids_of(view, names)
        return with_lifelines(view, survey(view, snapshot.log), ids, viewpoint)


def rows(table, name, seen_from=None):
    [found] = [it for it in tables(scene_of(table, [name], seen_from)) if it.kind == "person"]
    return [row.cells[1:] for row in found.rows]


def test_a_lost_birth_is_a_ghost_as_far_as_its_wave_has_come(town):
    whole = [("1 Jan 1925 to 1 Jan 1990", "alive")]
    assert rows(town, "Rosa") == whole
    town.do("rewrite", wave="1960", event="birth", text=None)
    assert rows(town, "Rosa") == [
        ("1 Jan 1925 to 2 Jan 1960", "never born (lost)"),
        ("2 Jan 1960 to 1 Jan 1990", "alive"),
    ]
    assert rows(town, "Rosa", "present") == whole
    assert rows(town, "Rosa", "ada") == [("1 Jan 1925 to 1 Jan 1960", "never born (lost)")]
    assert [it.state for it in scene_of(town, ["Rosa"]).lifelines[0].beads] == [
        "did not happen",
        "original",
    ]
    town.do("undo")
    assert rows(town, "Rosa") == whole


def test_an_early_death_a_longer_life_and_another_ruler(town):
    town.do("add_event", wave="1960", date="1950", title="A van", ends=["Rosa"])
    town.do("rewrite", wave="1960", event="crown", text="Vey wins", facts=_ruler("Vey"))
    town.do("rewrite", wave="present", event="death", text=None)
    assert [it[1] for it in rows(town, "Rosa")] == [
        "alive",
        "dead since 1950 (lost)",
        "alive",
        "lives on (gained)",
    ]
    rulers = [it[1] for it in rows(town, "Carrow")]
    assert rulers == ["exists", "ruled by Vey (changed)", "ruled by Kord"]
    assert rows(town, "Rosa", "1924") == [("", "not yet born")]


def test_a_life_is_in_question_with_its_birth(town):
    town.do("add_event", id="dance", date="1922", title="A dance", affects=["birth"])
    town.do("rewrite", wave="1960", event="dance", text=None)
    assert [it[1] for it in rows(town, "Rosa")] == ["alive (in question)", "alive"]


def test_whoever_play_has_changed_is_drawn_unasked(town):
    for number in range(45):
        town.do("add_entity", name=f"Extra {number}")
    assert len(scene_of(town, None).lifelines) == 4
    town.do("add_event", wave="1960", date="1950", title="A van", ends=["Extra 44"])
    assert {"Extra 44", "Rosa", "Carrow"} < {it.name for it in scene_of(town, None).lifelines}


def test_a_saved_picture_has_those_asked_for_below_its_own_height(town):
    def drawn(*words):
        svg = fromstring(run(["draw", town.path, "-", *words]).stdout_bytes)
        return int(svg.get("height")), {it.text for it in svg.findall(".//{*}text")}

    (bare, nobody), (taller, both) = drawn("--no-lifelines"), drawn()
    assert taller > bare
    assert both - nobody >= {"Rosa", "Carrow"}
    _, one = drawn("--lifeline", "rosa", "--seen-from", "Ada")
    assert one - nobody == {"Rosa", "Lifelines, as seen from Ada, 1 Jan 1960"}
    with metanow.open(town.path) as campaign:
        assert "1 Jan 1925 to 1 Jan 1990" in campaign.draw(sheet=True, lifelines=["Rosa"])


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        (["--lifeline", "Roza"], "Rosa"),
        (["--seen-from", "Adda"], "neither a traveller nor a date"),
        (["--seen-from", "2100"], "has not happened yet"),
    ],
)
def test_a_refusal_names_the_way_out(town, words, advice):
    result = run(["draw", town.path, "-", *words])
    assert (result.exit_code, advice in result.output) == (1, True)


def test_a_page_passes_over_a_choice_that_is_out_of_date(web):
    slug = web.create(entities=[{"name": "Rosa <b>"}])
    drawing = web.host.get(f"/table/{slug}/picture?lifelines=n9&seen_from=Gone").text
    assert "Rosa &lt;b&gt;" in drawing
    assert "as each date has them" in drawing
    assert "Rosa" not in web.host.get(f"/table/{slug}/picture?lifelines=none").text


@pytest.mark.parametrize("year", ["1921", "1926", "1930"])
def test_the_heading_keeps_clear_of_a_wave_that_changes_something(town, year):
    town.do("add_wave", date=year, strength=3)
    town.do("add_event", wave=year, date="1920", title="A deed")
    svg = fromstring(run(["draw", town.path, "-"]).stdout_bytes)
    box = svg.find(".//*[@data-lifelines]/{*}rect")
    wave = float(svg.find(".//*[@class='spot changing']").get("data-x"))
    left, width = float(box.get("x")), float(box.get("width"))
    assert not left - 4 < wave < left + width + 8
