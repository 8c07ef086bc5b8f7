"""What a party came to know in one evening."""

from dataclasses import replace

from metanow.base.records import View
from metanow.campaign.evenings.ending import EveningSpan
from metanow.campaign.evenings.records import Evening
from metanow.rules.history.journals import JournalEntry, journal
from metanow.rules.players.knowledge import Knowledge, knowledge
from metanow.rules.players.reveals import SentReveal, revealed_to
from metanow.rules.waves.records import Traveller


def known_in(view: View, traveller: Traveller | None, span: EveningSpan) -> Knowledge:
    """Return their knowledge, keeping of the journal and the reveals only that evening's."""
    known = knowledge(view, traveller)
    sent = zip(known.told, revealed_to(view, traveller), strict=True)
    known = replace(known, told=tuple(told for told, it in sent if _is_in(it, span)))
    if traveller is None or known.party is None:
        return known
    lines = zip(known.party.journal, journal(view, traveller.id, newest_first=True), strict=True)
    kept = tuple(line for line, it in lines if _is_in(it, span))
    return replace(known, party=replace(known.party, journal=kept))


def _is_in(it: SentReveal | JournalEntry, span: EveningSpan) -> bool:
    too_early = span.before is not None and _came_by(it, span.before)
    return not too_early and (span.end is None or _came_by(it, span.end))


def _came_by(it: SentReveal | JournalEntry, end: Evening) -> bool:
    if end.meta_day is None:
        return False
    last = end.last_reveal if isinstance(it, SentReveal) else end.last_lines.get(it.traveller, 0)
    return (it.meta_day, it.number) <= (end.meta_day, last)
