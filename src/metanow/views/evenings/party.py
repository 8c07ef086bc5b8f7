"""One party's “Previously…”. It is handed their knowledge, and no way to the campaign."""

from collections.abc import Iterator

from metanow.base.words import stopped
from metanow.dates import Calendar, spoken
from metanow.rules.players.knowledge import Knowledge, Party
from metanow.rules.players.reveals import HERE_AND_NOW, NOTICED, RevealedItem
from metanow.views.evenings.summary import Lines
from metanow.views.players import words

_DEEDS = ("did", "kept")


def as_they_knew_it(known: Knowledge, calendar: Calendar) -> Lines:
    lines = list(reversed(known.party.journal)) if known.party else []
    items = [item for told in reversed(known.told) for item in told.copy.items]
    deeds = [it for it in lines if it.what in _DEEDS]
    rest = [it for it in lines if it.what not in _DEEDS]
    return {
        "Your deeds": (" ".join(words.journal_words(it, calendar)) for it in deeds),
        "What changed": (_changed(it) for it in items if _is_change(it) and not it.lost),
        "Who was lost": (it.text for it in items if it.lost),
        "What you were told": _told(known),
        "What you lived through": (" ".join(words.journal_words(it, calendar)) for it in rest),
    }


def as_they_stand(known: Knowledge, calendar: Calendar) -> Lines:
    party = known.party
    if party is None or not party.in_play:
        return {}
    waiting = (it for it in reversed(party.requests) if it.state == "waiting")
    return {
        "Waiting for the GM": (words.request_words(it, calendar) for it in waiting),
        "Where you stand": _standing(party, calendar),
        "What is coming": _detected(party, known.meta_day, calendar),
    }


def _is_change(item: RevealedItem) -> bool:
    return bool(item.was) or item.when == NOTICED


def _changed(item: RevealedItem) -> str:
    when = "" if item.when in (NOTICED, HERE_AND_NOW) else f"{item.when}: "
    return f"{when}{stopped(item.text)}{f' Before: {item.was}' if item.was else ''}"


def _told(known: Knowledge) -> Iterator[str]:
    for copy in (told.copy for told in reversed(known.told)):
        items = [f"({it.when}) {stopped(it.text)}" for it in copy.items if not _is_change(it)]
        if copy.words or items:
            yield " ".join([f"{copy.title}:", copy.words, *items])


def _standing(party: Party, calendar: Calendar) -> Iterator[str]:
    yield f"{spoken(party.date, calendar)}. {words.stay_words(party)}"
    if party.machine.range_years or party.machine.recharge_days:
        yield f"Your machine: {words.machine_words(party.machine, calendar)}"


def _detected(party: Party, today: int, calendar: Calendar) -> Iterator[str]:
    if not party.readouts:
        return
    latest = party.readouts[0]
    when = "today" if latest.meta_day == today else f"on meta day {latest.meta_day}"
    yield f"Your detector, {when}: {words.readout_words(latest)}"
    for blip in latest.blips:
        if blip.date < latest.date:
            seen = words.blip_words(blip, latest.date, calendar)
            yield f"A wave on {spoken(blip.date, calendar)}: {seen}."
