"""Looking versions up, and reading them."""

from metanow.base.errors import MetanowError
from metanow.base.names import fold, quote, suggest
from metanow.base.records import View, compound
from metanow.rules.history.records import NO_CHANGES, ORIGINAL, VERSIONS, Changes, Event, Version


def version_of(view: View, event_id: str, number: int) -> Version:
    return Version(event_id) if number == ORIGINAL else view.one(VERSIONS, str(number))


def versions_of(view: View, event: Event) -> list[Version]:
    """Return every version that the event has had, the original first."""
    return [Version(event.id), *view.all(VERSIONS, compound(event.id))]


def beneath(view: View, version: Version) -> Version:
    return version_of(view, version.event, version.beneath)


def premise(view: View, version: Version, cause: str) -> Version:
    return version_of(view, cause, version.premises.get(cause, ORIGINAL))


def settled(view: View, version: Version) -> Version:
    """Let an open or waiting question stand for the version beneath it."""
    return beneath(view, version) if version.unsettled else version


def text_of(view: View, event: Event, version: Version) -> str | None:
    """Return how the version reads, or None if the event did not happen in it."""
    if version.reads_as == ORIGINAL:
        return event.original
    if version.reads_as == version.number:
        return version.text
    return version_of(view, event.id, version.reads_as).text


def changes_of(view: View, event: Event, version: Version) -> Changes:
    """Return what a version does to people and places: the same as its outcome does."""
    outcome = settled(view, version).outcome
    if outcome == event.nothing:
        return NO_CHANGES
    return event.changes if outcome == ORIGINAL else version_of(view, event.id, outcome).changes


def find_version(view: View, event: Event, named: str) -> Version:
    by_id = {version.id: version for version in versions_of(view, event)}
    if version := by_id.get(fold(named)):
        return version
    raise MetanowError(
        "unknown_version",
        f"{quote(event.title)} has no version {quote(named)}. {suggest(named, by_id)}",
    )
