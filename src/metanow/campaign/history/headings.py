"""How any reply names an event, or a stretch of days."""

from collections.abc import Iterable

from typing_extensions import TypedDict

from metanow.dates import Calendar, Day, spoken, written
from metanow.rules.history.records import Event


class EventHeading(TypedDict):
    """`date` is the day on which it counts in play, and `when` is its date as people say it."""

    id: str
    date: str
    when: str
    title: str


class DateRange(TypedDict):
    first: str
    last: str


def event_heading(event: Event, calendar: Calendar) -> EventHeading:
    return {
        "id": event.id,
        "date": written(event.day, calendar),
        "when": spoken(event.date, calendar),
        "title": event.title,
    }


def date_ranges(spans: Iterable[tuple[Day, Day]], calendar: Calendar) -> list[DateRange]:
    return [{"first": written(a, calendar), "last": written(b, calendar)} for a, b in spans]
