"""Copying a secret into words that players may read.

Each function names the few fields that it takes. A wave's label is never one of them, since it
says whose landing started it.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import islice

from metanow.base.errors import MetanowError
from metanow.base.lists import first_of
from metanow.base.names import quote
from metanow.base.records import Kind, View
from metanow.base.words import count, possessive
from metanow.dates import Calendar, Day, calendar_of, spoken, storing_calendar
from metanow.rules.history.breaks import as_they_stand, book_of
from metanow.rules.history.briefing import differences
from metanow.rules.history.entities.comparing import changed_by_break, here_and_now
from metanow.rules.history.events import event_of
from metanow.rules.history.happenings import HistoryAsserted, Shift
from metanow.rules.history.journals import DEPARTURES, Memory, left_with
from metanow.rules.history.records import Deed, Event
from metanow.rules.history.shared_deeds import deeds_at_stake
from metanow.rules.history.stays import place_of
from metanow.rules.history.versions import text_of, version_of
from metanow.rules.history.wording import reads, reads_with_title
from metanow.rules.history.world import book_on, fact, local_fact, world
from metanow.rules.players.people_copies import differing
from metanow.rules.players.reveals import Copy, RevealedItem
from metanow.rules.waves.records import Cell, Traveller, Wave
from metanow.rules.waves.timescape import cell_label, present, wave_under

MOST_COPIED = 200
_UNCHANGED = "It passes, and nothing seems changed."
_BROKE_ON = "A wave broke on"
_TRANSFORMED = "You are transformed. You keep your memory, and what you carry."


@dataclass(frozen=True)
class BreakCard:
    """The last wave to break over a traveller, kept ready for the GM to reveal.

    What it `asserted` is put into words when it is revealed, so that the GM's answers are in.
    """

    traveller: str
    copy: Copy
    asserted: HistoryAsserted | None = None


BREAK_CARDS = Kind("break_card", BreakCard, lambda it: it.traveller)


def of_event(view: View, event: Event, where: Day | None) -> Copy:
    """Copy an event as it reads on some date or, given none, on its own."""
    calendar = calendar_of(view)
    storing = storing_calendar(view)
    if where is None:
        text, title = local_fact(view, event).text, event.title
    elif where < event.day:
        raise MetanowError(
            "not_reached",
            f"On {spoken(where, calendar)}, "
            f"{quote(event.title)} ({spoken(event.date, calendar)}) is still to come. "
            "Pick a later date, or leave the date out.",
        )
    else:
        text = fact(view, event, book_on(view, where).version(event.id)).text
        title = f"{event.title}, as told on {spoken(where, storing)}"
    item = _item(view, event, reads_with_title(event.title, text))
    return Copy(title, (replace(item, about=event.title),))


def of_wave(wave: Wave, calendar: Calendar) -> Copy:
    if wave.is_present:
        return _on("The present", wave.date, "The present stands here.", calendar)
    return _on("A wave", wave.date, f"A wave of strength {wave.strength} stands here.", calendar)


def of_cell(view: View, cell: Cell) -> Copy:
    item = RevealedItem(
        cell.start,
        cell_label(view, cell, storing_calendar(view)),
        f"The inertia here is {cell.inertia}.",
    )
    return Copy("Inertia", (item,))


def of_whereabouts(view: View, traveller: Traveller) -> Copy:
    name, place = traveller.name, place_of(view, traveller)
    here = wave_under(view, traveller).date
    return _on(
        f"{possessive(name)} whereabouts",
        here,
        f"{name}: seen on this date{f', in {place}' if place else ''}.",
        storing_calendar(view),
    )


def of_briefing(view: View, traveller: Traveller) -> Copy:
    """Copy what is not as the traveller remembers it, where they stand."""
    here = wave_under(view, traveller).date
    items = (
        _item(
            view,
            it.fact.event,
            reads_with_title(it.fact.event.title, it.fact.text),
            reads(it.remembered),
        )
        for it in reversed(differences(view, traveller, here))
    )
    storing = storing_calendar(view)
    title = f"What is different on {spoken(here, storing)}"
    copy = _latest(title, items, "Everything is as you remember it.")
    people = islice(differing(view, here_and_now(view, traveller, here, others=0)), MOST_COPIED)
    return replace(copy, items=(*people, *copy.items))


def of_memory(view: View, traveller: Traveller) -> Copy:
    """Copy the history that the traveller first left with, or would if they left now."""
    if view.get(DEPARTURES, traveller.id):
        items = (_recalled(view, it) for it in left_with(view, traveller.id, backwards=True))
    else:
        facts = world(view, present(view).date, backwards=True)
        items = (_item(view, it.event, reads_with_title(it.event.title, it.text)) for it in facts)
    return _latest("History as you first knew it", items, "Nothing of note has happened.")


def _recalled(view: View, memory: Memory) -> RevealedItem:
    text = reads_with_title(memory.title, memory.text)
    if memory.deleted_from is None:
        return _item(view, event_of(view, memory.event), text)
    return RevealedItem(memory.deleted_from, memory.date, text)


def last_break(view: View, traveller: Traveller) -> BreakCard:
    card = view.get(BREAK_CARDS, traveller.id)
    if card is None:
        raise MetanowError(
            "no_break", f"No wave has broken over {traveller.name} yet. Reveal it once one has."
        )
    return card


def tells_of_a_break(copy: Copy) -> bool:
    return copy.title.startswith(_BROKE_ON)


def words_of_break(card: BreakCard, *, shifted: bool) -> str:
    unchanged = card.copy.words == _UNCHANGED
    return "History shifts around you." if unchanged and shifted else card.copy.words


def of_last_break(view: View, traveller: Traveller) -> Copy:
    """Copy the GM's card, with its causes. What is still in question is left out."""
    card = last_break(view, traveller)
    # A card of format 1 is in words already, and tells of its questions as if they were changes.
    items = tuple(item for item in card.copy.items if item.was != item.text)
    words = card.copy.words
    if told := card.asserted:
        changed, undecided = as_they_stand(book_of(view, told.book, told.date), told.shifts)
        people = islice(differing(view, changed_by_break(view, told)), MOST_COPIED)
        items = (*people, *(_shifted(view, shift) for shift in changed), *items)
        words = words_of_break(card, shifted=bool(changed or undecided))
        if told.more:
            words += f" Besides these, {count(told.more, 'later event')} may have changed."
    return replace(card.copy, items=items, words=words)


def break_card(
    view: View, traveller: Traveller, day: Day, asserted: HistoryAsserted | None, transformed: bool
) -> BreakCard:
    """Write a traveller's card, which leaves out who else was there and what those others lost."""
    lost = deeds_at_stake(view, traveller) if transformed else []
    words = _TRANSFORMED if transformed else _UNCHANGED
    undone = tuple(_undone(view, deed) for deed in lost)
    storing = storing_calendar(view)
    return BreakCard(
        traveller.id, Copy(f"{_BROKE_ON} {spoken(day, storing)}", undone, words), asserted
    )


def _on(title: str, day: Day, text: str, calendar: Calendar) -> Copy:
    return Copy(title, (RevealedItem(day, spoken(day, calendar), text),))


def _latest(title: str, newest_first: Iterable[RevealedItem], if_none: str) -> Copy:
    items, more = first_of(newest_first, MOST_COPIED)
    words = f"These are the latest {MOST_COPIED}." if more else ""
    return Copy(title, tuple(reversed(items)), words if items else if_none)


def _item(view: View, event: Event, text: str, was: str | None = None) -> RevealedItem:
    when = spoken(event.date, storing_calendar(view))
    return RevealedItem(event.day, when, text, was, event.id)


def _shifted(view: View, shift: Shift) -> RevealedItem:
    return _item(
        view,
        event_of(view, shift.event),
        reads_with_title(shift.title, shift.after),
        reads(shift.before),
    )


def _undone(view: View, deed: Deed) -> RevealedItem:
    event = event_of(view, deed.event)
    done = text_of(view, event, version_of(view, deed.event, deed.version))
    return _item(view, event, "Your deed is wiped.", reads(done))
