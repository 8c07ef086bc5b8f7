"""Following a feed: what is new since a cursor, and what no longer stands.

A cursor holds each strand's size and its latest ids, so nothing is stored for a follower, and it
counts nothing that the seat cannot see. It is compared with the strands as they now are, which is
why an undo, a redo and a reveal taken back need no code of their own.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from typing_extensions import TypedDict

from metanow.base.errors import MetanowError
from metanow.campaign.context import Snapshot
from metanow.campaign.seat import TABLE, Seat
from metanow.dates import Calendar, calendar_of, with_names
from metanow.views.feed.strand import ID_LENGTH, Saying, Strand, Topic, listing
from metanow.views.feed.strands import NAMES, strands_of

REMEMBERED = 50
"""How many of each strand a first reading gives, and how far back a withdrawal is noticed."""

_MARK = re.compile(rf"([0-9]{{1,9}})-((?:[0-9a-f]{{{ID_LENGTH}}}){{0,{REMEMBERED}}})")
_EMPTY = listing(())


class FeedItem(TypedDict):
    """Plain text, exactly as it was typed. The `heading` may be empty."""

    id: str
    topic: Topic
    meta_day: int | None
    heading: str
    text: str


class FeedReply(TypedDict):
    """`withdrawn` has the ids of earlier items that no longer stand. Send `cursor` next time."""

    items: list[FeedItem]
    withdrawn: list[str]
    cursor: str


@dataclass(frozen=True)
class _Mark:
    size: int
    ids: Sequence[str]


def feed(snapshot: Snapshot, seat: Seat, after: str | None = None) -> FeedReply:
    """The host is given the table's feed, so that no program passes on a secret by a slip."""
    strands = strands_of(snapshot, TABLE if seat.is_host else seat)
    marks, calendar = _read_cursor(after) if after else {}, calendar_of(snapshot.view)
    items, withdrawn, cursor = [], [], []
    for name in NAMES:
        strand = strands.get(name, _EMPTY)
        latest = range(max(0, strand.size - REMEMBERED), strand.size)
        new, gone = _since(marks[name], strand) if name in marks else (latest, [])
        items += [_item(strand.id_at(it), strand.saying_at(it), calendar) for it in new]
        withdrawn += gone
        cursor.append(f"{strand.size}-{''.join(map(strand.id_at, latest))}")
    items.sort(key=lambda it: (it["meta_day"] is None, it["meta_day"] or 0))
    return {"items": items, "withdrawn": withdrawn, "cursor": ".".join(cursor)}


def _since(mark: _Mark, strand: Strand) -> tuple[Sequence[int], list[str]]:
    """Return the places of what is new, and the ids of what has gone."""
    forgotten, remembered = mark.size - len(mark.ids), set(mark.ids)
    # If older ones have gone, the remembered ones now stand a little earlier.
    searched = range(max(0, forgotten - REMEMBERED), strand.size)
    places = {strand.id_at(place): place for place in searched}
    found = (places[it] for it in remembered if it in places)
    first = min(found, default=forgotten) if forgotten else 0
    new = [place for it, place in places.items() if place >= first and it not in remembered]
    return new, [it for it in mark.ids if it not in places]


def _item(item_id: str, saying: Saying, calendar: Calendar) -> FeedItem:
    return {
        "id": item_id,
        "topic": saying.topic,
        "meta_day": saying.meta_day,
        "heading": with_names(saying.heading, calendar),
        "text": with_names(saying.text, calendar),
    }


def _read_cursor(cursor: str) -> dict[str, _Mark]:
    found = [_MARK.fullmatch(part) for part in str(cursor).split(".")]
    marks = [_Mark(int(it[1]), re.findall("." * ID_LENGTH, it[2])) for it in found if it]
    whole = all(len(it.ids) == min(it.size, REMEMBERED) for it in marks)
    if not (whole and len(marks) == len(found) == len(NAMES)):
        raise MetanowError(
            "bad_cursor",
            "That is not a cursor. Send the `cursor` of the last reply whole, or leave it out.",
        )
    return dict(zip(NAMES, marks, strict=True))
