"""Cutting one line of a list into its date and its title. Each way gives both, or nothing."""

import re
from collections.abc import Sequence
from contextlib import suppress

from metanow.base.errors import MetanowError
from metanow.dates import Calendar, DateHints, split_line
from metanow.exchange.cells import without_markdown
from metanow.exchange.dating import looks_like_date, reading_of, says_not_known

MARK = re.compile(r"[,;\t|]|:(?!\d)|\s[-–—]+\s|—")
_FIRST_CELL = re.compile(r'"([^"]{1,100})"\s*[,;:]|\*\*([^*]{1,100}?)[\s:,–—-]*\*\*[\s:,–—-]*')
# Which comes first is settled later, for the whole list.
_ANY_ORDER = DateHints(order="day_first")
_BRACKETS_AT_END = re.compile(r"\(([^()]{1,100})\)\.?$")
# At a line's end, a number as short as that of "Apollo, 11" is no year.
_SURE_YEAR = re.compile(r"\d{3}|\d.*[^\W\d]|[^\W\d].*\d")
_LONGEST_DATE = 100


def date_first(line: str, calendar: Calendar) -> tuple[str, ...]:
    """Cut after the date. One that cannot be read is cut at a mark, and says why later."""
    if (first := _FIRST_CELL.match(line)) and line[first.end() :].strip():
        date = first[1] or first[2]
        if first[1] or looks_like_date(date, calendar, even_wrong=True):
            return date, without_markdown(line[first.end() :])
    line = without_markdown(line)
    with suppress(MetanowError):
        dated = split_line(line, calendar, _ANY_ORDER)
        return dated.date, dated.title
    marks = _marks(line)
    wrong = (
        m for m in marks[::-1] if looks_like_date(line[: m.start()], calendar, even_wrong=True)
    )
    cut = next(wrong, marks[0] if marks else None)
    return (line[: cut.start()], line[cut.end() :]) if cut else ()


def date_last(line: str, calendar: Calendar) -> tuple[str, ...]:
    """Cut "The flood (1931)" or "The flood - 3 May 1931" before the longest date that ends it."""
    line = without_markdown(line)
    marks = MARK.finditer(line, max(1, len(line) - _LONGEST_DATE))
    cuts = [(line[mark.end() :].strip(), line[: mark.start()]) for mark in marks]
    if found := _BRACKETS_AT_END.search(line, 1):
        cuts.insert(0, (found[1], line[: found.start()]))
    for date, title in cuts:
        is_date = _SURE_YEAR.search(date) and looks_like_date(date, calendar, even_wrong=True)
        if is_date or says_not_known(date):
            return date, title
    return ()


def date_under(line: str, headings: Sequence[str], calendar: Calendar) -> tuple[str, ...]:
    """Cut after the longest start that a heading makes a date of, such as "May 26 – June 4"."""
    line = without_markdown(line)
    for heading in reversed(headings):
        period = reading_of(heading, calendar)
        for mark in reversed(_marks(line)):
            reading = reading_of(date := f"{line[: mark.start()]} {heading}", calendar)
            # Under 1944, "28 Dec – 3 Jan" does not begin in 1943.
            if reading and period and reading.start.day >= period.start.day:
                return date, line[mark.end() :]
    return ()


def _marks(line: str) -> list[re.Match[str]]:
    return [mark for mark in MARK.finditer(line, 0, _LONGEST_DATE) if line[mark.end() :].strip()]
