"""Dates as people type them in an invented calendar."""

import random

import pytest

from metanow import MetanowError
from metanow.dates import DateHints, read_date, read_range, split_line, spoken, spoken_reading
from tests.dates.calendars import VALE
from tests.dates.tables import rows

HINTS = DateHints(present=VALE.to_day(300))

READ = """
15 Thaw 212 AF; 15 thaw 212; Thaw 15, 212 AF; the 15th of Thaw, 212 => 15 Thaw 212 AF
15 Th 212; 212-01-15; 15/1/212; Restday, 15 Thaw 212; 15 Thaw 212 A.F. => 15 Thaw 212 AF
212-02-15; AF 212 Ember 15; 15 Emb. 212; 15 Ember 212 13:05 => 15 Ember 212 AF
9 Ember 1 New Era; 9 Ember 900; 9 Ember 1 NE; 9 Ember 1 new => 9 Ember 1 New Era
9 Ember 4 BF; 9 Ember -3 => 9 Ember 4 BF
45 High Sun 12; 45 high s 12 AF => 45 High Sun 12 AF
1 Lost Night 4 => 1 Lost Night 4 AF
2 Feast of the Moon 212; 2 Feast 212 => 2 Feast of the Moon 212 AF
Lantern Day 212; Lantern 212 AF => Lantern Day 212 AF
212; 212 AF; year 212 => 212 AF
0 => 1 BF
212-15 AF; 212 to 215; 212–215 AF => 212 AF – 215 AF
1-3 Thaw 212; Thaw 1-3, 212 => 1 Thaw 212 AF – 3 Thaw 212 AF
Thaw-Ember 212 => Thaw 212 AF – Ember 212 AF
10 BF - 5 AF => 10 BF – 5 AF
212-present => 212 AF onwards
c. 212; 212ish => c. 212 AF
early 210s => early 210s AF
spring 212 => spring 212 AF
5th century BF => 5th century BF
before Ember 212 => before Ember 212 AF
100 years ago => c. 200 AF
66 million BF; 66 Mya => 66,000,000 BF
"""

REFUSED = """
15 May 212 => “may” is no month. Choose from: Thaw, Lantern Day
15 Thwa 212 => Did you mean “Thaw”
15 Thaw 212 New Ear => Did you mean “New Era”
44 BCE; 15 Thaw 212 CE => is no era
15 High 212 => could be in High Sun or High Water
31 Thaw 212; 100 Thaw 15 AF => has days 1 to 30
1 Lost Night 5 => 5 AF is no leap year, and so has no Lost Night
2 Lantern Day 5 => has one day
212-05-01 => no month 5
2/3/212 => could be 2 High Sun 212 or 3 Ember 212
Thaw 15 => has no year
0 AF => no year 0
950s => falls in New Era
soon => Type it like 15 Thaw 300 AF or 300 AF
"""


@pytest.mark.parametrize(("typed", "right"), rows(READ))
def test_what_is_read(typed, right):
    assert spoken_reading(read_range(typed, VALE, HINTS), VALE) == right


@pytest.mark.parametrize(("typed", "reason"), rows(REFUSED))
def test_what_is_refused(typed, reason):
    with pytest.raises(MetanowError, match=reason):
        read_range(typed, VALE, HINTS)


@pytest.mark.parametrize(
    ("line", "date", "title"),
    [
        ("15 Thaw 212 AF the flood", "15 Thaw 212 AF", "the flood"),
        ("15 Thaw 12 the flood", "15 Thaw 12 AF", "the flood"),
        ("212 Thaw comes early", "212 AF", "Thaw comes early"),
        ("212 New roads are laid", "212 AF", "New roads are laid"),
        ("12 the flood", "12 AF", "the flood"),
        ("Lantern Day 212: A fire", "Lantern Day 212 AF", "A fire"),
    ],
)
def test_a_line_is_cut_where_its_date_ends(line, date, title):
    found = split_line(line, VALE, HINTS)
    assert (spoken(found.reading.start, VALE), found.title) == (date, title)


def test_a_misspelt_month_does_not_make_its_day_a_year():
    with pytest.raises(MetanowError):
        split_line("15 Thwa 212 the flood", VALE, HINTS)


def test_scrambled_dates_are_read_for_good_or_refused():
    chance = random.Random(15)
    pieces = [it for typed, _ in rows(READ) + rows(REFUSED) for it in typed.split()] + [*"-–/,?"]
    read = 0
    for _ in range(3000):
        typed = chance.choice(["", " ", " "]).join(chance.choices(pieces, k=chance.randint(1, 4)))
        try:
            date = read_range(typed, VALE, HINTS).start
        except MetanowError as refusal:
            assert refusal.code in ("bad_date", "ambiguous_date"), typed
        else:
            read += 1
            assert read_date(spoken(date, VALE), VALE) == date, typed
    assert read > 300
