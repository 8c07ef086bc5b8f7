from pathlib import Path
from xml.etree.ElementTree import fromstring

import pytest

from tests.terminal import run


@pytest.fixture
def draw(new_table):
    """Run `metanow draw` on a campaign in which Ada has left 1931 for 1990."""
    table = new_table(title="<Fire> & flood", travellers=[{"name": "Ada", "at": "1931"}])
    table.do("edit_traveller", who="Ada", notes="<i>A spy</i>", range_years=90)
    table.do("next_day")
    table.do("jump", who="Ada", to="1990")
    return lambda *words: run(["draw", table.path, *words])


def texts(svg):
    return [it.text for it in fromstring(svg).findall(".//{*}text")]


def test_a_file_carries_its_own_title_and_colours(draw):
    assert "Saved campaign-1.svg" in draw().output
    svg = Path("campaign-1.svg").read_bytes()
    assert {"<Fire> & flood · meta day 1", "Ada", "1960"} <= set(texts(svg))
    assert b"var(" not in svg
    assert b".paper { fill: #f" in svg
    assert b".paper { fill: #1" in draw("-", "--theme", "dark").stdout_bytes


def test_a_range_of_dates_on_an_earlier_day(draw):
    war = ("-", "--from", "1925", "--to", "1945")
    assert "Ada" not in texts(draw(*war).stdout_bytes)
    assert {"Ada", "1930"} <= set(texts(draw(*war, "--day", "0").stdout_bytes))


def test_the_sheet_has_the_picture_the_tables_and_the_notes_as_text(draw):
    page = draw("-", "--sheet").stdout
    for part in ("<svg", "1 Jan 1990", "range 90 years, ready", "&lt;i&gt;A spy"):
        assert part in page


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        (["campaign-1.metanow", "--force"], "must end in .svg"),
        (["nowhere/a.svg"], "cannot be written"),
        (["--from", "1990", "--to", "1950"], "Swap them"),
        (["--from", "soon"], "is not a date"),
        (["--day", "9"], "from 0 to 1"),
        (["--width", "5"], "from 260 to 4,000"),
    ],
)
def test_a_refusal_leaves_no_file(draw, words, advice):
    result = draw(*words)
    assert result.exit_code == 1
    assert advice in result.output
    assert not list(Path().glob("*.svg"))


def test_a_file_is_replaced_only_by_force(draw):
    Path("mine.svg").write_text("mine")
    assert "--force" in draw("mine.svg").output
    assert Path("mine.svg").read_text() == "mine"
    draw("mine.svg", "--force")
    assert "Ada" in texts(Path("mine.svg").read_bytes())
