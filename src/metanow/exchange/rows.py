"""Reading a sheet's rows as events."""

import re
import textwrap
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from metanow.base import limits
from metanow.base.errors import MetanowError
from metanow.base.names import fold, quote
from metanow.campaign.exchange.listing import BadRow, Listing
from metanow.campaign.exchange.progress import Progress, counted
from metanow.campaign.fields import clean_line, clean_text
from metanow.dates import GivenDate, Order, to_civil
from metanow.exchange.cells import read_list
from metanow.exchange.columns import Columns
from metanow.exchange.dating import (
    MINUSES,
    era_in,
    joined_date,
    looks_like_date,
    orders_shown,
    read_period,
    with_era,
)
from metanow.exchange.sheet import Sheet, SheetRow

_YES = {"yes", "y", "true", "t", "1", "1.0", "x", "key", "on", "✓", "✔", "☑", "*", "ja", "wahr"}
_NO = {"", "no", "n", "false", "f", "0", "0.0", "off", "none", "☐", "nein", "falsch"}
_NEVER_EVENTS = {"title", "era", "folder", "narrative folder"}
_MOST_CAUSES = 1000
_MOST_TAGS = 50
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass
class Harvest:
    """What a sheet yields. `unsettled` is the first row whose date needs an order."""

    events: list[Listing] = field(default_factory=list)
    bad: list[BadRow] = field(default_factory=list)
    passed_over: int = 0
    notes: dict[str, str] = field(default_factory=dict)
    unsettled: BadRow | None = None


def read_rows(sheet: Sheet, columns: Columns, order: Order | None, progress: Progress) -> Harvest:
    reader = _Reader(sheet, columns.of, order)
    for row in counted(sheet.rows, "Snapshot", progress):
        reader.take(row)
    return reader.harvest


class _Reader:
    def __init__(self, sheet: Sheet, columns: Mapping[str, int], order: Order | None) -> None:
        self.harvest = Harvest(passed_over=sheet.passed_over)
        self._sheet = sheet
        self._columns = columns
        self._eras = {role: era_in(sheet.headers[column]) for role, column in columns.items()}
        self._order = order or self._settled_order()

    def _settled_order(self) -> Order | None:
        dated = [self._columns[role] for role in ("date", "end") if role in self._columns]
        shown = orders_shown(row.cell(column) for row in self._sheet.rows for column in dated)
        if len(shown) != 1:
            return None
        ((order, cell),) = shown.items()
        first = order.removesuffix("_first")
        self._note("order", f"Dates were read with the {first} first, since one is {quote(cell)}.")
        return order

    def _note(self, topic: str, note: str) -> None:
        self.harvest.notes.setdefault(topic, note)

    def take(self, row: SheetRow) -> None:
        try:
            if row.fault:
                raise _bad(row.fault)
            cells = {role: self._cell(row, column) for role, column in self._columns.items()}
            if self._is_no_event(cells):
                self.harvest.passed_over += 1
            else:
                self.harvest.events.append(self._event(row.line, cells))
        except MetanowError as refusal:
            self.harvest.bad.append(BadRow(row.line, refusal.message))
            if refusal.code == "needs_order":
                self.harvest.unsettled = self.harvest.unsettled or self.harvest.bad[-1]

    def _cell(self, row: SheetRow, column: int) -> str:
        cell = (raw := row.cell(column)) and self._sheet.clean(raw)
        return cell if cell.isascii() else _LONE_SURROGATE.sub("\ufffd", cell)

    def _is_no_event(self, cells: Mapping[str, str]) -> bool:
        kind, dated = fold(cells.get("type", "")), cells.get("date") or cells.get("year")
        if self._sheet.format.startswith("Aeon") and not dated:
            return kind not in ("", "event")
        if kind in _NEVER_EVENTS and (not dated or "year" in cells):
            return True
        return not any(cell for role, cell in cells.items() if role not in ("id", "key", "type"))

    def _event(self, line: int, cells: Mapping[str, str]) -> Listing:
        typed = self._typed_date(cells, "date", "")
        if not typed:
            raise _bad("It has no date. Add one.")
        date, end = self._period(typed)
        if typed_end := self._typed_date(cells, "end", "end_"):
            end = self._period(typed_end)[0]
        if end and end.last_day < date.day:
            raise _bad(f"It ends ({end}) before it begins ({date}). Correct one of the two.")
        title, text = self._words(clean_line(cells.get("title", "")), _long(cells, "text"))
        return Listing(
            date,
            title,
            text,
            end,
            id=_short(cells.get("id", ""), "id"),
            causes=_names(cells.get("causes", ""), "cause", _MOST_CAUSES),
            key=_is_yes(cells.get("key", "")),
            tags=_names(cells.get("tags", ""), "tag", _MOST_TAGS),
            place=_short(cells.get("place", ""), "place"),
            notes=_long(cells, "notes"),
            line=line,
        )

    def _typed_date(self, cells: Mapping[str, str], whole: str, prefix: str) -> str:
        era = era_in(cells.get("era", "")) if len(cells.get("era", "")) < 7 else ""
        if whole in cells:
            return with_era(cells[whole], era or self._eras[whole])
        year, month, day = (cells.get(prefix + part, "") for part in ("year", "month", "day"))
        return joined_date(year, month, day, era or self._eras.get(f"{prefix}year", ""))

    def _period(self, typed: str) -> tuple[GivenDate, GivenDate | None]:
        try:
            date, end = read_period(typed, self._order)
        except MetanowError as refusal:
            if self._order is None and looks_like_date(typed):
                raise MetanowError("needs_order", refusal.message) from None
            raise
        if typed.startswith(MINUSES):
            self._note("minus", f"A minus was read as BCE, with no year 0: so, {date}.")
        elif 0 < to_civil(date.day)[0] < 100 and not (era_in(typed) or typed.startswith("00")):
            self._note("short", f"Short years were read as written: {quote(typed)} is {date}.")
        return date, end

    def _words(self, title: str, text: str) -> tuple[str, str]:
        if not title:
            title = clean_line(text.partition("\n")[0])
        elif len(title) > limits.NAME_LENGTH:
            self._note("long", "Very long titles were shortened, and kept whole in the text.")
            text = _long({"text": f"{title}\n\n{text}"}, "text")
        if not title:
            raise _bad("It has no title. Add one.")
        if len(title) > limits.NAME_LENGTH:
            title = textwrap.wrap(title[: limits.NAME_LENGTH], 80)[0] + "…"
        return title, "" if text == title else text


def _bad(reason: str) -> MetanowError:
    return MetanowError("bad_row", reason)


def _short(cell: str, name: str) -> str:
    return _within(clean_line(cell), name, limits.NAME_LENGTH) if cell else ""


@lru_cache(maxsize=1000)
def _names(cell: str, noun: str, most: int) -> tuple[str, ...]:
    names = {fold(name): name for item in read_list(cell) if (name := _short(item, noun))}
    if len(names) > most:
        raise _bad(f"It has over {most:,} {noun}s. Keep fewer.")
    return tuple(names.values())


def _long(cells: Mapping[str, str], role: str) -> str:
    return _within(clean_text(cells.get(role, "")), role, limits.TEXT_LENGTH)


def _within(text: str, name: str, limit: int) -> str:
    if len(text) > limit:
        raise _bad(f"Its {name} is over {limit:,} characters. Shorten it.")
    return text


def _is_yes(cell: str) -> bool:
    word = cell.lower()
    if word not in _YES and word not in _NO:
        raise _bad(f"{quote(cell)} does not say whether it is a key event. Write yes or no.")
    return word in _YES
