"""How a bond stands in history, and the questions that it hangs on."""

from dataclasses import replace
from itertools import pairwise

from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.happenings import Happening, happening
from metanow.base.memo import memoized
from metanow.base.names import fold
from metanow.base.records import View, compound
from metanow.dates import Day
from metanow.rules.dream.bonds import BONDS, Bond, BondStanding, bonds
from metanow.rules.history.books import Book, books_from
from metanow.rules.history.entities.names import entity_called
from metanow.rules.history.entities.records import ENTITIES, TURNS, Entity
from metanow.rules.history.entities.status import History, as_first, as_in_book, course_of
from metanow.rules.history.events import bounds, effects_of, event_of, find_event
from metanow.rules.history.offering import announce, recheck
from metanow.rules.history.questions import Asked, shown_questions
from metanow.rules.history.records import EVENTS, ORIGINAL, Event
from metanow.rules.history.versions import text_of
from metanow.rules.history.world import book_on, local_fact
from metanow.rules.joined.records import OFFERS
from metanow.rules.waves.records import CLOCK
from metanow.rules.waves.timescape import present


@happening("bond_revealed")
class BondRevealed(Happening):
    """A GM has told one player. It is theirs to tell the others."""

    who: str
    to: str
    standing: BondStanding


def find_tie(view: View, named: str) -> Entity | Event:
    if entity := entity_called(view, named):
        return entity
    try:
        return find_event(view, named)
    except MetanowError as refusal:
        message = f"A bond hangs on a person, a place or an event. {refusal.message}"
        raise MetanowError(refusal.code, message) from None


def tied(bond: Bond, to: Entity | Event | None) -> Bond:
    if isinstance(to, Event):
        return replace(bond, entity=None, event=to.id)
    return replace(bond, entity=to.id if to else None, event=None)


def retie(draft: Draft, gone: Entity, kept: Entity) -> None:
    """Have the bonds to somebody follow them into the one with whom they are merged."""
    for bond in draft.all(BONDS):
        if bond.entity == gone.id:
            draft.put(BONDS, tied(bond, kept))


def tie_of(view: View, bond: Bond) -> Entity | Event | None:
    """Somebody who has since been added is found by the bond's words."""
    if bond.event:
        return view.get(EVENTS, fold(bond.event))
    return (view.get(ENTITIES, bond.entity) if bond.entity else None) or entity_called(
        view, bond.to
    )


def hinges(view: View, bond: Bond) -> list[Event]:
    """Return the bond's own event, or those that begin or end its person or place."""
    tie = tie_of(view, bond)
    if isinstance(tie, Entity):
        return [event_of(view, role.event) for role in view.all(TURNS, compound(tie.id))]
    return [tie] if tie else []


def history_from(view: View, day: Day | None) -> tuple[History, Day]:
    """Return the world on a day or, with none, each event's newest version, and its last day."""
    if day is None:
        return lambda event: local_fact(view, event).version, present(view).date
    return as_in_book(book_on(view, day)), day


@memoized
def standing_of(view: View, bond: Bond, seen_from: Day | None = None) -> BondStanding:
    tie = tie_of(view, bond) if view.get(CLOCK) else None
    if tie is None:
        return "safe"
    history, last = history_from(view, seen_from)
    if isinstance(tie, Entity):
        return _of_entity(view, tie, history, last)
    version = history(tie)
    if tie.day > last:
        return "safe"
    if version.unsettled:
        return "in_doubt"
    otherwise = version.outcome != ORIGINAL and not tie.brought_about
    return "lost" if otherwise or text_of(view, tie, version) is None else "safe"


def _of_entity(view: View, entity: Entity, history: History, last: Day) -> BondStanding:
    _, stop = bounds(None, last)
    first, now = (course_of(view, entity.id, it, stop) for it in (as_first, history))
    turns = [it for it in view.all(TURNS, compound(entity.id)) if it.rank < stop]
    # The death of somebody who was never born decides nothing.
    deciding = (it for it in turns if it.begins or now.presence != "neither")
    if any(history(event_of(view, it.event)).unsettled for it in deciding):
        return "in_doubt"
    if now.presence == "neither":
        return "lost" if any(it.begins for it in turns) else "safe"
    first_end, end = (
        it.since.day if it.since and it.presence == "ended" else last + 1 for it in (first, now)
    )
    return "lost" if end < first_end else "saved" if end > first_end else "safe"


def as_known(view: View, bond: Bond) -> BondStanding:
    """With a GM, a player knows what they were told, and which questions are on offer to all."""
    if view.count(OFFERS):
        asked = (it for event in hinges(view, bond) for it in shown_questions(view, event))
        if any(view.get(OFFERS, str(it.version.number)) for it in asked):
            return "in_doubt"
    return bond.known


@memoized
def hanging_questions(view: View) -> tuple[Asked, ...]:
    """Return, earliest first, the questions on a bond's hinges, and all that those wait for."""
    events = [event for _, bond in bonds(view) for event in hinges(view, bond)]
    found: dict[str, list[Asked]] = {}
    while events:
        event = events.pop()
        if event.rank not in found:
            found[event.rank] = asked = list(shown_questions(view, event))
            events += (event_of(view, cause) for it in asked for cause in it.waits_for)
    return tuple(it for rank in sorted(found) for it in found[rank])


def let_changes_arrive(draft: Draft) -> None:
    """Hand each wave's history on to the next, up to the present. No wave moves, or wipes a deed.

    What no longer fits is asked about as if the strongest wave behind it had passed it.
    """
    books, raised, strength = books_from(draft), [], 0
    for behind, ahead in pairwise(books):
        changed = behind.differences(ahead, behind.wave.date)
        for event in changed:
            ahead.write(event, behind.version(event.id))
        strength = max(strength, behind.wave.strength) if changed else 0
        effects = (effect for event in changed for effect in effects_of(draft, event))
        raised += recheck([(Book(draft, replace(ahead.wave, strength=strength)), effects)])
    announce(draft, raised)
