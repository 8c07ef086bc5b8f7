"""Reading the dates of a sheet's rows, and keeping track of what was doubtful about them."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from metanow.base.errors import MetanowError
from metanow.base.names import quote
from metanow.dates import (
    DateHints,
    DateReading,
    Day,
    GivenDate,
    find_era,
    last_day,
    spoken,
    spoken_range,
)
from metanow.exchange.choices import Choices
from metanow.exchange.dating import (
    joined_date,
    looks_like_date,
    orders_shown,
    read_cell_date,
    reading_of,
    says_not_known,
    time_of_day,
)
from metanow.exchange.headers import meaning
from metanow.exchange.sheet import Columns, Sheet

_LONGEST_ERA = 40
_EXAMPLES = 3


class When(NamedTuple):
    date: GivenDate
    end: GivenDate | None
    time: int | None


class RangeOrMonth(NamedTuple):
    """A cell such as 1910-11, with both its readings in words."""

    typed: str
    as_range: str
    as_month: str


@dataclass
class Doubts:
    """What the GM should be told or asked about the dates, each with the first case of it."""

    notes: dict[str, str] = field(default_factory=dict)
    range_or_month: RangeOrMonth | None = None
    ranges: bool = False
    """Which way those were read."""
    short_year: str | None = None
    in_19xx: dict[str, str] = field(default_factory=dict)
    """The first few dates with two-digit years, as they would be in the 1900s."""
    sure_ranges: int = 0
    sure_months: int = 0

    @property
    def likely_ranges(self) -> bool:
        """Whether the doubtful cells stand among ranges, rather than among months."""
        return self.range_or_month is not None and self.sure_ranges > self.sure_months


class RowDates:
    def __init__(self, sheet: Sheet, columns: Columns, choices: Choices, present: Day) -> None:
        self._sheet = sheet
        self._calendar = sheet.calendar
        self._century = choices.century if sheet.calendar.earthly else None
        self._eras = {
            role: find_era(sheet.headers[column], sheet.calendar)
            for role, column in columns.of.items()
            if role in ("date", "year", "end", "end_year")
        }
        header = meaning(sheet.headers[columns.of.get("date", columns.of.get("year", 0))])
        under_years = header is not None and header[0] == "year"
        self.doubts = Doubts(ranges=under_years if choices.ranges is None else choices.ranges)
        self._hints = DateHints(
            order=choices.order,
            ranges=self.doubts.ranges,
            year_zero=sheet.counts_year_zero,
            present=present,
        )
        self._after_bce = False
        self._bare_year = ""
        if choices.order is None:
            self._settle_order([columns.of[it] for it in ("date", "end") if it in columns.of])

    def _settle_order(self, dated: list[int]) -> None:
        cells = (row.cell(column) for row in self._sheet.rows for column in dated)
        if len(shown := orders_shown(cells, self._calendar)) == 1:
            ((order, cell),) = shown.items()
            self._hints = replace(self._hints, order=order)
            first = order.removesuffix("_first")
            self._note(
                "order", f"Dates were read with the {first} first, since one is {quote(cell)}."
            )

    def _note(self, topic: str, note: str) -> None:
        self.doubts.notes.setdefault(topic, note)

    def read(self, cells: Mapping[str, str], year: str = "") -> When:
        """`year` is from a column of years beside the date, and serves where that fails."""
        typed, era = self._typed(cells, "date", "")
        try:
            if not (typed or year):
                raise MetanowError("bad_row", "It has no date. Add one, or “?” to pass it over.")
            start = self._read(typed or joined_date(self._calendar, year), era)
        except MetanowError as refusal:
            if refusal.code == "needs_order" or not (typed and year):
                raise
            start = self._read(joined_date(self._calendar, year), era)
            self._note(
                "year", f"Where the date cannot be read, as {quote(typed)}, its year is used."
            )
        if self._calendar.earthly and not (era or start.minus):
            self._watch_era(typed or year, start.start.day)
        end = self._end(cells, start.start) or start.end
        if end and last_day(end, self._calendar) < start.start.day:
            ends, begins = (spoken(it, self._calendar) for it in (end, start.start))
            raise MetanowError(
                "bad_row", f"It ends ({ends}) before it begins ({begins}). Correct one of the two."
            )
        time = time_of_day(cells.get("time", ""), self._calendar)
        return When(start.start, end, start.time if time is None else time)

    def _watch_era(self, typed: str, day: Day) -> None:
        """Point out the 509 of 753 BC, 509, 44 BC, whose writer took the era as understood."""
        is_bce = day < 1
        if is_bce and self._bare_year:
            self._note(
                "era",
                f"{quote(self._bare_year)} stands between dates BCE, and was read as CE. "
                "If that is wrong, put BCE after it.",
            )
        elif self._after_bce and not is_bce and not find_era(typed, self._calendar):
            self._bare_year = self._bare_year or typed
        self._after_bce = is_bce

    def _end(self, cells: Mapping[str, str], start: GivenDate) -> GivenDate | None:
        typed, era = self._typed(cells, "end", "end_")
        if not typed:
            return None
        try:
            reading = self._read(typed, era)
        except MetanowError:
            whole = reading_of(f"{spoken(start, self._calendar)} – {typed}", self._calendar)
            if says_not_known(typed) or (whole and whole.ongoing):
                return None
            raise
        return reading.end or reading.start

    def _typed(self, cells: Mapping[str, str], whole: str, prefix: str) -> tuple[str, str]:
        """Return a date as text, and the era that its header or its row gives it."""
        named = cells.get("era", "")
        era = find_era(named, self._calendar) if 0 < len(named) < _LONGEST_ERA else ""
        if whole in cells:
            return cells[whole], era or self._eras[whole]
        if f"{prefix}year" not in cells:
            return "", ""
        parts = (cells.get(prefix + part, "") for part in ("year", "month", "day"))
        return joined_date(self._calendar, *parts), era or self._eras[f"{prefix}year"]

    def _read(self, typed: str, era: str) -> DateReading:
        hints = replace(self._hints, era=era) if era else self._hints
        try:
            reading = read_cell_date(typed, self._calendar, hints)
        except MetanowError as refusal:
            if hints.order is None and looks_like_date(typed, self._calendar):
                raise MetanowError("needs_order", refusal.message) from None
            # As written, 1/1/00 is in no year at all.
            if not self._reads_in_a_century(typed, hints):
                raise
            self._note_short_year(typed, hints)
            if not self._century:
                raise
            return self._in_century(typed, hints, self._century)
        self._take_note(typed, reading)
        if reading.short_year and self._century:
            return self._in_century(typed, hints, self._century)
        return reading

    def _reads_in_a_century(self, typed: str, hints: DateHints) -> bool:
        try:
            read_cell_date(typed, self._calendar, replace(hints, century=2000))
        except MetanowError:
            return False
        return self._calendar.earthly

    def _in_century(self, typed: str, hints: DateHints, first: int) -> DateReading:
        """Read a two-digit year as the one among the hundred years from `first`."""
        # In a year that 400 divides, 00 has a leap day if it has one in any century.
        trial = read_cell_date(typed, self._calendar, replace(hints, century=2000))
        digits = self._calendar.to_civil(trial.start.day)[0] % 100
        century = first - first % 100 + (100 if digits < first % 100 else 0)
        reading = read_cell_date(typed, self._calendar, replace(hints, century=century))
        self._note("short", f"Short years were given a century: {self._example(typed, reading)}.")
        return reading

    def _take_note(self, typed: str, reading: DateReading) -> None:
        doubts = self.doubts
        if reading.minus:
            zero = (
                "counting a year 0 as Wikidata does" if self._hints.year_zero else "with no year 0"
            )
            if self._calendar.earthly:
                self._note("minus", f"A minus was read as BCE, {zero}: so, {self._words(reading)}.")
        elif reading.short_year and self._calendar.earthly:
            self._note_short_year(typed, self._hints)
            if not self._century:
                self._note(
                    "short", f"Short years were read as written: {self._example(typed, reading)}."
                )
        if other := reading.other:
            self._note_both(typed, reading, other)
        elif reading.end or reading.ongoing:
            doubts.sure_ranges += 1
        elif typed[-3:-2] == "-" and reading.start.precision == "month":
            doubts.sure_months += 1

    def _note_short_year(self, typed: str, hints: DateHints) -> None:
        self.doubts.short_year = self.doubts.short_year or typed
        if len(self.doubts.in_19xx) < _EXAMPLES:
            with suppress(MetanowError):
                reading = read_cell_date(typed, self._calendar, replace(hints, century=1900))
                self.doubts.in_19xx[typed] = self._words(reading)

    def _note_both(self, typed: str, reading: DateReading, other: DateReading) -> None:
        taken, passed = self._words(reading), self._words(other)
        is_range = (reading.end is None) != (other.end is None)
        if is_range and self.doubts.range_or_month is None:
            both = (taken, passed) if reading.end else (passed, taken)
            self.doubts.range_or_month = RangeOrMonth(typed, *both)
        topic = "range" if is_range else "either"
        self._note(topic, f"{quote(typed)} was read as {taken}, and could be {passed}.")

    def _example(self, typed: str, reading: DateReading) -> str:
        return f"{quote(typed)} is {self._words(reading)}"

    def _words(self, reading: DateReading) -> str:
        return spoken_range(reading.start, reading.end, self._calendar)
