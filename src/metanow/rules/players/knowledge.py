"""What a party knows, built up from nothing. It is all that code for players is ever handed.

Nothing here names what has not been revealed, or counts anybody else's doings.
"""

from dataclasses import dataclass, field
from itertools import islice

from metanow.base.memo import memoized
from metanow.base.records import View
from metanow.dates import Day
from metanow.rules.history import journals
from metanow.rules.history.stays import place_of
from metanow.rules.players import requests
from metanow.rules.players.detectors import Detector, Readout, detector_of, readouts
from metanow.rules.players.reveals import EVERYBODY, Copy, revealed_to
from metanow.rules.waves.records import CLOCK, TRAVELLERS, Traveller
from metanow.rules.waves.timescape import wave_under


@dataclass(frozen=True)
class Machine:
    range_years: int | None
    recharge_days: int | None
    ready_in: int
    reach: tuple[Day, Day] | None


@dataclass(frozen=True)
class Recollection:
    """An event in a journal. With no `text` it did not happen, and only then is its title told."""

    when: str
    text: str | None
    title: str | None
    id: str = field(default="", compare=False)
    """Only for telling which lines are of one event. It is never shown."""


@dataclass(frozen=True)
class JournalLine:
    meta_day: int
    date: Day
    what: journals.Witnessed | journals.Lived
    event: Recollection | None
    lived_by: str = ""


@dataclass(frozen=True)
class OwnRequest:
    number: int
    meta_day: int
    state: requests.State
    deed: str | None
    to: Day | None
    refusal: str | None
    answered_on: int | None
    redated: Day | None
    """The date that an accepted deed was given, if it was reported on another."""
    place: str = ""


@dataclass(frozen=True)
class Party:
    """With no date of arrival it is embedded. Its lists are newest first."""

    name: str
    date: Day
    arrived: Day | None
    machine: Machine
    detector: Detector
    readouts: tuple[Readout, ...]
    journal: tuple[JournalLine, ...]
    requests: tuple[OwnRequest, ...]
    in_play: bool
    """One who has left play stands nowhere, and both dates are that of the journal's last line."""
    place: str = ""


@dataclass(frozen=True)
class Told:
    meta_day: int
    to_everybody: bool
    copy: Copy


@dataclass(frozen=True)
class Knowledge:
    """With no `party` it is what everybody knows. What was `told` is newest first."""

    meta_day: int
    told: tuple[Told, ...]
    party: Party | None


@memoized
def knowledge(view: View, traveller: Traveller | None, most: int | None = None) -> Knowledge:
    """Return what a traveller knows or, given none, everybody: at `most` so much of each list."""
    today = view.one(CLOCK).meta_day
    told = tuple(
        Told(it.meta_day, it.audience == EVERYBODY, it.copy)
        for it in islice(revealed_to(view, traveller), most)
    )
    return Knowledge(today, told, _party(view, traveller, today, most) if traveller else None)


def _party(view: View, traveller: Traveller, today: int, most: int | None) -> Party:
    machine = Machine(
        traveller.range_years,
        traveller.recharge_days,
        traveller.days_to_recharge(today),
        requests.own_reach(view, traveller),
    )
    lines = journals.journal(view, traveller.id, newest_first=True)
    in_play = view.get(TRAVELLERS, traveller.id) is not None
    if in_play:
        date, arrived = wave_under(view, traveller).date, traveller.arrived
    else:
        date = arrived = next(journals.journal(view, traveller.id, newest_first=True)).date
    return Party(
        traveller.name,
        date,
        arrived,
        machine,
        detector_of(view, traveller),
        tuple(islice(readouts(view, traveller), most)),
        tuple(map(_journal_line, islice(lines, most))),
        tuple(_own_request(view, it) for it in reversed(requests.requests_of(view, traveller))),
        in_play,
        place_of(view, traveller),
    )


def _own_request(view: View, it: requests.Request) -> OwnRequest:
    state, answered_on = requests.state_of(view, it), requests.answered_on(view, it)
    redated = requests.redated(view, it) if state == "accepted" else None
    asked = it.number, it.meta_day, state, it.deed, it.to
    return OwnRequest(*asked, it.refusal, answered_on, redated, it.place)


def _journal_line(line: journals.JournalEntry) -> JournalLine:
    event = None
    if memory := line.memory:
        title = None if memory.text else memory.title
        event = Recollection(memory.date, memory.text, title, memory.event)
    return JournalLine(line.meta_day, line.date, line.what, event, line.lived_by)
