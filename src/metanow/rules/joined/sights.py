"""Events as a dreamer may be shown them: as they stand or, with secrets, as the dreamer knows them.

An event's own id is a secret, since one that ends in a number tells of a namesake and counts the
events. So a known event goes by a handle, which is made from nothing but what is known of it.
"""

import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from metanow.base.errors import MetanowError
from metanow.base.lists import first_of
from metanow.base.memo import memoized
from metanow.base.names import fold, quote, searchable
from metanow.base.records import View, compound
from metanow.dates import Day, calendar_of, includes, spoken, with_names
from metanow.rules.history import journals
from metanow.rules.history.events import events_between, events_including
from metanow.rules.history.finding import Sought, find_events
from metanow.rules.history.records import EVENTS, Event
from metanow.rules.history.world import local_fact
from metanow.rules.joined.house_rules import joined_rules
from metanow.rules.joined.reaching import within_reach
from metanow.rules.players.reveals import events_as_told
from metanow.rules.waves.records import CLOCK, Traveller
from metanow.rules.waves.timescape import wave_under


@dataclass(frozen=True)
class Sight:
    """With no `text` it did not happen. A dream names it by the `id`, which may be a handle."""

    id: str
    title: str
    date: str
    text: str | None


@dataclass(frozen=True)
class Near:
    """What a dream could rewrite, most closely dated first, and could affect, nearest first."""

    today: tuple[Sight, ...] = ()
    ahead: tuple[Sight, ...] = ()
    more: bool = False
    """Whether any list was cut short."""
    behind: tuple[Sight, ...] = ()
    """What it could reach back to, where the house rules allow that."""


def known(view: View, traveller: Traveller) -> dict[Event, Sight]:
    """Return, in order, the events that a traveller has seen or else been told of."""
    copies: dict[str, tuple[str, str, str | None]] = {
        it.event: (it.title, it.when, it.text) for it in events_as_told(view, traveller).values()
    }
    for memory in view.all(journals.LATEST, compound(traveller.id)):
        copies[memory.event] = memory.title, memory.date, memory.text
    events = filter(None, (view.get(EVENTS, fold(event_id)) for event_id in copies))
    sights, namesakes = {}, Counter[tuple[str, str]]()
    for event in sorted(events, key=EVENTS.order):
        title, date, text = copies[event.id]
        namesakes[title, date] += 1
        digest = hashlib.sha256(compound(title, date, str(namesakes[title, date])).encode())
        sights[event] = Sight(f"e{digest.hexdigest()[:10]}", title, date, text)
    return sights


def find_known(view: View, traveller: Traveller, name: str) -> tuple[Event, Sight]:
    """Find a known event by its handle, or by its id less any number that tells it from another."""
    wanted = fold(name)
    for event, seen in sorted(known(view, traveller).items(), key=lambda pair: pair[0].number):
        if wanted in (seen.id, fold(event.id).removesuffix(f"-{event.number}")):
            return event, seen
    # A hidden event and a missing one must be refused alike, and with no "did you mean".
    raise MetanowError(
        "unknown_event", f"You know of no event {quote(name)}. Pick one from your list, by its id."
    )


def sights_of(
    view: View, traveller: Traveller | None, events: Iterable[Event], *, secrets: bool
) -> Iterator[Sight]:
    """Yield those of the events that the traveller may be shown."""
    if not secrets:
        return filter(None, (_as_it_stands(view, event) for event in events))
    return filter(None, map(known(view, traveller).get, events)) if traveller else iter(())


@memoized
def near(view: View, traveller: Traveller, most: int, *, secrets: bool, words: str = "") -> Near:
    """Return at `most` so many of each kind of aim. Given `words`, only those that have them."""
    here = wave_under(view, traveller).date
    if not secrets:
        return _near_a_date(view, here, most, words)
    pairs = [it for it in known(view, traveller).items() if _has(view, it[1], words)]
    return _near(_by_time(view, pairs, here), most)


@memoized
def _near_a_date(view: View, here: Day, most: int, words: str) -> Near:
    """With no secrets, all who stand on one date have the same."""
    return _near(_standing_near(view, here, words), most)


def _near(lists: list[Iterator[Sight]], most: int) -> Near:
    firsts = [first_of(sights, most) for sights in lists]
    today, ahead, behind = (tuple(sights) for sights, _ in firsts)
    return Near(today, ahead, any(more for _, more in firsts), behind)


def near_among(view: View, traveller: Traveller, ids: Sequence[str], *, secrets: bool) -> Near:
    """Return those of the sights with these ids that a dream could still aim at."""
    if secrets:
        pairs = [pair for pair in known(view, traveller).items() if pair[1].id in ids]
    else:
        events = filter(None, (view.get(EVENTS, fold(it)) for it in ids))
        pairs = [(event, seen) for event in events if (seen := _as_it_stands(view, event))]
    today, ahead, behind = _by_time(view, pairs, wave_under(view, traveller).date)
    return Near(tuple(today), tuple(ahead), behind=tuple(behind))


def _by_time(view: View, pairs: Sequence[tuple[Event, Sight]], here: Day) -> list[Iterator[Sight]]:
    calendar = calendar_of(view)
    return [
        (seen for event, seen in reversed(pairs) if includes(event.date, here, calendar)),
        (seen for event, seen in pairs if event.day > here),
        (seen for event, seen in reversed(pairs) if within_reach(view, event, here)),
    ]


def _standing_near(view: View, here: Day, words: str) -> list[Iterator[Sight]]:
    today = sights_of(view, None, events_including(view, here), secrets=False)
    sought = Sought(words, first=here + 1)
    later = find_events(view, sought) if words else events_between(view, here + 1)
    return [
        (it for it in today if _has(view, it, words)),
        sights_of(view, None, later, secrets=False),
        sights_of(view, None, _earlier(view, here, words), secrets=False),
    ]


def _earlier(view: View, here: Day, words: str) -> Iterator[Event]:
    if not joined_rules(view).reach_back:
        return iter(())
    past = view.one(CLOCK).past
    events = (
        find_events(view, Sought(words, first=past, last=here - 1))
        if words
        else events_between(view, past, here - 1, backwards=True)
    )
    return (it for it in events if within_reach(view, it, here))


def _as_it_stands(view: View, event: Event) -> Sight | None:
    text = local_fact(view, event).text
    # A deed that was wiped is no part of anybody's world.
    unheard_of = text is None and event.brought_about
    return (
        None
        if unheard_of
        else Sight(event.id, event.title, spoken(event.date, calendar_of(view)), text)
    )


def _has(view: View, seen: Sight, words: str) -> bool:
    if not words:
        return True
    text = searchable(f"{seen.title} {with_names(seen.date, calendar_of(view))} {seen.text or ''}")
    return all(word in text for word in searchable(words).split())
