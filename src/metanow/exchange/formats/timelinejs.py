"""TimelineJS's JSON. Its spreadsheet is read as any other table is."""

import json
import re
from collections.abc import Sequence
from typing import Any

from metanow.base.errors import MetanowError
from metanow.campaign.exchange.listing import Listing
from metanow.dates import GivenDate
from metanow.exchange.cells import as_html, plain_text, write_list
from metanow.exchange.dating import joined_date, signed_parts
from metanow.exchange.formats.fields import HEADERS, mended, remainder, row_of
from metanow.exchange.sheet import Sheet, SheetRow, bounded

_PARTS = ("year", "month", "day")
# Beyond these years TimelineJS needs its "cosmological" scale.
_HUMAN_YEARS = range(-271_820, 275_760)


def is_json(text: str) -> bool:
    return bool(re.match(r'\s*+(?://.*+\s*+)*+(?:\{\s*(?:["\'}/]|\w+\s*:)|\[\s*[{\]])', text))


def read_timelinejs(text: str) -> Sheet:
    try:
        document = json.loads(text, strict=False)
    except (ValueError, RecursionError) as fault:
        raise MetanowError(
            "bad_json", f"The file is not valid JSON: {fault}. Mend it there, or export it again."
        ) from None
    timeline = {"events": document} if isinstance(document, list) else _keyed(document)
    if "metanow" in timeline:
        raise whole_campaign()
    slides, eras = timeline.get("events"), timeline.get("eras")
    if not isinstance(slides, list):
        raise MetanowError(
            "bad_file", 'This JSON has no list of "events", so it is not a TimelineJS timeline.'
        )
    rows = bounded(_row(number, slide) for number, slide in enumerate(slides, 1))
    passed_over = bool(timeline.get("title")) + (len(eras) if isinstance(eras, list) else 0)
    return Sheet("TimelineJS JSON", HEADERS, rows, passed_over, unit="event")


def whole_campaign() -> MetanowError:
    return MetanowError(
        "whole_campaign",
        "This file is a whole campaign, not a list of events. Open it from the home page, "
        "or with `metanow restore`.",
    )


def _keyed(value: object) -> dict[str, Any]:
    return {k.strip().lower(): v for k, v in value.items()} if isinstance(value, dict) else {}


def _string(value: object) -> str:
    return str(value).strip() if isinstance(value, str | int | float) else ""


def _row(number: int, given: object) -> SheetRow:
    slide = _keyed(given)
    try:
        return row_of(number, mended(_cells(slide), slide.get("metanow")))
    except MetanowError as refusal:
        return SheetRow(number, fault=refusal.message)


def _cells(slide: dict[str, Any]) -> dict[str, str]:
    words = _keyed(slide.get("text")) or {"text": slide.get("text")}
    title, text = (plain_text(_string(words.get(key))) for key in ("headline", "text"))
    caption = plain_text(_string(_keyed(slide.get("media")).get("caption")))
    return {
        "date": _read_date(slide.get("start_date")),
        "end": _read_date(slide.get("end_date")),
        "title": title or ("" if text else caption or "Untitled"),
        "text": text,
        "tags": write_list(filter(None, [plain_text(_string(slide.get("group")))])),
        "id": _string(slide.get("unique_id")),
    }


def _read_date(given: object) -> str:
    if not isinstance(given, dict):
        return _string(given)
    parts = _keyed(given)
    return joined_date(*(_string(parts.get(part)) for part in _PARTS))


def write_timelinejs(title: str, events: Sequence[Listing]) -> str:
    dates = (date for event in events for date in (event.date, event.end) if date)
    human = all(signed_parts(date)[0] in _HUMAN_YEARS for date in dates)
    timeline = {
        "title": {"text": {"headline": as_html(title)}},
        "scale": "human" if human else "cosmological",
        "events": [_slide(event) for event in events],
    }
    return json.dumps(timeline, ensure_ascii=False, indent=1) + "\n"


def _slide(event: Listing) -> dict[str, Any]:
    slide: dict[str, Any] = {
        "unique_id": event.id,
        "start_date": _write_date(event.date),
        "text": {"headline": as_html(event.title), "text": as_html(event.text)},
    }
    if event.end:
        slide["end_date"] = _write_date(event.end)
    if event.tags:
        slide["group"] = as_html(event.tags[0])
    if kept := remainder(event, _cells(slide)):
        slide["metanow"] = kept
    return slide


def _write_date(date: GivenDate) -> dict[str, int | str]:
    parts: dict[str, int | str] = dict(zip(_PARTS, signed_parts(date), strict=False))
    if date.circa or date.precision == "decade":
        parts["display_date"] = str(date)
    return parts
