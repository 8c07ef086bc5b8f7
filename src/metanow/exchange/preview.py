"""What an import would do, in figures for programs and in sentences for the GM."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from heapq import nsmallest

from metanow.base.errors import MetanowError
from metanow.base.names import quote
from metanow.base.words import count, listed, listed_in_part, sentence
from metanow.campaign.command import Reply
from metanow.campaign.exchange.adding import count_people, nothing_new, wider_past
from metanow.campaign.exchange.corrections import Correction
from metanow.campaign.exchange.listing import BadRow, Listing
from metanow.campaign.exchange.merging import Incoming, Merge
from metanow.campaign.exchange.people import PersonCorrection
from metanow.dates import Day, GivenDate, spoken, spoken_range, strays, written
from metanow.exchange.choices import Choices
from metanow.exchange.columns import column_name, left_out
from metanow.exchange.differences import differences
from metanow.exchange.headers import ROLES
from metanow.exchange.rows import Harvest
from metanow.exchange.sheet import Columns, Sheet

_EVENTS_SHOWN = 20
_ROWS_NAMED = 100
_BAD_ROWS_IN_A_REFUSAL = 10
_STRAYS_NAMED = 5
_UNDATED_NAMED = 5
_PEOPLE_NAMED = 8


@dataclass(frozen=True)
class ImportPreview:
    """What an import would do, in a timescape that runs from `past` to `present`.

    `choices` include those remembered from an earlier import, if `remembered`.
    """

    sheet: Sheet
    columns: Columns
    choices: Choices
    remembered: bool
    harvest: Harvest
    incoming: Incoming
    merged: Merge
    past: Day
    present: Day

    @property
    def chosen(self) -> dict[str, str]:
        of = self.columns.of
        return {role: column_name(self.sheet, of[role]) for role in ROLES if role in of}

    @property
    def could_be_date(self) -> list[str]:
        return [column_name(self.sheet, column) for column in self.columns.could_be_date]

    @cached_property
    def left_out(self) -> list[str]:
        return left_out(self.sheet, self.columns) if self.columns.has_date else []

    @property
    def first_events(self) -> Sequence[Listing]:
        if self.sheet.paths:  # Notes have no order of their own.
            return nsmallest(_EVENTS_SHOWN, self.harvest.events, key=lambda it: it.date.day)
        return self.harvest.events[:_EVENTS_SHOWN]

    @property
    def passed_over(self) -> int:
        return self.sheet.passed_over + self.harvest.passed_over.total()

    @property
    def bad(self) -> list[BadRow]:
        return sorted([*self.harvest.bad, *self.merged.bad], key=lambda row: row.line)

    @property
    def has_good_rows(self) -> bool:
        return bool(self.harvest.events or self.merged.people)

    @property
    def faults(self) -> list[str]:
        return [self._at(row.line, row.reason) for row in self.bad[:_ROWS_NAMED]]

    def _at(self, line: int, words: str) -> str:
        return f"{self.sheet.where(line)}: {words}"

    def in_words(self, date: GivenDate | Day) -> str:
        return spoken(date, self.sheet.calendar)

    def when(self, event: Listing) -> str:
        return spoken_range(event.date, event.end, self.sheet.calendar)

    @property
    def _corrections(self) -> list[Correction | PersonCorrection]:
        return [*self.merged.changed, *self.merged.changed_people]

    @property
    def correctable(self) -> str:
        """What `update` alone would correct, such as "3 events", if it would correct anything."""
        changed = self.merged.changed, self.merged.changed_people
        return _counted(*(sum(bool(it.applied(overwrite=False)) for it in of) for of in changed))

    @property
    def contested(self) -> int:
        """How many rows would undo something done in play, and so need `overwrite`."""
        return len(self.merged.removed) + sum(bool(it.contested) for it in self._corrections)

    @property
    def differing(self) -> int:
        lines = {it.listing.line for it in self.merged.changed}
        lines |= {it.listed.line for it in self.merged.changed_people}
        return len(lines | {it.line for it in self.merged.removed})

    @property
    def changes(self) -> list[str]:
        """A sentence for each of the first rows that differ from the campaign."""
        said = differences(self.merged, self.sheet.calendar, _ROWS_NAMED)
        return [self._at(line, words) for line, words in said]

    @property
    def read(self) -> str:
        """What the file holds, such as "3 events"."""
        with_rows = sum(bool(it.line) for it in self.harvest.people.values())
        return _counted(len(self.harvest.events), with_rows * bool(self.sheet.paths)) or "0 events"

    def outcome(self, *, done: bool) -> str:
        """Return "Import 3 events and correct 1" or, once it is done, "Imported 3 events…"."""
        merged = self.merged
        imports, corrects = ("imported", "corrected") if done else ("import", "correct")
        new = _counted(len(merged.new), 0 if merged.new else len(merged.people))
        updates = _counted(len(merged.updates), len(merged.updated_people))
        if not updates:
            return sentence(f"{imports} {new or '0 events'}")
        if not new:
            return sentence(f"{corrects} {updates}")
        if merged.new and not merged.updated_people:
            updates = f"{len(merged.updates):,}"
        return sentence(f"{imports} {new} and {corrects} {updates}")

    @property
    def backdrop(self) -> int:
        return sum(row.date.day < self.past for row, _ in self.merged.new)

    @property
    def wider_past(self) -> Day | None:
        """Where the timescape would have to begin to hold them all."""
        if not self.backdrop:
            return None
        return wider_past(self.merged.new[0].listing.date.day, self.sheet.calendar)

    @property
    def centuries(self) -> list[tuple[int, str]]:
        """What two-digit years could mean, if there are any: each `century`, and it in words."""
        if self.harvest.doubts.short_year is None:
            return []
        # In a history that reaches back to BCE, 79 is surely the year 79.
        if not self.choices.century and any(row.date.day < 1 for row in self.harvest.events):
            return []
        offers = {0: "As written: 44 is the year 44", 1900: "19xx: 44 is 1944"}
        year = self.sheet.calendar.to_civil(self.present)[0]
        for first in (year - 99, self.choices.century or 0):
            if first > 100:
                offers.setdefault(first, f"From {first} to {first + 99}")
        return list(offers.items())

    @cached_property
    def strays(self) -> list[Listing]:
        """The new events whose dates lie far from the others', or from the timescape."""
        rows = [row for row, _ in self.merged.new]
        days = [row.date.day for row in rows]
        far = strays(days, self.sheet.calendar, timescape=(self.past, self.present))
        return sorted((rows[place] for place in far), key=lambda row: row.line)

    @property
    def notes(self) -> list[str]:
        """Everything that the GM should know about what was read, and what was not."""
        harvest = self.harvest
        read = [*harvest.doubts.notes.values(), *harvest.notes.values()]
        if names := [it.name for it in self.merged.people]:
            read.append(f"New people and places: {listed_in_part(names, _PEOPLE_NAMED)}.")
        if titles := [quote(title) for title in harvest.undated if title]:
            read.append(f"Not imported until dated: {listed_in_part(titles, _UNDATED_NAMED)}.")
        if self.centuries and harvest.doubts.in_19xx and not self.choices.century:
            read.append(
                f"With 19xx for their short years: {listed(harvest.doubts.in_19xx.values())}."
            )
        return [*self.sheet.notes, *self._on_columns(), *read, *self._on_strays(), *self._counts()]

    def _on_columns(self) -> Iterator[str]:
        if self.remembered:
            yield "This file is read as you chose last time."
        uses = {
            "date": "Where there is no date, it is taken from",
            "title": "Where there is no title, it is taken from",
            "text": "The text also has",
            "people": "People are also taken from",
        }
        for role, columns in self.columns.further.items():
            if names := [quote(column_name(self.sheet, column)) for column in columns]:
                yield f"{uses[role]} {listed(names)}."
        if names := [quote(name) for name in self.left_out]:
            yield f"{'Column' if len(names) == 1 else 'Columns'} left out: {listed(names)}."

    def _on_strays(self) -> Iterator[str]:
        for row in self.strays[:_STRAYS_NAMED]:
            far = f"{quote(row.title)} is dated {self.in_words(row.date)}, far from the timescape."
            yield self._at(row.line, f"{far} Is that right?")
        if (more := len(self.strays) - _STRAYS_NAMED) > 0:
            yield f"…and {count(more, 'other date')} as far off."

    def _counts(self) -> Iterator[str]:
        passed = self.harvest.passed_over.copy()
        passed["as no event, person or place" if self.sheet.paths else "as no event"] += (
            self.sheet.passed_over
        )
        to_come = sum(row.date.day > self.present for row, _ in self.merged.new)
        # One note of a person may make two events.
        row, event = self.sheet.noun, "event" if self.sheet.paths else "row"
        counts = [
            *((f"Passed over {reason}", rows, row) for reason, rows in sorted(passed.items())),
            ("Already in the campaign", self.merged.known - len(self.merged.changed), event),
            ("Repeated in the file", self.merged.repeated, event),
            (
                f"After the present ({self.in_words(self.present)}), and so still to come",
                to_come,
                event,
            ),
        ]
        return (f"{what}: {count(number, noun)}." for what, number, noun in counts if number)

    @property
    def refusal(self) -> MetanowError | None:
        """What stands in the way of importing, if anything does."""
        if self.sheet.rows and not self.columns.has_date:
            return self._which_date()
        if row := self.harvest.unsettled:
            ask = "Or say which comes first here: the day or the month."
            return MetanowError("ambiguous_date", self._at(row.line, f"{row.reason} {ask}"))
        if (bad := len(self.bad)) and not (self.choices.skip_bad and self.has_good_rows):
            lines = self.faults[:_BAD_ROWS_IN_A_REFUSAL]
            more = [f"…and {bad - len(lines):,} more."] if bad > len(lines) else []
            head = f"{count(bad, self.sheet.noun)} cannot be read, so nothing was imported."
            return MetanowError("bad_rows", "\n".join([head, *lines, *more]))
        if self.merged.does_anything:
            return None
        if differ := self.differing:
            return MetanowError(
                "nothing_to_import",
                f"Nothing was imported: no event is new. The file differs from the campaign in "
                f"{count(differ, self.sheet.noun)}, which you have not asked to apply.",
            )
        if (self.merged.known or self.sheet.people) and not bad:
            return nothing_new()
        example = self.sheet.calendar.to_day(1931 if self.sheet.calendar.earthly else 212, 1, 1)
        year = self.in_words(GivenDate(example, "year"))
        if self.sheet.paths:
            return MetanowError(
                "nothing_to_import",
                "Nothing was imported: no note is of a new event or person. Give an event’s note "
                f"a property like “date: {year}”, and a person’s “type: person”.",
            )
        return MetanowError(
            "nothing_to_import",
            "Nothing was imported: there is no new event that can be read. Each needs a date and "
            f"a title, like: {year}, The flood",
        )

    def _which_date(self) -> MetanowError:
        if names := self.could_be_date:
            return MetanowError(
                "which_date", f"The date could be {listed(map(quote, names), 'or')}. Say which."
            )
        return MetanowError(
            "which_date", "No column seems to hold dates. Say which does, or head it “Date”."
        )

    def reply(self) -> Reply:
        wider, calendar, doubts = self.wider_past, self.sheet.calendar, self.harvest.doubts
        return {
            "format": self.sheet.format,
            "columns": self.chosen,
            "left_out": self.left_out,
            "could_be_date": self.could_be_date,
            "read": len(self.harvest.events),
            "new": len(self.merged.new),
            "new_people": len(self.merged.people),
            "known": self.merged.known,
            "changed": [
                {
                    **self._source(it.listing.line),
                    "id": it.event.id,
                    "parts": list(it.parts),
                    "changed_in_play": list(it.contested),
                }
                for it in self.merged.changed
            ],
            "changed_people": [
                {
                    "name": it.entity.name,
                    "parts": list(it.fields),
                    "changed_in_play": list(it.contested),
                }
                for it in self.merged.changed_people
            ],
            "removed_in_play": [row.line for row in self.merged.removed],
            "repeated": self.merged.repeated,
            "passed_over": self.passed_over,
            "bad": [{**self._source(row.line), "reason": row.reason} for row in self.bad],
            "range_or_month": doubts.range_or_month and doubts.range_or_month._asdict(),
            "short_year": doubts.short_year,
            "far_off": [row.line for row in self.strays],
            "backdrop": self.backdrop,
            "wider_past": None if wider is None else written(wider, calendar),
            "notes": self.notes,
            "first_events": [
                {
                    **self._source(row.line),
                    "date": written(row.date.day, calendar),
                    "shown": self.when(row),
                    "title": row.title,
                }
                for row in self.first_events
            ],
        }

    def _source(self, line: int) -> Reply:
        return (
            {"line": line, "note": self.sheet.where(line)} if self.sheet.paths else {"line": line}
        )

    def check(self) -> None:
        """Raise the refusal, if there is one, with the whole preview as its details."""
        if refusal := self.refusal:
            raise MetanowError(refusal.code, refusal.message, **self.reply())


def _counted(events: int, people: int) -> str:
    both = (count(events, "event") if events else "", count_people(people) if people else "")
    return " and ".join(filter(None, both))
