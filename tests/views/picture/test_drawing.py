import re
from dataclasses import replace
from itertools import combinations
from xml.etree.ElementTree import fromstring

import pytest
from hypothesis import given, settings

from metanow.dates import GREGORIAN
from metanow.views.picture.drawing import draw, written
from metanow.views.picture.labels import text_width
from metanow.views.picture.scale import fitted
from metanow.views.picture.scene import Band, Crest, EventMark, Pin, Scene, Trails
from tests.earth import to_day
from tests.views.picture.scenes import NOW, drawings, marks

PAST = to_day(1920)
CENTURY = Scene("A century", 0, PAST, NOW, Trails(0), (Band(PAST, NOW + 1, 4),), calendar=GREGORIAN)


def crest(date, strength=3):
    return Crest(f"w{date}", "a wave", date, date, strength)


def extent(text):
    size, classes = float(text.get("font-size")), text.get("class").split()
    width = text_width(text.text, size, bold="font-weight" in text.attrib)
    left = float(text.get("x")) - width * (("before" in classes) + ("over" in classes) / 2)
    baseline = float(text.get("y"))
    return left, baseline - 0.9 * size, left + width, baseline + 0.25 * size


def words(svg):
    return [text.text for text in svg.iter("text")]


@settings(max_examples=100)
@given(drawings())
def test_labels_never_overlap_or_leave_the_picture(svg):
    (plot,) = marks(svg, "plot")
    boxes = [(extent(text), text.text) for text in plot.iter("text")]
    for (left, top, right, bottom), text in boxes:
        assert left >= -0.1 and right <= float(plot.get("width")) + 0.1, text
        assert top >= 0 and bottom <= float(plot.get("height")), text
    for (a, one), (b, other) in combinations(boxes, 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1], (one, other)
    shapes = " ".join(it.get(key, "") for it in plot.iter() for key in ("d", "x", "width"))
    assert all(abs(float(number)) < 6000 for number in re.findall(r"-?[\d.]+", shapes))


def test_a_stronger_wave_is_a_taller_crest():
    scene = replace(CENTURY, crests=tuple(crest(PAST + 3000 * n, n) for n in range(11)))
    waves = sorted(marks(draw(scene, fitted(scene, 900), 480), "wave"), key=_x)
    heights = [float(marks(wave, "target")[0].get("height")) for wave in waves]
    assert len(heights) == 11
    assert heights == sorted(set(heights))


def _x(spot):
    return float(spot.get("data-x"))


def test_waves_two_days_apart_are_one_crowd_until_zoomed_or_evenly_spaced():
    day = to_day(1969, 7, 20)
    scene = replace(CENTURY, crests=(crest(day, 2), crest(day + 2, 6)))
    whole = fitted(scene, 900)
    assert {"6", "2 waves"} <= set(words(draw(scene, whole, 480)))
    for scale in (whole.between(day - 5, day + 5), fitted(scene, 900, "even")):
        first, second = sorted(map(_x, marks(draw(scene, scale, 480), "wave")))
        assert second - first > 100


def test_two_far_eras_are_spaced_evenly_unasked():
    starts = [to_day(-65_999_999), to_day(-65_999_979), to_day(1960), to_day(1980)]
    bands = tuple(map(Band, starts, [*starts[1:], NOW + 1], (7, 6, 3, 2)))
    scene = replace(CENTURY, past=starts[0], bands=bands)
    said = words(draw(scene, fitted(scene, 900), 480))
    assert {"66 million BCE", "1960", "66 million years", "inertia 7", "inertia 3"} <= set(said)


@pytest.mark.parametrize("spacing", ["true", "even"])
def test_the_largest_campaign_draws_few_marks(spacing):
    days = range(PAST, NOW, 3)
    scene = replace(
        CENTURY,
        bands=tuple(Band(day, day + 3, 1 + day % 7) for day in days[:10_000]),
        crests=tuple(map(crest, days[::12])),
        pins=tuple(Pin(f"Traveller {day}", 0, day) for day in days[::60]),
        events=tuple(EventMark(f"e{day}", "An event", day, "then") for day in days),
    )
    assert len(marks(draw(scene, fitted(scene, 1000, spacing), 480), "spot")) < 500


def test_what_is_out_of_view_is_not_drawn():
    scene = replace(CENTURY, pins=(Pin("Ada", 0, to_day(1930)), Pin("Bo", 1, to_day(1990))))
    text = written(draw(scene, fitted(scene, 900).between(to_day(1980), to_day(2000)), 480))
    assert "Bo" in text
    assert "Ada" not in text


def test_a_name_stays_text():
    name = '"><script>&'
    scene = replace(CENTURY, pins=(Pin(name, 0, to_day(1950)),))
    svg = fromstring(written(draw(scene, fitted(scene, 900), 480)))
    (pin,) = marks(svg, "pin")
    assert pin.get("data-who") == name
    assert name in pin.itertext()
