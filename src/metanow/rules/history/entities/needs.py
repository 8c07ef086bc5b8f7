"""What a question means for the people in it, and whether its event can do without them."""

from dataclasses import dataclass

from metanow.base.records import View
from metanow.rules.history.entities.names import entities_of
from metanow.rules.history.entities.records import Entity
from metanow.rules.history.entities.status import LifeCourse, as_in_premises, course_of
from metanow.rules.history.events import in_order
from metanow.rules.history.records import ORIGINAL, Event, Version
from metanow.rules.history.versions import beneath, premise, text_of


@dataclass(frozen=True)
class ChangedLife:
    """Somebody just before an event: as when it last went unquestioned, and in this history."""

    entity: Entity
    before: LifeCourse
    after: LifeCourse
    because: Event
    """Their last turn in this history or, with none, the beginning that they have lost."""


def changed_lives(view: View, event: Event, question: Version) -> list[ChangedLife]:
    """Say why a question is asked, in terms of those whom its event features."""
    return _changed(view, event, event.cast, beneath(view, question), question)


def _changed(
    view: View, event: Event, entity_ids: tuple[str, ...], old: Version, new: Version
) -> list[ChangedLife]:
    changed = []
    for entity in entities_of(view, entity_ids):
        before, after = (
            course_of(view, entity.id, as_in_premises(view, it), event.rank) for it in (old, new)
        )
        if before.presence != after.presence:
            changed.append(ChangedLife(entity, before, after, after.since or before.turns[0].event))
    return changed


def failed_needs(view: View, event: Event, question: Version) -> list[str]:
    """Return the titles of the needed causes, and the names of the needed entities, that fail."""
    lives = _changed(view, event, event.needs_entities, beneath(view, question), question)
    return [
        *(cause.title for cause in _lost_causes(view, event, question)),
        *(life.entity.name for life in lives),
    ]


def _lost_causes(view: View, event: Event, version: Version) -> list[Event]:
    needed = in_order(view, event.needs)
    return [it for it in needed if text_of(view, it, premise(view, version, it.id)) is None]


def version_to_restore(view: View, event: Event, question: Version) -> Version | None:
    """If the event fell, and all that it needs is back, return the version from before it fell."""
    fallen = version = beneath(view, question)
    while text_of(view, event, version) is None and version.number != ORIGINAL:
        version = beneath(view, version)
    if version == fallen or text_of(view, event, version) is None:
        return None

    def lacks(premised: Version) -> bool:
        lives = _changed(view, event, event.needs_entities, version, premised)
        return bool(lives or _lost_causes(view, event, premised))

    return version if lacks(fallen) and not lacks(question) else None
