"""What the GM says about an import, and what they said when the file last came."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from metanow.base import limits
from metanow.base.errors import MetanowError
from metanow.base.names import fold
from metanow.campaign.exchange.records import Import, ReadAs, digest
from metanow.dates import Order
from metanow.exchange.sheet import Sheet

_DATE_ROLES = {"date", "year", "month", "day"}
_ROWS_COMPARED = 200


@dataclass(frozen=True)
class Choices:
    """`columns` gives a header, a number or "none" for any of the ROLES.

    `ranges` says whether 1910-11 is two years or a month. `century` is the first of the hundred
    years in which a two-digit year lies, and 0 leaves it as written. None leaves either to Metanow.
    """

    columns: Mapping[str, str] = field(default_factory=dict)
    order: Order | None = None
    sheet: str | None = None
    skip_bad: bool = False
    widen: bool = False
    ranges: bool | None = None
    century: int | None = None
    update: bool = False
    overwrite: bool = False

    def __post_init__(self) -> None:
        if self.order not in (None, "day_first", "month_first"):
            raise MetanowError("bad_field", "The order of a date is day_first or month_first.")
        if not (isinstance(century := self.century or 0, int) and 0 <= century < limits.YEARS):
            raise MetanowError("bad_field", "The century is its first year, such as 1900.")

    def read_as(self, sheet: Sheet) -> ReadAs:
        said = self.sheet, dict(self.columns), self.order, self.ranges, self.century
        return ReadAs(_headers(sheet), _tabs(sheet), *said)


def _headers(sheet: Sheet) -> str:
    return digest(map(fold, sheet.headers) if sheet.has_columns else [sheet.format])


def _tabs(sheet: Sheet) -> str:
    return digest(sorted(sheet.tabs)) if sheet.tabs else ""


def sheet_chosen_before(sheet: Sheet, imports: list[Import]) -> str | None:
    """Return the sheet that was last chosen from a workbook with these sheets."""
    same = (it.read_as for it in reversed(imports) if it.read_as.tabs == _tabs(sheet))
    return next((it.sheet for it in same), None) if sheet.tabs else None


def with_earlier_choices(choices: Choices, sheet: Sheet, imports: list[Import]) -> Choices:
    """Fill in what the GM has not said this time from what they said before.

    Columns go by the headers alone. Another file may have those and write its dates in another way,
    so choices about dates are kept only for a file with some of the same rows.
    """
    alike = [it for it in reversed(imports) if it.read_as.headers == _headers(sheet)]
    if not alike:
        return choices
    rows = {digest(row.cells) for row in sheet.rows[:_ROWS_COMPARED]}
    same = next((it.read_as for it in alike if not rows.isdisjoint(it.rows.values())), ReadAs())
    named = {fold(name) for name in choices.columns.values()} - {"none"}
    redated = not _DATE_ROLES.isdisjoint(choices.columns.keys() & {"date", "year"})
    columns = {
        role: name
        for role, name in (alike[0].read_as if any(sheet.headers) else same).columns.items()
        if fold(name) not in named and not (redated and role in _DATE_ROLES)
    }
    return replace(
        choices,
        columns={**columns, **choices.columns},
        order=choices.order or same.order,
        ranges=same.ranges if choices.ranges is None else choices.ranges,
        century=same.century if choices.century is None else choices.century,
    )
