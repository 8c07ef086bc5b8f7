"""A party's edition. This is handed its own copies, and neither the records nor the log."""

import re
import textwrap
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from metanow.campaign.exchange.listing import Listing
from metanow.campaign.exchange.records import digest
from metanow.dates import Calendar, GivenDate, with_names
from metanow.exchange.dating import reading_of
from metanow.exchange.editions.edition import (
    Edition,
    EventEntry,
    HandoutEntry,
    Passage,
    PersonEntry,
)
from metanow.rules.history.entities.changes import GivenChanges
from metanow.rules.history.wording import reads, reads_with_title
from metanow.rules.players.knowledge import Knowledge
from metanow.rules.players.reveals import EVERYBODY, Copy, RevealedItem
from metanow.views.players.copy_text import copy_text
from metanow.views.players.words import journal_words

_TITLE_LENGTH = 60
_FIRST_SENTENCE = re.compile(r".{12,}?(?=[.!?](?:\s|$))|.+")
_TITLE_QUOTED = re.compile(r"“(.+)” did not happen\.")
_HOW = {"did": "You did this", "kept": "You kept this", "saw": "You saw this"}


class _Heard(NamedTuple):
    meta_day: int
    how: str
    item: RevealedItem


def party_edition(key: str, campaign: str, known: Knowledge, calendar: Calendar) -> Edition:
    heard = sorted(_all_heard(known), key=lambda it: it.meta_day)
    of_events, of_people = defaultdict(list), defaultdict(list)
    for it in heard:
        if it.item.event:
            of_events[it.item.event, it.item.when].append(it)
        elif it.item.kind:
            of_people[it.item.about].append(it)
    people = [_person(told, calendar) for told in of_people.values()]
    events = [_event(told, list(of_people), calendar) for told in of_events.values()]
    return Edition(
        key,
        campaign,
        known.party.name if known.party else EVERYBODY,
        known.meta_day,
        calendar,
        sorted(events, key=lambda it: it.listing.date.day),
        people,
        list(_handouts(known, calendar)),
        list(_journal(known, calendar)),
    )


def _all_heard(known: Knowledge) -> Iterator[_Heard]:
    for line in reversed(known.party.journal if known.party else ()):
        if it := line.event:
            text = reads_with_title(it.title or "", it.text)
            item = RevealedItem(line.date, it.when, text, event=it.id)
            yield _Heard(line.meta_day, _HOW.get(line.what, "You learned this"), item)
    for told in reversed(known.told):
        yield from (_Heard(told.meta_day, told.copy.title, it) for it in told.copy.items)


def _event(told: Sequence[_Heard], names: Sequence[str], calendar: Calendar) -> EventEntry:
    """Its title is a secret too, so unless that was told, it goes by its first words."""
    first = told[0].item
    text = first.was if first.was and first.was != reads(None) else first.text
    opening = _FIRST_SENTENCE.match(text)
    first_words, *rest = textwrap.wrap(opening[0] if opening else "", _TITLE_LENGTH) or [text]
    untold = f"{first_words.rstrip(',;:')}…" if rest else first_words
    title = next(filter(None, (_title_in(it.item) for it in told)), untold)
    reading = reading_of(with_names(first.when, calendar), calendar)
    words = "\n".join(f"{it.item.text}\n{it.item.was or ''}" for it in told)
    named = [
        it for it in names if it in words and re.search(rf"(?<!\w){re.escape(it)}(?!\w)", words)
    ]
    listing = Listing(
        reading.start if reading else GivenDate(first.day),
        title,
        "" if text == title else text,
        given=GivenChanges(tuple(named)),
    )
    versions = [_passage(it, it.item.text, calendar) for it in _without_repeats(told)]
    return EventEntry(
        digest([first.when, text]), listing, versions, any(it.item.text != text for it in told)
    )


def _title_in(item: RevealedItem) -> str:
    quoted = _TITLE_QUOTED.fullmatch(item.text)
    return item.about or (quoted[1] if quoted else "")


def _person(told: Sequence[_Heard], calendar: Calendar) -> PersonEntry:
    last = told[-1].item
    lives = [
        _passage(it, f"{it.item.when}: {it.item.text}", calendar) for it in _without_repeats(told)
    ]
    return PersonEntry(last.about, last.about, last.kind or "person", lives)


def _without_repeats(told: Sequence[_Heard]) -> list[_Heard]:
    texts = [it.item.text for it in told]
    return [it for it, before in zip(told, [None, *texts], strict=False) if it.item.text != before]


def _passage(heard: _Heard, text: str, calendar: Calendar) -> Passage:
    before = f"Before: {heard.item.was}" if heard.item.was else ""
    return Passage(*with_names((f"Meta day {heard.meta_day}: {heard.how}", text, before), calendar))


def _handouts(known: Knowledge, calendar: Calendar) -> Iterator[HandoutEntry]:
    """Yield each reveal that says more than the entries for events and people do."""
    first_told: dict[Copy, int] = {}
    for told in reversed(known.told):
        if told.copy.words or not all(it.event or it.kind for it in told.copy.items):
            first_told.setdefault(told.copy, told.meta_day)
    for copy, meta_day in first_told.items():
        key = digest([copy.title, text := copy_text(copy)])
        title, text = with_names((copy.title, text), calendar)
        yield HandoutEntry(key, title, text, f"Revealed on meta day {meta_day}.")


def _journal(known: Knowledge, calendar: Calendar) -> Iterator[Passage]:
    days = defaultdict(list)
    for line in reversed(known.party.journal if known.party else ()):
        days[line.meta_day].append(" ".join(journal_words(line, calendar)).strip())
    return (Passage(f"Meta day {day}", "\n\n".join(days[day])) for day in sorted(days))
