"""Chronos blocks in Markdown, as Obsidian's timeline plugin reads them."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from metanow.campaign.exchange.listing import Listing
from metanow.dates import GivenDate
from metanow.exchange.cells import plain_text, write_list
from metanow.exchange.dating import signed_parts
from metanow.exchange.formats.fields import HEADERS, mended, remainder, row_of
from metanow.exchange.sheet import Sheet, SheetRow, bounded

_FENCE = re.compile(r"([\s>]*+)(`{3,}+|~{3,}+)\s*+([\w-]*+)[^`]*")
_ITEM = re.compile(
    r"[-@*=]\s*+\[(?P<date>[^\]~]*+)(?:~(?P<end>[^\]]*+))?\]\s*+(?:#(?P<colour>\w++))?\s*+"
    r"(?:\{(?P<group>[^}]*+)\})?(?P<rest>.*)",
    re.S,
)
_BARE_ITEM = re.compile(r"\s*[-@*=]\s*\[\s*-?\d[^\]]*\](?!\()")
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|]*+\|)?([^\[\]]*+)\]\]")
_COLOURS = {"red", "orange", "yellow", "green", "blue", "purple", "pink", "cyan"}
_OUR_COMMENT = "# metanow "


def is_chronos(lines: Sequence[str]) -> bool:
    return any(_blocks(lines)) or _is_bare(lines)


def _is_bare(lines: Sequence[str]) -> bool:
    """Say whether this is the inside of a block, pasted without its fence."""
    first = next((line for line in lines if line.strip()[:1] not in ("", "#", ">")), "")
    return bool(_BARE_ITEM.match(first))


def _blocks(lines: Sequence[str]) -> Iterator[tuple[int, str]]:
    """Yield the lines inside `chronos` fences. Other fences may quote one, and are not data."""
    opened = None
    for number, line in enumerate(lines, 1):
        fence = _FENCE.fullmatch(line)
        if opened is None:
            opened = fence
        elif fence and not fence[3] and fence[2].startswith(opened[2]):
            opened = None
        elif opened[3].lower() == "chronos":
            yield number, line.removeprefix(opened[1].rstrip())


def read_chronos(lines: Sequence[str]) -> Sheet:
    inside = _blocks(lines) if any(_blocks(lines)) else enumerate(lines, 1)
    return Sheet("Chronos", HEADERS, bounded(_rows(inside)))


def _rows(lines: Iterable[tuple[int, str]]) -> Iterator[SheetRow]:
    kept = None
    for number, typed in lines:
        line = typed.strip()
        if line.startswith(_OUR_COMMENT):
            with suppress(ValueError, RecursionError):
                kept = json.loads(line.removeprefix(_OUR_COMMENT))
        elif line and not line.startswith(("#", ">")):
            cells = _cells(line)
            fault = "It is not a Chronos item. Write it like: - [1931] The flood"
            yield row_of(number, mended(cells, kept)) if cells else SheetRow(number, fault=fault)
            kept = None


def _cells(line: str) -> dict[str, str]:
    item = _ITEM.fullmatch(line)
    if item is None:
        return {}
    title, _, text = _WIKI_LINK.sub(r"\1", item["rest"]).partition("|")
    tags = (tag.strip() for tag in (item["group"], item["colour"]) if tag)
    return {
        "date": _read_date(item["date"]),
        "end": _read_date(item["end"] or ""),
        "title": plain_text(title) or ("" if text.strip() else "Untitled"),
        "text": plain_text(text),
        "tags": write_list(tags),
    }


def _read_date(typed: str) -> str:
    """Drop the time, which may be a bare hour, and mark a long number as a year."""
    date = re.sub(r"(?<=\d)T[\d:]*Z?$", "", typed.strip())
    return f"{date} CE" if re.fullmatch(r"\d{5,}", date) else date


def write_chronos(title: str, events: Iterable[Listing]) -> str:
    lines = [f"# {title}", "", "```chronos"]
    for event in events:
        item = _item(event)
        if kept := remainder(event, _cells(item)):
            lines.append(_OUR_COMMENT + json.dumps(kept, ensure_ascii=False))
        lines.append(item)
    return "\n".join([*lines, "```", ""])


def _item(event: Listing) -> str:
    dates = "~".join(_write_date(date) for date in (event.date, event.end) if date)
    colours = [f"#{tag}" for tag in event.tags if tag in _COLOURS]
    groups = ["{" + tag.replace("}", ")") + "}" for tag in event.tags if tag not in _COLOURS]
    # Chronos would take a bar for the start of the text, and a leading # or { for a marker.
    title = re.sub(r"^[#{]", lambda mark: f"&#{ord(mark[0])};", _inline(event.title))
    text = [f"| {_inline(event.text)}"] if event.text else []
    return " ".join([f"- [{dates}]", *colours[:1], *groups[:1], title.replace("|", "¦"), *text])


def _inline(text: str) -> str:
    return " ".join(text.replace("<", "&lt;").split())


def _write_date(date: GivenDate) -> str:
    year, *rest = signed_parts(date)
    return "-".join([f"{'-' * (year < 0)}{abs(year):04d}", *(f"{part:02d}" for part in rest)])
