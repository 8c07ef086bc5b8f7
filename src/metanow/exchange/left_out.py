"""What a campaign holds and its scenario does not."""

from collections.abc import Iterator
from typing import Any

from metanow.base.records import Kind, View
from metanow.base.words import count, listed
from metanow.campaign.evenings.records import EVENINGS, NOTES
from metanow.rules.dream.arc import EPILOGUES
from metanow.rules.dream.records import DREAMERS, DREAMS, FRAYS, Track
from metanow.rules.history.journals import LINES
from metanow.rules.history.records import DEEDS
from metanow.rules.history.shared_deeds import deeds_at_stake
from metanow.rules.history.stays import STAYS
from metanow.rules.players.detectors import READOUTS
from metanow.rules.players.requests import waiting
from metanow.rules.players.reveals import REVEALS
from metanow.rules.waves.records import CLOCK, REMINDERS, TRAVELLERS, WAVES

_COUNTED: list[tuple[Kind[Any], str]] = [
    (REVEALS, "reveal"),
    (STAYS, "finished stay"),
    (DREAMS, "dream"),
    (FRAYS, "fray"),
    (EPILOGUES, "epilogue"),
    (EVENINGS, "evening"),
    (NOTES, "note"),
]


def left_out(view: View) -> list[str]:
    """Return sentences. A campaign that has not been played in has none."""
    things = list(_things(view))
    notes = [f"Left out: {listed(things)}. Export the JSON to keep everything."] if things else []
    if view.count(DEEDS):
        exposed = [it.name for it in view.scan(TRAVELLERS) if deeds_at_stake(view, it)]
        safe = f", so no wave will wipe those of {listed(exposed)}" if exposed else ""
        notes.append(f"Deeds stay, but as ordinary history, with nobody’s name on them{safe}.")
    return notes


def _things(view: View) -> Iterator[str]:
    clock, travellers = view.get(CLOCK), view.all(TRAVELLERS)
    if clock and clock.meta_day:
        yield f"the log of {count(clock.meta_day, 'meta day')}"
        if view.count(READOUTS):
            yield "detector readings"
    if any(line.what != "began" for line in view.scan(LINES)):
        yield "the travellers’ journals"
    if any(it.wave and it.arrived != view.one(WAVES, it.wave).date for it in travellers):
        yield "how long each traveller has stayed"
    if clock and any(it.days_to_recharge(clock.meta_day) for it in travellers):
        yield "the wait for machines to recharge"
    if any(it.maker and it.origin < it.date for it in view.scan(WAVES)):
        yield "whose landing started each wave"
    if any(wave.attempts for wave in view.scan(WAVES)):
        yield "today’s attempts"
    if any(it.due for it in view.scan(REMINDERS)):
        yield "reminders that are due"
    if travellers and any(True for _ in waiting(view)):
        yield "players’ requests"
    if any((it.wakening, it.entanglement) != (Track(), Track()) for it in view.scan(DREAMERS)):
        yield "the dreamers’ Menace and marks"
    yield from (count(number, noun) for kind, noun in _COUNTED if (number := view.count(kind)))
