"""What has been done to a campaign's events in play, which an import must not undo unasked."""

from dataclasses import dataclass, field

from metanow.rules.history.records import EVENTS, Event
from metanow.store.log import Log

PARTS = ("date", "end", "title", "text", "causes", "key", "tags", "place", "notes")
"""The parts of an event that a file can correct."""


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
        for part in PARTS:
            if getattr(was, part) == getattr(now, part):
                continue
            if verb == "import":
                before.pop(part, None)
            else:
                before.setdefault(part, getattr(was, part))
    return edited
