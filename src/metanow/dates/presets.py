"""Earth's two calendars, carried back and forward without end, and a campaign's own."""

from dataclasses import replace

from metanow.base.records import Kind, View
from metanow.dates.calendar import Calendar, Era, Month

GREGORIAN = Calendar(
    months=(
        Month("January", 31),
        Month("February", 28, leap_days=1),
        Month("March", 31),
        Month("April", 30),
        Month("May", 31),
        Month("June", 30),
        Month("July", 31),
        Month("August", 31),
        Month("September", 30),
        Month("October", 31),
        Month("November", 30),
        Month("December", 31),
    ),
    leap=(4, -100, 400),
    eras=(Era("CE", 1),),
    before="BCE",
    weekdays=("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"),
    preset="gregorian",
)

JULIAN = replace(GREGORIAN, leap=(4,), first_weekday=6, preset="julian")

CALENDAR = Kind("calendar", Calendar)
"""A Gregorian campaign stores none."""


def calendar_of(view: View) -> Calendar:
    return view.get(CALENDAR) or GREGORIAN
