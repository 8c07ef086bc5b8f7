"""Finding a calendar's months, eras and weekdays in text.

A name may hold anything: "Feast of the Moon", "Mid-Year", "3A". So each is first replaced by a
mark, one private character, and the rest of the grammar need not know what calendar it reads.
"""

import re
from functools import lru_cache

from metanow.base.names import fold, quote, suggest, unaccented
from metanow.base.words import listed
from metanow.dates.calendar import Calendar
from metanow.dates.eras import NEGATIVE, Reckoning, named_reckonings
from metanow.dates.grammar import languages
from metanow.dates.grammar.parts import NoFormError, UnreadableError
from metanow.dates.grammar.patterns import pattern
from metanow.dates.grammar.vocabulary import FILLER, LETTER

_FIRST_MONTH, _FIRST_ERA = 0xE000, 0xE800
MONTH_MARK = "[\ue000-\ue7ff]"
ERA_MARK = "[\ue800-\uefff]"
WEEKDAY_MARK = "\uf000"

_ANY_MARK = pattern("[\ue000-\uf000]")
# An en dash is kept apart from a hyphen, since it tells 1910–11 from November 1910.
_PUNCTUATION = str.maketrans("‐‑−‒—〜’‘ʼ", "---––~'''")
_SHORTEST_ON_EARTH, _SHORTEST_ELSEWHERE = 3, 2


def tidy(text: str) -> str:
    """Lower the case, and even out the spaces and dashes that word processors put in."""
    if text.isascii():
        return " ".join(text.lower().split())
    return _ANY_MARK.sub("\ufffd", fold(text).translate(_PUNCTUATION))


class CalendarNames:
    def __init__(self, calendar: Calendar) -> None:
        self.calendar = calendar
        self._eras = named_reckonings(calendar)
        self.longest_month = max(month.days + month.leap_days for month in calendar.months)
        self._months = [_bare(month.name) for month in calendar.months]
        self._known: dict[str, int] = {}
        if calendar.earthly:
            marks = {
                languages.BEFORE_CHRIST: chr(_FIRST_ERA + 1),
                languages.AFTER_CHRIST: chr(_FIRST_ERA),
            }
        else:
            marks = self._own_marks()
        self._marks = list(marks.values())
        self._names = re.compile(
            "|".join(f"(?<!{LETTER})({finder})(?!{LETTER})" for finder in marks)
        )

    def _own_marks(self) -> dict[str, str]:
        """Return each name's mark by the pattern that finds it, the longest name first."""
        months, weekdays = self.calendar.months, self.calendar.weekdays
        marks = dict.fromkeys(map(tidy, weekdays), WEEKDAY_MARK)
        marks |= {tidy(era.name): chr(_FIRST_ERA + n) for n, era in enumerate(self._eras)}
        marks |= {tidy(month.name): chr(_FIRST_MONTH + n) for n, month in enumerate(months)}
        return {_finder(name): marks[name] for name in sorted(marks, key=len, reverse=True)}

    def marked(self, tidied: str) -> str:
        """Replace the names that are spelled out with marks, and drop the accents of the rest."""
        text = unaccented(tidied) if self.calendar.earthly else tidied
        text = self._names.sub(lambda name: self._marks[(name.lastindex or 1) - 1], text)
        return unaccented(text)

    def era(self, mark: str) -> Reckoning:
        return self._eras[ord(mark) - _FIRST_ERA]

    def era_before(self) -> Reckoning:
        return self._eras[-1] if self.calendar.before else NEGATIVE

    def era_like(self, word: str) -> Reckoning:
        """Return the era that a word abbreviates, by its start or its initials."""
        wanted = _bare(word)
        found = [
            era
            for era in self._eras
            if wanted == _bare(era.name)
            or (len(wanted) > 1 and wanted == "".join(part[0] for part in tidy(era.name).split()))
            or (len(wanted) > _SHORTEST_ELSEWHERE and _bare(era.name).startswith(wanted))
        ]
        if len(found) == 1:
            return found[0]
        names = [era.name for era in self._eras]
        hint = suggest(word, names) if names else "This calendar has none."
        raise NoFormError(f"is not a date: {quote(word)} is no era. {hint}")

    def month(self, word: str) -> int:
        """Return the month that a mark, an abbreviation or a foreign name stands for."""
        if re.fullmatch(MONTH_MARK, word):
            return ord(word) - _FIRST_MONTH + 1
        if word not in self._known:
            self._known[word] = self._month_like(word)
        return self._known[word]

    def numbered_month(self, number: int) -> int:
        months = self.calendar.numbered_months
        if not 1 <= number <= len(months):
            raise UnreadableError(f"is not a date: there is no month {number}.", example=True)
        return months[number - 1]

    def could_be_day(self, digits: str) -> bool:
        return len(digits) <= 2 and int(digits) <= self.longest_month

    def _month_like(self, word: str) -> int:
        wanted, earthly = _bare(word), self.calendar.earthly
        names = [month.name for month in self.calendar.months]
        found = [n for n, name in enumerate(self._months, 1) if name == wanted]
        if not found and len(wanted) >= (_SHORTEST_ON_EARTH if earthly else _SHORTEST_ELSEWHERE):
            found = [n for n, name in enumerate(self._months, 1) if name.startswith(wanted)]
        if len(found) == 1:
            return found[0]
        if found:
            choices = listed((names[n - 1] for n in found), "or")
            raise UnreadableError(f"could be in {choices}. Type more of it.", "ambiguous_date")
        if earthly and (foreign := languages.foreign_months().get(wanted)):
            return foreign
        hint = suggest(word, names)
        # Everybody knows Earth's months.
        hint = "" if earthly and not hint.endswith("?") else f" {hint}"
        raise NoFormError(f"is not a date: {quote(word)} is no month.{hint}")


@lru_cache(32)
def names_of(calendar: Calendar) -> CalendarNames:
    return CalendarNames(calendar)


def _finder(name: str) -> str:
    """Match a name, but not a digit of it that belongs to a longer number."""
    start = r"(?<!\d)" if name[0].isdigit() else ""
    end = r"(?!\d)" if name[-1].isdigit() else ""
    return start + re.escape(name) + end


def _bare(name: str) -> str:
    """Return the letters and digits by which a name is recognised when it is typed loosely."""
    return re.sub(r"[\W_]", "", FILLER.sub("", unaccented(tidy(name))))
