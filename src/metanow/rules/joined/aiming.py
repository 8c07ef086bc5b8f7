"""The events that a dream may aim at, and the deed that it becomes."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.names import fold, quote
from metanow.base.records import View, compound
from metanow.dates import Day, spoken
from metanow.rules.dream.records import Aim, Dream
from metanow.rules.history import deeds, journals
from metanow.rules.history.events import events_between, events_including, find_event
from metanow.rules.history.records import EVENTS, Event
from metanow.rules.history.world import local_fact
from metanow.rules.joined.records import DREAMT, Dreamt
from metanow.rules.players.reveals import event_as_told
from metanow.rules.waves.records import Traveller
from metanow.rules.waves.timescape import wave_under

_MOST_LOOKED_AT = 2_000


@dataclass(frozen=True)
class Sight:
    """An event as a dreamer may be shown it. With no `text` it did not happen."""

    id: str
    title: str
    date: str
    text: str | None


def sight(view: View, traveller: Traveller, event: Event, *, secrets: bool) -> Sight | None:
    """Return the event as it stands or, where there are secrets, as the traveller knows it."""
    if not secrets:
        text = local_fact(view, event).text
        # A deed that was wiped is no part of anybody's world.
        unheard_of = text is None and event.brought_about
        return None if unheard_of else Sight(event.id, event.title, str(event.date), text)
    if memory := view.get(journals.LATEST, compound(traveller.id, event.id)):
        return Sight(event.id, memory.title, memory.date, memory.text)
    told = event_as_told(view, traveller, event.id)
    return Sight(event.id, told.title, told.when, told.text) if told else None


def of_today(view: View, traveller: Traveller, most: int, *, secrets: bool) -> list[Sight]:
    """Return the events that a dream could rewrite, the most closely dated first."""
    events = events_including(view, wave_under(view, traveller).date)
    return _seen(view, traveller, events, most, secrets)


def ahead(view: View, traveller: Traveller, most: int, *, secrets: bool) -> list[Sight]:
    """Return the events that a dream could affect, the nearest first."""
    events = events_between(view, wave_under(view, traveller).date + 1)
    return _seen(view, traveller, events, most, secrets)


def _seen(
    view: View, traveller: Traveller, events: Iterator[Event], most: int, secrets: bool
) -> list[Sight]:
    sights = (sight(view, traveller, it, secrets=secrets) for it in islice(events, _MOST_LOOKED_AT))
    return list(islice(filter(None, sights), most))


def check_aim(view: View, traveller: Traveller, aim: Aim, *, secrets: bool) -> Aim:
    """Refuse an aim that no deed could have today, or return it with its events' ids."""
    if aim.affects and aim.rewrites:
        raise MetanowError(
            "bad_field",
            "A dream either rewrites one of today’s events or affects later ones. Pick one.",
        )
    today = wave_under(view, traveller).date
    if aim.rewrites:
        event, seen = _find(view, traveller, aim.rewrites, secrets)
        if not event.date.includes(today):
            raise _wrong_time("not_today", seen, today, "rewrites only an event of today")
        return Aim(rewrites=event.id)
    found = [_find(view, traveller, name, secrets) for name in aim.affects]
    for event, seen in found:
        if event.day <= today:
            raise _wrong_time("bad_cause", seen, today, "affects only events of a later date")
    return Aim(tuple(dict.fromkeys(event.id for event, _ in found)))


def _find(view: View, traveller: Traveller, name: str, secrets: bool) -> tuple[Event, Sight]:
    if not secrets:
        event = find_event(view, name)
        return event, Sight(event.id, event.title, str(event.date), None)
    # A hidden event and a missing one must be refused alike, and with no "did you mean".
    known = view.get(EVENTS, fold(name))
    if known and (seen := sight(view, traveller, known, secrets=True)):
        return known, seen
    raise MetanowError(
        "unknown_event", f"You know of no event {quote(name)}. Pick one from your list, by its id."
    )


def _wrong_time(code: str, seen: Sight, today: Day, rule: str) -> MetanowError:
    return MetanowError(
        code,
        f"A dream {rule}. {quote(seen.title)} is dated {seen.date}, and here it is "
        f"{spoken(today)}. Pick another event, or journey first.",
    )


def do_dream(draft: Draft, traveller: Traveller, dream: Dream, aim: Aim) -> None:
    """Make a dream a deed. Days may have passed since its proposal, so it hits what it can."""
    today = wave_under(draft, traveller).date
    event = draft.get(EVENTS, fold(aim.rewrites)) if aim.rewrites else None
    if event and event.date.includes(today):
        deed = deeds.redo_event(draft, traveller, event, dream.text)
    else:
        events = (draft.get(EVENTS, fold(event_id)) for event_id in aim.affects)
        later = [event for event in events if event and event.day > today]
        deed = deeds.do_deed(draft, traveller, dream.text, affects=later)
    draft.put(DREAMT, Dreamt(deed.version, dream.id))
