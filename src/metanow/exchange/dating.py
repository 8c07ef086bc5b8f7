"""Dates as tables hold them: in parts, beside a time, and in an order that a column settles."""

import re
from collections.abc import Iterable
from decimal import Decimal

from metanow.base.errors import MetanowError
from metanow.base.names import quote
from metanow.dates import Calendar, DateHints, DateReading, Order, read_range

_MINUSES = ("-", "−", "–")
_LONGEST_DATE = 100
_EITHER_ORDER = re.compile(
    r"(?<![\d/-])(\d\d?) ?(?:/ ?(\d\d?) ?/ ?\d|-(\d\d?)-\d{3})",
)
_SPREADSHEET_NUMBER = re.compile(r"-?\d+(?:[.,]0{1,2}|(?:[.,]\d+)?e\+?\d\d?)", re.I)
_CITATIONS = re.compile(r"(?<=[\w.])(?:\[(?:\d{1,3}|[a-z]|note \d{1,3})\]){1,9}$")
_SMALL_NUMBER = re.compile(r"(?<!\d)\d\d?(?!\d)")
_NOT_KNOWN = re.compile(
    r"[(\[]?(?:\?+|(?:date )?(?:unknown|uncertain)|unk|undated|no date|[ns]\.? ?d|tb[acd]"
    r"|unbekannt|inconnue?|desconocid[ao])[.?]?[)\]]?",
    re.I,
)


def says_not_known(cell: str) -> bool:
    """Say whether a cell has "?", "unknown", "TBD" or the like in place of a date."""
    return bool(_NOT_KNOWN.fullmatch(cell))


def read_cell_date(typed: str, calendar: Calendar, hints: DateHints) -> DateReading:
    if typed.endswith("]"):
        typed = _CITATIONS.sub("", typed)
    if calendar.earthly and re.fullmatch(r"\d{5,}(?:[.,]\d+)?", typed) and not hints.era:
        raise MetanowError(
            "bad_date",
            f"{quote(typed)} may be a spreadsheet’s own number for a day. Format the column as "
            "dates or, if it is a year, put CE after it.",
        )
    return read_range(typed, calendar, hints)


def reading_of(typed: str, calendar: Calendar, order: Order = "day_first") -> DateReading | None:
    """Read a cell that may be no date at all, to learn what its column holds."""
    if len(typed) > _LONGEST_DATE:
        return None
    try:
        return read_cell_date(typed.strip(), calendar, DateHints(order=order))
    except MetanowError:
        return None


def looks_like_date(typed: str, calendar: Calendar, *, even_wrong: bool = False) -> bool:
    """Say whether it reads as a date or, with `even_wrong`, is one like 31 April 1977."""
    if reading_of(typed, calendar):
        return True
    return even_wrong and reading_of(_SMALL_NUMBER.sub("1", typed), calendar) is not None


def time_of_day(typed: str, calendar: Calendar) -> int | None:
    """Return the seconds after midnight of a cell such as "8:30 pm"."""
    reading = reading_of(f"2000-01-01 {typed}", calendar) if typed else None
    return reading.time if reading else None


def orders_shown(cells: Iterable[str], calendar: Calendar) -> dict[Order, str]:
    """Return each order that some cell can only be in, with the first such cell."""
    months = len(_numbered_months(calendar))
    shown: dict[Order, str] = {}
    for cell in cells:
        for first, slashed, dashed in _EITHER_ORDER.findall(cell):
            one, other = int(first), int(slashed or dashed)
            if min(one, other) <= months < max(one, other):
                order: Order = "day_first" if one > other else "month_first"
                if order not in shown and reading_of(cell, calendar, order):
                    shown[order] = cell
    return shown


def joined_date(calendar: Calendar, year: str, month: str = "", day: str = "") -> str:
    """Write a date that came in parts as one text, with nothing rolled over or rounded."""
    year, month, day = map(_whole, (year, month, day))
    month, day = (part if part.strip("0") else "" for part in (month, day))
    if not year:
        if month or day:
            raise MetanowError("bad_date", "It has a month or a day, but no year. Add the year.")
        return ""
    if not month:
        if day:
            raise MetanowError("bad_date", "It has a day, but no month. Add the month.")
        return f"{int(year):,}" if re.fullmatch(r"\d{5,30}", year) else year
    if month.isdecimal():
        names = _numbered_months(calendar)
        if not 1 <= int(month[:9]) <= len(names):
            raise MetanowError(
                "bad_date", f"There is no month {quote(month)}. Use 1 to {len(names)}."
            )
        month = names[int(month) - 1][: 3 if calendar.earthly else None]
    if not calendar.earthly:
        return f"{day} {month} {year}".strip()
    # "May 12" alone would be a day with no year.
    if not day and re.fullmatch(r"\d\d?", year):
        year = year.zfill(4)
    sign, digits = ("-", year[1:]) if year.startswith(_MINUSES) else ("", year)
    return f"{sign}{day} {month} {digits}" if day else f"{sign}{month} {digits}"


def _numbered_months(calendar: Calendar) -> list[str]:
    return [month.name for month in calendar.months if not month.festival]


def _whole(part: str) -> str:
    """Undo what a spreadsheet does to a whole number: 1931.0, or -1.38E+10."""
    if len(part) < 30 and _SPREADSHEET_NUMBER.fullmatch(part):
        number = Decimal(part.replace(",", "."))
        return str(int(number)) if number == int(number) else part
    return part
