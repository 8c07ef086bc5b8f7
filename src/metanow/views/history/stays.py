"""Words for who else stays on a date."""

from metanow.dates import Calendar, spoken
from metanow.rules.history.stays import Visitor

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


def visitor_words(it: Visitor, calendar: Calendar) -> str:
    """Return "Heirs: in Carrow, on the second day of their stay."."""
    who = f"{it.name} (their earlier selves)" if it.earlier_self else it.name
    where = f"in {it.place}, " if it.place else ""
    number = it.day_of_stay
    day = f"the {_ORDINALS[number - 1]} day" if number <= len(_ORDINALS) else f"day {number:,}"
    leaving = "" if it.left_on is None else f" They leave on {spoken(it.left_on, calendar)}."
    return f"{who}: {where}on {day} of their stay.{leaving}"
