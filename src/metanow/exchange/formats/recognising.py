"""Telling a file's format from its content. Its name is never looked at."""

import re

from metanow.base import limits
from metanow.base.errors import MetanowError
from metanow.base.textfiles import decode
from metanow.dates import Calendar
from metanow.exchange.calendars.reading import foreign_calendar
from metanow.exchange.cells import without_wiki_links
from metanow.exchange.formats.calendar_notes import read_calendar_notes
from metanow.exchange.formats.chronos import is_chronos, read_chronos
from metanow.exchange.formats.delimited import read_table
from metanow.exchange.formats.json_table import is_json, parse_json, read_json_table
from metanow.exchange.formats.plain_list import read_plain_list
from metanow.exchange.formats.timelinejs import is_timelinejs, read_timelinejs
from metanow.exchange.sheet import MOST_CELLS, Sheet
from metanow.store.dump import SQLITE_START

_UNSEEN = re.compile(r"\x00|\x1b\[[\d;]*m")
_FENCED = re.compile(r"(\s*+)```(?:csv|tsv|json|te?xt)?(\n(?:[^`]++|`(?!``))*+)```\s*")


def read_sheet(content: bytes, calendar: Calendar, tab: str | None = None) -> Sheet:
    if len(content) > limits.FILE_BYTES:
        raise MetanowError(
            "limit", f"The file is over {limits.FILE_BYTES // 10**6} MB. Split it into parts."
        )
    if content.startswith(SQLITE_START):
        raise _whole_campaign()
    if content.startswith(b"PK\x03\x04"):
        from metanow.exchange.formats.workbook import read_workbook

        return read_workbook(content, calendar, tab)
    # Text copied from a chat comes in a fence. Its lines are kept, empty, so the rest keep theirs.
    text = _text(content)
    if fenced := _FENCED.fullmatch(text):
        text = fenced[1] + fenced[2]
    if is_json(text):
        return _from_json(parse_json(text), calendar)
    if text.count("\n") > MOST_CELLS:
        raise MetanowError("limit", f"The file has over {MOST_CELLS:,} lines. Import a part of it.")
    lines = text.split("\n")
    if is_chronos(lines):
        return read_chronos(lines, calendar)
    # The bar in a link would be taken for the end of a cell.
    lines = [without_wiki_links(line) for line in lines]
    return read_table(lines, calendar) or read_plain_list(lines, calendar)


def _from_json(document: object, calendar: Calendar) -> Sheet:
    if isinstance(document, dict) and "metanow" in document:
        raise _whole_campaign()
    if chosen := foreign_calendar(document):
        return read_calendar_notes(chosen, calendar)
    if is_timelinejs(document):
        return read_timelinejs(document, calendar)
    return read_json_table(document, calendar)


def _whole_campaign() -> MetanowError:
    return MetanowError(
        "whole_campaign",
        "This file is a whole campaign, not a list of events. Open it from the home page, "
        "or with `metanow restore`.",
    )


def _text(content: bytes) -> str:
    # DOS ended a file with Ctrl-Z, and a program that stops short may pad one with zeros.
    text = decode(content).lstrip("\ufeff").rstrip("\x1a\x00")
    if text.count("\x00") > 1 + len(text) // 1000 or text.startswith(("%PDF", "{\\rtf")):
        raise MetanowError(
            "bad_file",
            "That is not a kind of file that Metanow reads. Save it as CSV, xlsx, ods or plain "
            "text, and try again.",
        )
    return _UNSEEN.sub("", text).replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
