"""Reading dates as people type them. What could be two dates is refused, never guessed."""

import re
import unicodedata
from datetime import date
from decimal import Decimal
from typing import Literal, NamedTuple

from metanow.base import limits
from metanow.base.errors import MetanowError
from metanow.base.names import quote
from metanow.dates.calendar import month_length, to_day
from metanow.dates.given import GivenDate, Precision
from metanow.dates.writing import MONTHS, spoken_year

Order = Literal["day_first", "month_first"]

_LONGEST = 100
_HELP = "Type it like 1977-08-01, 1 Aug 1977, May 1931, 1931 or 44 BCE."
_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—−", "-"))
_SCALES = {"thousand": 3, "million": 6, "billion": 9, "k": 3, "m": 6, "b": 9, "g": 9}
_MONTH_NUMBERS = {
    name.lower()[:length]: number for number, name in enumerate(MONTHS, 1) for length in (3, 4, 9)
}

_CIRCA = re.compile(r"^(?:~|circa|about|around|approx\.?|ca\.?|c\.|c(?=[ \d])) ?|(?<=\d) ?\?$")
_WEEKDAY = re.compile(r"^(?:mon|tue?s?|wed(?:nes)?|thur?s?|fri|sat(?:ur)?|sun)(?:day)?\.?,? ")
_TIME = re.compile(
    r"(?:(?<=\d)t|,? (?:at )?)\d\d?(?::\d\d(?::\d\d(?:\.\d+)?)?|(?= ?[ap]\.?m\.?$))"
    r"(?: ?[ap]\.?m\.?)?(?: ?(?:z|utc|gmt|[+-]\d\d(?::?\d\d)?))?"
)
_MINUS = re.compile(r"^-|(?<= )-(?=[\d,]+$)")
_BCE = re.compile(r"(?<![a-z])b\.? ?c\.?(?: ?e\.?)?(?![a-z])")
_CE = re.compile(r"(?<![a-z])(?:a\.? ?d|c\.? ?e)\.?(?![a-z])")
_THOUSANDS = re.compile(r"(?<![\d,])\d{1,3}(?:,\d{3})+(?![\d,])|^\d{1,3}(?: \d{3})+$")
_FILLER = re.compile(r"(?<=\d)(?:st|nd|rd|th)\b|\b(?:of|the)\b")
_DEEP = re.compile(r"(\d+(?:\.\d+)?) ?(?:(thousand|million|billion)(?: years)?( ago)?|([kmbg])y?a)")
_NAMED_MONTH = re.compile(r"(?:(\d+)[ ,./-]*)?([a-z]+)[ ,./-]*(\d+)(?:[ ,./-]+(\d+))?")
_THREE_NUMBERS = re.compile(r"(\d+) ?([-/. ]) ?(\d\d?) ?\2 ?(\d+)\.?")
_PACKED = re.compile(r"([12]\d{3})(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])")
_TWO_NUMBERS = re.compile(r"(\d+)([-/.])(\d+)")


class _Parts(NamedTuple):
    """A date's numbers as typed: the year has no sign yet."""

    year: int
    month: int = 1
    day: int = 1
    precision: Precision = "day"


class _UnreadableError(Exception):
    def __init__(self, reason: str, code: str = "bad_date") -> None:
        self.reason = reason
        self.code = code


def read_date(typed: object, order: Order | None = None) -> GivenDate:
    """Read text, a year as a number, or a date object. `order` settles forms like 3/4/1977."""
    if isinstance(typed, date):
        return GivenDate(to_day(typed.year, typed.month, typed.day))
    if isinstance(typed, float) and typed.is_integer():
        typed = int(typed)
    if isinstance(typed, bool) or not isinstance(typed, str | int):
        raise MetanowError("bad_date", f"{quote(typed)} is not a date. {_HELP}")
    try:
        return _read_text(str(typed), order)
    except _UnreadableError as fault:
        raise MetanowError(fault.code, f"{quote(typed)} {fault.reason}") from None


def tidy(text: str) -> str:
    """Lower the case, and even out the spaces and dashes that word processors put in."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(_DASHES).lower().split())


def _read_text(typed: str, order: Order | None) -> GivenDate:
    text = tidy(typed)
    if len(text) > _LONGEST:
        raise _UnreadableError(f"is too long to be a date. {_HELP}")
    text, circa = _CIRCA.subn("", text)
    text = _TIME.sub("", _WEEKDAY.sub("", text))
    text, bce = _BCE.subn(" ", text)
    text, ce = _CE.subn(" ", text)
    text = " ".join(_FILLER.sub("", text).split()).strip(" ,")
    if (text.count("-") == 1 and re.search("[a-z]", text)) or text.startswith("-"):
        text, minus = _MINUS.subn("", text)
        bce += minus
    if not (bce or ce):
        _check_year_is_plain(text)
    text = _THOUSANDS.sub(lambda digits: re.sub("[ ,]", "", digits[0]), text)
    if deep := _DEEP.fullmatch(text):
        number, scale, ago, short = deep.groups()
        years = Decimal(number).scaleb(_SCALES[scale or short])
        if years != int(years):
            raise _UnreadableError("is not a whole number of years. Round it to one.")
        text, bce = str(int(years)), bce or bool(ago or short)
    if bce + ce > 1:
        raise _UnreadableError("gives its era twice. Keep one of the minus, BCE and CE.")
    return _place(_split(text, order), bce=bool(bce), circa=bool(circa))


def _check_year_is_plain(text: str) -> None:
    """Refuse a number that would pass for a year, but more likely means something else."""
    if (named := re.fullmatch(r"([a-z]+)[ ,./-]*(\d\d?)", text)) and _could_be_day(named[2]):
        _month(named[1])
        raise _UnreadableError(
            f"has no year. Add one or, if you mean the year {int(named[2])}, add CE.",
            "ambiguous_date",
        )
    if packed := _PACKED.fullmatch(text):
        raise _UnreadableError(
            f"could be a day or a year. Write {'-'.join(packed.groups())} or {int(text):,}.",
            "ambiguous_date",
        )


def _split(text: str, order: Order | None) -> _Parts:
    if year := re.fullmatch(r"(\d+)(?:\.0)?", text):
        return _Parts(int(year[1]), precision="year")
    if decade := re.fullmatch(r"(\d*0)['’]?s", text):
        return _Parts(int(decade[1]), precision="decade")
    if numbers := _THREE_NUMBERS.fullmatch(text):
        return _three_numbers(numbers[1], numbers[2], numbers[3], numbers[4], order)
    if numbers := _TWO_NUMBERS.fullmatch(text):
        return _year_and_month(*numbers.groups())
    if named := re.fullmatch(r"(\d{3,})[ ,./-]*([a-z]+)\.?", text):
        return _Parts(int(named[1]), _month(named[2]), precision="month")
    if named := _NAMED_MONTH.fullmatch(text):
        return _named_month(*named.groups())
    raise _UnreadableError(f"is not a date. {_HELP}")


def _month(word: str) -> int:
    if word not in _MONTH_NUMBERS:
        raise _UnreadableError(f"is not a date: {quote(word)} is no month. {_HELP}")
    return _MONTH_NUMBERS[word]


def _could_be_day(digits: str) -> bool:
    return len(digits) <= 2 and int(digits) <= 31


def _named_month(before: str | None, word: str, after: str, last: str | None) -> _Parts:
    month = _month(word)
    if before and last:
        raise _UnreadableError(f"has one number too many. {_HELP}")
    if last:
        return _Parts(int(last), month, int(after))
    if not before:
        return _Parts(int(after), month, precision="month")
    if len(before) > 2 and _could_be_day(after):
        return _Parts(int(before), month, int(after))
    return _Parts(int(after), month, int(before))


def _year_and_month(first: str, mark: str, second: str) -> _Parts:
    if len(first) <= 2 < len(second) and (mark != "." or len(second) == 4):
        return _Parts(int(second), int(first), precision="month")
    if len(second) <= 2 and not _could_be_day(first) and (mark != "." or len(second) == 2):
        return _Parts(int(first), int(second), precision="month")
    if mark == "-" and len(second) == 2 and int(second) <= 12:
        return _Parts(int(first), int(second), precision="month")
    raise _UnreadableError(f"is not a whole date. {_HELP}")


def _three_numbers(first: str, mark: str, second: str, third: str, order: Order | None) -> _Parts:
    if not _could_be_day(first) or (mark == "-" and _could_be_day(third)):
        return _Parts(int(first), int(second), int(third))
    day_first = _Parts(int(third), int(second), int(first))
    month_first = _Parts(int(third), int(first), int(second))
    if day_first.day > 12 or day_first == month_first:
        return day_first
    if month_first.day > 12:
        return month_first
    if mark == ".":
        return day_first
    if order:
        return day_first if order == "day_first" else month_first
    if not (day_first.day and day_first.month):
        return day_first
    one, other = (f"{p.day} {MONTHS[p.month - 1]} {p.year}" for p in (day_first, month_first))
    raise _UnreadableError(
        f"could be {one} or {other}. Write the month as a word, or the year first.",
        "ambiguous_date",
    )


def _place(parts: _Parts, *, bce: bool, circa: bool) -> GivenDate:
    """Check the numbers against the calendar, and return the date that they name."""
    # A decade BCE counts down, so the 40s begin in 49.
    number = parts.year + 9 if bce and parts.precision == "decade" else parts.year
    if number == 0:
        raise _UnreadableError("is not a date: there is no year 0. After 1 BCE comes 1 CE.")
    if number > limits.YEARS:
        raise _UnreadableError("is out of reach: years go to 20 billion either way.")
    if not 1 <= parts.month <= 12:
        raise _UnreadableError(f"is not a date: there is no month {parts.month}. {_HELP}")
    year = 1 - number if bce else number
    length = month_length(year, parts.month)
    if not 1 <= parts.day <= length:
        month = f"{MONTHS[parts.month - 1]} {spoken_year(year)}"
        leap = " The leap years BCE are 1, 5, 9…" if bce and parts[1:3] == (2, 29) else ""
        raise _UnreadableError(f"is not a date: {month} has days 1 to {length}.{leap}")
    return GivenDate(to_day(year, parts.month, parts.day), parts.precision, circa)
