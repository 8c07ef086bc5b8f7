"""Calendars to test with."""

from hypothesis import strategies as st

from metanow.campaign.calendars import calendar_from_keys
from metanow.dates import Calendar, Era, LeapCycle, Month

VALE_KEYS = {
    "months": [
        {"name": "Thaw", "days": 30},
        {"name": "Lantern Day", "days": 1, "festival": True, "outside_week": True},
        {"name": "Ember", "days": 28, "leap_days": 1},
        {"name": "Lost Night", "days": 0, "leap_days": 1, "festival": True},
        {"name": "High Sun", "days": 45},
        {"name": "High Water", "days": 30},
        {"name": "Feast of the Moon", "days": 2, "festival": True},
    ],
    "leap": [4, -100, 400],
    "eras": [{"name": "AF", "start": 1}, {"name": "New Era", "start": 900}],
    "before": "BF",
    "weekdays": ["Oneday", "Twoday", "Restday"],
}
VALE = calendar_from_keys(VALE_KEYS)

# Each is like something else that a date may hold.
_MONTH_NAMES = [
    "Thaw", "Long Dark", "Märzen", "March", "Mid-Year’s Day", "Early Frost", "Month 3", "1st Rain",
    "The End", "C", "Present", "To", "雪月", "Sun", "Million", "Ago", "Year’s End", "A.M.",
]  # fmt: skip
_ERA_NAMES = ["AF", "T.A.", "Third Age", "3A", "of the Reign", "S", "Ka", "BC"]

_RULES = st.one_of(
    st.lists(st.sampled_from([1, 2, 3, 4, 5, -6, 19, -100, -128, 400]), max_size=3).map(tuple),
    st.integers(1, 40).flatmap(
        lambda cycle: st.sets(st.integers(1, cycle)).map(lambda it: LeapCycle(cycle, tuple(it)))
    ),
)


@st.composite
def calendars(draw):
    names = draw(st.lists(st.sampled_from(_MONTH_NAMES), min_size=1, max_size=7, unique=True))
    months = [Month(names[0], draw(st.integers(1, 120)))]
    for name in names[1:]:
        festival = draw(st.booleans())
        lengths = draw(st.sampled_from([0, 1, 5, 30, 45])), draw(st.sampled_from([0, 1, 29]))
        months.append(Month(name, *lengths, festival, festival and draw(st.booleans())))
    before, *eras = draw(st.lists(st.sampled_from(_ERA_NAMES), min_size=1, max_size=4, unique=True))
    rule, week = draw(_RULES), draw(st.integers(0, 10))
    return Calendar(
        months=tuple(draw(st.permutations(months))),
        leap=rule,
        leap_offset=0 if isinstance(rule, LeapCycle) else draw(st.integers(-5, 5)),
        eras=tuple(Era(name, start) for name, start in zip(eras, (1, 57, 900), strict=False)),
        before=draw(st.sampled_from(["", before])),
        year_zero=draw(st.booleans()),
        weekdays=tuple(f"Day{letter}" for letter in "abcdefghij"[:week]),
        first_weekday=draw(st.integers(1, week or 7)),
    )
