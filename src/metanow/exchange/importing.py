"""Bringing a file's events into a campaign: first a preview, then one command."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from metanow.base import limits
from metanow.base.errors import MetanowError
from metanow.base.names import quote
from metanow.base.words import count, listed, sentence
from metanow.campaign.command import Reply
from metanow.campaign.exchange.adding import ImportEvents, nothing_new, wider_past
from metanow.campaign.exchange.listing import BadRow, Listing
from metanow.campaign.exchange.merging import Merge, merge
from metanow.campaign.exchange.progress import Progress, unwatched
from metanow.campaign.fields import clean_line
from metanow.campaign.opened import OpenCampaign
from metanow.dates import Day, Order, iso, spoken
from metanow.exchange.columns import Columns, choose_columns, column_name
from metanow.exchange.formats.recognising import read_sheet
from metanow.exchange.headers import ROLES
from metanow.exchange.rows import Harvest, read_rows
from metanow.exchange.sheet import Sheet
from metanow.rules.history.events import tally
from metanow.rules.waves.records import CLOCK
from metanow.rules.waves.timescape import present

_EVENTS_SHOWN = 20
_BAD_ROWS_SHOWN = 100
_BAD_ROWS_IN_A_REFUSAL = 10


@dataclass(frozen=True)
class Choices:
    """What the GM has said. `columns` gives a header, a number or "none" for any of the ROLES."""

    columns: Mapping[str, str] = field(default_factory=dict)
    order: Order | None = None
    sheet: str | None = None
    skip_bad: bool = False
    widen: bool = False


@dataclass(frozen=True)
class ImportPreview:
    """What an import would do, in a timescape that runs from `past` to `present`."""

    sheet: Sheet
    columns: Columns
    choices: Choices
    harvest: Harvest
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

    @property
    def first_events(self) -> Sequence[Listing]:
        return self.harvest.events[:_EVENTS_SHOWN]

    @property
    def bad(self) -> list[BadRow]:
        return sorted([*self.harvest.bad, *self.merged.bad], key=lambda row: row.line)

    @property
    def faults(self) -> list[str]:
        return [self._fault(row) for row in self.bad[:_BAD_ROWS_SHOWN]]

    def _fault(self, row: BadRow) -> str:
        return f"{sentence(self.sheet.unit)} {row.line}: {row.reason}"

    @property
    def backdrop(self) -> int:
        return sum(row.date.day < self.past for row, _ in self.merged.new)

    @property
    def wider_past(self) -> Day | None:
        """Where the timescape would have to begin to hold them all."""
        return wider_past(self.merged.new[0].listing.date.day) if self.backdrop else None

    @property
    def notes(self) -> list[str]:
        """Everything that the GM should know about what was read, and what was not."""
        to_come = sum(row.date.day > self.present for row, _ in self.merged.new)
        counts = {
            "Passed over as no event": self.harvest.passed_over,
            "Already in the campaign": self.merged.known,
            "Repeated in the file": self.merged.repeated,
            f"After the present ({spoken(self.present)}), and so still to come": to_come,
        }
        counted = [f"{what}: {count(n, 'row')}." for what, n in counts.items() if n]
        return [*self.sheet.notes, *self.harvest.notes.values(), *counted]

    @property
    def refusal(self) -> MetanowError | None:
        """What stands in the way of importing, if anything does."""
        if self.sheet.rows and not self.columns.has_date:
            return self._which_date()
        if row := self.harvest.unsettled:
            return MetanowError(
                "ambiguous_date",
                f"{self._fault(row)} Or say which comes first here: the day or the month.",
            )
        if (bad := len(self.bad)) and not (self.choices.skip_bad and self.harvest.events):
            lines = self.faults[:_BAD_ROWS_IN_A_REFUSAL]
            more = [f"…and {bad - len(lines):,} more."] if bad > len(lines) else []
            head = f"{count(bad, 'row')} cannot be read, so nothing was imported."
            return MetanowError("bad_rows", "\n".join([head, *lines, *more]))
        if self.merged.new:
            return None
        if self.merged.known and not bad:
            return nothing_new()
        return MetanowError(
            "nothing_to_import",
            "Nothing was imported: there is no new event that can be read. "
            "Each needs a date and a title, like: 1931, The flood",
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
        wider = self.wider_past
        return {
            "format": self.sheet.format,
            "columns": self.chosen,
            "could_be_date": self.could_be_date,
            "read": len(self.harvest.events),
            "new": len(self.merged.new),
            "known": self.merged.known,
            "repeated": self.merged.repeated,
            "passed_over": self.harvest.passed_over,
            "bad": [{"line": row.line, "reason": row.reason} for row in self.bad],
            "backdrop": self.backdrop,
            "wider_past": None if wider is None else iso(wider),
            "notes": self.notes,
            "first_events": [
                {"line": row.line, "date": iso(row.date.day), "title": row.title}
                for row in self.first_events
            ],
        }

    def check(self) -> None:
        """Raise the refusal, if there is one, with the whole preview as its details."""
        if refusal := self.refusal:
            raise MetanowError(refusal.code, refusal.message, **self.reply())


def preview(
    campaign: OpenCampaign, content: bytes, choices: Choices, progress: Progress = unwatched
) -> ImportPreview:
    if choices.order not in (None, "day_first", "month_first"):
        raise MetanowError("bad_field", "The order of a date is day_first or month_first.")
    with campaign.snapshot() as snapshot:
        if snapshot.view.get(CLOCK) is None:
            raise MetanowError(
                "wrong_game", "Dream keeps no history of events. Import into Waves or Joined."
            )
    sheet = read_sheet(content, choices.sheet)
    columns = choose_columns(sheet, choices.columns)
    harvest = Harvest(passed_over=sheet.passed_over)
    if columns.has_date:
        harvest = read_rows(sheet, columns, choices.order, progress)
    with campaign.snapshot() as snapshot:
        view = snapshot.view
        merged = merge(view, harvest.events)
        limits.check_room(tally(view).events + len(merged.new), limits.EVENTS, "events")
        ends = view.one(CLOCK).past, present(view).date
    return ImportPreview(sheet, columns, choices, harvest, merged, *ends)


def carry_out(
    campaign: OpenCampaign, shown: ImportPreview, source: str, progress: Progress = unwatched
) -> Reply:
    """Import what the preview shows, as one step to undo. `source` names the file in the log."""
    shown.check()
    command = ImportEvents(
        source=clean_line(source.encode(errors="replace").decode())[: limits.NAME_LENGTH],
        widen=shown.choices.widen,
        listings=shown.harvest.events,
        progress=progress,
        request=None,
        seen=None,
    )
    done = campaign.do(command)
    return {key: done[key] for key in ("ok", "imported", "revision")} | shown.reply()
