from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from metanow.dates import GREGORIAN
from metanow.views.picture.axis import rough_length, ticks
from metanow.views.picture.scale import FEWEST_DAYS, fitted
from tests.earth import read_date, to_day
from tests.views.picture.scenes import scenes


@pytest.mark.parametrize(
    ("start", "end", "apart", "labels"),
    [
        ("1915", "1961", 7000, ["1920", "1940", "1960"]),
        ("2 BCE", "2 CE", 300, ["2 BCE", "1 BCE", "1 CE", "2 CE"]),
        ("600 BCE", "1000", 150_000, ["500 BCE", "1 CE", "500 CE", "1000"]),
        ("31 Dec 1 BCE", "1 Jan 1 CE", 1, ["31 Dec 1 BCE", "1 Jan 1 CE"]),
        ("20 Feb 1977", "9 Mar 1977", 5, ["22 Feb 1977", "1 Mar 1977", "8 Mar 1977"]),
        ("Sep 1977", "Feb 1978", 80, ["Oct 1977", "Jan 1978"]),
        ("67 million BCE", "66.5 million BCE", 10**8, ["67 million BCE", "66.5 million BCE"]),
        ("11 billion BCE", "2020", 10**12, ["10 billion BCE", "5 billion BCE", "1 CE"]),
    ],
)
def test_ticks_are_round_as_people_count(start, end, apart, labels):
    assert [
        it.label for it in ticks(read_date(start).day, read_date(end).day, apart, GREGORIAN)
    ] == labels


@given(st.integers(0, 12), st.floats(-1, 1), st.integers(0, 12), st.floats(4, 20))
def test_every_tick_reads_back_as_the_date_that_it_marks(far, where, long, length):
    start, days = where * 10**far, length * 10**long / 4
    found = ticks(start, start + days + 3, days / 8, GREGORIAN)
    assert 2 <= len(found) <= 12
    assert all(read_date(tick.label).day == tick.day for tick in found)


@pytest.mark.parametrize(
    ("days", "words"),
    [
        (1, "1 day"),
        (365, "1 year"),
        (456, "15 months"),
        (1826, "5 years"),
        (-to_day(-66_000_000), "66 million years"),
    ],
)
def test_rough_lengths(days, words):
    assert rough_length(days, GREGORIAN) == words


@given(
    scenes(),
    st.sampled_from(["true", "even"]),
    st.floats(-2, 2) | st.sampled_from([-1e14, 1e14]),
    st.floats(-1, 3),
)
def test_a_scale_keeps_to_its_limits_and_its_buckets_cover_it(scene, spacing, left, span):
    whole = fitted(scene, 800, spacing)
    assert whole.shows(scene.past) and whole.shows(scene.present)
    scale = whole.between(whole.day(800 * left), whole.day(800 * (left + span)))
    assert scale.end - scale.start >= FEWEST_DAYS - 0.1
    assert scale.bounds[0] <= scale.left < scale.right <= scale.bounds[1] + 1e-9
    buckets = scale.buckets(10)
    assert len(buckets) <= 82
    assert buckets[0][0] - 1 < scale.start and scale.end < buckets[-1][1]
    assert all(one[1] == other[0] for one, other in pairwise(buckets))
