"""What the halves of a party take with them, and bring back: journals, deeds and stays."""

from dataclasses import replace
from typing import Any

from metanow.base.draft import Draft
from metanow.base.records import Kind, compound
from metanow.rules.history import journals, stays
from metanow.rules.history.journals import DEPARTURES, LATEST, LINES, JournalEntry
from metanow.rules.history.shared_deeds import share_deeds
from metanow.rules.waves.records import Traveller

_WHOLE: tuple[Kind[Any], ...] = (DEPARTURES, journals.KNOWN)
_IN_PARTS: tuple[Kind[Any], ...] = (journals.LEFT_WITH, LATEST, LINES, journals.DELETED)


def split(draft: Draft, party: Traveller, half: Traveller) -> None:
    if draft.get(DEPARTURES, party.id):
        journals.write(draft, party, "split")
        _copy_journal(draft, party, half)
    share_deeds(draft, party, half)
    stays.share_stays(draft, party, half)
    _copy_whereabouts(draft, party, half)


def rejoin(draft: Draft, party: Traveller, half: Traveller) -> None:
    if draft.get(DEPARTURES, party.id):
        _compare_journals(draft, party, half)
    else:
        _copy_journal(draft, half, party)
    if draft.get(DEPARTURES, party.id):
        journals.write(draft, party, "rejoined")
    share_deeds(draft, half, party)
    stays.share_stays(draft, half, party)
    if half.arrived is not None and party.arrived is not None and half.arrived < party.arrived:
        # The longer stay was spent where the half spent it, and goes on where the party is.
        place = stays.place_of(draft, party)
        _copy_whereabouts(draft, half, party)
        if place:
            stays.go_to(draft, replace(party, arrived=half.arrived), place)


def _copy_whereabouts(draft: Draft, giver: Traveller, taker: Traveller) -> None:
    draft.put(stays.WHEREABOUTS, _for(taker, stays.whereabouts_of(draft, giver)))


def _for(traveller: Traveller, record: Any) -> Any:
    """Return a record, and any memory within it, as this traveller's."""
    if memory := getattr(record, "memory", None):
        record = replace(record, memory=_for(traveller, memory))
    return replace(record, traveller=traveller.id) if hasattr(record, "traveller") else record


def _copy_journal(draft: Draft, giver: Traveller, taker: Traveller) -> None:
    for kind in _WHOLE:
        if record := draft.get(kind, giver.id):
            draft.put(kind, _for(taker, record))
    for kind in _IN_PARTS:
        for record in draft.all(kind, compound(giver.id)):
            draft.put(kind, _for(taker, record))


def _compare_journals(draft: Draft, party: Traveller, half: Traveller) -> None:
    """Add the lines that the party lacks. Of two memories of one event, the fresher counts."""
    own = list(journals.journal(draft, party.id))
    had = set(map(_substance, own))
    known_on = {line.memory.event: line.meta_day for line in own if line.memory}
    number = own[-1].number if own else 0
    for theirs in list(journals.journal(draft, half.id)):
        line: JournalEntry = _for(party, theirs)
        if _substance(line) in had:
            continue
        number += 1
        draft.put(LINES, replace(line, number=number, lived_by=line.lived_by or half.name))
        # A memory of an event that has since been deleted is in the lines alone.
        latest = line.memory and draft.get(LATEST, compound(half.id, line.memory.event))
        if latest and line.meta_day >= known_on.get(latest.event, 0):
            draft.put(LATEST, _for(party, latest))


def _substance(line: JournalEntry) -> object:
    return line.meta_day, line.date, line.what, line.memory
