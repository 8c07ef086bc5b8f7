"""The command that carries out an import. It is made by one, and is no line of a pipe."""

from typing import Literal

from pydantic import InstanceOf, SkipValidation

from metanow.base.draft import Draft
from metanow.base.edits import Edited
from metanow.base.errors import MetanowError
from metanow.base.names import fold, quote
from metanow.base.words import count
from metanow.campaign.command import Reply
from metanow.campaign.context import CommandContext
from metanow.campaign.exchange.corrections import apply_all_but_new_causes
from metanow.campaign.exchange.linking import Cause
from metanow.campaign.exchange.listing import Listing
from metanow.campaign.exchange.merging import Incoming, Merge, merge
from metanow.campaign.exchange.people import make_and_correct
from metanow.campaign.exchange.records import IMPORTS, Import, mark
from metanow.campaign.progress import Progress, counted
from metanow.campaign.waves.command import TimescapeCommand
from metanow.dates import Calendar, Day, calendar_of
from metanow.rules.history.editing import add_event, edit_event
from metanow.rules.history.events import event_of
from metanow.rules.history.records import EVENTS, Event
from metanow.rules.waves.cells import add_cell
from metanow.rules.waves.records import CLOCK


class ImportEvents(TimescapeCommand):
    """Add a file's new events to the original history and, if asked, apply its changed rows."""

    do: Literal["import"] = "import"
    source: str
    widen: bool
    incoming: InstanceOf[Incoming]
    progress: SkipValidation[Progress]

    def decide(self, context: CommandContext) -> Reply:
        draft, overwrite = context.draft, self.incoming.overwrite
        merged = merge(draft, self.incoming)
        if not merged.does_anything:
            raise nothing_new()
        added: list[Event] = []

        def events(causes: tuple[Cause, ...]) -> list[Event]:
            return [added[it] if isinstance(it, int) else event_of(draft, it.id) for it in causes]

        make_and_correct(draft, merged.people, merged.updated_people, overwrite)
        apply_all_but_new_causes(draft, merged.updates, overwrite=overwrite)
        for row, causes in counted(merged.new, "Adding", self.progress):
            needs = merged.needs.get(len(added), ())
            added.append(_add(draft, row, events(causes), events(needs)))
        for it in merged.updates:
            if "causes" in it.applied(overwrite=overwrite):
                edit_event(draft, event_of(draft, it.event.id), events(it.causes))
        self._note(draft, merged)
        rows = [(it.listing, event) for it, event in zip(merged.new, added, strict=True)]
        self._remember(draft, rows + [(it.listing, it.event) for it in merged.updates])
        if self.widen and added and added[0].day < draft.one(CLOCK).past:
            add_cell(draft, wider_past(added[0].day, calendar_of(draft)), None, "")
        self.progress("Saving", 0, 0)
        return {"imported": len(added), "updated": len(merged.updates)}

    def _note(self, draft: Draft, merged: Merge) -> None:
        source = quote(self.source)
        said = []
        if merged.new:
            said.append(Edited("added", f"{count(len(merged.new), 'event')} from {source}"))
        if merged.updates:
            said.append(Edited("changed", f"{count(len(merged.updates), 'event')} as in {source}"))
        if merged.people:
            said.append(Edited("added", count_people(len(merged.people))))
        if people := merged.updated_people:
            said.append(Edited("changed", f"{count_people(len(people))} as in {source}"))
        draft.happened[:0] = said

    def _remember(self, draft: Draft, rows: list[tuple[Listing, Event]]) -> None:
        record = Import(
            draft.next_number("import"),
            {event.number: mark(row) for row, event in rows},
            {event.number: row.cells for row, event in rows},
            {event.number: row.id for row, event in rows if row.id not in ("", event.id)},
            self.incoming.read_as,
        )
        draft.put(IMPORTS, record)

    def as_logged(self, calendar: Calendar) -> Reply:
        """The entry's changes hold every event, so its command need not hold them again."""
        return {"do": self.do, "source": self.source, "widen": self.widen}


def _add(draft: Draft, row: Listing, causes: list[Event], needs: list[Event]) -> Event:
    keeps_id = row.id and not row.is_note and not draft.get(EVENTS, fold(row.id))
    return add_event(
        draft,
        row.date,
        row.title,
        id=row.id if keeps_id else None,
        text=row.text,
        causes=causes,
        key=row.key,
        end=row.end,
        place=row.place,
        tags=row.tags,
        notes=row.notes,
        given=row.given,
        needs=needs,
        needs_entities=row.needs_entities,
    )


def count_people(number: int) -> str:
    return count(number, "person or place", "people and places")


def wider_past(earliest: Day, calendar: Calendar) -> Day:
    return calendar.to_day(calendar.to_civil(earliest)[0])


def nothing_new() -> MetanowError:
    return MetanowError(
        "nothing_to_import", "Nothing was imported: every event there is already in the campaign."
    )
