"""JSON that is a list of objects: each is a row, and its keys are the columns."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from metanow.base.errors import MetanowError
from metanow.dates import Calendar
from metanow.exchange.cells import read_cell, write_list
from metanow.exchange.dating import joined_date, looks_like_date
from metanow.exchange.headers import table_sheet, with_tool
from metanow.exchange.sheet import COLUMNS_SEARCHED, Sheet, SheetRow, bounded

_DEEPEST = 3
_LIST_NAMES = ("events", "timeline", "items", "bindings")


def is_json(text: str) -> bool:
    return bool(
        re.match(r'\s*+(?://.*+\s*+)*+(?:\{\s*(?:["\'}/]|\w+\s*:)|\[\s*(?:[{\]]|\[\s*"))', text)
    )


def parse_json(text: str) -> Any:
    """Read one document or, where each line is one, the list of them."""
    try:
        try:
            return json.loads(text, strict=False)
        except json.JSONDecodeError as fault:
            if fault.msg != "Extra data" or "\n" in text[: fault.pos].strip():
                raise
            return [json.loads(line) for line in text.split("\n") if line.strip()]
    except (ValueError, RecursionError) as fault:
        raise MetanowError(
            "bad_json", f"The file is not valid JSON: {fault}. Mend it there, or export it again."
        ) from None


def read_json_table(document: Any, calendar: Calendar) -> Sheet:
    if isinstance(document, list) and document and all(isinstance(it, list) for it in document):
        cells = (SheetRow(n, [_text(it) for it in row]) for n, row in enumerate(document, 1))
        return table_sheet("JSON", bounded(cells), calendar, "item")
    if isinstance(document, dict) and _is_keyed_by_dates(document, calendar):
        document = [
            {"date": date, **(it if isinstance(it, dict) else {"title": it})}
            for date, given in document.items()
            for it in (given if isinstance(given, list) else [given])
        ]
    lists = dict(_lists(document, ""))
    if not lists:
        raise MetanowError(
            "bad_file",
            'This JSON holds no list of events. It should be like [{"date": …, "title": …}].',
        )
    name = max(lists, key=lambda it: (it.split(".")[-1].lower() in _LIST_NAMES, len(lists[it])))
    columns: dict[str, int] = {}
    rows = bounded(_row(n, item, columns, calendar) for n, item in enumerate(lists.pop(name), 1))
    notes = [f"Only the list “{name}” was read, and not “{other}”." for other in list(lists)[:5]]
    sheet = Sheet(
        "JSON", list(columns), rows, calendar, 0, notes, "item", read_cell, has_columns=True
    )
    return with_tool(sheet)


def _is_keyed_by_dates(document: dict[str, Any], calendar: Calendar) -> bool:
    """Say whether it is like {"1931": "The flood"}, and not keyed by ids with the dates inside."""
    first = list(islice(document.items(), 10))
    return bool(first) and all(
        looks_like_date(key, calendar) and not (isinstance(it, dict) and len(key) < 4)
        for key, it in first
    )


def _lists(value: Any, path: str, depth: int = _DEEPEST) -> Iterator[tuple[str, list[Any]]]:
    if isinstance(value, list) and (not path or any(isinstance(it, dict) for it in value)):
        yield path, value
    elif isinstance(value, dict) and depth:
        for key, inner in value.items():
            yield from _lists(inner, f"{path}.{key[:60]}".lstrip("."), depth - 1)


def _row(number: int, item: Any, columns: dict[str, int], calendar: Calendar) -> SheetRow:
    """`columns` gains the keys that no earlier item had."""
    if not isinstance(item, dict):
        return SheetRow(number, fault="It is not an object with a date and a title.")
    try:
        cells = dict(_cells(item, "", calendar))
    except MetanowError as refusal:
        return SheetRow(number, fault=refusal.message)
    for header in cells:
        columns.setdefault(header, len(columns))
    if len(columns) > COLUMNS_SEARCHED:
        raise MetanowError(
            "limit", f"The items have over {COLUMNS_SEARCHED} keys. Remove those you do not need."
        )
    return SheetRow(number, [cells.get(header, "") for header in columns])


def _cells(item: dict[str, Any], outer: str, calendar: Calendar) -> Iterator[tuple[str, str]]:
    """An object within an object gives columns such as "title (en)"."""
    for key, value in item.items():
        name = " ".join(key.encode(errors="replace").decode().split())
        header = f"{outer} ({name})" if outer else name
        if not isinstance(value, dict) or outer:
            yield header, _text(value)
        elif "year" in value:
            parts = (_text(value.get(part)) for part in ("year", "month", "day"))
            yield header, joined_date(calendar, *parts)
        elif value.keys() >= {"type", "value"}:  # How a SPARQL query's results hold a cell.
            yield header, _text(value["value"])
        else:
            yield from _cells(value, header, calendar)


def _text(value: Any) -> str:
    if isinstance(value, list) and not any(isinstance(it, list | dict) for it in value):
        return write_list(_text(it) for it in value if it is not None)
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False) if value else ""
    return "" if value is None else str(value)
