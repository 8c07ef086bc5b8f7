"""Taking one date's text apart. What could be two dates is refused, never guessed."""

import re
from collections.abc import Callable
from dataclasses import replace

from metanow.dates.given import Precision, Qualifier
from metanow.dates.grammar import vocabulary as words
from metanow.dates.grammar.names import MONTH_MARK, CalendarNames
from metanow.dates.grammar.parts import DateHints, NoFormError, Parts, UnreadableError
from metanow.dates.grammar.patterns import pattern
from metanow.dates.grammar.surroundings import ERA, DateText
from metanow.dates.grammar.vocabulary import LETTER

_WORD_AFTER_YEAR = pattern(rf"(.*\d)(s?) ?({LETTER}(?:{LETTER}|[ .'])*)")
_NAME = rf"({MONTH_MARK}|{LETTER}+(?:[ '-]{LETTER}+)*)"
_GAP = "[ ,./-]*"
_COUNT = r"(\d+|[a-z]+(?:-[a-z]+)?)"
_LAST_CENTURY_AS_C = 21
_DECADES_WITH_QUERY = range(100, 203)


Form = Callable[[DateText, re.Match[str]], Parts | None]
_FORMS: list[tuple[re.Pattern[str], Form]] = []


def _form(source: str) -> Callable[[Form], Form]:
    """List a way of writing a date. They are tried in order, and one passes by returning None."""

    def add(form: Form) -> Form:
        _FORMS.append((pattern(source), form))
        return form

    return add


def take_apart(marked: str, names: CalendarNames, hints: DateHints) -> Parts:
    """Return the parts of one date, which may lack its year or its month."""
    try:
        return _by_first_form(DateText(marked, names, hints))
    except NoFormError as fault:
        loose = _WORD_AFTER_YEAR.fullmatch(marked)
        if names.calendar.earthly or not loose or ERA.search(marked):
            raise
        # The last word may be an era that is abbreviated or misspelt.
        try:
            date = DateText(loose[1] + loose[2], names, hints)
            date.parts.sure_year = True
            parts = _by_first_form(date)
        except NoFormError:
            raise fault from None
        if parts.month is None and "Did you mean" in fault.reason:
            raise
        return replace(parts, era=names.era_like(loose[3]))


def _by_first_form(date: DateText) -> Parts:
    for shape, form in _FORMS:
        if (found := shape.fullmatch(date.text)) and (parts := form(date, found)):
            return parts
    raise NoFormError


def _dated(date: DateText, year: str, month: int | None, day: str | None = None) -> Parts:
    parts = date.parts
    parts.year, parts.month = year, month
    parts.day, parts.precision = (None, "month") if day is None else (int(day), "day")
    return parts


def _numeric(date: DateText, year: str, month: str, day: str | None = None) -> Parts:
    return _dated(date, year, date.names.numbered_month(int(month)), day)


@_form(r"([12]\d{3})(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])")
def _packed(date: DateText, found: re.Match[str]) -> None:
    """19770801"""
    if date.names.calendar.earthly and not date.year_is_marked and date.ungrouped == date.text:
        raise UnreadableError(
            f"could be a day or a year. Write {'-'.join(found.groups())} or {int(found[0]):,}.",
            "ambiguous_date",
        )


@_form(r"(\d+)(?:\.0?)?")
def _year(date: DateText, found: re.Match[str]) -> Parts:
    """1931, and the forms that look like a year until their surroundings are seen."""
    parts, number = date.parts, int(found[1])
    parts.year = found[1]
    if not date.names.calendar.earthly:
        return _unless_ordinal(date)
    if re.match(r"c\d\d?(?!\d)", date.marked) and 0 < number <= _LAST_CENTURY_AS_C:
        century = replace(parts, precision="century", circa=False)
        if parts.era and not re.search(r"\d[a-z]", date.marked):
            return replace(parts, other=century)
        return replace(century, other=parts)
    if re.fullmatch(r"\d{3}\?", date.marked) and number in _DECADES_WITH_QUERY:
        return Parts(f"{number}0", precision="decade", other=parts)
    return _unless_ordinal(date)


def _unless_ordinal(date: DateText) -> Parts:
    """Take "19th" as a day or a century that the other end of a range will complete."""
    parts = date.parts
    if re.search(r"\d(?:st|nd|rd|th)\b", date.marked) and not parts.sure_year:
        return replace(parts, year="", day=int(parts.year), precision="day")
    return parts


@_form(r"(\d+) ?([-/. ]) ?(\d\d?|xx|\?\?) ?\2 ?(\d+|xx|\?\?)(?:(?<=-\d\d)(-[012]\d)|\.)?")
def _three_numbers(date: DateText, found: re.Match[str]) -> Parts | None:
    """1977-08-01 and 25/12/1977. Tools write 2024-00-00 for a year, and may add an hour."""
    first, mark, second, third, hour = found.groups()
    unknown = ("00", "xx", "??")
    if len(first) > 2:
        if hour:
            date.parts.time = -3600 * int(hour)
        if second in unknown and third in unknown:
            return replace(date.parts, year=first)
        if second.isdecimal() and third in unknown:
            return _numeric(date, first, second)
    elif hour:
        return None
    if not (second + third).isdecimal():
        return None
    day_like, hints = date.names.could_be_day, date.hints
    year_last = hints.order and hints.century is not None and len(third) == 2
    if not day_like(first) or (mark == "-" and day_like(third) and not year_last):
        return _numeric(date, first, second, third)
    if _day_comes_first(date, int(first), mark, int(second), third):
        return _numeric(date, third, second, first)
    return _numeric(date, third, first, second)


def _day_comes_first(date: DateText, first: int, mark: str, second: int, year: str) -> bool:
    calendar = date.names.calendar
    months = [calendar.months[month - 1].name for month in calendar.numbered_months]
    if first > len(months) or first == second:
        return True
    if second > len(months):
        return False
    if mark == ".":
        return True
    if date.hints.order:
        return date.hints.order == "day_first"
    if not (first and second):
        return True
    raise UnreadableError(
        f"could be {first} {months[second - 1]} {int(year)} or {second} {months[first - 1]} "
        f"{int(year)}. Write the month as a word, or the year first.",
        "ambiguous_date",
    )


@_form(r"\d+[.,]\d+")
def _age_in_a_column(date: DateText, found: re.Match[str]) -> Parts | None:
    """2.58, under the header Mya"""
    is_age = words.AGE_UNIT.search(date.hints.era) or words.AGE_SCALE.match(date.hints.era)
    return replace(date.parts, year=found[0].replace(",", ".")) if is_age else None


@_form(r"(\d+)([-/.])(\d+)")
def _year_and_month(date: DateText, found: re.Match[str]) -> Parts:
    """1931-05 and 5/1931"""
    first, mark, second = found.groups()
    if len(first) <= 2 < len(second) and (mark != "." or len(second) == 4):
        return _numeric(date, second, first)
    long_year = not date.names.could_be_day(first)
    if len(second) <= 2 and long_year and (mark != "." or len(second) == 2):
        return _numeric(date, first, second)
    if mark == "-" and len(second) == 2 and int(second) <= len(date.names.calendar.numbered_months):
        return _numeric(date, first, second)
    raise NoFormError("is not a whole date.")


@_form(r"(\d*0)'?s( \(decade\))?")
def _decade(date: DateText, found: re.Match[str]) -> Parts:
    """1930s. Whether 1800s is ten years or a hundred is settled once its era is known."""
    precision: Precision = "decade" if found[2] or not found[1].endswith("00") else "hundreds"
    return replace(date.parts, year=found[1], precision=precision, sure_year=bool(found[2]))


@_form(r"(\d+)(x{1,2}|u{1,2}|\?\?)")
def _unknown_digits(date: DateText, found: re.Match[str]) -> Parts:
    """192x and 19??"""
    precision: Precision = "decade" if len(found[2]) == 1 else "hundreds"
    year = found[1] + "0" * len(found[2])
    return replace(date.parts, year=year, precision=precision, sure_year=True)


@_form(rf"{_COUNT}\.?[ -]?(?:({words.CENTURY})|{words.MILLENNIUM})")
def _century(date: DateText, found: re.Match[str]) -> Parts | None:
    """5th century, XIXe siècle, 3rd millennium"""
    number = _counted(found[1])
    if not number or (len(found[2] or "long") <= 2 and len(number) > 2):
        return None
    return replace(date.parts, year=number, precision="century" if found[2] else "millennium")


@_form(r"(?:siglo|seculo|secolo|century|sec\.|s\.) (\w+)")
def _century_after_its_word(date: DateText, found: re.Match[str]) -> Parts | None:
    """siglo XIX"""
    number = _counted(found[1])
    return replace(date.parts, year=number, precision="century") if number else None


def _counted(word: str) -> str:
    """Return the digits for 19, nineteenth or XIXe, or nothing for any other word."""
    roman = words.ROMAN_NUMBERS.get(re.sub("(?:eme|er|e)$", "", word))
    return word if word.isdecimal() else str(words.ORDINAL_WORDS.get(word) or roman or "")


@_form(
    r"(\d+(?:[.,]\d+)?) ?(?:(thousand|million|billion)|(bn|[kmbg])(y?a|yrs?)?)?"
    r"(?: ?(years?|yrs?))?(?: ?(ago|(?:cal\.? ?|y)?b\.?p\.?|before present))?"
)
def _counted_back(date: DateText, found: re.Match[str]) -> Parts | None:
    """66 million, 66 Mya, 12 ka, 5000 years ago, 10000 BP"""
    number, scale, letter, annum, years, back = found.groups()
    parts = date.parts
    if not (scale or annum or back or (letter and parts.era) or (years and parts.era)):
        return None
    if back == "ago" and not (scale or letter or years):
        return None
    parts.year, parts.sure_year = number.replace(",", "."), True
    parts.scale = words.SCALES.get(scale or letter, 0)
    if back or annum:
        if parts.qualifier:
            # There is room for one qualifier, and the way of counting is needed to show it.
            raise NoFormError("says too much. Leave out its first word.")
        by_unit: Qualifier = "ka" if letter == "k" and not back else "years ago"
        parts.qualifier = by_unit if back in (None, "ago") else "BP"
    return parts


@_form(
    r"(?:(公元前|紀元前|西元前|前)|公元|西暦)? ?"
    r"(\d+) ?[年년](?: ?(\d+) ?[月월](?: ?(\d+) ?[日일号])?)?"
)
def _east_asian(date: DateText, found: re.Match[str]) -> Parts:
    """1945年8月15日"""
    before, year, month, day = found.groups()
    if before:
        date.parts.era = date.names.era_before()
    date.parts.sure_year = True
    return _numeric(date, year, month, day) if month else replace(date.parts, year=year)


@_form(rf"(?:(\d+){_GAP})?{_NAME}(?:({_GAP})(\d+)(?:([ ,./-]+)(\d+))?)?\.?")
def _named_month(date: DateText, found: re.Match[str]) -> Parts:
    """1 Aug 1977, August 1, 1977, 1977 August 1, May 1931, and those without their year."""
    before, word, first_gap, after, second_gap, last = found.groups()
    names = date.names
    if not (before or after) and (ordinal := _counted(word)):
        return replace(date.parts, day=int(ordinal), precision="day")
    before, month = _day_and_month(names, before, word, after)
    if before and last:
        raise NoFormError("has one number too many.")
    if last:
        two_days = second_gap.strip() == "-" and "-" not in first_gap and names.could_be_day(last)
        if two_days and not date.year_is_marked:
            raise UnreadableError("has no year. Add one.", "ambiguous_date")
        return _dated(date, last, month, after)
    if before and after:
        year_first = len(before) > 2 and names.could_be_day(after)
        if year_first and not names.calendar.earthly:
            year_first = int(before) > names.longest_month and not ERA.match(date.marked[-1])
        return (
            _dated(date, before, month, after) if year_first else _dated(date, after, month, before)
        )
    if before and len(before) <= 2:
        return _dated(date, "", month, before)
    if after and names.could_be_day(after) and not date.year_is_marked:
        return _dated(date, "", month, after)
    return _dated(date, before or after or "", month)


def _day_and_month(
    names: CalendarNames, before: str | None, word: str, after: str | None
) -> tuple[str | None, int]:
    """Return the number before the month, and the month. "Fifth of May" has both in its words."""
    first, _, rest = word.partition(" ")
    if rest and not before and first in words.ORDINAL_WORDS:
        return str(words.ORDINAL_WORDS[first]), names.month(rest)
    if before and after and names.calendar.earthly and words.ROMAN_NUMBERS.get(word, 13) <= 12:
        return before, words.ROMAN_NUMBERS[word]
    return before, names.month(word)


@_form(r"(\d\d?),? (\d+)")
def _day_and_year(date: DateText, found: re.Match[str]) -> Parts:
    """The end of July 1-3, 1863"""
    return _dated(date, found[2], None, found[1])


@_form("")
def _qualifier_alone(date: DateText, found: re.Match[str]) -> Parts | None:
    """The start of spring-summer 1914"""
    return date.parts if date.parts.qualifier else None
