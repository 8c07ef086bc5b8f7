from datetime import date, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from metanow import MetanowError
from metanow.dates import GREGORIAN, DateHints, last_day, read_range
from tests.earth import iso, read_date, read_target, spoken, to_day

FORMS = {
    "1977-08-01": [
        "1977-08-01", "1977/8/1", "1 Aug 1977", "August 1, 1977", "1st of August, 1977",
        "Mon 1 AUG 1977", "1.8.1977", "1977-08-01T13:05", "1977-08-01 00:00:00", "1977 08 01",
        "1 Aug 1977 5pm", "1977-08-01T13:05:00+02:00", "01-Aug-1977", "1977 August 1",
        " 1977–08–01\u00a0", "１９７７/８/１", date(1977, 8, 1), datetime(1977, 8, 1, 23, 59),
    ],
    "0079-08-24": ["79-08-24", "24 Aug 79", "August 24, AD 79"],
    "0079-01-01": ["AD 79", "79 CE", "79", 79],
    "0044-03-15 BCE": [
        "15 March 44 BC", "BC 44-03-15", "-0044-03-15", "15 Mar -44", "March 15, -44",
    ],
    "0044-01-01 BCE": ["44 B.C.E.", "-44", "−44", "44bc", -44],
    "66000000-01-01 BCE": ["66,000,000 BCE", "66 million BCE", "66 Mya", "66 million years ago"],
    "20000000000-01-01 BCE": ["20 billion BCE"],
    "1977-12-25": ["25/12/1977", "12/25/1977", "12.25.1977", "25 - Dec - 1977"],
    "0005-02-29 BCE": ["29 Feb 5 BCE"],
    "0012-08-01": ["August 12 CE"],
}  # fmt: skip


@pytest.mark.parametrize(("typed", "read"), [(t, read) for read, ts in FORMS.items() for t in ts])
def test_forms(typed, read):
    assert iso(read_date(typed).day) == read


@pytest.mark.parametrize(
    ("typed", "shown", "first", "last"),
    [
        ("1931", "1931", "1931-01-01", "1931-12-31"),
        ("May 1931", "May 1931", "1931-05-01", "1931-05-31"),
        ("1931-05", "May 1931", "1931-05-01", "1931-05-31"),
        ("c. 1931", "c. 1931", "1931-01-01", "1931-12-31"),
        ("1931?", "c. 1931", "1931-01-01", "1931-12-31"),
        ("1930s", "1930s", "1930-01-01", "1939-12-31"),
        ("40s BCE", "40s BCE", "0049-01-01 BCE", "0040-12-31 BCE"),
        ("0s BC", "0s BCE", "0009-01-01 BCE", "0001-12-31 BCE"),
    ],
)
def test_a_period_counts_as_its_first_day_and_is_shown_as_given(typed, shown, first, last):
    read = read_date(typed)
    assert (spoken(read), iso(read.day), iso(last_day(read, GREGORIAN))) == (shown, first, last)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("3/4/1977", "3 April 1977 or 4 March 1977"),
        ("31 April 1977", "April 1977 has days 1 to 30"),
        ("29 Feb 4 BCE", "leap years BCE are 1, 5, 9"),
        ("29 Feb 1900", "days 1 to 28"),
        ("0", "no year 0"),
        ("0000-01-01", "no year 0"),
        ("soon", "is not a date"),
        ("", "is not a date"),
        ("1977-13-01", "no month 13"),
        ("August 12", "has no year"),
        ("19770801", "1977-08-01 or 19,770,801"),
        ("-44 BCE", "era twice"),
        ("20000000001", "20 billion"),
        ("9" * 5000, "too long"),
        (True, "is not a date"),
        (1931.5, "is not a date"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refusals_give_the_reason(typed, reason):
    with pytest.raises(MetanowError, match=reason):
        read_date(typed)


def test_an_order_settles_only_what_is_in_doubt():
    assert spoken(read_range("3/4/1977", GREGORIAN, DateHints("day_first")).start) == "3 Apr 1977"
    assert spoken(read_range("3/4/1977", GREGORIAN, DateHints("month_first")).start) == "4 Mar 1977"
    assert (
        spoken(read_range("25/12/1977", GREGORIAN, DateHints("month_first")).start) == "25 Dec 1977"
    )


@pytest.mark.parametrize(
    ("typed", "reached"),
    [
        ("+30 years", "2030-01-31"),
        ("-2 weeks", "2000-01-17"),
        ("+1 month", "2000-02-29"),
        ("− 1 d", "2000-01-30"),
        ("-2,000 years", "0001-01-31 BCE"),
        ("-44", "0044-01-01 BCE"),
    ],
)
def test_a_distance_counts_from_the_start(typed, reached):
    assert iso(read_target(typed, to_day(2000, 1, 31))) == reached


@pytest.mark.parametrize(
    ("typed", "reason"), [("30 years", "either way"), ("+99999999999 years", "out of reach")]
)
def test_a_distance_needs_a_sign_and_stays_in_reach(typed, reason):
    with pytest.raises(MetanowError, match=reason):
        read_target(typed, to_day(2000))


PIECES = st.sampled_from(
    [
        *"0123456789-/., :+?'s²٣",
        "1977",
        "31",
        "Aug",
        "BC",
        "AD",
        "c.",
        "million",
        "Mya",
        "T",
        "years",
    ]
)


@given(st.lists(PIECES, max_size=8).map("".join) | st.text(max_size=20))
def test_any_text_is_read_for_good_or_refused(typed):
    try:
        read = read_date(typed)
    except MetanowError as refusal:
        assert refusal.code in ("bad_date", "ambiguous_date")
    else:
        assert read_date(spoken(read)) == read
