"""What has been done to a campaign's history in play, which an import must not undo unasked."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field

from metanow.base.names import loosely
from metanow.campaign.exchange.cast import cast_of
from metanow.rules.history.entities.records import ENTITIES
from metanow.rules.history.records import EVENTS, Event
from metanow.store.log import Log

PARTS = ("date", "end", "title", "text", "causes", "key", "tags", "place", "notes")
"""The parts of an event that a file can correct."""
PEOPLE = "people"
"""One more part, which a file can only add to."""


@dataclass(frozen=True)
class EditedPeople:
    """`before` is as for events. `ids` has each name that somebody has lost, `loosely`."""

    before: dict[int, dict[str, object]] = field(default_factory=dict)
    ids: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class EditedInPlay:
    """`before` has, by an event's number, what each edited part was until play changed it."""

    before: dict[int, dict[str, object]] = field(default_factory=dict)
    removed: list[Event] = field(default_factory=list)
    people: EditedPeople = field(default_factory=EditedPeople)


def edited_in_play(log: Log) -> EditedInPlay:
    edited = EditedInPlay(people=_edited_people(log))
    for verb, was, now in log.replaced(EVENTS):
        if now is None:
            edited.removed.append(was)
        else:
            before = edited.before.setdefault(was.number, {})
            _note_changes(before, verb, _parts_of(was), _parts_of(now))
    return edited


def _edited_people(log: Log) -> EditedPeople:
    edited = EditedPeople()
    for verb, was, now in log.replaced(ENTITIES):
        lost = set(was.names) - set(now.names if now else ())
        edited.ids.update(dict.fromkeys(map(loosely, lost), was.id))
        if now:
            _note_changes(edited.before.setdefault(was.number, {}), verb, asdict(was), asdict(now))
    return edited


def _parts_of(event: Event) -> dict[str, object]:
    return {part: getattr(event, part) for part in PARTS} | {PEOPLE: cast_of(event)}


def _note_changes(
    before: dict[str, object], verb: str, was: Mapping[str, object], now: Mapping[str, object]
) -> None:
    for part in (part for part in was if was[part] != now[part]):
        if verb == "import":
            before.pop(part, None)
        else:
            before.setdefault(part, was[part])
