"""The story so far as one party knows it, a meta day at a time."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from metanow.dates import Calendar, with_names
from metanow.rules.players.knowledge import Knowledge
from metanow.rules.players.reveals import Copy
from metanow.views.players.words import journal_words


@dataclass(frozen=True)
class Chapter:
    meta_day: int
    lines: list[str]


def recap(known: Knowledge, calendar: Calendar) -> list[Chapter]:
    """Return the days on which anything was lived or told, oldest first, in plain text."""
    days: defaultdict[int, list[str]] = defaultdict(list)
    for line in reversed(known.party.journal if known.party else ()):
        days[line.meta_day].append(" ".join(journal_words(line, calendar)).strip())
    for told in reversed(known.told):
        days[told.meta_day].append(with_names(" ".join(_sentences(told.copy)), calendar))
    return [Chapter(day, days[day]) for day in sorted(days)]


def _sentences(copy: Copy) -> Iterator[str]:
    yield f"{copy.title}:"
    if copy.words:
        yield copy.words
    for item in copy.items:
        yield f"({item.when}) {item.text}"
        if item.was:
            yield f"Before: {item.was}"
