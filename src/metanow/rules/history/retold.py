"""The events that are told in other words somewhere, so that a briefing need read no others.

A book may hold thousands of questions, and each reads as the version beneath it. Only a version
with words of its own can make an event read otherwise than it first did.
"""

from dataclasses import dataclass

from metanow.base.draft import Draft
from metanow.base.records import Kind, View
from metanow.rules.history.records import VERSIONS, Version


@dataclass(frozen=True)
class Retold:
    """An event that has, or once had, a version with words of its own."""

    event: str


@dataclass(frozen=True)
class RetoldListed:
    """It says that the list is whole. A campaign from format 1 has none until its next version."""

    whole: bool = True


RETOLD = Kind("retold", Retold, lambda it: it.event)
RETOLD_LISTED = Kind("retold_listed", RetoldListed)


def put_version(draft: Draft, version: Version) -> Version:
    """Store a version that is new, or that has just been answered."""
    unlisted = [version]
    if draft.get(RETOLD_LISTED) is None:
        unlisted += draft.all(VERSIONS)
        draft.put(RETOLD_LISTED, RetoldListed())
    for it in unlisted:
        if it.reads_as == it.number:
            draft.put(RETOLD, Retold(it.event))
    return draft.put(VERSIONS, version)


def retold_events(view: View) -> list[str] | None:
    """Return their ids, some of which may since have been deleted, or None if there is no list."""
    return [it.event for it in view.all(RETOLD)] if view.get(RETOLD_LISTED) else None
