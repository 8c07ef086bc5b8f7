"""Storing an event's causes, so that its links and its versions' premises agree with them."""

from dataclasses import replace

from metanow.base.draft import Draft
from metanow.rules.history.events import event_of
from metanow.rules.history.records import EVENTS, LINKS, VERSIONS, Event, Link
from metanow.rules.history.versions import versions_of


def store_causes(draft: Draft, event: Event) -> Event:
    """Store an event whose causes may have changed, leaving the books to the caller."""
    before, after = set(event_of(draft, event.id).all_causes), set(event.all_causes)
    for cause in after - before:
        draft.put(LINKS, Link(cause, event.id))
    for cause in before - after:
        draft.remove(LINKS, LINKS.key(Link(cause, event.id)))
    for version in versions_of(draft, event)[1:] if before - after else ():
        kept = {cause: number for cause, number in version.premises.items() if cause in after}
        draft.put(VERSIONS, replace(version, premises=kept))
    needs = tuple(cause for cause in event.needs if cause in event.causes)
    return draft.put(EVENTS, event if needs == event.needs else replace(event, needs=needs))
