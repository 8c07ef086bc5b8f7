"""Ranges. Each end may leave out what the other says: 1914-18, 1-3 July 1863, 252-66 Mya."""

import re
from collections.abc import Iterator
from dataclasses import replace

from metanow.dates.grammar import vocabulary as words
from metanow.dates.grammar.forms import take_apart
from metanow.dates.grammar.names import CalendarNames
from metanow.dates.grammar.parts import DateHints, DateReading, NoFormError, Parts, UnreadableError
from metanow.dates.grammar.placing import has_short_year, place
from metanow.dates.periods import COUNTED_BACK_FROM, ORDINAL, last_day
from metanow.dates.writing import spoken

# How far a short year may reach into the next century: 1998-02 is a range, and 1931-05 is not.
_LONGEST_CARRY = 30


def read_two_ends(text: str, names: CalendarNames, hints: DateHints) -> DateReading:
    """Read marked text as a range, or raise the most telling reason why it is none."""
    fault: UnreadableError = NoFormError()
    opened = words.RANGE_OPENER.sub("", text)
    for left, mark, right in _splits(opened, between=opened != text):
        try:
            if words.NO_END.fullmatch(right):
                return _with_no_end(left, names, hints)
            return _between(left, mark, right, names, hints)
        except UnreadableError as error:
            if isinstance(fault, NoFormError) and not isinstance(error, NoFormError):
                fault = error
    if found := words.OPEN_RANGE.fullmatch(text):
        return _with_no_end(found[1] or found[2], names, hints)
    raise fault


def _splits(text: str, *, between: bool) -> Iterator[tuple[str, str, str]]:
    """Yield each way to cut the text in two, at the plainest marks first."""
    marks = sorted(words.RANGE_MARK.finditer(text), key=lambda mark: mark[0] in ("-", "/"))
    for found in marks:
        left, mark, right = text[: found.start()], found[0], text[found.end() :]
        if not left or (mark.strip() in ("and", "und", "et") and not between):
            continue
        # A mark that is also inside the dates must part two of a kind: 31-04-1977 is no range.
        if mark in ("-", "/", "–") and _inner(left, mark) != _inner(right, mark):
            continue
        yield left, mark.strip(), right


def _inner(text: str, mark: str) -> int:
    """Count the marks that stand between a date's numbers, or around its month."""
    return re.sub(r"\b(?:mid|pre|post|early|late)-|-(?=cent|ish)|j\.?-c", "", text)[1:].count(mark)


def _with_no_end(text: str, names: CalendarNames, hints: DateHints) -> DateReading:
    return replace(reading_of(take_apart(text, names, hints), names, hints), ongoing=True)


def reading_of(parts: Parts, names: CalendarNames, hints: DateHints) -> DateReading:
    calendar = names.calendar
    if hints.era and not (parts.era or parts.minus or parts.qualifier in COUNTED_BACK_FROM):
        parts = _in_hinted_era(parts, names, hints)
    return DateReading(
        place(parts, calendar, hints),
        time=parts.time,
        other=reading_of(parts.other, names, hints) if parts.other else None,
        short_year=has_short_year(parts, calendar),
        minus=parts.minus,
    )


def _in_hinted_era(parts: Parts, names: CalendarNames, hints: DateHints) -> Parts:
    """Give a year the era, or the unit such as Mya, that its column's header names."""
    model = take_apart(names.marked(f"1 {hints.era.casefold()}"), names, DateHints())
    return _counted_like(parts.other or parts if parts.precision == "decade" else parts, model)


def _counted_like(parts: Parts, model: Parts) -> Parts:
    """Return the parts with the model's era and unit, if they have none of their own."""
    if parts.era or parts.minus or parts.qualifier in COUNTED_BACK_FROM:
        return parts
    parts = replace(parts, era=model.era)
    if parts.precision != "year" or parts.qualifier:
        return parts
    back = model.qualifier if model.qualifier in COUNTED_BACK_FROM else ""
    return replace(
        parts, scale=parts.scale or model.scale, qualifier=back, sure_year=model.sure_year
    )


def _between(
    left: str, mark: str, right: str, names: CalendarNames, hints: DateHints
) -> DateReading:
    calendar = names.calendar
    last = take_apart(right, names, hints)
    first = _start_of_age(left, last) or take_apart(left, names, hints)
    if mark == "/" and first.month and first.year and _is_number(last) and first.year in left[-5:]:
        raise UnreadableError("gives two years for one date. Keep one.", "ambiguous_date")
    shares_year = not first.year
    first, last = _complete_days(first, last, left, names)
    first, last = _complete_years(first, last)
    start, end = reading_of(first, names, hints), reading_of(last, names, hints).start
    if shares_year and first.year == last.year and _wraps(first, last):
        # In "28 Dec - 3 Jan 1945", the start is in the year before.
        step = 1 if _is_bce(first) else -1
        start = reading_of(replace(first, year=str(int(first.year) + step)), names, hints)
    if start.start.day > last_day(end, calendar):
        ends = f"{spoken(end, calendar)}, before it starts, in {spoken(start.start, calendar)}"
        raise UnreadableError(f"ends in {ends}. Put the earlier date first.")
    reading = replace(start, end=end, other=None, minus=first.minus or last.minus)
    if last.other and _is_bce(last.other):
        return replace(reading, other=replace(reading, end=place(last.other, calendar, hints)))
    return reading


def _start_of_age(left: str, last: Parts) -> Parts | None:
    """Read a start that is no date without its end: "4.6-4 Ga", "3.4M-5000 BCE"."""
    if not (found := re.fullmatch(r"(c\.? ?|~)?(\d+(?:[.,]\d+)?) ?(bn|[kmbg])?", left)):
        return None
    circa, number, letter = bool(found[1]), found[2].replace(",", "."), found[3]
    if letter and (_is_bce(last) or last.qualifier in COUNTED_BACK_FROM):
        return Parts(number, scale=words.SCALES[letter], circa=circa)
    is_fraction = not letter and re.fullmatch(r"\d+\.\d+", number) and last.scale
    return Parts(number, circa=circa) if is_fraction else None


def _is_number(parts: Parts) -> bool:
    return parts.precision == "year" and parts.year.isdecimal() and not parts.scale


def _wraps(first: Parts, last: Parts) -> bool:
    if first.month and last.month:
        return first.month > last.month
    return first.qualifier in ("autumn", "winter") and last.qualifier in ("spring", "summer")


def _complete_days(
    first: Parts, last: Parts, left: str, names: CalendarNames
) -> tuple[Parts, Parts]:
    """Share out the month and the year, and settle which bare numbers are days."""
    if _is_number(first) and len(first.year) <= 2 and last.month and not first.era:
        if last.day is None:
            raise NoFormError
        first = replace(first, year="", day=int(first.year), precision="day")
    ends_in_day = first.day is not None and not left.rstrip(".").endswith(first.year or " ")
    if _is_number(last) and ends_in_day and names.could_be_day(last.year) and not last.era:
        last = replace(last, year="", day=int(last.year), precision="day")
    if not first.year and first.day is not None:
        if last.precision in ORDINAL and first.month is None:
            return replace(first, year=str(first.day), day=None, precision=last.precision), last
        if last.day is None and last.era and first.month:
            # "Aug 12 - Jan 19 CE"
            return replace(first, year=str(first.day), day=None, precision="month"), last
    if first.day is not None and last.day is not None:
        first, last = (
            replace(p, month=p.month or q.month) for p, q in ((first, last), (last, first))
        )
    if not first.year and first.month is None and first.day is None:
        # "early to mid 1920s"
        first = replace(first, month=last.month, precision=last.precision)
    if _is_number(first) and last.precision in ORDINAL and len(first.year) <= 2:
        first = replace(first, precision=last.precision)
    return _with_year_of(first, last), _with_year_of(last, first)


def _with_year_of(parts: Parts, other: Parts) -> Parts:
    if parts.year or (other.precision in ORDINAL and parts.precision not in ORDINAL):
        return parts
    return replace(
        parts, year=other.year, era=other.era, minus=other.minus, sure_year=other.sure_year
    )


def _complete_years(first: Parts, last: Parts) -> tuple[Parts, Parts]:
    """Share out the era, and fill in the digits that the second year leaves out."""
    if not (first.year and last.year):
        return first, last
    if first.precision == last.precision == "hundreds" and first.year != last.year:
        first, last = replace(first, sure_year=True), replace(last, sure_year=True)
    first = _counted_like(first, last)
    if first.era and not first.era.backwards and not last.minus:
        last = _counted_like(last, first)
    if (
        _is_bce(first)
        and first.era
        and not (last.era or last.minus or last.qualifier in COUNTED_BACK_FROM)
    ):
        # "44 BC - 14" may end on either side of year 1.
        raise UnreadableError("gives an era for its start only. Give both.", "ambiguous_date")
    plain = not (first.minus or last.minus or first.scale or last.scale)
    if not plain or first.era != last.era or len(last.year) >= len(first.year):
        return first, last
    if first.precision in ORDINAL or first.qualifier in COUNTED_BACK_FROM:
        return first, last
    if _is_bce(first):
        return first, _end_bce(first, last)
    return first, replace(last, year=_carried(first.year, last.year))


def _is_bce(parts: Parts) -> bool:
    return parts.minus or bool(parts.era and parts.era.backwards)


def _end_bce(first: Parts, last: Parts) -> Parts:
    """Return the end of "480-79 BC", which is 479, or of "146-27 BC", which is more likely 27."""
    filled = replace(last, year=first.year[: -len(last.year)] + last.year)
    if len(last.year) > 2 or not (_is_number(first) and _is_number(last)):
        return last
    years = int(first.year) - int(filled.year)
    if years <= 0:
        return last
    if years == 1 or last.year.startswith("0"):
        return filled
    return replace(last, other=filled)


def _carried(whole: str, short: str) -> str:
    """Return the year that "18" stands for after "1914"."""
    if not (whole + short).isdecimal() or (len(short) > 2 and len(whole) < 5):
        return short
    size = 10 ** len(short)
    year = int(whole) // size * size + int(short)
    if year <= int(whole) and size > 10 and year + size - int(whole) <= _LONGEST_CARRY:
        year += size
    return str(year).zfill(len(whole))
