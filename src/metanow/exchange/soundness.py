"""Checking a campaign from elsewhere, so that it fails now and not in the middle of a game."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from importlib import import_module
from pkgutil import walk_packages

from metanow import campaign
from metanow.base.errors import MetanowError
from metanow.base.records import KINDS
from metanow.campaign.context import Snapshot
from metanow.campaign.general import AskState
from metanow.dates import CALENDAR, GREGORIAN, check_calendar
from metanow.store.dump import TableRow
from metanow.store.file import CampaignFile
from metanow.store.log import LogEntry
from metanow.views.report import report

# What reading a made-up row can raise: pydantic's and JSON's errors are ValueErrors.
_FAULTS = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RuntimeError)


def unsound(reason: str) -> MetanowError:
    return MetanowError(
        "bad_backup", f"That campaign cannot be restored: {reason}. Try another copy of it."
    )


def sound_rows(table: str, rows: Iterable[TableRow]) -> Iterator[TableRow]:
    """Yield the rows, refusing any that does not read as what it claims to be."""
    meet_every_kind()
    for number, row in enumerate(rows, 1):
        try:
            _CHECKS[table](row)
        except _FAULTS:
            raise unsound(f"row {number:,} of “{table}” is damaged") from None
        yield row


@cache
def meet_every_kind() -> None:
    """A kind of record, or of happening, is known once the code that writes it is imported."""
    for module in walk_packages(campaign.__path__, f"{campaign.__name__}."):
        import_module(module.name)


def _check_types(row: TableRow, *types: type) -> None:
    for value, wanted in zip(row, types, strict=True):
        if not isinstance(value, wanted) or (isinstance(value, int) and not 0 <= value < 2**53):
            raise TypeError(value)
        if isinstance(value, str):
            value.encode()


def _check_record(row: TableRow) -> None:
    _check_types(row, str, str, str, str)
    name, key, place, body = row
    kind = KINDS[name]
    record = kind.load(body)
    if (kind.key(record), kind.order(record)) != (key, place):
        raise ValueError(key)
    if kind is CALENDAR:
        try:
            check_calendar(record)
        except MetanowError as refusal:
            raise unsound(f"its calendar is faulty ({refusal.message})") from None


def _check_entry(row: TableRow) -> None:
    _check_types(row, int, int, str, int, str, str, str, str, str)
    entry = LogEntry(*row)
    _check_types((entry.command["do"], entry.dice), str, list)
    report(entry, GREGORIAN)  # Any calendar will do, since the words are thrown away.


def _check_change(row: TableRow) -> None:
    _check_types(row[:3], int, str, str)
    for side in (row[3:5], row[5:7]):
        if side != (None, None):
            _check_record((*row[1:3], *side))


_CHECKS: dict[str, Callable[[TableRow], None]] = {
    "records": _check_record,
    "log": _check_entry,
    "changes": _check_change,
}


def check_campaign(file: CampaignFile) -> None:
    """Refuse rows that are each sound, but do not make a campaign together."""
    if not file.log.of_step(0) or next(file.log.latest(), None) is None:
        raise unsound("its log has no beginning")
    if next(file.log.latest(everything=True)).step > file.revision:
        raise unsound("its log runs ahead of its “revision”")
    try:
        AskState(meta_day=None).answer(Snapshot(file.records, file.log, file.revision))
    except (*_FAULTS, StopIteration, AssertionError):
        raise unsound("some of its records are missing") from None
