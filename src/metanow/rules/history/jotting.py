"""Reading an event from one line, such as "1931, the flood", and doubting its date."""

from dataclasses import replace

from metanow.base.records import View
from metanow.base.words import sentence
from metanow.dates import DatedLine, DateReading, calendar_of, split_line, strays
from metanow.rules.waves.records import CLOCK
from metanow.rules.waves.timescape import date_hints, present


def read_jotting(view: View, line: str) -> DatedLine:
    found = split_line(" ".join(line.split()), calendar_of(view), date_hints(view))
    return replace(found, title=sentence(found.title))


def doubt_about(view: View, reading: DateReading) -> str:
    """Return a sentence for a date that lies far outside the timescape, and nothing for others."""
    calendar, clock, day = calendar_of(view), view.get(CLOCK), reading.start.day
    if not clock or not strays([day], calendar, (clock.past, present(view).date)):
        return ""
    doubt = f"That is long {'before' if day < clock.past else 'after'} the timescape."
    if reading.short_year:
        year = 1900 + calendar.year_of(day)
        return f"{doubt} If you mean {year}, type it in full."
    return doubt
