"""Choosing the columns that hold an event's date."""

import re
from collections.abc import Callable, Iterator, Mapping

from metanow.dates import DateReading, last_day
from metanow.exchange.dating import looks_like_date, reading_of
from metanow.exchange.sheet import ROWS_SAMPLED, Columns, Sheet

_PARTS_OF = {"date": ("year", "month", "day"), "end": ("end_year", "end_month", "end_day")}
# Such a column holds dates, but not the event's own.
_ANOTHER_DATE = re.compile(
    r"(?<![a-z])end|End|END|(?i:until|finish|creat|updat|modif|edit|access|retriev|added)"
)
# Only its dates tell such a column from a letter's sender.
_FROM = re.compile(r"from|since|von|desde", re.I)
_AGREEMENT = 0.8


def settle_dates(
    sheet: Sheet, columns: Columns, chosen: Mapping[str, int | None], named: list[int]
) -> None:
    """`named` are the columns whose headers say "date", the likeliest first."""
    of = columns.of
    if chosen.get("year") is not None and chosen.get("date") is None:
        of.pop("date", None)
    elif chosen.get("date") is None:
        columns.could_be_date = _settle_date(sheet, columns, [] if "date" in chosen else named)
        if "date" not in of and "year" in of and "month" not in of and "date" not in chosen:
            _find_exact_date(sheet, columns)
        if sheet.has_columns and not chosen.keys() & {"date", "month", "day"}:
            _find_rest_of_date(sheet, columns)
    if "date" in of and "year" in of and _agree(sheet, of["date"], of["year"], _overlap):
        columns.further["date"] = [of["year"]]
    for whole, parts in _PARTS_OF.items():
        if whole in of or parts[0] not in of:
            for part in parts:
                of.pop(part, None)


def holds_dates(sheet: Sheet, column: int, *, even_wrong: bool = True) -> bool:
    if all(re.fullmatch(r"[012]?\d|3[01]", cell) for cell in sheet.sample(column)):
        return False
    return sheet.mostly(
        column, lambda it: looks_like_date(it, sheet.calendar, even_wrong=even_wrong)
    )


def _settle_date(sheet: Sheet, columns: Columns, named: list[int]) -> list[int]:
    """Put the date's column in `of` if only one can be it. Otherwise return those that can."""
    of = columns.of
    of.pop("date", None)
    has_years = "year" in of and sheet.sample(of["year"])
    rivals = [column for column in named if holds_dates(sheet, column, even_wrong=not has_years)]
    if has_years:
        # Beside a year, "Date" may be the rest of one: "1 Aug", or just the day of the month.
        if named and not rivals:
            of.setdefault("day" if "month" in of else "month", named[0])
        if not all(_agree(sheet, column, of["year"], _overlap) for column in rivals):
            rivals.append(of.pop("year"))
    else:
        if "year" not in of:
            of.pop("day", None)
        rivals = rivals or named[:1] or _dates_by_content(sheet, columns)
    distinct: list[int] = []
    for column in rivals:
        if not any(_agree(sheet, earlier, column, _same_day) for earlier in distinct):
            distinct.append(column)
    if len(distinct) > 1:
        of.pop("year", None)
        return sorted(distinct)
    if distinct:
        of["date"] = distinct[0]
    return []


def _find_exact_date(sheet: Sheet, columns: Columns) -> None:
    """Beside a year, a column such as "Exact Date" may say the same more closely."""
    exact = [
        column
        for column in columns.free(sheet)
        if re.search("dat[eu]|fecha", header := sheet.headers[column], re.I)
        and not _ANOTHER_DATE.search(header)
        and holds_dates(sheet, column, even_wrong=False)
        and _agree(sheet, column, columns.of["year"], _overlap)
    ]
    if len(exact) == 1:
        columns.of["date"] = exact[0]


def _find_rest_of_date(sheet: Sheet, columns: Columns) -> None:
    """Beside a column of years, one that holds "28 June" completes them, whatever its header."""
    of = columns.of
    years = of.get("date", of.get("year"))
    if years is None or "month" in of or not sheet.mostly(years, str.isdecimal):
        return

    def lacks_only_its_year(cell: str) -> bool:
        reading = reading_of(f"{cell} 2000", sheet.calendar)
        return reading is not None and reading.start.precision in ("day", "month")

    for column in [of["day"]] if "day" in of else columns.free(sheet):
        if sheet.mostly(column, lacks_only_its_year) and not holds_dates(sheet, column):
            of.pop("date", None)
            of.pop("day", None)
            of.update(year=years, month=column)
            return


def _agree(
    sheet: Sheet, one: int, other: int, alike: Callable[[Sheet, DateReading, DateReading], bool]
) -> bool:
    """Say whether two columns are alike in nearly all the rows where both can be read."""

    def readings(cell: str) -> Iterator[DateReading]:
        both = (reading_of(cell, sheet.calendar, it) for it in ("day_first", "month_first"))
        return filter(None, both)

    verdicts = []
    for row in sheet.rows[:ROWS_SAMPLED]:
        ones, others = (list(readings(sheet.clean(row.cell(column)))) for column in (one, other))
        if ones and others:
            verdicts.append(any(alike(sheet, a, b) for a in ones for b in others))
    return bool(verdicts) and sum(verdicts) >= _AGREEMENT * len(verdicts)


def _same_day(sheet: Sheet, one: DateReading, other: DateReading) -> bool:
    return one.start.day == other.start.day


def _overlap(sheet: Sheet, one: DateReading, other: DateReading) -> bool:
    ends = (last_day(it.end or it.start, sheet.calendar) for it in (one, other))
    return max(one.start.day, other.start.day) <= min(ends)


def _dates_by_content(sheet: Sheet, columns: Columns) -> list[int]:
    """Any number could be a year, so columns of bare numbers count only when no other does."""
    dated = [column for column in columns.free(sheet) if holds_dates(sheet, column)]
    if opening := [it for it in dated if _FROM.fullmatch(sheet.headers[it])]:
        return opening
    likely = [
        column
        for column in dated
        if re.search("date|year", sheet.headers[column], re.I)
        or not all(re.fullmatch(r"-?[\d,]+(?:\.\d+)?", cell) for cell in sheet.sample(column))
    ]
    own = [column for column in likely if not _ANOTHER_DATE.search(sheet.headers[column])]
    return own if len(own) == 1 else likely or dated
