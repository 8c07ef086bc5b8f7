"""The list of dreams that came true, and the stories that they make."""

from dataclasses import replace

from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.names import matching, quote
from metanow.base.records import View
from metanow.rules.dream import happenings as h
from metanow.rules.dream.records import (
    DREAMERS,
    DREAMS,
    PROPOSED_DREAM,
    STORY,
    Dream,
    ProposedDream,
    Story,
)
from metanow.rules.dream.world import World


def find_dream(view: View, name: str) -> Dream:
    """Return the dream with that id or, failing that, the latest with that text."""
    if dream := view.get(DREAMS, name):
        return dream
    if alike := matching(name, view.scan(DREAMS, backwards=True), lambda it: it.text):
        return alike[0]
    raise MetanowError(
        "unknown_dream", f"No dream {quote(name)} has come true. Give one's id, or its whole text."
    )


def come_true(draft: Draft, world: World, proposal: ProposedDream) -> None:
    """Move a dream from the table to the list."""
    maker = draft.one(DREAMERS, proposal.maker)
    draft.remove(PROPOSED_DREAM)
    dream = draft.put(
        DREAMS, Dream(proposal.id, maker.id, maker.name, proposal.attribute, proposal.text)
    )
    older = draft.get(DREAMS, proposal.supersedes) if proposal.supersedes else None
    if older:
        world.dream_changed(older, draft.put(DREAMS, replace(older, superseded=True)))
    against = draft.one(DREAMERS, proposal.against).name if proposal.against else None
    draft.note(h.CameTrue(maker.name, dream.id, dream.text, against, older.text if older else None))
    world.came_true(maker, dream, proposal.aim)


def dreamer_of(view: View, dream: Dream) -> str:
    """Return the name of whoever dreamed it, as it is now or as it was when they were removed."""
    dreamer = view.get(DREAMERS, dream.dreamer)
    return dreamer.name if dreamer else dream.who


def story_number(view: View) -> int:
    return (view.get(STORY) or Story()).number


def ending_is_near(view: View) -> bool:
    """Say whether half the dreamers have left play, which is the time to suggest an ending."""
    dreamers = view.all(DREAMERS)
    return 0 < len(dreamers) <= 2 * sum(not dreamer.in_play for dreamer in dreamers)


def new_story(draft: Draft) -> None:
    number = story_number(draft)
    draft.put(STORY, Story(number + 1))
    for dreamer in draft.all(DREAMERS):
        draft.put(DREAMERS, replace(dreamer, can_heal=True))
    draft.note(h.StoryEnded(number))
