"""Dates as historians and GMs write them. None may be misread in silence."""

import random
import subprocess
import sys

import pytest

from metanow import MetanowError
from metanow.dates import (
    GREGORIAN,
    JULIAN,
    DateHints,
    find_era,
    last_day,
    read_date,
    read_range,
    spoken,
    spoken_range,
    spoken_reading,
    strays,
    written,
)
from tests.dates.tables import rows


def said(typed, **hints):
    return spoken_reading(read_range(typed, GREGORIAN, DateHints(**hints)), GREGORIAN)


RANGES = """
1914-18; 1914–18; 1914-1918; 1914 - 1918; 1914/1918; 1914~1918; 1914..1918; 1914—18 => 1914–1918
from 1914 to 1918; between 1914 and 1918; 1914 until 1918; von 1914 bis 1918 => 1914–1918
1910–11 => 1910–1911
1910-11; 1910/11 => November 1910 (not 1910–1911)
1984-5 => May 1984 (not 1984–1985)
1998–02 => 1998–2002
1999-00 => 1999–2000
1931–05; 1931-05; 5-1931 => May 1931
1950s-60s; 1950s–1960s => 1950s–1960s
1980s-00s => 1980s–2000s
1700s-1800s => 17xx–18xx
64-68; AD 64-68; 64–68 CE => 64 CE – 68 CE
9-12 AD => 9 CE – 12 CE (not December 9 CE)
3000-2500 BC => 3000 BCE – 2500 BCE
480-79 BC; 480/79 BC => 480 BCE – 479 BCE
100-44 BC => 100 BCE – 44 BCE
332-30 BC => 332 BCE – 30 BCE (not 332 BCE – 330 BCE)
27 BC - AD 14; 27 BC-14 AD; -27~14 => 27 BCE – 14 CE
-550~-330; -550 - -330 => 550 BCE – 330 BCE
April-May 1945; 1945 April-May; April 1945 to May 1945 => April 1945 – May 1945
Nov-Feb 1945 => November 1944 – February 1945
1-3 July 1863; July 1-3, 1863; 1st–3rd July 1863; 1863 July 1-3 => 1 Jul 1863 – 3 Jul 1863
1863-07-01/03; 1.-3. Juli 1863; du 1 au 3 juillet 1863; 1.-3.7.1863 => 1 Jul 1863 – 3 Jul 1863
July 28-August 3, 1914; 28 July – 3 August 1914 => 28 Jul 1914 – 3 Aug 1914
28 Dec - 3 Jan 1945 => 28 Dec 1944 – 3 Jan 1945
1914-07-28/1918-11-11; 1914-07-28 - 1918-11-11; 1914-07-28-1918-11-11 => 28 Jul 1914 – 11 Nov 1918
1969-January 1983 => 1969 – January 1983
0012-08/0019-01 => August 12 CE – January 19 CE
1945-present; 1945 – now; 1945-; 1945-?; since 1945; 1945 onwards; 1945 to date => 1945 onwards
c. 1200-1250 => c. 1200 – 1250
5th-4th century BC; 5th–4th centuries BCE => 5th century BCE – 4th century BCE
mid-to-late 1920s => mid-1920s – late 1920s
spring-summer 1914 => spring 1914 – summer 1914
252-66 Mya => 252,000,000 BCE – 66,000,000 BCE
4.6-4 Ga => 4,600,000,000 BCE – 4,000,000,000 BCE
3.4M-5000 BCE; 3.4m – 5000 BC; 3.4 million-5000 BCE => 3,400,000 BCE – 5000 BCE
2.6M-12k years ago => 2,600,000 BCE – 12,000 years ago
1863 (July 1-3) => 1 Jul 1863 – 3 Jul 1863
12-10 ka => 12 ka – 10 ka
10,000-8,000 BP => 10,000 BP – 8000 BP
"""

OTHER_FORMS = """
14 juillet 1789; le 14 juil. 1789; mardi 14 juillet 1789; 14 VII 1789 => 14 Jul 1789
1er août 1914; 1 aout 1914 => 1 Aug 1914
3. Oktober 1990; am 3. Okt. 1990; 3 oktober 1990 => 3 Oct 1990
1. März 1900; 1 Maerz 1900; 1 maart 1900; 1 de março de 1900; 1º marzo 1900 => 1 Mar 1900
12 de octubre de 1492; 12 de outubro de 1492; 12 ottobre 1492 => 12 Oct 1492
15 sierpnia 1945 r.; 1945年8月15日; 1945년 8월 15일; 15 августа 1945 г. => 15 Aug 1945
wrzesień 1939; Sept. 1939; 1939年9月; 1939-09-00; 1939-09-XX => September 1939
44 v. Chr.; 44 v.Chr.; 44 av. J.-C.; 44 avant J.C.; 44 a.C.; 44 a. de C.; 44 p.n.e. => 44 BCE
公元前44年; 44 voor Christus; 44 AEC => 44 BCE
476 n. Chr.; 476 apr. J.-C.; 476 ap. J.-C.; 476 d.C.; 476 n.e.; 476 na Chr.; the year 476 => 476 CE
10.000 BC; 10 000 BC; 10k BC => 10,000 BCE
1969 (July 20); 1969 (20 July); July 20, 1969 9:17 PM (GMT+1); 20 July 1969 16:17 EDT => 20 Jul 1969
Fifth of November 1605 => 5 Nov 1605
2024-00-00; 2024-XX-XX; [2024]; in 2024; +2024-00-00T00:00:00Z => 2024
-0300-01-01-00 => 1 Jan 300 BCE
66 Mya; 66 Ma; -66 Mya; 66,000,000 years ago => 66,000,000 BCE
2,5 Mya => 2,500,000 BCE
0.5 Mya => 500,000 BCE
192? => 1920s (not c. 192 CE)
476? => c. 476 CE
C19 => 19th century (not c. 19 CE)
c4 BC => c. 4 BCE (not 4th century BCE)
"""

VAGUE = """
spring 1914; Spring, 1914; the spring of 1914; printemps 1914 => spring 1914: 1914-03-01 1914-05-31
Fall 1989 => autumn 1989: 1989-09-01 1989-11-30
winter 1944 => winter 1944: 1944-12-01 1945-02-28
end of 1944 => late 1944: 1944-09-01 1944-12-31
mid May 1945; mid-May 1945 => mid May 1945: 1945-05-11 1945-05-20
early 1920s; the early 1920's => early 1920s: 1920-01-01 1922-12-31
late 1920s => late 1920s: 1927-01-01 1929-12-31
late 1800s => late 1800s: 1867-01-01 1899-12-31
late 2000s => late 2000s: 2007-01-01 2009-12-31
19th century; 19th c.; nineteenth century; XIXe siècle => 19th century: 1801-01-01 1900-12-31
19. Jahrhundert; siglo XIX; XIX wiek; 19e eeuw; século XIX => 19th century: 1801-01-01 1900-12-31
second half of the 19th century => second half of the 19th century: 1851-01-01 1900-12-31
5th century BC; C5 BC; 5th c. BCE => 5th century BCE: 0500-01-01 BCE 0401-12-31 BCE
3rd millennium BC => 3rd millennium BCE: 3000-01-01 BCE 2001-12-31 BCE
500s BC => 500s BCE: 0599-01-01 BCE 0500-12-31 BCE
19xx; 19?? => 19xx: 1900-01-01 1999-12-31
192x => 1920s: 1920-01-01 1929-12-31
before 1066; pre-1066; bef. 1066; <1066 => before 1066: 1066-01-01 1066-12-31
after 1938; post-1938 => after 1938: 1938-01-01 1938-12-31
1200ish; 1200-ish; circa. 1200; vers 1200; 1200 (?); 1200 or so => c. 1200: 1200-01-01 1200-12-31
10000 BP; 10,000 years BP; 10 ka BP => 10,000 BP: 8051-01-01 BCE 8051-12-31 BCE
12 ka; 12 kya => 12 ka: 10000-01-01 BCE 10000-12-31 BCE
5000 years ago; 5 thousand years ago => 5000 years ago: 3000-01-01 BCE 3000-12-31 BCE
"""

REFUSED = """
31-04-1977; 31-Apr-1977; 29-31 April 1977 => April 1977 has days 1 to 30
30-Feb 1977 => days 1 to 28
1977-13-01; 1977-13 => no month 13
1918-1914 => before it starts
July 1-3; 12 August; May => has no year
44 BC - 14 => era for its start only
11 February 1731/2 => two years
1-3/7/1863; 9/11/2001 => could be
'77; the '60s => leaves out its century
30 years ago => from when it counts
1 Agust 1977 => Did you mean “August”
Easter 1916; Q1 1977; 1066 or 1067; 1914 and 1918; 1914 1918; 40k; spring 1920s => is not a date
19th; 3 1863; 1931.5 => not a whole date
"""


@pytest.mark.parametrize(("typed", "right"), rows(RANGES) + rows(OTHER_FORMS))
def test_what_is_read(typed, right):
    assert said(typed) == right


@pytest.mark.parametrize(("typed", "right"), rows(VAGUE))
def test_a_vague_date_is_shown_as_given_and_counts_as_its_first_day(typed, right):
    date = read_date(typed, GREGORIAN)
    first, last = (written(day, GREGORIAN) for day in (date.day, last_day(date, GREGORIAN)))
    assert f"{spoken(date, GREGORIAN)}: {first} {last}" == right
    assert date.circa or date.qualifier or date.precision not in ("day", "month", "year")


@pytest.mark.parametrize(("typed", "reason"), rows(REFUSED))
def test_what_is_refused(typed, reason):
    with pytest.raises(MetanowError, match=reason):
        read_range(typed, GREGORIAN)


def test_a_range_is_refused_where_one_date_is_needed():
    with pytest.raises(MetanowError, match="is a range, and one date is needed here, such as 1914"):
        read_date("1914-18", GREGORIAN)


def test_hints_settle_what_is_in_doubt():
    assert said("1910-11", ranges=True) == "1910–1911 (not November 1910)"
    assert said("1931-05", ranges=True) == "May 1931"
    assert said("6-Jun-44", century=1900) == said("6 June '44", century=1900) == "6 Jun 1944"
    assert said("44 BC", century=1900) == "44 BCE"
    assert said("-0489-09-07T00:00:00Z", year_zero=True) == "7 Sep 490 BCE"
    assert said("0", year_zero=True) == "1 BCE"
    assert said("30 years ago", present=GREGORIAN.to_day(1960, 5)) == "c. 1930"


@pytest.mark.parametrize(
    ("header", "typed", "right"),
    [
        ("Year (BC)", "1200", "1200 BCE"),
        ("Year (BC)", "480-79", "480 BCE – 479 BCE"),
        ("Year (BC)", "AD 14", "14 CE"),
        ("Jahr v. Chr.", "44", "44 BCE"),
        ("Age, Mya", "2.5", "2,500,000 BCE"),
        ("Millions of years ago", "66", "66,000,000 BCE"),
        ("Years ago (millions)", "538.8", "538,800,000 BCE"),
        ("Age in billions of years", "4.5", "4,500,000,000 BCE"),
        ("Age (Ga)", "4.5", "4,500,000,000 BCE"),
        ("Age (Myr)", "66", "66,000,000 BCE"),
        ("Millions of years ago (Mya)", "66", "66,000,000 BCE"),
        ("Thousands of years BC", "2.5", "2500 BCE"),
        ("Age (ka BP)", "11.7", "11,700 BP"),
        ("Years before present (BP)", "10000", "10,000 BP"),
        ("kyr BP", "11.7", "11,700 BP"),
        ("Years before present", "10000", "10,000 BP"),
        ("The Thousand Year Peace", "44", "44 CE"),
        ("Years BP", "10000", "10,000 BP"),
        ("Year (BC/AD)", "44", "44 CE"),
    ],
)
def test_a_header_gives_its_column_an_era(header, typed, right):
    assert said(typed, era=find_era(header, GREGORIAN)) == right


def test_a_reading_tells_of_times_short_years_and_minuses():
    times = ["1933-02-07 20:00", "7 Feb 1933 at 12:30 am", "7 Feb 1933 noon", "1933-02-07"]
    assert [read_range(it, GREGORIAN).time for it in times] == [72_000, 1800, 43_200, None]
    assert read_range("12/25/77", GREGORIAN).short_year
    assert not read_range("AD 77", GREGORIAN).short_year
    assert read_range("-44", GREGORIAN).minus


def test_a_date_far_from_the_rest_or_from_the_timescape_is_a_stray():
    def days(*years):
        return [GREGORIAN.to_day(year) for year in years]

    assert strays(days(1861, 1862, 3, 1864, 1865), GREGORIAN) == [2]
    assert strays(days(-3000, -500, 800, 1500, 1990), GREGORIAN) == []
    assert strays(days(300), GREGORIAN, tuple(days(1920, 2020))) == [0]
    assert strays(days(300, 1930, 1931, 1932), GREGORIAN, tuple(days(1, 2020))) == []


def test_english_dates_do_not_load_babel():
    code = (
        "import sys; from metanow.dates import *; read_range('May 1945 - 3 Jun 1946', JULIAN);"
        "sys.exit('babel' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize("calendar", [GREGORIAN, JULIAN], ids=["gregorian", "julian"])
def test_scrambled_dates_are_read_for_good_or_refused(calendar):
    chance = random.Random(14)
    forms = [typed for table in (RANGES, OTHER_FORMS, VAGUE, REFUSED) for typed, _ in rows(table)]
    pieces = [piece for form in forms for piece in form.replace("-", " - ").split()]
    pieces += [*"-–/.,:?'~0²٣\ue000", "9" * 30]
    read = 0
    for _ in range(4000):
        typed = chance.choice(["", " ", " "]).join(chance.choices(pieces, k=chance.randint(1, 5)))
        try:
            reading = read_range(typed, calendar)
        except MetanowError as refusal:
            assert refusal.code in ("bad_date", "ambiguous_date"), typed
            continue
        read += 1
        for date in filter(None, (reading.start, reading.end)):
            assert read_date(spoken(date, calendar), calendar) == date, typed
            assert reading.start.day <= last_day(date, calendar), typed
        again = read_range(spoken_range(reading.start, reading.end, calendar), calendar)
        assert (again.start, again.end) == (reading.start, reading.end), typed
    assert read > 400
