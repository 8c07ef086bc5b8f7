"""Where a line's date ends and its title begins."""

import pytest

from metanow import MetanowError
from metanow.dates import GREGORIAN, DateHints, split_line, spoken_reading

LINES = """
July 1-3, 1863: The battle => 1 Jul 1863 – 3 Jul 1863 | The battle
October 16–28, 1962 – The crisis => 16 Oct 1962 – 28 Oct 1962 | The crisis
1969-January 1983: The old network => 1969 – January 1983 | The old network
5000 years ago - The stones go up => 5000 years ago | The stones go up
12 ka - The ice goes => 12 ka | The ice goes
1929 March on the capital => 1929 | March on the capital
1914 August Weber enlists => 1914 | August Weber enlists
1929 March 3 men die => 1929 | March 3 men die
1929 March 3: A thaw => 3 Mar 1929 | A thaw
Aug 12, 1977 300 people die => 12 Aug 1977 | 300 people die
May 1945, 3 ships sail => May 1945 | 3 ships sail
1912 - 1500 people drown => 1912 | 1500 people drown
1912 - 2000 people drown => 1912 | 2000 people drown
1914 - 18 ships sink => 1914 | 18 ships sink
1914 - 1918 The war => 1914–1918 | The war
1914 - 1918 - The war => 1914–1918 | The war
1914—1918 war => 1914–1918 | war
1945 - Present for the queen => 1945 | Present for the queen
1945-present the peace => 1945 onwards | the peace
1977 AC Milan wins => 1977 | AC Milan wins
1931 ad campaign => 1931 | ad campaign
1931 BP is founded => 1931 | BP is founded
1931 million man march => 1931 | million man march
1931 C. S. Lewis writes => 1931 | C. S. Lewis writes
1977-08-01 13:05 landing => 1 Aug 1977 | landing
1977-08-01, 5pm tea is served => 1 Aug 1977 | 5pm tea is served
1969: 2001: A film => 1969 | 2001: A film
24 Aug 410 Rome is sacked => 24 Aug 410 CE | Rome is sacked
24 Aug 410 Goths sack Rome => 24 Aug 410 CE | Goths sack Rome
Aug 410 sack of Rome => August 410 CE | sack of Rome
25 Dec 800 Charlemagne is crowned => 25 Dec 800 CE | Charlemagne is crowned
August 24, 79 Vesuvius erupts => 24 Aug 79 CE | Vesuvius erupts
4 July 3000 Paris falls => 4 Jul 3000 | Paris falls
Aug 12, 300, people die => 12 Aug 300 CE | people die
5th century BC Athens rises => 5th century BCE | Athens rises
spring 1914 the plan => spring 1914 | the plan
1200ish the wall => c. 1200 | the wall
1931 - on 3 May it rains => 1931 | on 3 May it rains
1931-12 300 ships sink => December 1931 | 300 ships sink
May 1949 1984 is published => May 1949 | 1984 is published
8 Jun 1949 - 1984 is published => 8 Jun 1949 | 1984 is published
1931 R. Smith is born => 1931 | R. Smith is born
1 Jan 3000 Rome falls again => 1 Jan 3000 | Rome falls again
1931. The flood => 1931 | The flood
1931-The flood => 1931 | The flood
14 juillet 1789, la Bastille => 14 Jul 1789 | la Bastille
"""


@pytest.mark.parametrize("case", LINES.strip().splitlines())
def test_a_line_is_cut_where_its_date_ends(case):
    line, right = case.split(" => ")
    found = split_line(line, GREGORIAN)
    assert f"{spoken_reading(found.reading, GREGORIAN)} | {found.title}" == right


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("Aug 12, 300 people die", "has no year, unless that is 300"),
        ("Aug 12, 300 Spartans die", "has no year, unless that is 300"),
        ("12 Aug 300 Spartans die", "has no year, unless that is 300"),
        ("12 Aug 145 rebels hang", "has no year, unless that is 145"),
        ("Aug 12, 1500 people die", "has no year, unless that is 1500"),
        ("31 April 1977 rain", "days 1 to 30"),
        ("1977 April 31, rain", "days 1 to 30"),
        ("31 Apryl 1977, rain", "Did you mean “April”"),
        ("1918 - 1914: war", "before it starts"),
        ("1914 - 1918", "needs a date and then a few words"),
        ("August 1, 1977", "needs a date and then a few words"),
    ],
)
def test_a_doubtful_line_is_refused(line, reason):
    with pytest.raises(MetanowError, match=reason):
        split_line(line, GREGORIAN)


def test_a_year_near_the_present_is_not_in_doubt():
    hints = DateHints(present=GREGORIAN.to_day(320))
    assert split_line("Aug 12, 300 people die", GREGORIAN, hints).title == "people die"
