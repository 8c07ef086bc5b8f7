"""The parts of Fantasy-Calendar's export that say something about days."""

import re
from typing import Any

from pydantic import Field

from metanow.exchange.calendars.foreign import Saved

_YEAR_IN_FORMAT = re.compile(r"\{\{\s*(?:abs_)?(?:era_)?(?:nth_)?year\s*\}\}|\byear\b", re.I)


class Timespan(Saved):
    name: str
    type: str = "month"
    length: int
    interval: int = 1
    offset: int = 0
    week: list[str] | None = None


class LeapDay(Saved):
    name: str = ""
    timespan: int
    intercalary: bool = False
    day: int = 0
    not_numbered: bool = False
    adds_week_day: bool = False
    interval: str
    offset: int = 0
    cyclic_interval: bool | None = False


class YearData(Saved):
    first_day: int = 1
    overflow: bool = True
    global_week: list[str] = Field(default=[])
    timespans: list[Timespan] = Field(max_length=1000)
    leap_days: list[LeapDay] = Field(default=[], max_length=200)


class _Date(Saved):
    year: int
    timespan: int = 0
    day: int = 1


class _EraSettings(Saved):
    starting_era: bool = False
    restart: bool = False
    ends_year: bool = False


class SavedEra(Saved):
    name: str
    format: str = ""
    formatting: str = ""
    date: _Date
    settings: _EraSettings = _EraSettings()

    @property
    def label(self) -> str:
        """What it writes beside a year: "B.C." for "Year {{year}} - B.C.", or else its name."""
        rest = _YEAR_IN_FORMAT.sub("", self.formatting or self.format).strip(" ,-–:")
        return rest if rest and "{" not in rest else self.name


class _Listing(Saved):
    data: list[Any] = Field(default=[])


class _Settings(Saved):
    year_zero_exists: bool = False


class _Static(Saved):
    year_data: YearData
    eras: list[SavedEra] = Field(default=[])
    settings: _Settings = _Settings()
    moons: list[Any] = Field(default=[])
    seasons: _Listing = _Listing()
    cycles: _Listing = _Listing()


class _EventData(Saved):
    date: list[int] | None = None


class _Event(Saved):
    name: str = ""
    description: str | None = ""
    data: _EventData = _EventData()


class Export(Saved):
    name: str = ""
    static_data: _Static
    dynamic_data: _Date | None = None
    events: list[_Event] = Field(default=[])
