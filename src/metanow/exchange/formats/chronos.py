"""Chronos blocks in Markdown, as Obsidian's timeline plugin reads them."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from metanow.base.names import quote
from metanow.base.words import count, listed
from metanow.campaign.exchange.listing import Listing
from metanow.dates import GREGORIAN, Calendar, spoken_range
from metanow.exchange.cells import plain_text, without_wiki_links, write_list
from metanow.exchange.formats.earth_dates import (
    REACH,
    EarthDates,
    Parts,
    earth_dates,
    notes_on_dates,
)
from metanow.exchange.formats.fields import (
    HEADERS_READ,
    Exported,
    cells_of,
    has_stand_in_dates,
    mended_row,
    remainder,
    row_of,
)
from metanow.exchange.sheet import Sheet, SheetRow, bounded
from metanow.views.markdown import escaped

_FENCE = re.compile(r"([\s>]*+)(`{3,}+|~{3,}+)\s*+([\w-]*+)[^`]*")
_ITEM = re.compile(
    r"[-@*=]\s*+\[(?P<date>[^\]~]*+)(?:~(?P<end>[^\]]*+))?\]\s*+(?:#(?P<colour>\w++))?\s*+"
    r"(?P<groups>(?:\{[^}]*+\}\s*+)*+)(?P<rest>.*)",
    re.S,
)
_BARE_ITEM = re.compile(r"\s*[-@*=]\s*\[\s*-?\d[^\]]*\](?!\()")
_MOMENT = re.compile(r"(-?\d+)((?:-\d\d){0,2})(?:T(\d\d)((?::\d\d){0,2})Z?)?")
_COLOURS = {"red", "orange", "yellow", "green", "blue", "purple", "pink", "cyan"}
_OUR_COMMENT = "# metanow "
_OUT_OF_REACH = "# metanow-only "
_EVENTS_NAMED = 5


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


def read_chronos(lines: Sequence[str], calendar: Calendar) -> Sheet:
    inside = list(_blocks(lines)) or list(enumerate(lines, 1))
    zero = any(re.match(r"\s*[-@*=]\s*\[(?:[^\]]*~)?\s*0+\b", line) for _, line in inside)
    notes = ["Chronos’s year 0 was read as 1 BCE."] if zero and calendar.earthly else []
    return Sheet("Chronos", HEADERS_READ, bounded(_rows(inside, calendar)), calendar, notes=notes)


def _rows(lines: Iterable[tuple[int, str]], calendar: Calendar) -> Iterator[SheetRow]:
    kept = None
    for number, typed in lines:
        line = typed.strip()
        if line.startswith(_OUR_COMMENT):
            kept = _object(line.removeprefix(_OUR_COMMENT))
        elif line.startswith(_OUT_OF_REACH):
            whole = _object(line.removeprefix(_OUT_OF_REACH))
            yield row_of(number, {name: it for name, it in whole.items() if isinstance(it, str)})
        elif line and not line.startswith(("#", ">")):
            cells = _cells(line, earthly=calendar.earthly or has_stand_in_dates(kept))
            fault = "It is not a Chronos item. Write it like: - [1931] The flood"
            yield mended_row(number, cells, kept) if cells else SheetRow(number, fault=fault)
            kept = None


def _object(text: str) -> dict[str, object]:
    with suppress(ValueError, RecursionError):
        if isinstance(found := json.loads(text), dict):
            return found
    return {}


def _cells(line: str, *, earthly: bool = True) -> dict[str, str]:
    item = _ITEM.fullmatch(line)
    if item is None:
        return {}
    title, _, text = without_wiki_links(item["rest"]).partition("|")
    tags = (*re.findall(r"\{([^}]*)\}", item["groups"]), item["colour"] or "")
    date, time = _read_moment(item["date"], earthly=earthly)
    return {
        "date": date,
        "time": time,
        "end": _read_moment(item["end"] or "", earthly=earthly)[0],
        "title": plain_text(title) or ("" if text.strip() else "Untitled"),
        "text": plain_text(text),
        "tags": write_list(filter(None, map(str.strip, tags))),
    }


def _read_moment(typed: str, *, earthly: bool) -> tuple[str, str]:
    """Return the date and the time, written so that neither can be read in another way."""
    if not (found := _MOMENT.fullmatch(typed.strip())):
        return typed.strip(), ""
    year, rest, hour, minutes = found.groups()
    if earthly and not year.strip("-0"):
        year = "-0001"
    elif earthly and year.isdecimal() and len(year) > 4 and not rest:
        year += " CE"
    elif year.isdecimal():
        year = year.zfill(4)
    return year + rest, f"{hour}{minutes or ':00'}" if hour else ""


def write_chronos(title: str, events: Sequence[Listing], calendar: Calendar) -> Exported:
    block, notes = chronos_block(events, calendar, to_read_back=True)
    above = [line for note in notes for line in (escaped(note), "")]
    return Exported("\n".join([f"# {title}", "", *above, block, ""]), notes)


def chronos_block(events: Sequence[Listing], calendar: Calendar, *, to_read_back: bool) -> Exported:
    """One item that Chronos cannot read would lose it the whole block.

    If it is `to_read_back`, comments keep whatever an item has no place for.
    """
    dates = [earth_dates(event, calendar) for event in events]
    lines, left_out, endless = [], [], []
    for event, its in zip(events, dates, strict=True):
        if its.start[0] not in REACH:
            left_out.append(event)
            whole = json.dumps(cells_of(event, calendar), ensure_ascii=False)
            lines += [_OUT_OF_REACH + whole] if to_read_back else []
            continue
        if its.end and its.end[0] not in REACH:
            endless.append(event)
            its = its._replace(end=None)
        item = _item(event, its, calendar)
        if to_read_back and (kept := remainder(event, _cells(item), calendar)):
            lines.append(_OUR_COMMENT + json.dumps(kept, ensure_ascii=False))
        lines.append(item)
    notes = notes_on_dates("Chronos", dates, calendar)
    for what, beyond in (("", left_out), ("the end of ", endless)):
        if beyond:
            named = listed(quote(event.title) for event in beyond[:_EVENTS_NAMED])
            stop = "…" if beyond[_EVENTS_NAMED:] else "."
            notes.append(
                f"Chronos reaches only about 271,000 years either way, so it leaves out "
                f"{what}{count(len(beyond), 'event')}: {named}{stop}"
            )
    return Exported("\n".join(["```chronos", *lines, "```"]), tuple(notes))


def _item(event: Listing, dates: EarthDates, calendar: Calendar) -> str:
    when = "~".join(_write_date(parts) for parts in (dates.start, dates.end) if parts)
    colours = [f"#{tag}" for tag in event.tags if tag in _COLOURS]
    groups = ["{" + tag.replace("}", ")") + "}" for tag in event.tags if tag not in _COLOURS]
    label = event.title
    if calendar != GREGORIAN:
        label = f"{spoken_range(event.date, event.end, calendar)}: {label}"
    # Chronos would take a bar for the start of the text, and a leading # or { for a marker.
    label = re.sub(r"^[#{]", lambda mark: f"&#{ord(mark[0])};", _inline(label))
    text = [f"| {_inline(event.text)}"] if event.text else []
    return " ".join([f"- [{when}]", *colours[:1], *groups[:1], label.replace("|", "¦"), *text])


def _inline(text: str) -> str:
    return " ".join(text.replace("<", "&lt;").split())


def _write_date(parts: Parts) -> str:
    year, *rest = parts
    marked = (f"{mark}{part:02d}" for mark, part in zip("--T::", rest, strict=False))
    return f"{'-' * (year < 0)}{abs(year):04d}{''.join(marked)}"
