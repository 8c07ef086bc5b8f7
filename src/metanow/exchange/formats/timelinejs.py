"""TimelineJS's JSON. Its spreadsheet is read as any other table is."""

import json
from collections.abc import Sequence
from typing import Any

from metanow.base.errors import MetanowError
from metanow.base.names import quote
from metanow.base.words import listed
from metanow.campaign.exchange.listing import Listing
from metanow.dates import GREGORIAN, Calendar, GivenDate, spoken
from metanow.exchange.cells import as_html, plain_text, write_list
from metanow.exchange.dating import joined_date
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
    has_stand_in_dates,
    mended_row,
    remainder,
)
from metanow.exchange.sheet import Sheet, SheetRow, bounded

_PARTS = ("year", "month", "day", "hour", "minute", "second")
_KEYS_READ = {"start_date", "end_date", "text", "group", "unique_id", "metanow"}


def is_timelinejs(document: object) -> bool:
    """Other lists of events have a "start_date" too, but their words lie beside it."""
    slides = document if isinstance(document, list) else _keyed(document).get("events")
    if not isinstance(slides, list):
        return False
    first = [_keyed(slide) for slide in slides[:50]]
    return not first or any(
        (isinstance(slide.get("text"), dict) and "start_date" in slide)
        or (isinstance(slide.get("start_date"), dict) and not slide.keys() & {"title", "name"})
        for slide in first
    )


def read_timelinejs(document: object, calendar: Calendar) -> Sheet:
    timeline = {"events": document} if isinstance(document, list) else _keyed(document)
    slides, eras = [_keyed(slide) for slide in timeline["events"]], timeline.get("eras")
    rows = bounded(_row(number, slide, calendar) for number, slide in enumerate(slides, 1))
    passed_over = bool(timeline.get("title")) + (len(eras) if isinstance(eras, list) else 0)
    unread = sorted({key for slide in slides for key in slide if slide[key]} - _KEYS_READ)
    notes = [f"Left out: {listed(map(quote, unread[:20]))}."] if unread else []
    return Sheet("TimelineJS JSON", HEADERS_READ, rows, calendar, passed_over, notes, "event")


def _keyed(value: object) -> dict[str, Any]:
    return {k.strip().lower(): v for k, v in value.items()} if isinstance(value, dict) else {}


def _string(value: object) -> str:
    return str(value).strip() if isinstance(value, str | int | float) else ""


def _row(number: int, slide: dict[str, Any], calendar: Calendar) -> SheetRow:
    kept = slide.get("metanow")
    try:
        cells = _cells(slide, None if has_stand_in_dates(kept) else calendar)
    except MetanowError as refusal:
        return SheetRow(number, fault=refusal.message)
    return mended_row(number, cells, kept)


def _cells(slide: dict[str, Any], calendar: Calendar | None) -> dict[str, str]:
    """With no calendar, its dates only stand in for ours, and are left as numbers."""
    words = _keyed(slide.get("text")) or {"text": slide.get("text")}
    title, text = (plain_text(_string(words.get(key))) for key in ("headline", "text"))
    caption = plain_text(_string(_keyed(slide.get("media")).get("caption")))
    time = [_string(_keyed(slide.get("start_date")).get(part)) for part in _PARTS[3:]]
    return {
        "date": _read_date(slide.get("start_date"), calendar),
        "end": _read_date(slide.get("end_date"), calendar),
        "time": ":".join(part.zfill(2) for part in time) if any(time) else "",
        "title": title or ("" if text else caption or "Untitled"),
        "text": text,
        "tags": write_list(filter(None, [plain_text(_string(slide.get("group")))])),
        "id": _string(slide.get("unique_id")),
    }


def _read_date(given: object, calendar: Calendar | None) -> str:
    if not isinstance(given, dict):
        return _string(given)
    parts = [_string(_keyed(given).get(part)) for part in _PARTS[:3]]
    return joined_date(calendar, *parts) if calendar else " ".join(parts).strip()


def write_timelinejs(title: str, events: Sequence[Listing], calendar: Calendar) -> Exported:
    dates = [earth_dates(event, calendar) for event in events]
    human = all(parts[0] in REACH for it in dates for parts in (it.start, it.end) if parts)
    notes = notes_on_dates("TimelineJS", dates, calendar)
    timeline = {
        "title": {"text": {"headline": as_html(title), "text": as_html("\n".join(notes))}},
        "scale": "human" if human else "cosmological",
        "events": [
            _slide(event, its, calendar, human=human)
            for event, its in zip(events, dates, strict=True)
        ],
    }
    if not human:
        notes.append("With years so far off, TimelineJS places every event by its year alone.")
    return Exported(json.dumps(timeline, ensure_ascii=False, indent=1) + "\n", tuple(notes))


def _slide(event: Listing, dates: EarthDates, calendar: Calendar, *, human: bool) -> dict[str, Any]:
    def written(parts: Parts, date: GivenDate) -> dict[str, int | str]:
        numbers: dict[str, int | str] = dict(zip(_PARTS, parts, strict=False))
        plain = {3: "day", 2: "month", 1: "year"}.get(len(parts))
        shown_rightly = date == GivenDate(date.day, date.precision) and date.precision == plain
        if calendar != GREGORIAN or dates.leap_day_moved or not (human and shown_rightly):
            numbers["display_date"] = as_html(spoken(date, calendar))
        return numbers

    slide: dict[str, Any] = {
        "unique_id": event.id,
        "start_date": written(dates.start, event.date),
        "text": {"headline": as_html(event.title), "text": as_html(event.text)},
    }
    if event.end and dates.end:
        slide["end_date"] = written(dates.end, event.end)
    if event.tags:
        slide["group"] = as_html(event.tags[0])
    read_back = _cells(slide, calendar if calendar == GREGORIAN else None)
    if kept := remainder(event, read_back, calendar):
        slide["metanow"] = kept
    return slide
