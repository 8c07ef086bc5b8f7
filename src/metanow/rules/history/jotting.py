"""Reading an event from one line: "1931, the flood"."""

import re
from contextlib import suppress

from metanow.base.errors import MetanowError
from metanow.base.names import quote
from metanow.base.words import sentence
from metanow.dates import GivenDate, read_date

LONGEST_DATE = 80
DATE_MARK = re.compile(r",(?!\d{3}\b)|[;\t|]|:(?!\d)|\s[-–—]\s|—")
"""What may part a date from its title: not the comma of 66,000,000, nor the colon of 13:05."""

_SPACE = re.compile(" ")
# With no comma to go by, a date must end as one does and have an unmistakable year. Otherwise
# "31 April 1977 rain" would quietly become an event of the year 31.
_ENDING = re.compile(r"(\d|\ds|\b(bce?|ce|ad|mya))$", re.IGNORECASE)
_YEAR = re.compile(r"\d{3}|\b(bce?|ce|ad|mya)\b", re.IGNORECASE)


def read_jotting(line: str) -> tuple[GivenDate, str]:
    """Split a line into a date and a title. The longest date wins, since one may hold a comma."""
    line = " ".join(line.split())
    marks = list(DATE_MARK.finditer(line, 0, LONGEST_DATE))
    spaces = [
        space
        for space in _SPACE.finditer(line, 0, LONGEST_DATE)
        if _ENDING.search(line, 0, space.start()) and _YEAR.search(line, 0, space.start())
    ]
    for split in (*reversed(marks), *reversed(spaces)):
        with suppress(MetanowError):
            date = read_date(line[: split.start()])
            if title := line[split.end() :].strip():
                return date, sentence(title)
    if marks:
        # Let the date say what is wrong with it, if anything is.
        read_date(line[: marks[0].start()])
    raise MetanowError(
        "bad_field",
        f"{quote(line)} needs a date and then a few words. Type it like: 1931, the flood.",
    )
