"""Finding where a line's date ends and its title begins: "July 1-3, 1863: The battle"."""

import re
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from metanow.base.errors import MetanowError
from metanow.base.names import quote
from metanow.dates.calendar import Calendar
from metanow.dates.grammar.names import ERA_MARK, MONTH_MARK, names_of, tidy
from metanow.dates.grammar.parts import DateHints, DateReading, NoFormError, UnreadableError
from metanow.dates.grammar.patterns import pattern
from metanow.dates.grammar.vocabulary import LETTER
from metanow.dates.reading import NO_HINTS, read_range, read_text, refusal
from metanow.dates.writing import example_year, spoken

_LONGEST_DATE = 120
_MOST_CUTS = 16
_NEAR_YEARS = 150
_LONGEST_LIKELY_RANGE = 20

# A mark is not the comma of 66,000,000, nor the colon of 13:05. A final one is in no date.
_CUT = pattern(
    r"(?P<final>\s*(?:[;\t|]|:(?!\d))\s*)|(?P<mark>\s+[-–—]+\s+|—|\s*,(?!\d{3}\b)\s*)"
    rf"|(?<=\d{{3}})(?:\.\s+|\s*[-–]\s*(?={LETTER}))|\s+"
)
_PLAIN = pattern(r"([1-9]\d{3}(?:-\d\d-\d\d)?)\s*(?:[;\t|]|:(?!\d))\s*(\S[\s\S]*)")
_UNIT_AT_END = pattern(
    r"(?:\d'?s|\dxx?|\?|ish|\bago|(?<![a-z])(?:[kmbg]ya|ka|bp)|[年月日]|century|millennium|siecle"
    r"|jahrhundert|[-–] ?(?:present|now|today)|\d ?[ap]\.?m\.?|\d ?(?:z|utc|gmt)|[])])$"
)
# After a recent year, these more likely begin a title: "1977 AC Milan wins".
_FALSE_ERA = pattern(r"(?:1\d|20)\d\d (?:ad|(?i:[adnv]c|ne|uz|bp))$")
_COUNTED = pattern(
    r"(?:people|persons|men|women|children|soldiers|troops|workers|ships|dead|killed|die|died)\b"
)
_NEVER_COUNTED = pattern(r"(?:the|an?|at|in|on|to|after|before|during|now|we|they)\b")
_SECOND_LONG_NUMBER = pattern(r"\d{4}[-/.\d]* \d{3,}$")
_DAY_AFTER_YEAR = pattern(r"\d{3}.* \d\d?$")
_NUMBER_AT_END = pattern(r"(.*[^\d, ].*?)[, ]+(\d+(?:,\d{3})*)")


@dataclass(frozen=True)
class DatedLine:
    date: str
    """The date as it was typed."""
    title: str
    reading: DateReading


class _Cut(NamedTuple):
    date: str
    title: str
    marked: bool
    """Made at a comma, a colon, a dash or the like, and not at a mere space."""


class _Fault(NamedTuple):
    date: str
    error: UnreadableError

    @property
    def is_mistake(self) -> bool:
        """A shorter date would only hide it: "31 April 1977" is not the year 31."""
        return not isinstance(self.error, NoFormError)


def split_line(line: str, calendar: Calendar, hints: DateHints = NO_HINTS) -> DatedLine:
    """Cut a line after the longest date that it surely starts with."""
    line = line.strip()
    if plain := _PLAIN.fullmatch(line):
        return DatedLine(plain[1], plain[2], read_range(plain[1], calendar, hints))
    cuts = _cuts(line)
    marked = _longest_date([cut for cut in cuts if cut.marked], calendar, hints)
    spaced = [cut for cut in cuts if not cut.marked and _may_end_date(cut, calendar)]
    if isinstance(marked, DatedLine):
        found = _range_past(marked, spaced, calendar, hints) or marked
        if any(map(str.isalpha, found.title)) or not _is_date(line, calendar, hints):
            return found
    elif not _is_date(line, calendar, hints):
        if marked and marked.is_mistake:
            spaced = [cut for cut in spaced if len(cut.date) > len(marked.date)]
        unmarked = _longest_date(spaced, calendar, hints)
        if isinstance(unmarked, DatedLine):
            return _checked(unmarked, calendar, hints)
        if fault := unmarked or marked:
            raise refusal(fault.date, fault.error, calendar, hints)
    example = f"{example_year(calendar, hints.present)}, the flood"
    raise MetanowError(
        "bad_field", f"{quote(line)} needs a date and then a few words. Type it like: {example}."
    )


def _cuts(line: str) -> list[_Cut]:
    """Return the places where the date might end, the last first."""
    cuts = []
    for mark in islice(_CUT.finditer(line, 0, _LONGEST_DATE), _MOST_CUTS):
        if title := line[mark.end() :].strip():
            cuts.append(_Cut(line[: mark.start()], title, marked=bool(mark.lastgroup)))
        if mark["final"]:
            break
    return cuts[::-1]


def _longest_date(
    cuts: list[_Cut], calendar: Calendar, hints: DateHints
) -> DatedLine | _Fault | None:
    """Return the line as the first cut that makes a date parts it, or else what was wrong."""
    fault = None
    for cut in cuts:
        try:
            return DatedLine(cut.date, cut.title, read_text(cut.date, calendar, hints))
        except UnreadableError as error:
            if (found := _Fault(cut.date, error)).is_mistake:
                return found
            fault = found if cut.marked else fault
    return fault


def _is_date(text: str, calendar: Calendar, hints: DateHints) -> bool:
    try:
        read_text(text, calendar, hints)
    except UnreadableError:
        return False
    return True


def _may_end_date(cut: _Cut, calendar: Calendar) -> bool:
    """With only a space to go by, a date ends in a number, an era or a unit, and never in a month.

    So "1929 March on the capital" keeps its title whole.
    """
    names = names_of(calendar)
    text = names.marked(tidy(cut.date))
    if text.isdecimal() and len(text) <= 2:
        # In "15 Thwa 212 rain" it is a day. On Earth, hardly any year is so short.
        title = names.marked(tidy(cut.title[:_LONGEST_DATE]))
        return not (calendar.earthly or re.match(rf"{MONTH_MARK}|\D{{1,30}} -?\d", title))
    if calendar.earthly and _FALSE_ERA.search(cut.date):
        return False
    if _SECOND_LONG_NUMBER.search(text) or (
        _DAY_AFTER_YEAR.match(text) and _COUNTED.match(cut.title)
    ):
        return False
    if cut.date.endswith(" r."):  # Polish for "year", unlike the initial R.
        return True
    return text[-1:].isdigit() or bool(re.match(ERA_MARK, text[-1:]) or _UNIT_AT_END.search(text))


def _range_past(
    marked: DatedLine, spaced: list[_Cut], calendar: Calendar, hints: DateHints
) -> DatedLine | None:
    """Read on past a dash in "1914 - 1918 The war", but not in "1912 - 1500 people drown"."""
    longer = [cut for cut in spaced if len(cut.date) > len(marked.date)]
    found = _longest_date(longer, calendar, hints)
    if not (isinstance(found, DatedLine) and (end := found.reading.end)):
        return None
    rest = found.date[len(marked.date) :].strip(" -–—")
    if not rest.replace(",", "").isdecimal():
        has_year = re.search(r"\d{3}|\D$", rest)
        return found if has_year and not _NEVER_COUNTED.match(rest) else None
    if found.reading.start.precision != "year":
        return None
    years = calendar.year_of(end.day) - calendar.year_of(found.reading.start.day)
    likely = years <= _LONGEST_LIKELY_RANGE or not _reads_as_count(rest, found.title)
    in_full = len(rest) >= len(str(calendar.year_of(end.day)))
    return found if likely and in_full and not _COUNTED.match(found.title) else None


def _reads_as_count(number: str, title: str) -> bool:
    if _NEVER_COUNTED.match(title.lower()):
        return False
    return title[0].islower() or _starts_with_plural(title) or number.endswith("00")


def _starts_with_plural(title: str) -> bool:
    first = title.split()[0]
    return first.endswith("s") and not first.endswith(("is", "ss", "us"))


def _surely_counts(number: str, title: str) -> bool:
    """Tell "45 rebels" and "300 Spartans" from "410 Goths" and "800 Charlemagne"."""
    likely = title[0].islower() or number.endswith("00")
    return bool(_COUNTED.match(title)) or (likely and _starts_with_plural(title))


def _checked(line: DatedLine, calendar: Calendar, hints: DateHints) -> DatedLine:
    """Refuse "Aug 12, 300 people die", where the year may be the title's first word."""
    date = line.reading.end or line.reading.start
    found = _NUMBER_AT_END.fullmatch(line.date)
    if not found or date.precision not in ("day", "month") or re.search(r"\d{3}", found[1]):
        return line
    year, number = calendar.year_of(date.day), found[2]
    if hints.present is not None and abs(year - calendar.year_of(hints.present)) <= _NEAR_YEARS:
        return line
    if calendar.earthly and not 1000 <= year < 10_000:
        # A comma may be the end of a date with no year. Without one, "24 Aug 410" is most likely.
        after_comma = "," in line.date[len(found[1]) : found.start(2)]
        doubtful = (_reads_as_count if after_comma else _surely_counts)(number, line.title)
    else:
        plural = year > 2500 and _starts_with_plural(line.title)
        doubtful = number.endswith("00") and bool(plural or _COUNTED.match(line.title))
    if doubtful:
        raise MetanowError(
            "ambiguous_date",
            f"{quote(found[1])} has no year, unless that is {number}. Add the year or, if you "
            f"mean {spoken(date, calendar)}, put a comma after it.",
        )
    return line
