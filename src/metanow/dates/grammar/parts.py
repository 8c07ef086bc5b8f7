"""What passes between the steps of the grammar."""

from dataclasses import dataclass
from typing import Literal

from metanow.dates.calendar import Day
from metanow.dates.eras import Reckoning
from metanow.dates.given import GivenDate, Precision, Qualifier

Order = Literal["day_first", "month_first"]


@dataclass(frozen=True)
class DateHints:
    """What the place where a date stands says about it."""

    order: Order | None = None
    """How to read 3/4/1977."""
    ranges: bool = False
    """It is under a Year header or among ranges, so 1910-11 is two years and not November."""
    century: int | None = None
    """What to add to a year of two digits that has no era, such as 1900."""
    era: str = ""
    """The era of a year that names none, as in a column headed "Year (BC)"."""
    year_zero: bool = False
    """Its source counts a year 0, so that -489 is 490 BCE."""
    present: Day | None = None
    """What "30 years ago" counts from."""


@dataclass(frozen=True, slots=True)
class DateReading:
    """A date or a range, and what a preview may want to say about how it was read."""

    start: GivenDate
    end: GivenDate | None = None
    ongoing: bool = False
    """It was given as a range with no end, such as 1945-present."""
    time: int | None = None
    """The start's time of day, in seconds after midnight."""
    other: "DateReading | None" = None
    """A second way to read the same text, where there is a likely one."""
    short_year: bool = False
    """The year had two digits and no era, so 19xx may have been meant."""
    minus: bool = False
    """The year had a minus, which sources count in two ways."""


@dataclass(eq=False)
class Parts:
    """One date's pieces as typed. At one end of a range, some may be left to the other end."""

    year: str = ""
    """Digits, perhaps with a decimal point. For a century, its number."""
    month: int | None = None
    day: int | None = None
    precision: Precision = "year"
    era: Reckoning | None = None
    minus: bool = False
    scale: int = 0
    """The power of ten that "million" or the like stands for."""
    circa: bool = False
    qualifier: Qualifier = ""
    time: int | None = None
    sure_year: bool = False
    """It was said to be a year, however short its number."""
    other: "Parts | None" = None


class UnreadableError(Exception):
    """Why some text is no date, in words that follow the quoted text."""

    def __init__(self, reason: str, code: str = "bad_date", *, example: bool = False) -> None:
        self.reason = reason
        self.code = code
        self.example = example
        """Whether an example of a good date would help."""


class NoFormError(UnreadableError):
    """The text is like no date at all, as against being a date with a mistake in it."""

    def __init__(self, reason: str = "is not a date.") -> None:
        super().__init__(reason, example=True)
