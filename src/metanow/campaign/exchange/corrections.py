"""How a row differs from the event that it matches, and making the event as the row says."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from metanow.base.draft import Draft
from metanow.base.records import View
from metanow.campaign.exchange.cast import Cast, add_people_to, cast_of, says_more
from metanow.campaign.exchange.edited import PARTS, PEOPLE
from metanow.campaign.exchange.linking import Cause
from metanow.campaign.exchange.listing import Listing
from metanow.dates import Day
from metanow.rules.history.editing import edit_event
from metanow.rules.history.events import event_of, in_order
from metanow.rules.history.records import Event
from metanow.rules.history.versions import text_of, versions_of


@dataclass(frozen=True)
class Correction:
    """The parts in which the file has changed. Those in `contested` were changed in play too."""

    listing: Listing
    event: Event
    causes: tuple[Cause, ...]
    parts: tuple[str, ...]
    contested: tuple[str, ...]

    def applied(self, *, overwrite: bool) -> list[str]:
        return [part for part in self.parts if overwrite or part not in self.contested]

    def day(self, *, overwrite: bool) -> Day:
        return (
            self.listing if "date" in self.applied(overwrite=overwrite) else self.event
        ).date.day


def correction(
    view: View,
    row: Listing,
    causes: tuple[Cause, ...],
    event: Event,
    parts: Collection[str],
    before_play: Mapping[str, object],
) -> Correction | None:
    """Compare those parts. One that is in the file as it was before play is no correction."""
    changed = []
    for part in PARTS:
        value = _ids(causes) if part == "causes" else getattr(row, part)
        if part not in parts or value == getattr(event, part):
            continue
        known = (getattr(event, part), before_play.get(part, getattr(event, part)))
        if not any(_says_the_same(view, event, part, value, it) for it in known):
            changed.append(part)
    casts = (it for it in (cast_of(event), before_play.get(PEOPLE)) if isinstance(it, Cast))
    if PEOPLE in parts and all(says_more(view, row, event, it) for it in casts):
        changed.append(PEOPLE)
    contested = tuple(part for part in changed if part in before_play)
    return Correction(row, event, causes, tuple(changed), contested) if changed else None


def _ids(causes: Sequence[Cause]) -> tuple[str | int, ...]:
    return tuple(cause.id if isinstance(cause, Event) else cause for cause in causes)


def _says_the_same(view: View, event: Event, part: str, given: Any, known: Any) -> bool:
    """An export holds one history: a wave's words for an event, and no cause that it unmade."""
    if part == "text":
        told = (text_of(view, event, version) for version in versions_of(view, event))
        words = given or event.title
        return event.brought_about or words == (known or event.title) or words in told
    if part == "causes":
        lost = (event_of(view, cause) for cause in set(event.causes) & set(known) - set(given))
        return set(given) <= set(known) and all(versions_of(view, it)[1:] for it in lost)
    return bool(given == known)


def apply_all_but_new_causes(
    draft: Draft, corrections: Sequence[Correction], *, overwrite: bool
) -> None:
    """Work in an order in which no event ever comes before a cause of its own."""
    for it in corrections:
        if "causes" in it.applied(overwrite=overwrite):
            kept = in_order(draft, set(it.event.causes) & {*map(str, _ids(it.causes))})
            edit_event(draft, event_of(draft, it.event.id), kept)

    def turn(it: Correction) -> tuple[bool, int, int]:
        day, number = it.day(overwrite=overwrite), it.event.number
        return (True, -day, -number) if day > it.event.day else (False, day, number)

    for it in sorted(corrections, key=turn):
        applied = it.applied(overwrite=overwrite)
        parts = (part for part in applied if part not in ("causes", PEOPLE))
        if fields := {part: getattr(it.listing, part) for part in parts}:
            edit_event(draft, event_of(draft, it.event.id), **fields)
        if PEOPLE in applied:
            add_people_to(draft, event_of(draft, it.event.id), it.listing)
