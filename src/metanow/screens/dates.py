"""What a date field shows as it is typed in, and the dialog that renames a calendar."""

from metanow.dates import calendar_of, read_range, spoken_reading
from metanow.rules.history.jotting import doubt_about
from metanow.rules.waves.timescape import date_hints
from metanow.screens.screen import Context, PageRequest, Part, Screen


def _reading(page: PageRequest) -> Context:
    if not (typed := page.text("text")):
        return {"reading": ""}
    view, calendar = page.view, calendar_of(page.view)
    # Where the timescape lies may be the GM's secret.
    if page.keeps_secrets:
        return {"reading": spoken_reading(read_range(typed, calendar), calendar)}
    reading = read_range(typed, calendar, date_hints(view))
    return {"reading": spoken_reading(reading, calendar), "doubt": doubt_about(view, reading)}


PART = Part(
    screens=[
        Screen("read-date", "everyone", "reading.html", _reading),
        Screen("calendar-names", "host", "calendar_names.html"),
    ]
)
