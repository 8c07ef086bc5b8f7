"""The command that adds a file's events. It is made by an import, and is no line of a pipe."""

from collections.abc import Sequence
from typing import Literal

from pydantic import SkipValidation

from metanow.base.draft import Draft
from metanow.base.edits import Edited
from metanow.base.errors import MetanowError
from metanow.base.names import fold, quote
from metanow.base.words import count
from metanow.campaign.command import Reply
from metanow.campaign.context import CommandContext
from metanow.campaign.exchange.listing import Listing
from metanow.campaign.exchange.merging import IMPORTS, Import, mark, merge
from metanow.campaign.exchange.progress import Progress, counted
from metanow.campaign.waves.command import TimescapeCommand
from metanow.dates import Day, to_civil, to_day
from metanow.rules.history.editing import add_event
from metanow.rules.history.records import EVENTS, Event
from metanow.rules.waves.cells import add_cell
from metanow.rules.waves.records import CLOCK


class ImportEvents(TimescapeCommand):
    """Add to the original history those of the events that it does not have yet."""

    do: Literal["import"] = "import"
    source: str
    widen: bool
    listings: SkipValidation[Sequence[Listing]]
    progress: SkipValidation[Progress]

    def decide(self, context: CommandContext) -> Reply:
        draft = context.draft
        added: list[Event] = []
        for row, causes in counted(merge(draft, self.listings).new, "Adding", self.progress):
            named = [added[cause] if isinstance(cause, int) else cause for cause in causes]
            added.append(_add(draft, row, named))
        if not added:
            raise nothing_new()
        what = f"{count(len(added), 'event')} from {quote(self.source)}"
        draft.happened.insert(0, Edited("added", what))
        marks = {event.number: mark(event) for event in added}
        draft.put(IMPORTS, Import(draft.next_number("import"), marks))
        if self.widen and added[0].day < draft.one(CLOCK).past:
            add_cell(draft, wider_past(added[0].day), None, "")
        self.progress("Saving", 0, 0)
        return {"imported": len(added)}

    def as_logged(self) -> Reply:
        """The entry's changes hold every event, so its command need not hold them again."""
        return {"do": self.do, "source": self.source, "widen": self.widen}


def _add(draft: Draft, row: Listing, causes: list[Event]) -> Event:
    return add_event(
        draft,
        row.date,
        row.title,
        id=row.id if row.id and not draft.get(EVENTS, fold(row.id)) else None,
        text=row.text,
        causes=causes,
        key=row.key,
        end=row.end,
        place=row.place,
        tags=row.tags,
        notes=row.notes,
    )


def wider_past(earliest: Day) -> Day:
    return to_day(to_civil(earliest)[0])


def nothing_new() -> MetanowError:
    return MetanowError(
        "nothing_to_import", "Nothing was imported: every event there is already in the campaign."
    )
