"""Reading a sheet's rows as events."""

import re
import textwrap
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from metanow.base import limits
from metanow.base.errors import MetanowError
from metanow.base.names import fold, quote
from metanow.campaign.exchange.listing import BadRow, ListedEntity, Listing
from metanow.campaign.exchange.records import digest
from metanow.campaign.fields import clean_line, clean_text
from metanow.campaign.progress import Progress, counted
from metanow.dates import Day
from metanow.exchange.cells import read_list, yes_or_no
from metanow.exchange.choices import Choices
from metanow.exchange.dating import says_not_known
from metanow.exchange.dittos import filled_down
from metanow.exchange.lives import KINDS, Lives, life_id
from metanow.exchange.people_cells import PeopleReader
from metanow.exchange.people_columns import LIFE_ROLES, PEOPLE_ROLES
from metanow.exchange.row_dates import Doubts, RowDates
from metanow.exchange.sheet import PEOPLE_COLUMNS, Columns, Sheet, SheetRow
from metanow.rules.history.entities.changes import NONE_GIVEN, GivenChanges

_NEVER_EVENTS = {"title", "era", "folder", "narrative folder"}
_AEON_ENTITIES = {*KINDS, "story arc", "arc"}
_UNDATED = "for want of a date"
_MOST_CAUSES = 1000
_MOST_TAGS = 50
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass
class Harvest:
    """What a sheet yields. `unsettled` is the first row whose date needs an order."""

    events: list[Listing] = field(default_factory=list)
    bad: list[BadRow] = field(default_factory=list)
    passed_over: Counter[str] = field(default_factory=Counter)
    """How many rows were passed over, by the reason."""
    undated: list[str] = field(default_factory=list)
    """The titles of the rows that say that their date is not known."""
    notes: dict[str, str] = field(default_factory=dict)
    doubts: Doubts = field(default_factory=Doubts)
    unsettled: BadRow | None = None
    people: dict[str, ListedEntity] = field(default_factory=dict)


def read_rows(
    sheet: Sheet, columns: Columns, choices: Choices, present: Day, progress: Progress
) -> Harvest:
    dates = RowDates(sheet, columns, choices, present)
    reader = _Reader(sheet, columns, dates, Lives(sheet, columns, choices, present, dates.doubts))
    notes = reader.harvest.notes
    for row in filled_down(counted(sheet.rows, "Reading", progress), sheet, columns, notes):
        reader.take(row)
    doubts = reader.harvest.doubts
    if choices.ranges is None and not doubts.ranges and doubts.likely_ranges:
        return read_rows(sheet, columns, replace(choices, ranges=True), present, progress)
    reader.order_by_time()
    if sheet.people:
        columns = Columns({role: n for n, role in enumerate(PEOPLE_COLUMNS)}, lives=LIFE_ROLES)
        people = replace(sheet, headers=PEOPLE_COLUMNS, rows=sheet.people)
        reader.take_people(sheet.people, Lives(people, columns, choices, present, doubts))
    return reader.harvest


class _Reader:
    def __init__(self, sheet: Sheet, columns: Columns, dates: RowDates, lives: Lives) -> None:
        self._people = PeopleReader()
        self.harvest = Harvest(doubts=dates.doubts, people=self._people.met)
        self._lives = lives
        self._from_aeon = sheet.tool == "Aeon Timeline"
        self._sheet = sheet
        self._columns = columns
        self._dates = dates
        self._aeon_events = _aeon_events(sheet, columns)
        # For each day, the time and the place in the harvest of each event that has a time.
        self._timed: defaultdict[Day, list[tuple[int, int]]] = defaultdict(list)

    def take(self, row: SheetRow) -> None:
        try:
            if row.fault:
                raise _bad(row.fault)
            cells = self._cells(row)
            year = "".join(self._further(row, "date"))
            life = self._life(row, cells)
            if self._is_undated(cells, year) and not life:
                self.harvest.passed_over[_UNDATED] += 1
                self.harvest.undated.append(clean_line(cells.get("title") or cells.get("text", "")))
            elif not (reason := self._why_no_event(row, cells, year)):
                self.harvest.events.append(self._event(row, cells, year))
            elif not life:
                self.harvest.passed_over[reason] += 1
            self.harvest.events += life
        except MetanowError as refusal:
            self._refuse(row, refusal)

    def take_people(self, rows: Sequence[SheetRow], lives: Lives) -> None:
        """On one day, births come before a vault's other events, and deaths after them."""
        births: list[Listing] = []
        for row in rows:
            cells = {role: self._cell(row, n) for n, role in enumerate(PEOPLE_COLUMNS)}
            try:
                if row.fault:
                    raise _bad(row.fault)
                for event in self._meet(row, cells, lives):
                    born = bool(event.given.begins)
                    known_by = life_id(cells["id"], "born" if born else "died")
                    listed = births if born else self.harvest.events
                    listed.append(replace(event, id=known_by, is_note=True))
            except MetanowError as refusal:
                self._refuse(row, refusal)
        self.harvest.events[:0] = births

    def _refuse(self, row: SheetRow, refusal: MetanowError) -> None:
        self.harvest.bad.append(BadRow(row.line, refusal.message))
        if refusal.code == "needs_order":
            self.harvest.unsettled = self.harvest.unsettled or self.harvest.bad[-1]

    def order_by_time(self) -> None:
        """Let one day's events change places among themselves. The times are then dropped."""
        events = self.harvest.events
        for timed in self._timed.values():
            in_order = [events[place] for _, place in sorted(timed)]
            for (_, place), event in zip(timed, in_order, strict=True):
                events[place] = event
            if len({time for time, _ in timed}) > 1:
                self.harvest.notes["times"] = (
                    "Times of day put each day’s events in order, and were then dropped."
                )

    def _life(self, row: SheetRow, cells: Mapping[str, str]) -> list[Listing]:
        """If the row is somebody, meet them, and return their birth and death."""
        kind = KINDS.get(fold(cells.get("type", "")))
        if not (kind if self._from_aeon else self._columns.lives):
            return []
        if not clean_line(cells.get("title", "")):
            if any(cells[role] for role in self._columns.lives):
                raise _bad("It has no name. Add one.")
            return []
        if self._from_aeon and not self._columns.lives and (cells.get("date") or cells.get("end")):
            self.harvest.notes["lives"] = (
                "Characters’ dates make no events. For their births and deaths, choose "
                "“Start Date” as the column for born, and “End Date” for died."
            )
        return self._meet(row, cells, self._lives)

    def _meet(self, row: SheetRow, cells: Mapping[str, str], lives: Lives) -> list[Listing]:
        kind = KINDS.get(fold(cells.get("type", "")))
        notes = "\n\n".join(filter(None, (cells.get("text"), cells.get("notes"))))
        name = self._people.meet_in_own_row(
            row.line, cells["title"], kind, _long({"text": notes}, "text"), cells.get("aliases", "")
        )
        return list(lives.events(row, cells, name, self._people.kind_of(name)))

    def _cells(self, row: SheetRow) -> dict[str, str]:
        cells = {role: self._cell(row, column) for role, column in self._columns.of.items()}
        titles, texts = self._further(row, "title"), self._further(row, "text")
        if titles and not cells["title"]:
            cells["title"] = titles.pop(0)
        if titles or texts:
            cells["text"] = "\n\n".join(filter(None, [cells.get("text"), *texts, *titles]))
        return cells

    def _further(self, row: SheetRow, role: str) -> list[str]:
        columns = self._columns.further.get(role, ())
        return [cell for column in columns if (cell := self._cell(row, column))]

    def _cell(self, row: SheetRow, column: int) -> str:
        cell = (raw := row.cell(column)) and self._sheet.clean(raw)
        return cell if cell.isascii() else _LONE_SURROGATE.sub("\ufffd", cell)

    def _is_undated(self, cells: Mapping[str, str], year: str) -> bool:
        """An empty cell may be an oversight, and is a fault. "?" is surely meant."""
        given = [it for it in (cells.get("date") or cells.get("year"), year) if it]
        return bool(given) and all(map(says_not_known, given))

    def _why_no_event(self, row: SheetRow, cells: Mapping[str, str], year: str) -> str:
        kind, dated = fold(cells.get("type", "")), cells.get("date") or cells.get("year") or year
        if self._columns.lives and not (dated or self._from_aeon):
            return _UNDATED
        if self._from_aeon and kind not in self._aeon_events:
            return "as no event"
        if self._sheet.tool in ("Aeon Timeline", "Wikidata") and not dated:
            return _UNDATED
        if not cells.get("title") and _is_subheading(row):
            return "as no event"
        if kind in _NEVER_EVENTS and (not dated or "year" in cells):
            return "as no event"
        filled = (cell for role, cell in cells.items() if role not in ("id", "key", "type"))
        return "" if year or any(filled) else "as no event"

    def _event(self, row: SheetRow, cells: Mapping[str, str], year: str) -> Listing:
        date, end, time = self._dates.read(cells, year)
        title, text = self._words(clean_line(cells.get("title", "")), _long(cells, "text"))
        needs = _names(cells.get("needs", ""), "cause", _MOST_CAUSES)
        causes = _names(cells.get("causes", ""), "cause", _MOST_CAUSES)
        event = Listing(
            date,
            title,
            text,
            end,
            id=_short(cells.get("id", ""), "id"),
            causes=tuple(dict.fromkeys((*causes, *needs))),
            key=_is_yes(cells.get("key", "")),
            tags=_names(cells.get("tags", ""), "tag", _MOST_TAGS),
            place=_short(cells.get("place", ""), "place"),
            notes=_long(cells, "notes"),
            line=row.line,
            cells=digest(row.cells),
            given=self._changes(row, cells),
            needs=needs,
            needs_entities=self._people.names(cells.get("needs_people", "")),
            is_note=bool(self._sheet.paths) and cells.get("type") == "note",
        )
        if time is not None:
            self._timed[date.day].append((time, len(self.harvest.events)))
        return event

    def _changes(self, row: SheetRow, cells: Mapping[str, str]) -> GivenChanges:
        if not (self._from_aeon or any(role in cells for role in PEOPLE_ROLES)):
            return NONE_GIVEN
        more = [name for cell in self._further(row, "people") for name in self._people.names(cell)]
        if self._from_aeon:
            more += self._people.names(cells.get("place", ""), "place")
        names = {role: it for role, it in cells.items() if role not in self._columns.lives}
        return self._people.changes(names, more)

    def _words(self, title: str, text: str) -> tuple[str, str]:
        if not title:
            title = clean_line(text.partition("\n")[0])
        elif len(title) > limits.NAME_LENGTH:
            self.harvest.notes["long"] = (
                "Very long titles were shortened, and kept whole in the text."
            )
            text = _long({"text": f"{title}\n\n{text}"}, "text")
        if not title:
            raise _bad("It has no title. Add one.")
        if len(title) > limits.NAME_LENGTH:
            title = textwrap.wrap(title[: limits.NAME_LENGTH], 80)[0] + "…"
        return title, "" if text == title else text


def _aeon_events(sheet: Sheet, columns: Columns) -> set[str]:
    """Return the types of row that are events. A template may call them scenes, or Ereignisse."""
    if sheet.tool != "Aeon Timeline" or "type" not in columns.of:
        return {""}
    kinds = {fold(sheet.clean(row.cell(columns.of["type"]))) for row in sheet.rows}
    return {"", "event"} if "event" in kinds else kinds - _NEVER_EVENTS - _AEON_ENTITIES


def _is_subheading(row: SheetRow) -> bool:
    """Say whether it has words in its first cell and nothing else, as "The war years" would."""
    return not (re.search(r"\d", row.cell(0)) or "".join(row.cells[1:]).strip())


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
    if (answer := yes_or_no(cell)) is None:
        raise _bad(f"{quote(cell)} does not say whether it is a key event. Write yes or no.")
    return answer
