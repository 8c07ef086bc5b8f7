"""What has been done to a campaign's events in play, which an import must not undo unasked."""

from dataclasses import dataclass, field

from metanow.campaign.exchange.people import cast_of
from metanow.rules.history.records import EVENTS, Event
from metanow.store.log import Log

PARTS = ("date", "end", "title", "text", "causes", "key", "tags", "place", "notes")
"""The parts of an event that a file can correct."""
PEOPLE = "people"
"""One more part, which a file can only add to."""


@dataclass(frozen=True)
class EditedInPlay:
    """`before` has, by an event's number, what each edited part was until play changed it."""

    before: dict[int, dict[str, object]] = field(default_factory=dict)
    removed: list[Event] = field(default_factory=list)


def edited_in_play(log: Log) -> EditedInPlay:
    edited = EditedInPlay()
    for verb, was, now in log.replaced(EVENTS):
        if now is None:
            edited.removed.append(was)
            continue
        before = edited.before.setdefault(was.number, {})
        for part in (*PARTS, PEOPLE):
            if _value(was, part) == _value(now, part):
                continue
            if verb == "import":
                before.pop(part, None)
            else:
                before.setdefault(part, _value(was, part))
    return edited


def _value(event: Event, part: str) -> object:
    return cast_of(event) if part == PEOPLE else getattr(event, part)
