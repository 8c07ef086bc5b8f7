"""Choosing the columns that hold an event's title and its text."""

import re
from collections.abc import Mapping

from metanow.exchange.cells import is_address
from metanow.exchange.date_columns import holds_dates
from metanow.exchange.sheet import Columns, Sheet

_SENTENCE_LENGTH = 40


def settle_words(
    sheet: Sheet, columns: Columns, chosen: Mapping[str, int | None], named: Mapping[str, list[int]]
) -> None:
    """`named` are the columns whose headers name each role, the likeliest first."""
    of = columns.of
    titles = [column for column in named.get("title", []) if sheet.sample(column)]
    prose = [column for column in titles if _holds_sentences(sheet, column)]
    if "title" not in chosen:
        # Of a "Name" and an "Event", the one that is written in sentences is the text.
        titles = [column for column in titles if column not in prose] or titles
        if titles:
            of["title"] = titles[0]
        elif "text" not in of and (titles := _wordy(sheet, columns)):
            of.update(
                zip(("title", "text")[: 1 if any(sheet.headers) else 2], titles, strict=False)
            )
        if "title" in of:
            others = (column for column in titles if column not in of.values())
            columns.further["title"] = [it for it in others if _fills_gaps(sheet, of["title"], it)]
    if "text" not in chosen:
        taken = columns.used - {of.get("text")}
        texts = [it for it in (*prose, *named.get("text", [])) if it not in taken]
        if texts := _once_each(sheet, texts):
            of["text"], *columns.further["text"] = texts


def _holds_sentences(sheet: Sheet, column: int) -> bool:
    return sheet.mostly(column, lambda cell: len(cell) > _SENTENCE_LENGTH)


def _wordy(sheet: Sheet, columns: Columns) -> list[int]:
    return [
        column
        for column in columns.free(sheet)
        if any(re.search(r"[^\W\d]", cell) for cell in sheet.sample(column))
        and not sheet.mostly(column, is_address)
        and not holds_dates(sheet, column)
    ]


def _fills_gaps(sheet: Sheet, titles: int, column: int) -> bool:
    """Say whether a column speaks where the title is silent, as in two histories side by side."""
    silent = [
        not sheet.clean(row.cell(titles)) for row in sheet.rows if sheet.clean(row.cell(column))
    ]
    # One that is filled in every row, titled or not, says something else: a country, a source.
    return any(silent) and len(silent) < len(sheet.rows)


def _once_each(sheet: Sheet, columns: list[int]) -> list[int]:
    """Drop a column that repeats another, or is the same in another language: "text (fr)"."""
    names = {re.sub(r" \(\w\w\)$", "", sheet.headers[it].lower()): it for it in reversed(columns)}
    samples = {tuple(sheet.sample(it)): it for it in reversed(columns) if it in names.values()}
    return [column for column in columns if column in samples.values()]
