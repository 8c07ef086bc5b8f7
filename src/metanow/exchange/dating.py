"""Dates as files hold them: in parts, as ranges, and in an order that a column settles."""

import re
from collections.abc import Iterable
from decimal import Decimal

from metanow.base.errors import MetanowError
from metanow.base.names import quote
from metanow.dates import GREGORIAN, DateHints, GivenDate, Order, read_range, to_civil
from metanow.dates.earth_only import MONTHS
from metanow.dates.grammar.names import tidy

MINUSES = ("-", "−", "–")

_EITHER_ORDER = re.compile(r"(?<![\d/-])(\d\d?) ?(?:/ ?(\d\d?) ?/ ?\d|-(\d\d?)-\d{3})")
_ERA = re.compile(r"(?<![a-z])(?:b\.?c\.?(?:e\.?)?|a\.?d\.?|c\.?e\.?|[kmbg]ya)(?![a-z])", re.I)
_SPREADSHEET_NUMBER = re.compile(r"-?\d+(?:[.,]0{1,2}|(?:[.,]\d+)?e\+?\d\d?)", re.I)
_MONTH_STARTS = "|".join(month[:3].lower() for month in MONTHS)
_WRONG_NUMBERS = re.compile(
    r"-?\d+([-/.])\d\d?\1\d+|(?:\d\d?\w{0,2} (?:of )?)?"
    rf"(?:{_MONTH_STARTS})[a-z]{{0,6}}\.? (?:\d\d?\w{{0,2}},? )?\d+"
)


def era_in(text: str) -> str:
    """Return the "BCE", "AD" or "Mya" that a header or a cell holds."""
    found = _ERA.findall(text)
    return found[0] if len(found) == 1 else ""


def with_era(typed: str, era: str) -> str:
    if not (typed and era) or _ERA.search(typed) or typed.startswith(MINUSES):
        return typed
    return f"{typed} {era}"


def read_period(typed: str, order: Order | None = None) -> tuple[GivenDate, GivenDate | None]:
    """Read a date, or a range such as "1914–1918"."""
    if re.fullmatch(r"\d{5,}(?:[.,]\d+)?", typed):
        raise MetanowError(
            "bad_date",
            f"{quote(typed)} may be a spreadsheet’s own number for a day. Format the column as "
            "dates or, if it is a year, put CE after it.",
        )
    reading = read_range(typed, GREGORIAN, DateHints(order))
    return reading.start, reading.end


def looks_like_date(typed: str, *, even_wrong: bool = False) -> bool:
    """Say whether it reads as a date or, with `even_wrong`, is one like 31 April 1977."""
    try:
        first, last = read_period(typed.strip(), "day_first")
    except MetanowError:
        return even_wrong and bool(_WRONG_NUMBERS.fullmatch(tidy(typed)))
    return last is None or first.day <= last.last_day


def orders_shown(cells: Iterable[str]) -> dict[Order, str]:
    """Return each order that some cell can only be in, with the first such cell."""
    shown: dict[Order, str] = {}
    for cell in cells:
        for first, slashed, dashed in _EITHER_ORDER.findall(cell):
            one, other = int(first), int(slashed or dashed)
            if other <= 12 < one <= 31:
                shown.setdefault("day_first", cell)
            elif one <= 12 < other <= 31:
                shown.setdefault("month_first", cell)
    return shown


def joined_date(year: str, month: str = "", day: str = "", era: str = "") -> str:
    """Write a date that came in parts as one text, with nothing rolled over or rounded."""
    year, month, day = map(_whole, (year, month, day))
    if not year:
        if month or day:
            raise MetanowError("bad_date", "It has a month or a day, but no year. Add the year.")
        return ""
    year = with_era(year, era)
    if not month:
        if day:
            raise MetanowError("bad_date", "It has a day, but no month. Add the month.")
        return f"{year} CE" if re.fullmatch(r"\d{5,}", year) else year
    if month.isdecimal():
        if not 1 <= int(month[:9]) <= len(MONTHS):
            raise MetanowError("bad_date", f"There is no month {quote(month)}. Use 1 to 12.")
        month = MONTHS[int(month) - 1][:3]
    # The minus stays in front, so that the import can say how it read it.
    sign, digits = ("-", year[1:]) if year.startswith(MINUSES) else ("", year)
    return f"{sign}{day} {month} {digits}" if day else f"{sign}{month} {digits}"


def _whole(part: str) -> str:
    """Undo what a spreadsheet does to a whole number: 1931.0, or -1.38E+10."""
    if len(part) < 30 and _SPREADSHEET_NUMBER.fullmatch(part):
        number = Decimal(part.replace(",", "."))
        return str(int(number)) if number == int(number) else part
    return part


def signed_parts(date: GivenDate) -> tuple[int, ...]:
    """Return the year, with 44 BCE as -44, and the month and the day as far as they were given."""
    year, month, day = to_civil(date.day)
    length = {"day": 3, "month": 2}.get(date.precision, 1)
    return (year if year > 0 else year - 1, month, day)[:length]
