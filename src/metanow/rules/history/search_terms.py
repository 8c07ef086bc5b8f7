"""What somebody types into a search: words, quoted phrases and dates."""

import re
from dataclasses import dataclass

from metanow.base.errors import MetanowError
from metanow.base.names import searchable
from metanow.dates import Calendar, Day, last_day, read_date

_TERM = re.compile(r'"([^"]*)"?|([^\s"]+)')


@dataclass(frozen=True)
class Term:
    """Words that a text must hold. If they read as a date, an event of those `days` will do too."""

    words: str
    days: range = range(0)


def read_terms(typed: str, calendar: Calendar) -> list[Term]:
    """Split a search into terms. One that is a date as a whole, such as 44 BCE, is one term."""
    plain = searchable(typed)
    if days := _days_of(typed, calendar):
        return [Term(plain, days)]
    parts = ((phrase or word).strip() for phrase, word in _TERM.findall(plain))
    return [Term(part, _days_of(part, calendar)) for part in parts if part]


def has_terms(terms: list[Term], text: str, day: Day) -> bool:
    """Say whether something with this text, on this day, meets every term."""
    plain = searchable(text) if terms else ""
    return all(term.words in plain or day in term.days for term in terms)


def _days_of(typed: str, calendar: Calendar) -> range:
    if not any(map(str.isdigit, typed)):
        return range(0)
    try:
        date = read_date(typed, calendar)
    except MetanowError:
        return range(0)
    return range(date.day, last_day(date, calendar) + 1)
