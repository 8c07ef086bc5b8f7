"""Scenes for the picture's tests: random ones, and one surveyed from a table."""

from itertools import pairwise

from hypothesis import strategies as st

from metanow.dates import GREGORIAN
from metanow.views.picture.drawing import draw
from metanow.views.picture.scale import fitted
from metanow.views.picture.scene import Band, Crest, EventMark, JumpAim, Pin, Scene, Threat, Trails
from metanow.views.picture.surveying import survey
from tests.earth import to_day

NOW = to_day(2020, 8, 1)

_names = st.one_of(
    st.sampled_from(["Bo", "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW", "Иван", "時間旅行者", "<b>&amp;"]),
    st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=40),
)
_states = st.sampled_from(["original", "changed", "in question"])


@st.composite
def scenes(draw):
    """Scenes from a few days to billions of years long, with their marks in tight crowds."""
    past = NOW - draw(st.sampled_from([0, 9, 400, 36_500, 900_000, 24 * 10**9, 7 * 10**12]))
    crowds = st.sampled_from([past, NOW, draw(st.integers(past, NOW))])
    near = st.builds(lambda at, off: min(max(at + off, past), NOW), crowds, st.integers(-900, 900))
    dates = st.one_of(st.integers(past, NOW), near)
    threats = st.none() | st.builds(Threat, st.integers(1, 9), st.just("a wave"), st.integers(0, 3))
    edges = sorted({past, NOW + 500, *draw(st.lists(dates, max_size=12))})
    pin = st.builds(Pin, _names, st.integers(0, 7), dates, st.booleans(), threats)
    pins = draw(st.lists(pin, max_size=10))
    return Scene(
        "Random",
        3,
        past,
        NOW,
        Trails(0),
        bands=tuple(Band(*ends, draw(st.integers(1, 7)), 1) for ends in pairwise(edges)),
        crests=tuple(
            Crest(f"w{date}", "a wave", date, past, draw(st.integers(0, 10)), tomorrow=date + 30)
            for date in sorted(draw(st.sets(dates, max_size=15)))
        ),
        pins=tuple(pins),
        events=tuple(
            EventMark(f"e{date}", draw(_names), date, "then", draw(_states))
            for date in sorted(draw(st.lists(dates, max_size=25)))
        ),
        aim=JumpAim(pins[0], draw(dates), (past, NOW), True)
        if pins and draw(st.booleans())
        else None,
        calendar=GREGORIAN,
    )


@st.composite
def drawings(draw_from):
    scene = draw_from(scenes())
    spacing = draw_from(st.sampled_from(["true", "even"]))
    scale = fitted(scene, draw_from(st.integers(240, 1600)), spacing)
    middle = scale.day(scale.width * draw_from(st.floats(0, 1)))
    reach = (scale.end - scale.start) / draw_from(st.sampled_from([0.5, 3, 100, 10**6, 10**13]))
    return draw(
        scene, scale.between(middle - reach, middle + reach), draw_from(st.integers(340, 700))
    )


def scene_of(table):
    with table.campaign.snapshot() as snapshot:
        return survey(snapshot.view, snapshot.log)


def marks(svg, kind):
    return [it for it in svg.iter() if kind in it.get("class", "").split()]
