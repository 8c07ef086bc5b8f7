"""Rows that are somebody, rather than an event: a table of people, or an Aeon character."""

from collections.abc import Iterator, Mapping

from metanow.base import limits
from metanow.base.errors import MetanowError
from metanow.campaign.exchange.listing import Listing
from metanow.campaign.exchange.records import digest
from metanow.dates import Day, last_day
from metanow.exchange.choices import Choices
from metanow.exchange.dating import says_not_known
from metanow.exchange.row_dates import Doubts, RowDates
from metanow.exchange.sheet import Columns, Sheet, SheetRow
from metanow.rules.history.entities.changes import GivenChanges
from metanow.rules.history.entities.records import EntityKind

KINDS: dict[str, EntityKind] = {
    "character": "person",
    "person": "person",
    "location": "place",
    "place": "place",
    "organization": "group",
    "organisation": "group",
    "group": "group",
    "thing": "thing",
}
"""What a row's type may say that it is."""

_NO_DATE = {"", "alive", "living", "present"}
_ROOM_FOR_A_NAME = limits.NAME_LENGTH - len(" is born")


def life_id(person_id: str, role: str) -> str:
    """Return what a vault knows the birth or the death of somebody by."""
    return f"{person_id} {role}"


class Lives:
    """Makes a birth and a death of the dates in a row's Born and Died."""

    def __init__(
        self, sheet: Sheet, columns: Columns, choices: Choices, present: Day, doubts: Doubts
    ) -> None:
        self._roles = columns.lives
        self._calendar = sheet.calendar
        dated = dict(zip(("date", "end"), map(columns.of.__getitem__, self._roles), strict=False))
        self._dates = RowDates(sheet, Columns(dated), choices, present)
        doubts.notes |= self._dates.doubts.notes
        self._dates.doubts = doubts

    def events(
        self, row: SheetRow, cells: Mapping[str, str], name: str, kind: EntityKind
    ) -> Iterator[Listing]:
        dates = {
            role: self._dates.read({"date": cells[role]}).date
            for role in self._roles
            if cells[role].lower() not in _NO_DATE and not says_not_known(cells[role])
        }
        if len(dates) > 1 and last_day(dates["died"], self._calendar) < dates["born"].day:
            raise MetanowError(
                "bad_row", "It has a death before the birth. Correct one of the two."
            )
        for role, date in dates.items():
            born = role == "born"
            begins, ends = ("is born", "dies") if kind == "person" else ("begins", "ends")
            # Given only to the year, a death might otherwise come before a birth in that year.
            yield Listing(
                max(date, dates.get("born", date), key=lambda it: it.day),
                f"{name[:_ROOM_FOR_A_NAME]} {begins if born else ends}",
                given=GivenChanges(begins=(name,)) if born else GivenChanges(ends=(name,)),
                line=row.line,
                cells=digest([*row.cells, role]),
            )
